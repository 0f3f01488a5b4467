package combat_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

var adventurers = []string{"Harsk", "Ysolde", "Maren"}

func randomRuneQuestLine(random *rand.Rand, present []string) string {
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	anyone := func() string { return one(append(present, "Nobody")...) }
	return one(
		"/combat next", "/combat next", "/combat next round:true", "/combat attack",
		"/combat add "+one("trollkin", "great troll", "morocanth", "noble dragonewt", "Broo")+
			one("", " skill:70 weapon:Iron Axe 1d8+2 SR 2 AP 8", " skill:90 weapon:Sling 1d8, Claw 1d6 SR 3 shield:9 rolled:true")+
			one("", " count:3", " side:party", " hidden:true", " distance:20", " surprise:ambush", " surprise:surprised"),
		"/combat declare "+anyone()+" character:"+anyone()+
			one("", " action:attack twice", " location:head modifier:+40", " weapon:dagger", " parry:dodge"),
		"/combat declare character:"+one("party", "foes", anyone())+" action:"+one("attack", "attack", "defend", "flee", "other"),
		"/combat attack "+anyone()+" character:"+anyone()+one("", " free:true", " modifier:+60"),
		"/combat fix "+one(anyone(), "modifier:+30"),
		"/combat effect "+anyone()+" name:Hex modifier:-1 duration:"+one("1 round", "episode")+
			one("", " changes:actions", " changes:forbid"),
		"/cast "+one("bladesharp", "heal", "disruption", "shield", "sleep")+" target:"+anyone()+" character:"+one(adventurers...),
		one("/heal aid "+anyone()+" character:Maren", "/heal cure "+anyone(), "/heal injury "+anyone()+" damage:2d6",
			"/heal death spare:true character:"+anyone()),
		one("/combat remove "+anyone(), "/combat join everyone:true", "/campaign settings strict:"+one("true", "false")),
	)
}

func adventurersNow(t *testing.T, terminal commandtest.Player) (all string) {
	t.Helper()
	for _, name := range adventurers {
		all += string(commandtest.DataOf[json.RawMessage](terminal, "/character show "+name))
		all += string(commandtest.DataOf[json.RawMessage](terminal, "/checks show "+name))
		v := commandtest.DataOf[table.Vitals](terminal, "/character show "+name)
		if v.Left > v.HitPoints || v.MagicPoints < 0 || (v.Left <= 0 && v.Condition == "wounded") {
			t.Errorf("%s is %+v", name, v)
		}
	}
	return all
}

// An internal error is logged, which fails the test.
func TestRandomRuneQuestFightsStayLegalAndUndo(t *testing.T) {
	t.Parallel()
	phase := regexp.MustCompile(`^(declare|strike rank ([1-9]|10))$`)
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			terminal, random := commandtest.NewPlayer(t), rand.New(rand.NewPCG(seed, 1))
			terminal.Must(":time 2027-03-12T19:00:00Z", "/campaign new game:runequest")
			for _, name := range adventurers {
				terminal.Must(":as "+name, "/character claim "+name, ":as gm")
			}
			start, state := adventurersNow(t, terminal), fightState{Round: 1}
			terminal.Must("/combat start", "/combat join everyone:true")
			for range 100 {
				line, round := randomRuneQuestLine(random, state.Combatants), state.Round
				terminal.Outcome(line)
				state = commandtest.DataOf[fightState](terminal, "/combat status")
				if state.Round < 1 || state.Round > round+1 || !phase.MatchString(state.Phase) {
					t.Fatalf("after %s: %+v", line, state)
				}
			}
			adventurersNow(t, terminal)
			terminal.Must("/combat end", "/campaign time 3 weeks")
			undoThrough(t, terminal, "combat start")
			if end := adventurersNow(t, terminal); end != start {
				t.Errorf("undoing everything left\n%s\nnot\n%s", end, start)
			}
		})
	}
}
