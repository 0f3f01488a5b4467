package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// complementShare is the part of a complementary skill that is added to a roll. The draft's Skills chapter is missing.
const complementShare = 5

// Complement is what a skill adds to a roll that it complements, once it is learned.
func Complement(s *sheet.Sheet, skill string) int {
	return core.Nearest(s.Skills[skill], complementShare)
}

// tried returns what is left of an outcome after its trial.
func (a *Act) tried(target *table.Combatant, outcome spells.Outcome) spells.Outcome {
	before := len(a.Account)
	if !a.try(target, *outcome.Trial) {
		outcome.Modifiers, outcome.Each = nil, nil
	}
	passed := slices.ContainsFunc(a.Account[before:], func(step table.Step) bool { return step.Roll != nil && step.Roll.Succeeded() })
	if !passed || len(outcome.Trial.Frees) == 0 {
		return outcome
	}
	outcome.Modifiers = slices.Clone(outcome.Modifiers)
	for at, modifier := range outcome.Modifiers {
		if modifier.Aspect == table.Forbid {
			outcome.Modifiers[at].Except = slices.Concat(modifier.Except, outcome.Trial.Frees)
		}
	}
	return outcome
}

// try reports whether the outcome's modifiers are still to be borne.
func (a *Act) try(target *table.Combatant, trial spells.Trial) bool {
	roller := target
	if trial.ByCaster {
		roller = a.Caster
	}
	// Whoever makes an illusion is not its victim.
	if a.Intensity < trial.From || (trial.Spares && target == a.Caster && !a.Free) {
		return false
	}
	s := sheet.Of(roller)
	ability, err := table.FindAbility(s, trial.Roll)
	if key, isOne := table.CharacteristicNamed(trial.Roll); isOne {
		if !s.Has(key) {
			// A creature that lacks the characteristic has nothing there to be overcome.
			return !trial.Spares || s.Species == ""
		}
		times := trial.Times
		if trial.From > 0 {
			times = max(0, trial.Times+trial.From-a.Intensity)
		}
		ability = s.Times(key, times)
	} else if err != nil {
		ability = s.Ability(trial.Roll)
	}
	if a.Free {
		return true
	}
	if trial.Ceremonial {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "Ceremony", max(a.Ceremony, Complement(s, "Ceremony")))
	}
	roll := core.Roll(ability, nil, a.effectDice())
	words := trial.Failed
	if roll.Succeeded() {
		words = trial.Passed
	}
	text := strings.TrimSpace(roller.Name + " " + words)
	a.Account = append(a.Account, table.Step{Who: roller, Text: text, Roll: &roll, Secret: trial.Secret})
	return !trial.Spares || !roll.Succeeded()
}
