package forecast_test

import (
	"context"
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/forecast"
)

// orksAgainstOrks is even, by symmetry, at the level of 3.
func orksAgainstOrks(t *testing.T, start int, chance float64) forecast.Search {
	t.Helper()
	stage := func(count int) (*table.Fight, error) {
		battle := fighttest.New(t, firesword.Game{})
		for range 3 {
			battle.Recruit(table.Party, table.Recruit{Kind: "ork"})
		}
		for range count {
			battle.Recruit(table.Foes, table.Recruit{Kind: "ork"})
		}
		return battle.Fight, nil
	}
	return forecast.Search{Rules: firesword.Game{}.With(nil), Stage: stage, Least: 1, Start: start, Most: 12, Chance: chance, Fights: 200}
}

func TestBalanceFindsTheEvenFightFromEitherSide(t *testing.T) {
	t.Parallel()
	for _, start := range []int{1, 3, 40} {
		found, err := orksAgainstOrks(t, start, 0.5).Run(t.Context())
		if err != nil || found.Best.Level != 3 {
			t.Errorf("from %d: level %d, %v", start, found.Best.Level, err)
		}
	}
}

func TestBalanceStopsAtItsBounds(t *testing.T) {
	t.Parallel()
	search := orksAgainstOrks(t, 1, 0.01)
	search.Most = 2
	found, err := search.Run(t.Context())
	if err != nil || found.Best.Level != 2 || found.Other.Forecast != nil {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestBalanceWithNoTimeHasNoAnswer(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found, err := orksAgainstOrks(t, 1, 0.5).Run(ctx); err != nil || found.Best.Forecast != nil {
		t.Errorf("got %+v, %v", found, err)
	}
}
