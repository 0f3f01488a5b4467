package cunning

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (s *study) addSpirits() {
	for _, spirit := range s.sheet.Spirits {
		kind := spirit.Kind(s.sheet.Homebrew)
		for _, name := range names.Distinct(slices.Concat(kind.Spells, spirit.Spells)) {
			if spell := spells.Shelf.Shared(s.sheet.Homebrew, name); spell != nil {
				s.addSpiritSpell(spirit, spell, slices.Contains(kind.Spells, name))
			}
		}
		if kind.Possesses == kinds.Dominant || kind.Possesses == kinds.Associate || kind.Has(kinds.Assails) {
			s.addSpiritAttack(spirit, kind)
		}
	}
}

func (s *study) addSpiritSpell(spirit *sheet.Spirit, spell *spells.Spell, inborn bool) {
	move := s.moveOf(spell, 1, chanceOf(spirit.Power))
	move.Free = spirit.Bond.Active()
	move.Ready = func() bool { return spirit.Fit() && (inborn || spirit.Ready(spell.Name) > 0) }
	move.Use = func(target *table.Combatant, source dice.Source) (table.Account, error) {
		if _, err := spirits.Usable(s.fight, s.who, spirit.Name); err != nil {
			return nil, err
		}
		act := casting.SpiritsAct(s.sheet, spirit, *spell)
		act.Caster, act.Targets = spirits.Servant(s.who, spirit), []*table.Combatant{target}
		if err := casting.Check(s.fight, act); err != nil {
			return nil, err
		}
		// It does nothing unless its master stops to ask (pp. 53-54).
		if !move.Free {
			if err := (combat.Rules{}).SpendAction(s.who); err != nil {
				return nil, err
			}
		}
		return spirits.UseSpell(s.fight, s.who, target, spirit, spell.Name, casting.BySpirit(s.fight, act, table.Manipulations{}, source))
	}
	s.add(move)
}

// addSpiritAttack sends a spirit at an enemy whom it does not yet possess.
func (s *study) addSpiritAttack(spirit *sheet.Spirit, kind kinds.Kind) {
	share := min(1, hindrance.Weigh(kind.Form(spirit.Form).Modifiers, "attack", "skill"))
	if kind.Possesses == kinds.Dominant || kind.Has(kinds.Felling) || kind.Has(kinds.Assails) {
		share = 1
	}
	if share <= 0 {
		return
	}
	isSent := func(e sheet.Engagement) bool { return e.By == spirit.Name }
	s.add(table.Move{
		Name: spirit.Name, Benefit: table.Hurts, Worth: knockout * share * chanceOf(spirit.Power) * unresisted, Free: true,
		Ready: func() bool { return spirit.Fit() && !slices.ContainsFunc(s.sheet.Engagements, isSent) },
		Suits: func(target *table.Combatant) bool { return sheet.Of(target).Strongest(spirit.Type) == nil },
		Use: func(target *table.Combatant, _ dice.Source) (table.Account, error) {
			return spirits.Declare(s.fight, s.who, target, sheet.Engagement{By: spirit.Name})
		},
	})
}
