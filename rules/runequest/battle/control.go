package battle

import (
	"slices"
	"strings"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// planControl holds a spirit that has no magic points left.
func planControl(p *casting.Plan) error {
	if len(p.At) == 0 {
		return nil
	}
	p.Spell.Modifiers = append(slices.Clip(p.Spell.Modifiers), table.Modifier{Aspect: table.Obeys})
	if p.Caster.InFight() {
		// It is active until the first order, which outside a fight is given at once.
		p.Spell.Timing = spells.Active
	}
	if !p.Free && !p.Willing {
		p.Spell.Contest, p.Holds = spells.Unresisted, subdues
	}
	return nil
}

func subdues(a *casting.Act, spirit *table.Combatant) bool {
	if !isOfKind(a, spirit) {
		a.Tell(spirit, a.Spell.Name+" has no hold on "+spirit.Name+".", "")
		return false
	}
	if sheet.Of(spirit).MagicPoints() > 0 {
		a.Tell(spirit, spirit.Name+" has to be brought to 0 magic points first.", "")
		return false
	}
	step := casting.Contest(a.Caster, spirit, a.Force, 0, a.Source)
	a.Account = append(a.Account, step)
	if !step.Roll.Succeeded() {
		a.Tell(spirit, spirit.Name+" resists.", "")
	}
	return step.Roll.Succeeded()
}

// isOfKind asks the GM about a spirit's rune, which no sheet records.
func isOfKind(a *casting.Act, spirit *table.Combatant) bool {
	s, kind := sheet.Of(spirit), a.Spell.Subject
	isSpirit := s.IsSpirit() || casting.HasMark(spirit, []string{"spirit", "elemental", "ghost", "wraith"})
	if !isSpirit || casting.HasMark(spirit, []string{kind, strings.TrimSuffix(kind, " Spirit")}) {
		return isSpirit
	}
	if _, isSpecies := creatures.Shelf.Named(s.Homebrew, kind); isSpecies && s.Species != "" {
		return false
	}
	a.AskGM("%s holds only that kind of spirit. If %s is of another, /undo it.", a.Spell.Name, spirit.Name)
	return true
}
