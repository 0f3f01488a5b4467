package forecast_test

import (
	"context"
	"math"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/forecast"
)

// Without fumbles each round of a duel is like the first. With equal reach both blows land, and so one exact blow
// each way gives the whole duel: it ends in a round with chance 1 − (1−a)(1−b), and the party alone stands with a(1−b).
func TestDuelAgreesWithExactOdds(t *testing.T) {
	t.Parallel()
	random := dice.Seeded(8)
	for seed := range uint64(6) {
		duellist := func() table.Recruit {
			return table.Recruit{Kind: "ork", Weapon: "axe", Skill: 8 + random.Roll(16),
				Armor: []string{"none", "light", "medium"}[random.Roll(3)-1]}
		}
		duel := fighttest.New(t, firesword.Game{})
		duel.Settings.NoFumbles = true
		ours, theirs := duel.Recruit(table.Party, duellist()), duel.Recruit(table.Foes, duellist())
		drops := func(attacker, defender *table.Combatant) float64 {
			odds, err := exact.Attack(duel.Rules, duel.Fight, table.Strike{Attacker: attacker, Defender: defender})
			if err != nil {
				t.Fatal(err)
			}
			return odds.Drop
		}
		a, b := drops(ours, theirs), drops(theirs, ours)
		ends := 1 - (1-a)*(1-b)

		played := forecast.Run(t.Context(), duel.Rules, duel.Fight, 3000, dice.Seeded(seed))
		for name, pair := range map[string]struct {
			got  forecast.Estimate
			want float64
		}{
			"wins": {played.Share(played.Won), a * (1 - b) / ends}, "loses": {played.Share(played.Lost), b * (1 - a) / ends},
			"drops": {played.Share(played.Fates[0].Dropped), b / ends}, "rounds": {played.Rounds(), 1 / ends},
		} {
			// Twice the margin is about four standard errors.
			if math.Abs(pair.got.Value-pair.want) > 2*pair.got.Margin {
				t.Errorf("duel %d %s: forecast %+v, exactly %.4f", seed, name, pair.got, pair.want)
			}
		}
	}
}

func TestMarginIsWilsons(t *testing.T) {
	t.Parallel()
	// The published intervals for 0 and 50 of 100 are 0 to 0.0370 and 0.4038 to 0.5962.
	played := forecast.Forecast{Fights: 100}
	if never, half := played.Share(0), played.Share(50); math.Abs(never.Margin-0.0370) > 1e-4 || math.Abs(half.Margin-0.0962) > 1e-4 {
		t.Errorf("margins %v and %v", never, half)
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	battle := sixAgainstSix(t, firesword.Game{})
	if played := forecast.Run(ctx, battle.Rules, battle.Fight, 1000, dice.Seeded(1)); played.Fights != 0 {
		t.Errorf("played %d fights after the end", played.Fights)
	}
}

func sixAgainstSix(t testing.TB, game table.Game) *fighttest.Fight {
	t.Helper()
	battle := fighttest.New(t, game)
	for at := range 6 {
		heroes := game.ReadyMade()
		battle.Character(heroes[at%len(heroes)])
		if game.ID() == (firesword.Game{}).ID() {
			battle.Recruit(table.Foes, table.Recruit{Kind: "ork"})
		} else {
			battle.Character(game.ReadyMade()[at%len(heroes)]).Side = table.Foes
		}
	}
	return battle
}

// BenchmarkForecast plays six ready-made characters against six orks or, in RuneQuest, their doubles. Give it -cpu 1.
func BenchmarkForecast(b *testing.B) {
	for _, game := range []table.Game{firesword.Game{}, runequest.Game{}} {
		b.Run(game.ID(), func(b *testing.B) {
			b.ReportAllocs()
			battle := sixAgainstSix(b, game)
			b.ResetTimer()
			played := forecast.Run(b.Context(), battle.Rules, battle.Fight, b.N, dice.Seeded(1))
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "fights/s")
			b.ReportMetric(played.Rounds().Value, "rounds/fight")
		})
	}
}
