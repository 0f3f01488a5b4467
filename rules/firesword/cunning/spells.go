package cunning

import (
	"slices"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/tactics"
)

// standInPower is that of the enemy at whom a spell is priced.
const standInPower = 13

func (s *study) add(move table.Move) {
	if move.Benefit != 0 {
		s.Moves = append(s.Moves, move)
	}
}

func (s *study) addSpells() {
	own, _ := casting.Rules{Homebrew: s.sheet.Homebrew}.Spells(s.who)
	for _, name := range own {
		switch spell := spells.Shelf.Shared(s.sheet.Homebrew, name); {
		case spell == nil || spell.Swift || s.moveOf(spell, 1, 1).Benefit == 0:
		case spell.Kind == spells.Sorcery:
			s.addSorcery(spell)
		default:
			s.addDivine(spell)
		}
	}
}

func (s *study) addDivine(spell *spells.Spell) {
	skill := s.sheet.CastingSkill(sheet.DivineSpell{Name: spell.Name})
	move := s.moveOf(spell, 1, chanceOf(s.sheet.Ability(skill).Level))
	move.Casting = table.Casting{Spell: spell.Name}
	isReady := func(held sheet.DivineSpell) bool { return !held.Spent && held.Name == spell.Name }
	move.Ready = func() bool {
		return slices.ContainsFunc(s.sheet.Spells, isReady) || s.sheet.AllyWith(spell.Name) != nil
	}
	s.add(move)
}

// addSorcery adds each effect that the caster's skill allows, and that is not too dear.
func (s *study) addSorcery(spell *spells.Spell) {
	craft := casting.Rules{Homebrew: s.sheet.Homebrew}
	for effect := 1; effect <= spell.MaxEffect(); effect++ {
		wish := table.Casting{Spell: spell.Name, Manipulations: table.Manipulations{Effect: effect}}
		trial := table.Invocation{Casting: wish, Caster: s.who}
		if spell.IsHostile() {
			trial.Power = standInPower
		}
		preview, err := craft.Preview(s.fight, trial)
		if err != nil {
			return
		}
		move := s.moveOf(spell, effect, chanceOf(preview.Skill))
		if effect > 1 && preview.Cost > tactics.Share(move.Benefit, s.sheet.FullMagicPoints()) {
			return
		}
		move.Casting, move.Ready = wish, func() bool { return s.sheet.MagicPoints() >= preview.Cost }
		s.add(move)
	}
}

// addTalents adds the divine spells that a creature has as abilities of its kind, which never run out.
func (s *study) addTalents() {
	if s.who.Character != nil {
		return
	}
	for _, name := range s.sheet.SkillNames() {
		if _, inborn := s.sheet.Kind().Abilities[name]; !inborn {
			continue
		}
		meant := spells.Meant(s.sheet.Homebrew, []string{name})
		if len(meant) > 0 && meant[0].Kind == spells.Divine && meant[0].Family() == name {
			move := s.moveOf(meant[0], 1, chanceOf(s.sheet.Skills[name]))
			move.Casting, move.Ready = table.Casting{Spell: meant[0].Name, ByGM: true}, func() bool { return true }
			s.add(move)
		}
	}
}
