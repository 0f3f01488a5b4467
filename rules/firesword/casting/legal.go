package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// check refuses what the caster can know to be of no use. What is secret about a target is left for the spell to find.
func (w *work) check() error {
	spell := w.Spell
	switch {
	case len(w.Targets) == 0 && !spell.Anywhere:
		return refusal.Newf("%s needs a target: /cast %[1]s target:NAME, or power:12 for someone who has no sheet.", spell.Name)
	case len(w.Targets) > w.maxTargets():
		return refusal.Newf("%s reaches at most %d, and you named %d.", spell.Name, w.maxTargets(), len(w.Targets))
	case w.Against != "" && spell.Dispel == nil && spell.Cure == nil:
		return refusal.Newf("%s ends no spell or ailment, so it takes no against.", spell.Name)
	case spell.Name == spells.MindLink && w.Targets[0] == w.Caster && len(w.Targets) == 1:
		return refusal.Newf("%s needs someone to link with: /cast %[1]s target:NAME.", spell.Name)
	}
	for _, target := range w.Targets {
		if err := cmp.Or(w.checkRivals(target), w.checkTarget(target), w.checkDeed(target), w.checkSight(target)); err != nil {
			return err
		}
	}
	return w.checkNeeds()
}

func (w *work) maxTargets() int {
	switch {
	case w.Spell.Dispel != nil && !w.Spell.Dispel.Neutralizes:
		return 1
	case w.Spell.Name == spells.MindLink:
		return 2
	case w.shots > 0:
		return min(w.shots, spells.MaxTargets)
	case w.Spell.Damage != nil && w.Spell.Damage.Bolts:
		return w.Effect
	case w.Spell.Kind == spells.Sorcery || w.Spell.Carries > 0:
		return spells.MaxTargets
	case w.Spell.Stackable && w.Spell.Targets > 0:
		return w.Effect
	default:
		return max(1, w.Spell.Targets)
	}
}

func (w *work) checkTarget(target *table.Combatant) error {
	spell := w.Spell
	switch {
	case spell.Range == spells.Self && target != w.Caster && !w.given:
		return refusal.Newf("%s works only on its caster.", spell.Name)
	case (spell.Lends != "" || (spell.Gift != nil && spell.Gift.Others)) && target == w.Caster && !w.given:
		return refusal.Newf("%s is for someone else: /cast %[1]s target:NAME.", spell.Name)
	case spell.Lends != "" && w.knows(target) && w.loan(target).Amount <= 0:
		return refusal.Newf("%s has no such %s that would help %s, who needs one of their own to build on.",
			w.Caster.Name, spell.Lends, target.Name)
	case w.dispels(target):
		return w.checkQuarry(target)
	case spell.Cure != nil:
		return w.checkPatient(target)
	case w.lacksLore(target):
		return refusal.Newf("%s has no such %s. Leave out with to roll their best.", target.Name, spell.Reads[0])
	case sheet.Of(target).Lifeless() && !w.banishes(target) && !strings.Contains(strings.Join(spell.Needs.Target, " "), spells.Dead):
		return refusal.Newf("%s is dead.", target.Name)
	}
	return nil
}

func (w *work) checkRivals(target *table.Combatant) error {
	if w.Spell.Jealous && target != w.Caster && !w.given && w.knows(target) && slices.Contains(target.Effects().Spells(), w.Spell.Name) {
		return refusal.Newf("%s has %s up, and nobody else can cast it on them. /magic end takes that off.", target.Name, w.Spell.Name)
	}
	for _, rival := range w.rivals(target) {
		if w.knows(target) && (w.Spell.Yields || (spellOf(target, rival).Jealous && target != w.Caster)) {
			return refusal.Newf("%s cannot be cast over %s. /magic end takes that off.", w.Spell.Name, rival.Name)
		}
	}
	return nil
}

// knows reports whether the caster can be taken to know what magic someone bears.
func (w *work) knows(target *table.Combatant) bool { return target.Side == w.Caster.Side }

// rivals are the spells on a target with which this one does not combine. A champion's and an item's stay as they are.
func (w *work) rivals(target *table.Combatant) table.Effects {
	return slices.DeleteFunc(slices.Clone(*target.Effects()), func(effect table.Effect) bool {
		other := spellOf(target, effect)
		return other.Family() == w.Spell.Family() || !shares(other.Groups, w.Spell.Groups) || w.isOnAnotherWeapon(target, effect)
	})
}

// spellOf returns the spell behind an effect, which is blank if there is none.
func spellOf(bearer *table.Combatant, effect table.Effect) (spell spells.Spell) {
	if effect.Magic.Spell != "" {
		spell, _ = spells.Shelf.Get(sheet.Of(bearer).Homebrew, effect.Magic.Spell)
	}
	return spell
}

func shares(some, others []string) bool {
	return slices.ContainsFunc(some, func(one string) bool { return slices.Contains(others, one) })
}
