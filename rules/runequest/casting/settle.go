package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// settle gives a target the outcome for the Level.
func (a *Act) settle(target *table.Combatant) {
	spell := a.Spell
	outcome := &spell.Outcome
	switch {
	case a.Level < table.Success:
		a.fail(target, target.Name+" resists.", "")
		// A fumble spares the target all but damage.
		if rest := spell.Withstood; rest != nil && (a.Level != table.Fumble || rest.Damage != nil) && meets(sheet.Of(target), rest.Needs) {
			a.Apply(target, *rest)
		}
		return
	case a.Level == table.Critical:
		outcome = cmp.Or(spell.Critical, spell.Special, outcome)
	case a.Level == table.Special:
		outcome = cmp.Or(spell.Special, outcome)
	}
	if !meets(sheet.Of(target), outcome.Needs) {
		a.fail(target, "It has no hold on "+target.Name+".", "")
		return
	}
	if a.Holds != nil && !a.Holds(a, target) {
		a.fail(target, "", "")
		return
	}
	if !slices.Contains(a.affected, target) {
		a.affected = append(a.affected, target)
	}
	if a.Apply(target, *outcome); a.Deed != nil {
		a.Deed(a, target)
	}
}

// meets takes a sheet that gives no Intelligence, and is of no species, to be a person's that is not filled in.
func meets(s *sheet.Sheet, need string) bool {
	has := func(key table.Characteristic) bool { return s.Has(key) || s.Species == "" }
	switch need {
	case "":
		return true
	case spells.NormalMind:
		return has(table.Intelligence) && !s.Kind().FixedIntelligence
	case spells.FixedMind:
		return s.Kind().FixedIntelligence
	default:
		return has(table.Characteristic(need))
	}
}
