package casting

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Tags of the spells that hide things from magical sight (pp. 55, 68, 78).
const (
	undetectable     = "undetectable"
	hidesMagic       = "hides magic"
	hidesAffiliation = "hides affiliation"
)

// A look is one action's gaze, by a spell of some deity.
type look struct {
	target *table.Combatant
	sheet  *sheet.Sheet
	deity  string
}

// sights word what each aspect of sight shows, to follow the target's name (pp. 67, 70, 80).
var sights = map[table.Aspect]func(look) string{
	"sees life":         look.life,
	"sees world":        look.world,
	"sees pantheon":     look.pantheon,
	"sees standing":     look.standing,
	"sees needs":        look.needs,
	"sees magic":        look.magic,
	"sees spells":       look.spells,
	"sees intelligence": func(l look) string { return l.grade(table.Intelligence) },
	"sees power":        func(l look) string { return l.grade(table.Power) },
}

// Behold tells what the seer's spells show of someone, besides possessors. It is empty if they show nothing.
func Behold(seer, target *table.Combatant) (account table.Account) {
	for _, effect := range borne(seer) {
		for _, modifier := range effect.Modifiers {
			if sight := sights[modifier.Aspect]; sight != nil {
				seen := sight(look{target: target, sheet: sheet.Of(target), deity: effect.Magic.Source})
				account.Figured(seer, "", effect.Magic.Spell+": "+target.Name+" "+seen+".")
			}
		}
	}
	return account
}

func (l look) bears(tag string) bool {
	return slices.ContainsFunc(borne(l.target), tagged(l.target, tag))
}

func (l look) life() string {
	switch {
	case l.sheet.Kind().Has(creatures.Undead):
		return "is undead"
	case l.sheet.Lifeless():
		return "is dead"
	default:
		return "is living"
	}
}

func (l look) world() string {
	if slices.ContainsFunc([]creatures.Trait{creatures.Spirit, creatures.Demon, creatures.Elemental}, l.sheet.Kind().Has) {
		return "is of another world"
	}
	return "is of this world"
}

// memberships are those that magic can see.
func (l look) memberships() []sheet.Membership {
	if l.bears(hidesAffiliation) {
		return nil
	}
	return l.sheet.Cults()
}

func (l look) pantheon() string {
	own := cults.Of(l.sheet.Homebrew, l.deity).Pantheon
	within := func(member sheet.Membership) bool { return cults.Of(l.sheet.Homebrew, member.Deity).Pantheon == own }
	if slices.ContainsFunc(l.memberships(), within) {
		return "worships in the pantheon"
	}
	return "shows no tie to the pantheon"
}

func (l look) standing() string {
	member := l.sheet.Membership(l.deity)
	if !slices.Contains(l.memberships(), member) {
		return "shows no rank in the cult"
	}
	standing := cmp.Or(prose.If(slices.Contains(l.sheet.Effects.Names(), badInitiate), "bad"), "good")
	return fmt.Sprintf("is %s, in %s standing, with about %d points of its magic", member, standing, (l.sheet.DivinePoints(l.deity)+2)/5*5)
}

func (l look) needs() string {
	needs := l.sheet.Afflictions
	if l.sheet.Condition.WorseThan(sheet.Healthy) {
		needs = append([]string{string(l.sheet.Condition)}, needs...)
	}
	return cmp.Or(prose.Optional("needs healing: %s", strings.Join(needs, ", ")), "needs no healing")
}

// A band is the word for all figures up to its top.
type band struct {
	top  int
	word string
}

var (
	grades  = []band{{6, "subhuman"}, {15, "normal human"}, {25, "high human"}, {math.MaxInt, "superhuman"}}
	amounts = []band{{0, "no"}, {4, "a little"}, {9, "a fair amount of"}, {20, "a lot of"}, {math.MaxInt, "more than a lot of"}}
)

func wordFor(figure int, bands []band) string {
	return bands[slices.IndexFunc(bands, func(b band) bool { return figure <= b.top })].word
}

func (l look) grade(key table.Characteristic) string {
	return "has " + wordFor(l.sheet.Characteristics[key], grades) + " " + key.Name()
}

// visible leaves out the spells that no sight shows, and the divine ones that were up when Hide Magic was cast.
func (l look) visible() (seen table.Effects) {
	all := borne(l.target)
	veil := slices.IndexFunc(all, tagged(l.target, hidesMagic))
	for at, effect := range all {
		if !tagged(l.target, undetectable)(effect) && (at > veil || effect.Magic.Kind != string(spells.Divine)) {
			seen = append(seen, effect)
		}
	}
	return seen
}

func (l look) magic() string {
	points, kinds := 0, []string{}
	for _, effect := range l.visible() {
		points += effect.Magic.Points
		kinds = append(kinds, effect.Magic.Kind)
	}
	words := prose.Bracketed("bears "+wordFor(points, amounts)+" magic", names.Distinct(kinds)...)
	for _, member := range l.memberships() {
		words += prose.If(member.Rank == sheet.Champion, ", and is a champion of "+member.Deity)
	}
	return words
}

func (l look) spells() string {
	return "has up " + cmp.Or(strings.Join(l.visible().Spells(), ", "), "no spell")
}
