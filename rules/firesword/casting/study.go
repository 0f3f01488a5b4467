package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	seesMagic                 = spells.SeesMagic
	seesSpells   table.Aspect = "sees spells"
	mysticVision table.Aspect = "mystic vision"
	// showsAffiliation is what a Hide Affiliation lets through: to magical sight, or to a spell of the bearer's ownCult (p. 68).
	showsAffiliation table.Aspect = "shows affiliation"
)

const ownCult = "own cult"

// isGaze is true of a sight that shows one chosen thing, and takes an action for each look (pp. 67, 80).
func isGaze(seer *table.Combatant, effect table.Effect) bool {
	spell := spellOf(seer, effect)
	return spell.Jealous && len(spell.Choices) > 0
}

// Gazes reports whether someone has such a sight up.
func Gazes(seer *table.Combatant) bool {
	return slices.ContainsFunc(borne(seer), func(effect table.Effect) bool { return isGaze(seer, effect) })
}

// study adds what takes Mage Sight I some minutes, which a fight does not allow, and Mage Sight II none (p. 71).
func (w *work) study(seer *table.Combatant, sight table.Effect, l look, seen func(string)) {
	w.Account.AskGM("Say whether %s has done a hero quest worth fame, and which of their things are magical.", l.target.Name)
	if !sight.Modifiers.Has(seesSpells) {
		if seer.InFight() {
			return
		}
		seen(l.spells() + ", as some minutes of looking show")
	}
	spot := w.attempt(sheet.Of(seer).Ability("Spot"), nil)
	w.Account.Rolled(seer, spot)
	if spot.Succeeded() {
		seen(l.worship())
	}
}

// lores are what names a spell of each kind.
var lores = map[spells.Kind]string{spells.Sorcery: "Sorcery Lore", spells.Divine: "Cult Lore"}

// identify makes the rolls that a stronger Mystic Vision allows (p. 96).
func (w *work) identify(seer *table.Combatant, l look, seen func(string)) {
	w.Account.AskGM("Say what it shows of %s's potions and other things that are in view.", l.target.Name)
	if l.points < showsStrength {
		return
	}
	for _, effect := range l.visible() {
		known := loresOf(seer, lores[spells.Kind(effect.Magic.Kind)], "")
		if len(known) == 0 {
			continue
		}
		roll := w.attempt(slices.MaxFunc(known, func(a, b table.Ability) int { return effective(a) - effective(b) }), nil)
		w.Account.Rolled(seer, roll)
		if magic := effect.Magic; roll.Succeeded() {
			seen("bears " + magic.Spell + ", of " + prose.Count(magic.Points, "point") + prose.Optional(", from %s", magic.Source))
		}
	}
	if l.points >= showsCaster {
		w.Account.Rolled(seer, w.attempt(table.Ability{Name: "Mystic Vision as Spot", Level: l.points}, nil))
		w.Account.AskGM("Set that roll against the hiding of any magical thing that %s keeps out of sight. "+
			"/magic defy tries a spell that hides itself.", l.target.Name)
	}
}

// worship names the deities of the seer's own pantheon, and of any other only the pantheon.
func (l look) worship() string {
	own := cults.Of(l.sheet.Homebrew, l.deity).Pantheon
	worshipped := prose.Each(l.memberships(), func(member sheet.Membership) string {
		if pantheon := cults.Of(l.sheet.Homebrew, member.Deity).Pantheon; pantheon != own {
			return "in the " + cmp.Or(pantheon, "local") + " pantheon"
		}
		return member.Deity
	})
	return cmp.Or(prose.Optional("worships %s", strings.Join(slices.Compact(worshipped), " and ")), "shows no worship")
}

func (l look) isOtherworldly() bool {
	return slices.ContainsFunc([]creatures.Trait{creatures.Spirit, creatures.Demon, creatures.Elemental}, l.sheet.Kind().Has)
}

func (l look) disease() string {
	var found []string
	for _, possessor := range l.sheet.Possessions {
		if possessor.Kind(l.sheet.Homebrew).Has(kinds.Infectious) {
			found = append(found, possessor.String())
		}
	}
	return cmp.Or(prose.Optional("harbors %s", strings.Join(found, " and ")), "harbors no disease spirit")
}

func (l look) healers() string {
	var found []string
	for _, spirit := range l.sheet.Spirits {
		if spirit.Away == nil && spirit.Kind(l.sheet.Homebrew).Has(kinds.Healer) {
			found = append(found, spirit.Name)
		}
	}
	return cmp.Or(prose.Optional("is attended by %s", strings.Join(found, " and ")), "has no healing spirit near")
}

// intelligence does not take at its word the figure that stands in for one which the book leaves out.
func (l look) intelligence() string {
	kind, graded := l.sheet.Kind(), l.grade(table.Intelligence)
	isStandIn := kind.Characteristics[table.Intelligence] == "" && l.sheet.Characteristics[table.Intelligence] == ordinary
	switch {
	case kind.Has(creatures.Mindless), isStandIn && kind.Has(creatures.Beast):
		return "has " + grades[0].word + " Intelligence"
	case isStandIn && l.target.Character == nil:
		return graded + ", unless the GM says otherwise"
	default:
		return graded
	}
}

// plainIllusions are those on someone that were cast with less than a sight's skill (p. 83).
func plainIllusions(target *table.Combatant, skill int) table.Effects {
	return table.Filter(borne(target), func(effect table.Effect) bool {
		illusion, is := effect.Modifiers.Find(spells.Illusion)
		return is && skill > illusion.Amount
	})
}

func (l look) illusions() string {
	plain := plainIllusions(l.target, l.skill).Spells()
	return cmp.Or(prose.Optional("bears an illusion: %s", strings.Join(plain, ", ")), "shows no illusion")
}

// endDetected ends the illusions that do not survive being seen through (p. 94).
func (w *work) endDetected(target *table.Combatant, skill int) {
	for _, illusion := range plainIllusions(target, skill) {
		if slices.ContainsFunc(contestsOf(target, illusion), func(contest spells.Contest) bool { return contest.Ends }) {
			w.ended(target, target.Effects().RemoveNamed(illusion.Name))
		}
	}
}
