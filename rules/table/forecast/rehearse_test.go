package forecast_test

import (
	"encoding/json"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/rewind"
)

func stateOf(t *testing.T, battle *fighttest.Fight) string {
	t.Helper()
	var sheets []table.Sheet
	for _, who := range battle.Combatants {
		sheets = append(sheets, who.Sheet())
	}
	state, err := json.Marshal(struct {
		Fight      *table.Fight
		Combatants []*table.Combatant
		Sheets     []table.Sheet
	}{battle.Fight, battle.Combatants, sheets})
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

// One fight is rehearsed and rewound, and its twin is made anew each time and played as a real one is.
func TestRehearsalsGoAsRealFightsDo(t *testing.T) {
	t.Parallel()
	for _, game := range []table.Game{firesword.Game{}, runequest.Game{}} {
		unattended := func() *fighttest.Fight {
			battle := sixAgainstSix(t, game)
			for _, who := range table.CharactersAmong(battle.Combatants) {
				who.Character.NPC = true
			}
			battle.Combatants[0].Sheet().Core().Effects = table.Effects{
				{Name: "Haste", Modifiers: table.Modifiers{{Aspect: table.OnActions, Amount: 1}}, EndsOn: []string{table.Struck}, Uses: 2},
			}
			return battle
		}
		rehearsed := unattended()
		rehearsed.Rules.Features().Rehearse(rehearsed.Combatants...)
		mark := rewind.At(rehearsed.Fight)
		for seed := range uint64(12) {
			played, ours, theirs := unattended(), dice.Seeded(seed), dice.Seeded(seed)
			for played.Round < 10 {
				played.Rules.Next(played.Fight, theirs)
				rehearsed.Rules.Next(rehearsed.Fight, ours)
			}
			if got, want := stateOf(t, rehearsed), stateOf(t, played); got != want {
				t.Fatalf("%s, seed %d:\n%s\nwant\n%s", game.ID(), seed, got, want)
			}
			mark.Rewind()
		}
	}
}
