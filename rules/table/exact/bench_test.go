package exact_test

import (
	"testing"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
	"lawspeaker/rules/table/fighttest"
)

// crowd is a ready-made character and twenty foes, whose Power runs from 3 to 22.
func crowd(t testing.TB, game table.Game) (f *fighttest.Fight, hero *table.Combatant, foes []*table.Combatant) {
	t.Helper()
	f = fighttest.New(t, game)
	hero = f.Character(game.ReadyMade()[0])
	for at := range 20 {
		foe := f.Character(game.ReadyMade()[0])
		foe.Side, foe.Sheet().Core().Characteristics[table.Power] = table.Foes, 3+at
		foes = append(foes, foe)
	}
	return f, hero, foes
}

func BenchmarkAttack(b *testing.B) {
	for _, game := range games {
		b.Run(game.ID(), func(b *testing.B) {
			f, hero, foes := crowd(b, game)
			for b.Loop() {
				if _, err := exact.Attack(f.Rules, f.Fight, table.Strike{Attacker: hero, Defender: foes[0], Free: true}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// crowdSpells can each be cast at twenty, who resist.
var crowdSpells = []struct {
	game    table.Game
	casting table.Casting
}{
	{games[0], table.Casting{Spell: "Freeze Blast", Skill: 18, ByGM: true}},
	{games[1], table.Casting{Spell: "Palsy", Skill: 300, ByGM: true, Manipulations: table.Manipulations{Effect: 6}}},
}

func BenchmarkCastAtTwenty(b *testing.B) {
	for _, spell := range crowdSpells {
		b.Run(spell.game.ID(), func(b *testing.B) {
			f, hero, foes := crowd(b, spell.game)
			invocation := table.Invocation{Casting: spell.casting, Caster: hero, At: foes}
			for b.Loop() {
				odds, err := exact.Cast(table.SpellcraftOf(f.Rules), f.Fight, invocation)
				if err != nil || len(odds.Holds) != len(foes) {
					b.Fatal(odds.Holds, err)
				}
			}
		})
	}
}
