package casting

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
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
	divineMask       = "divine mask"
	// blocksSight hides all of its bearer's spells from a sight that has not overcome or defied it (p. 95).
	blocksSight = "blocks sight"
	// resistsSight hides only itself from them (p. 58).
	resistsSight = "resists sight"
)

// A look is one action's gaze, by a spell of some deity.
type look struct {
	fight  *table.Fight
	seer   string
	target *table.Combatant
	sheet  *sheet.Sheet
	deity  string
	// points is the size of the spell that looks.
	points int
	// skill is that of its caster, for a sight that depends on it.
	skill int
	// keenness is its casting roll and twice its intensity, or 0 if it came with no roll.
	keenness int
	// bySoul is a sight that shows one chosen thing, as Soul Sight does.
	bySoul bool
	// wrapped names the effects that a cloak keeps from it.
	wrapped []string
}

// sights word what each aspect of sight shows, to follow the target's name (pp. 67, 70, 80).
var sights = map[table.Aspect]func(look) string{
	mysticVision:         look.mystic,
	"sees life":          look.life,
	"sees world":         look.world,
	"sees pantheon":      look.pantheon,
	"sees standing":      look.standing,
	"sees needs":         look.needs,
	seesMagic:            look.magic,
	seesSpells:           look.spells,
	"sees disease":       look.disease,
	"sees healers":       look.healers,
	spells.SeesIllusions: look.illusions,
	"sees intelligence":  look.intelligence,
	"sees power":         func(l look) string { return l.grade(table.Power) },
}

// Behold tells what the seer's spells show of someone, besides possessors. It is empty if they show nothing.
func Behold(fight *table.Fight, seer, target *table.Combatant, source dice.Source) table.Account {
	w := &work{fight: fight, source: source}
	if mask, masked := maskOn(target, seer); masked {
		w.Account.Figured(seer, "", fmt.Sprintf("%s is %s in person, by every sign.", target.Name, cmp.Or(mask.Magic.Source, "a deity")))
		return w.Account
	}
	if Gazes(seer) {
		w.confideAffiliation(target)
	}
	for _, effect := range w.unblinded(seer, target) {
		l := look{
			seer: seer.Name, target: target, sheet: sheet.Of(target), deity: effect.Magic.Source, points: effect.Magic.Points,
			bySoul: isGaze(seer, effect), wrapped: w.stillWrapped(seer, target, effect), keenness: keennessOf(effect), fight: fight,
		}
		seen := func(words string) { w.Account.Figured(seer, "", effect.Magic.Spell+": "+target.Name+" "+words+".") }
		for _, modifier := range effect.Modifiers {
			l.skill = modifier.Amount
			if sight := sights[modifier.Aspect]; sight != nil {
				seen(sight(l))
			}
		}
		if effect.Modifiers.Has(seesMagic) {
			w.study(seer, effect, l, seen)
		}
		if effect.Modifiers.Has(mysticVision) {
			w.identify(seer, l, seen)
		}
		if sight, has := effect.Modifiers.Find(spells.SeesIllusions); has {
			w.endDetected(target, sight.Amount)
		}
	}
	return w.Account
}

// confideAffiliation tells the GM what a target may let a Soul Sight see (p. 80).
// They always have something to open, so that the button gives nothing away.
func (w *work) confideAffiliation(target *table.Combatant) {
	if !(look{target: target}).bears(hidesAffiliation) {
		w.Account.Confide("%s hides no affiliation", target.Name)
		return
	}
	ranks := cmp.Or(strings.Join(prose.Strings(sheet.Of(target).Cults()), ", "), "of no cult")
	w.Account.Confide("%s may choose to let Soul Sight through Hide Affiliation, and then shows as %s", target.Name, ranks)
}

// SeesBySpell reports whether someone has Soul Sight, Mage Sight or the like up.
func SeesBySpell(seer *table.Combatant) bool { return Gazes(seer) || sightOf(seer) > 0 }

// IsMasked reports whether a Trickster's Mask is all that the seer's spells show of someone.
func IsMasked(target, seer *table.Combatant) bool {
	_, masked := maskOn(target, seer)
	return masked
}

// maskOn finds a Trickster's Mask that deceives the seer's spells (p. 83).
func maskOn(target, seer *table.Combatant) (mask table.Effect, masked bool) {
	up := borne(target)
	at := slices.IndexFunc(up, tagged(target, divineMask))
	if at < 0 || seer == target || slices.Contains(seer.Effects().Names(), undeceived(target)) || !SeesBySpell(seer) {
		return mask, false
	}
	return up[at], true
}

func (l look) bears(tag string) bool {
	return slices.ContainsFunc(borne(l.target), tagged(l.target, tag))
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

// blockPerPoint is what a point of intensity adds on either side of a Mystic Block (p. 95).
const blockPerPoint = 2

func keennessOf(sight table.Effect) int {
	if sight.Magic.Value == 0 {
		return 0
	}
	return sight.Magic.Value + blockPerPoint*intensityOfSight(sight)
}

func (l look) isBlockedBy(effect table.Effect) bool {
	isOnTarget := tagged(l.target, blocksSight)(effect) && !effect.Modifiers.Has(subject)
	return isOnTarget && l.keenness <= effect.Magic.Value+blockPerPoint*effect.Magic.Points
}

func (l look) hasPierced(effect table.Effect) bool { return slices.Contains(effect.SeenBy, l.seer) }

func (l look) isBlocked() bool {
	return slices.ContainsFunc(slices.DeleteFunc(borne(l.target), l.hasPierced), l.isBlockedBy)
}

// visible leaves out the spells that no sight shows, and the divine ones that were up when Hide Magic was cast.
func (l look) visible() (seen table.Effects) {
	if l.isBlocked() {
		return nil
	}
	isHidden := func(effect table.Effect) bool {
		isVeiled := isSubtle(effect) || tagged(l.target, resistsSight)(effect)
		return (isVeiled && !l.hasPierced(effect)) || slices.Contains(l.wrapped, effect.Name)
	}
	all := slices.DeleteFunc(borne(l.target), isHidden)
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
	words := []string{prose.Bracketed("bears "+wordFor(points, amounts)+" magic", names.Distinct(kinds)...)}
	if l.isOtherworldly() || l.sheet.Kind().Has(creatures.Undead) {
		words = append(words, "is magical by nature")
	}
	for _, member := range l.memberships() {
		if member.Rank == sheet.Champion {
			words = append(words, "is a champion of "+member.Deity)
		}
	}
	return strings.Join(words, ", and ")
}

func (l look) spells() string {
	return "has up " + cmp.Or(strings.Join(l.visible().Spells(), ", "), "no spell")
}

// isSubtle is true of a spell whose Subtlety hides all of its intensity (p. 86).
func isSubtle(effect table.Effect) bool {
	hidden, subtle := effect.Modifiers.Find(spells.Subtlety)
	return subtle && hidden.Amount >= effect.Magic.Points
}
