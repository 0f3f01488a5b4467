package harm

import (
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// fatigueName names a level of fatigue. The draft names only the first two, and says what none of them does.
func fatigueName(levels int) string {
	if named := []string{"at normal fatigue", "tired", "weary"}; levels < len(named) {
		return named[levels]
	}
	return fmt.Sprintf("fatigued by %d levels", levels)
}

// Tire costs someone levels of fatigue, or with a negative number gives them back. Spells make good what they can.
func Tire(who *table.Combatant, levels int) (account table.Account) {
	s := sheet.Of(who)
	s.Fatigue = min(max(s.Fatigue+levels, 0), table.MaxLevel)
	if s.Fatigue == 0 && levels == 0 {
		return nil
	}
	for _, effect := range slices.Clone(s.Effects) {
		if spent := min(s.Fatigue, effect.Modifiers.Sum(core.Stamina)); spent > 0 {
			s.Fatigue -= spent
			left := spendStamina(s, effect, spent)
			account.Figured(who, "", fmt.Sprintf("%s makes good %d, and has %d left", effect.Name, spent, left))
		}
	}
	return slices.Insert(account, 0, table.Step{Who: who, Text: who.Name + " is " + fatigueName(s.Fatigue) + ".", Outcome: levels != 0})
}

// spendStamina puts a smaller spell in the place of one that has given some of its points.
func spendStamina(s *sheet.Sheet, effect table.Effect, spent int) (left int) {
	s.Shed(effect.Name)
	had := effect.Modifiers.Sum(core.Stamina)
	left = had - spent
	if left == 0 {
		return 0
	}
	if magic := &effect.Magic; magic.Spell != "" {
		effect.Name, magic.Points, magic.Effect = fmt.Sprint(magic.Spell, " ", left), left, magic.Effect*left/had
	}
	effect.Modifiers = table.Modifiers{{Aspect: core.Stamina, Amount: left}}
	// One has just been taken off, so there is room.
	_ = s.Effects.Add(effect)
	return left
}
