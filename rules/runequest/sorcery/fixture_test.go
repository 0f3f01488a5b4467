package sorcery_test

import (
	"strings"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A study has a wizard of Power 18 and Dexterity 16 with every manipulation at 95%, a friend and a foe.
// The other two have 10 in everything but Constitution and Size, which are 12.
type study struct {
	*testing.T
	game                table.Game
	fight               *table.Fight
	wizard, friend, foe *table.Combatant
	chosen              map[string]string
}

func newStudy(t *testing.T, settings ...string) *study {
	t.Helper()
	s := &study{T: t, chosen: map[string]string{}}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		s.chosen[name] = value
	}
	s.game = runequest.Game{}.With(&table.Homebrew{Chosen: func(name string) string { return s.chosen[name] }})
	person := func(name string, side table.Side) *table.Combatant {
		own := s.game.NewSheet().(*sheet.Sheet)
		own.Name, own.Skills, own.Stride, own.Weapons = name, map[string]int{}, new(5), []string{"Broadsword 1d8+1 SR 2 AP 10", "Bow 1d8"}
		own.Characteristics = map[table.Characteristic]int{"str": 10, "con": 12, "siz": 12, "int": 10, "pow": 10, "dex": 10, "cha": 10}
		return &table.Combatant{Name: name, Side: side, Character: &table.Character{Sheet: own}}
	}
	s.wizard, s.friend, s.foe = person("Stone", table.Party), person("Michael", table.Party), person("Ork", table.Foes)
	s.fight = &table.Fight{People: func() []*table.Combatant { return []*table.Combatant{s.wizard, s.friend, s.foe} }}
	s.own().Characteristics[table.Power], s.own().Characteristics[table.Dexterity] = 18, 16
	for _, art := range sorcery.Arts() {
		s.own().Skills[art] = 95
	}
	return s
}

func (s *study) own() *sheet.Sheet { return sheet.Of(s.wizard) }

// invocation reads "Palsy 4; speed, hold". The wizard has the spell at 95%, unless the sheet says otherwise.
func (s *study) invocation(line string, at ...*table.Combatant) table.Invocation {
	spell, with, _ := strings.Cut(line, "; ")
	if name, _ := spells.CutPoints(spell); s.own().Skills[name] == 0 && len(s.own().Relics) == 0 {
		s.own().Skills[name] = 95
	}
	return table.Invocation{Casting: table.Casting{Spell: spell, Manipulations: table.Manipulations{With: with}}, Caster: s.wizard, At: at}
}

// script runs something that must draw exactly these faces.
func (s *study) script(faces []int, run func(dice.Source) error) {
	s.Helper()
	script := dice.NewScript(faces, nil)
	if err := run(script); err != nil || script.Err() != nil || len(script.Left()) > 0 {
		s.Fatalf("refusal %v, dice %v, left over %v", err, script.Err(), script.Left())
	}
}

func (s *study) invoke(invocation table.Invocation, faces ...int) (cast table.Cast) {
	s.Helper()
	s.script(faces, func(source dice.Source) (err error) {
		cast, err = table.SpellcraftOf(s.game).Cast(s.fight, invocation, source)
		s.game.Features().AfterSpells(s.fight)
		return err
	})
	return cast
}

func (s *study) cast(line string, at *table.Combatant, faces ...int) table.Cast {
	s.Helper()
	if at == nil {
		return s.invoke(s.invocation(line), faces...)
	}
	return s.invoke(s.invocation(line, at), faces...)
}

func (s *study) preview(invocation table.Invocation) (table.Preview, error) {
	return table.SpellcraftOf(s.game).Preview(s.fight, invocation)
}

func (s *study) refuses(invocation table.Invocation, want string) {
	s.Helper()
	if _, err := s.preview(invocation); err == nil || !strings.Contains(err.Error(), want) {
		s.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func (s *study) work(run func(*sheet.Rite) error, faces ...int) {
	s.Helper()
	s.script(faces, func(source dice.Source) error { return run((&sheet.Rite{Fight: s.fight, Source: source}).By(s.wizard)) })
}

func (s *study) pass(span table.GameTime) {
	table.PassTime(s.game, s.fight, s.fight.Around(), s.fight.Now+span, dice.Seeded(1))
}

func (s *study) expect(what string, got, want int) {
	s.Helper()
	if got != want {
		s.Errorf("%s is %d, want %d", what, got, want)
	}
}

func chance(who *table.Combatant, skill string) int {
	return core.Chance(sheet.Of(who).Ability(skill), nil)
}
