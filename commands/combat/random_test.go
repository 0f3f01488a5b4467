package combat_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

var party = []string{"Priscus", "Zenobia", "Dalan", "Talwin"}

func randomFightLine(random *rand.Rand, present []string) string {
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	anyone := func() string { return one(append(present, "Nobody")...) }
	return one(
		"/combat next", "/combat next", "/combat next round:true", "/combat attack",
		"/combat join "+one(party...)+one("", " side:foes", " mount:horse", " distance:9"),
		"/combat add "+one(commandtest.Catalog().Games[0].Creatures()...)+
			one("", " count:3", " side:party", " hidden:true", " distance:20", " surprise:ambush", " features:2"),
		"/combat declare "+anyone()+" character:"+anyone()+one("", " action:attack twice", " sweep:true modifier:+10", " weapon:javelin"),
		"/combat declare character:"+one("party", "foes", anyone())+" action:"+one("attack", "attack", "defend", "flee", "other"),
		"/combat attack "+anyone()+" character:"+anyone()+one("", " free:true", " modifier:-12"),
		"/combat fix "+one(anyone(), "modifier:+9"),
		"/combat effect "+anyone()+" name:Hex modifier:-3 duration:"+one("1 round", "episode", "1 day")+
			one("", " changes:actions", " changes:forbid"),
		"/combat set "+anyone()+one(" rank:back", " surprise:surprised", " side:party", " down:false"),
		one("/combat remove "+anyone(), "/undo", "/campaign settings strict:"+one("true", "false")),
	)
}

type fightState struct {
	Round            int
	Phase            string
	Combatants, Down []string
}

func snapshot(t *testing.T, terminal commandtest.Player) (all string) {
	t.Helper()
	for _, name := range party {
		for _, command := range []string{"/character show ", "/checks show "} {
			all += string(commandtest.DataOf[json.RawMessage](terminal, command+name))
		}
	}
	return all + string(commandtest.DataOf[json.RawMessage](terminal, "/session status"))
}

func effectsOfRounds(t *testing.T, terminal commandtest.Player, character string) []string {
	t.Helper()
	effects := commandtest.DataOf[struct{ Effects table.Effects }](terminal, "/character show "+character).Effects
	return effects.Remove(func(effect table.Effect) bool { return effect.Until.Round > 0 })
}

// undoThrough undoes, agreeing whenever it is asked, until it has taken back a use of this command.
func undoThrough(t *testing.T, terminal commandtest.Player, command string) {
	t.Helper()
	type undone struct {
		Entry   int
		Command string
		Undone  bool
	}
	for last := (undone{}); last.Command != command; {
		last = commandtest.DataOf[undone](terminal, "/undo")
		if !last.Undone {
			terminal.Must(fmt.Sprint("/undo entry:", last.Entry))
		}
	}
}

// An internal error is logged, which fails the test.
func TestRandomFightsStayLegalAndUndo(t *testing.T) {
	t.Parallel()
	phases := []string{"declare", "spirit combat", "missile", "move", "melee", "magic", "other actions"}
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			terminal, random := commandtest.NewPlayer(t), rand.New(rand.NewPCG(seed, 0))
			terminal.Must(":time 2027-03-12T19:00:00Z", "/campaign sample")
			start, state := snapshot(t, terminal), fightState{}
			terminal.Must("/combat start", "/combat join everyone:true")
			for range 80 {
				line := randomFightLine(random, state.Combatants)
				if line == "/undo" && len(state.Combatants) <= len(party) {
					continue
				}
				terminal.Outcome(line)
				state = commandtest.DataOf[fightState](terminal, "/combat status")
				distinct := slices.Compact(slices.Sorted(slices.Values(state.Combatants)))
				if state.Round < 1 || !slices.Contains(phases, state.Phase) || len(distinct) != len(state.Combatants) {
					t.Fatalf("after %s: %+v", line, state)
				}
			}
			// Whatever the dice did, one effect of rounds is there to be ended.
			terminal.Must("/combat effect everyone name:Lingering modifier:-1 duration:9 rounds")
			for _, name := range party {
				if slices.Contains(state.Combatants, name) && !slices.Contains(effectsOfRounds(t, terminal, name), "Lingering") {
					t.Errorf("%s's effect of rounds cannot be seen", name)
				}
			}
			terminal.Must("/combat end")
			for _, name := range party {
				if left := effectsOfRounds(t, terminal, name); len(left) > 0 {
					t.Errorf("%s's %v outlived the fight", name, left)
				}
			}
			undoThrough(t, terminal, "combat start")
			if end := snapshot(t, terminal); end != start {
				t.Errorf("undoing everything left\n%s\nnot\n%s", end, start)
			}
		})
	}
}
