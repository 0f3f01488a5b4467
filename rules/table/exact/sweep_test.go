package exact_test

import (
	"math"
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/rewind"
)

var games = []table.Game{firesword.Game{}, runequest.Game{}}

// sample fails unless something happens with real dice within five standard errors of its chance.
func sample(t *testing.T, f *fighttest.Fight, chance float64, happens func(dice.Source) bool) {
	t.Helper()
	const tries = 400
	mark, source, count := rewind.At(f.Fight), dice.Seeded(5), 0.0
	for range tries {
		if happens(source) {
			count++
		}
		mark.Rewind()
	}
	if expected := chance * tries; math.Abs(count-expected) > 5*math.Sqrt(max(0, expected*(1-chance)))+1 {
		t.Errorf("it happened %v times in %d, with a chance of %v", count, tries, chance)
	}
}

// some is every tenth in a short run.
func some(all []string) (kept []string) {
	for at, name := range all {
		if at%10 == 0 || !testing.Short() {
			kept = append(kept, name)
		}
	}
	return kept
}

// refusedAlike fails on any error from the odds but the very refusal that the deed itself meets.
func refusedAlike(t *testing.T, inOdds, inPlay error) {
	t.Helper()
	if !refusal.Is(inOdds) || inPlay == nil || inOdds.Error() != inPlay.Error() {
		t.Errorf("the odds gave %v, and play gave %v", inOdds, inPlay)
	}
}

func isBlow(step table.Step) bool { return step.Blow != nil }

func sampleBlows(t *testing.T, f *fighttest.Fight, attacker, defender *table.Combatant) {
	t.Helper()
	for _, weapon := range f.Rules.Weapons(attacker) {
		strike := table.Strike{Attacker: attacker, Defender: defender, Manner: table.Manner{Weapon: weapon}, Free: true}
		odds, err := exact.Attack(f.Rules, f.Fight, strike)
		if err != nil {
			mark := rewind.At(f.Fight)
			_, inPlay := f.Rules.Attack(f.Fight, strike, dice.Seeded(1))
			mark.Rewind()
			refusedAlike(t, err, inPlay)
			continue
		}
		if odds.Sample.Attack == nil {
			borne, round := len(*defender.Effects()), f.Round
			f.Round = 0
			sample(t, f, odds.Hit, func(source dice.Source) bool {
				_, _ = f.Rules.Attack(f.Fight, strike, source)
				return defender.Down() || len(*defender.Effects()) > borne
			})
			f.Round = round
			continue
		}
		sample(t, f, odds.Drop, func(source dice.Source) bool {
			account, _ := f.Rules.Attack(f.Fight, strike, source)
			return account[slices.IndexFunc(account, isBlow)].Blow.Incapacitated
		})
	}
}

func TestEveryCreatureAgreesWithRealBlows(t *testing.T) {
	t.Parallel()
	for _, kind := range some(fighttest.New(t, games[0]).Rules.Creatures()) {
		t.Run(kind, func(t *testing.T) {
			f := fighttest.New(t, games[0])
			hero, foe := f.Character(games[0].ReadyMade()[0]), f.Recruit(table.Foes, table.Recruit{Kind: kind})
			sampleBlows(t, f, hero, foe)
			sampleBlows(t, f, foe, hero)
		})
	}
}

func TestReadyMadeCharactersAgreeWithRealBlows(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		for at, sheet := range game.ReadyMade() {
			t.Run(sheet.Core().Name, func(t *testing.T) {
				f, others := fighttest.New(t, game), game.ReadyMade()
				sampleBlows(t, f, f.Character(sheet), f.Character(others[(at+1)%len(others)]))
			})
		}
	}
}

func TestEverySpellAgreesWithRealCastings(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		craft := table.SpellcraftOf(game.With(nil))
		for _, spell := range some(slices.Concat(craft.Spells(nil))) {
			t.Run(spell, func(t *testing.T) {
				f, heroes := fighttest.New(t, game), game.ReadyMade()
				caster, target := f.Character(heroes[0]), f.Character(heroes[1])
				target.Side = table.Foes
				invocation := table.Invocation{Casting: table.Casting{Spell: spell, Skill: 18, ByGM: true}, Caster: caster,
					At: []*table.Combatant{target}}
				odds, err := exact.Cast(craft, f.Fight, invocation)
				if err != nil {
					_, inPlay := craft.Cast(f.Fight, invocation, dice.Seeded(1))
					refusedAlike(t, err, inPlay)
					return
				}
				// A spell that takes no target still has its casting roll.
				at, chance := slices.Index(odds.At, target), odds.Levels[table.Failure]
				if at >= 0 {
					chance = odds.Holds[at]
				}
				sample(t, f, chance, func(source dice.Source) bool {
					cast, _ := craft.Cast(f.Fight, invocation, source)
					if at < 0 {
						return cast.Roll.Level == table.Failure
					}
					return slices.Contains(cast.Affected, target)
				})
			})
		}
	}
}

func TestEachOfSeveralTargetsAgreesWithRealCastings(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		game    table.Game
		casting table.Casting
	}{
		{games[0], table.Casting{Spell: "Demoralize III", Skill: 18}},
		{games[0], table.Casting{Spell: "Freeze Blast", Skill: 18}},
		{games[1], table.Casting{Spell: "Palsy", Skill: 90, Manipulations: table.Manipulations{Effect: 6}}},
	} {
		t.Run(test.casting.Spell, func(t *testing.T) {
			f, craft := fighttest.New(t, test.game), table.SpellcraftOf(test.game.With(nil))
			invocation := table.Invocation{Casting: test.casting, Caster: f.Character(test.game.ReadyMade()[0])}
			invocation.ByGM = true
			for at := range 6 {
				target := f.Character(test.game.ReadyMade()[0])
				target.Side, target.Sheet().Core().Characteristics[table.Power] = table.Foes, 8+2*at
				invocation.At = append(invocation.At, target)
			}
			odds, err := exact.Cast(craft, f.Fight, invocation)
			if err != nil || len(odds.At) != 6 || odds.Holds[0] <= odds.Holds[5] {
				t.Fatalf("%v: the weakest is overcome no more often than the strongest in %v", err, odds.Holds)
			}
			for at, target := range odds.At {
				sample(t, f, odds.Holds[at], func(source dice.Source) bool {
					cast, _ := craft.Cast(f.Fight, invocation, source)
					return slices.Contains(cast.Affected, target)
				})
			}
		})
	}
}

func TestTwentyTargetsEachHaveTheirOdds(t *testing.T) {
	t.Parallel()
	for _, spell := range crowdSpells {
		f, hero, foes := crowd(t, spell.game)
		craft, invocation := table.SpellcraftOf(f.Rules), table.Invocation{Casting: spell.casting, Caster: hero, At: foes}
		odds, err := exact.Cast(craft, f.Fight, invocation)
		if err != nil || len(odds.Holds) != len(foes) {
			t.Fatalf("%s: %v, %v", spell.game.ID(), odds.Holds, err)
		}
		sample(t, f, odds.Holds[19], func(source dice.Source) bool {
			cast, _ := craft.Cast(f.Fight, invocation, source)
			return slices.Contains(cast.Affected, foes[19])
		})
	}
}
