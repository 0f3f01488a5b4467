package harm

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// breather is the rest that gives back a level of fatigue.
const breather table.GameTime = 15

// fatigueName names a level of fatigue, as the draft does.
func fatigueName(levels int) string {
	named := []string{"at normal fatigue", "tired", "weary", "exhausted", "incapacitated by fatigue"}
	return named[min(levels, len(named)-1)]
}

// Exert is the roll against fatigue: Constitution × 5, less ENC. It takes nobody past exhausted, but for one who cannot collapse.
func Exert(who *table.Combatant, moved bool, source dice.Source) (account table.Account) {
	s := sheet.Of(who)
	unshakable := s.Modifiers().Has(core.Unshakable)
	if !s.Tires() || !s.Has(table.Constitution) || (s.Fatigue >= sheet.Exhausted && !unshakable) {
		return nil
	}
	ability := s.Ability(table.Constitution.Name(), core.Tiring, prose.If(moved, "moved"))
	// A berserker makes any other CON roll, but the draft has them tire unawares.
	ability.Modifiers = slices.DeleteFunc(ability.Modifiers, func(m table.Modifier) bool { return m.Aspect == core.Sure })
	roll := core.Roll(ability, table.Modifiers{}.With(table.OnSkill, "ENC", -s.Encumbrance()), source)
	account = table.Account{{Who: who, Roll: &roll, Detail: true}}
	s.Effects.Notice(core.Tiring)
	if roll.Succeeded() {
		return account
	}
	tiring := Tire(who, 1)
	tiring[0].Outcome = false
	return append(tiring, account...)
}

// catchBreath gives back a level for each quarter of an hour that ends outside a fight.
func catchBreath(fight *table.Fight, who *table.Combatant, since table.GameTime) table.Account {
	s := sheet.Of(who)
	for _, effect := range s.Effects {
		// A berserker does not pause to rest.
		if effect.Magic.Spell == "Berserk" {
			since = max(since, cmp.Or(effect.Until.Time, fight.Now))
		}
	}
	levels := fight.Now/breather - since/breather
	if s.Fatigue == 0 || levels <= 0 || s.Dead || who.AtPeace() != nil {
		return nil
	}
	s.SetFatigue(s.Fatigue - int(levels))
	return table.Account{{Who: who, Text: who.Name + " has rested, and is " + fatigueName(s.Fatigue) + "."}}
}

// Tire costs someone levels of fatigue, or with a negative number gives them back. Spells make good what they can.
func Tire(who *table.Combatant, levels int) (account table.Account) {
	s := sheet.Of(who)
	if levels > 0 && !s.Tires() {
		account.Announce("%s never tires.", who.Name)
		return account
	}
	s.SetFatigue(s.Fatigue + levels)
	if s.Fatigue == 0 && levels == 0 {
		return nil
	}
	// Similar spells do not add up, so each meets the same levels. The least goes first, as a greater may shrink to its name.
	lost, effects := s.Fatigue, slices.Clone(s.Effects)
	slices.SortStableFunc(effects, func(a, b table.Effect) int { return a.Modifiers.Sum(core.Stamina) - b.Modifiers.Sum(core.Stamina) })
	for _, effect := range effects {
		if spent := min(lost, effect.Modifiers.Sum(core.Stamina)); spent > 0 {
			s.SetFatigue(lost - spent)
			left := spendStamina(s, effect, spent)
			account = nil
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
