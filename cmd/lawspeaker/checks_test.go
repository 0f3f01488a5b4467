package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
)

var rolledSkill = regexp.MustCompile(`(?m)^(.+?) (?:stays \d+|(\d+) → (\d+)) · rolled (.*)$`)

// A ledger counts one character's checks from nothing but what the table is told.
type ledger struct {
	t     *testing.T
	table *console.Table
	held  int
	// turns counts each skill's rolls, and gained what they brought.
	turns, gained map[string]int
}

func (l *ledger) play(line string) printed {
	outcome, err := l.table.Play(l.t.Context(), line)
	if err != nil {
		l.t.Fatalf("%s: %v", line, err)
	}
	got := printOutcome(l.t, outcome)
	for _, found := range rolledSkill.FindAllStringSubmatch(got.Text+"\n"+strings.Join(got.Posts, "\n"), -1) {
		from, _ := strconv.Atoi(found[2])
		to, _ := strconv.Atoi(found[3])
		tries := 1 + strings.Count(found[4], " and ")
		if to-from > 2 || tries > 2 {
			l.t.Fatalf("%s: beyond the rules: %s", line, found[0])
		}
		l.held -= tries
		l.turns[found[1]]++
		l.gained[found[1]] += to - from
	}
	return got
}

// banked plays its line as any other, since a deadline that has just been set may post its rolls then.
func (l *ledger) banked() int {
	var bank struct {
		Unspent                         int
		Chosen, Earned, Granted, Queued []string
	}
	if err := json.Unmarshal(l.play("/checks show").Data, &bank); err != nil {
		l.t.Fatal(err)
	}
	return bank.Unspent + len(bank.Chosen) + len(bank.Earned) + len(bank.Granted) + len(bank.Queued)
}

func TestNoRunOfCommandsLosesACheckOrGainsTooMuch(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			playAtRandom(t, dice.Seeded(seed))
		})
	}
}

func playAtRandom(t *testing.T, source dice.Source) {
	t.Helper()
	type sheet struct{ Skills map[string]int }
	l, now := &ledger{t: t, table: newTerminal(t), turns: map[string]int{}, gained: map[string]int{}}, time.Date(2027, 3, 12, 19, 0, 0, 0, time.UTC)
	playAll(t, l.table, ":time "+now.Format(time.RFC3339), "/campaign new Road", "/character import ../../examples/priscus.toml")
	pick := func(from ...string) string { return from[source.Roll(len(from))-1] }
	skill := func() string { return pick("Hide", "Bargain", "Sword Attack", "Rhetoric", "Spot") }
	before, sessions := dataOf[sheet](l.t, l.table, "/character show"), 0
	for step := range 120 {
		now = now.Add(time.Duration(source.Roll(24)) * time.Hour)
		line := pick("/session start", "/session end checks:3", "/session end checks:3", "/session skip", "/roll "+skill(), "/checks award 1",
			"/checks award "+skill(), "/checks spend "+skill()+", "+skill(), "/checks spend "+skill(), "/checks spend replace:true", "/checks suggest",
			"/checks roll", ":press Roll", ":press Suggest and roll", ":time "+now.Format(time.RFC3339),
			"/checks plan "+skill()+" auto:"+pick("true", "false"), "/campaign settings checks_deadline:"+pick("0", "2", "5"))
		if strings.HasPrefix(line, "/roll") {
			l.play(":dice 1 1")
		}
		switch got := l.play(line); {
		case !got.OK:
		case line == "/session start":
			sessions++
			l.play("/session attend")
		case strings.HasPrefix(line, "/session end"):
			l.held += 3
		case strings.HasPrefix(line, "/checks award"), strings.Contains(got.Text, "check earned"):
			l.held++
		}
		if banked := l.banked(); banked != l.held {
			t.Fatalf("step %d, %s: %d checks are banked, and should be %d", step, line, banked, l.held)
		}
	}
	for name, level := range dataOf[sheet](l.t, l.table, "/character show").Skills {
		// Grants before the first session have limits of their own.
		if level != before.Skills[name]+l.gained[name] || l.turns[name] > sessions+1 {
			t.Errorf("%s went from %d to %d by %d rolls in %d sessions", name, before.Skills[name], level, l.turns[name], sessions)
		}
	}
	if len(l.turns) == 0 {
		t.Error("nothing was rolled")
	}
}

func TestLateChecksAreRolledOnceAcrossRestarts(t *testing.T) {
	t.Parallel()
	dispatcher, stage := newDispatcher(t)
	playAll(t, console.NewTable(dispatcher, stage), ":time 2027-03-12T19:00:00Z", "/campaign new Road", "/character claim Zenobia",
		"/checks plan hide", "/session start", "/session attend", "/session end checks:2")
	posts := ""
	for _, day := range []string{"14", "14", "20", "20", "28"} {
		restarted, stage := *dispatcher, console.NewStage(dice.Seeded(2))
		restarted.Clock, restarted.Dice = stage.Now, stage
		posts += strings.Join(printOutcome(t, playAll(t, console.NewTable(&restarted, stage), ":time 2027-03-"+day+"T00:00:00Z")).Posts, "\n")
	}
	if strings.Count(posts, "Reminder") != 1 || strings.Count(posts, "rolls checks by plan") != 1 {
		t.Errorf("want one reminder and one roll, got:\n%s", posts)
	}
}

func TestARecapsLogHoldsOnlyWhatIsPublicInItsSession(t *testing.T) {
	t.Parallel()
	table := newTerminal(t)
	playAll(t, table, "/campaign new Road", "/character claim Zenobia", "/roll 1d6 note:unseen", "/session start",
		"/roll hide secret:gm note:unseen", "/roll 1d6 secret:me note:unseen", "/roll hide secret:blind note:unseen", "/checks plan climb")
	for i := range 250 {
		playAll(t, table, fmt.Sprintf("/roll 1d6 note:told %d.", i))
	}
	got := printOutcome(t, playAll(t, table, "/session end", "/roll 1d6 note:unseen", "/session recap"))
	content, err := os.ReadFile(got.Files[0])
	if log := string(content); err != nil || strings.Contains(log, "unseen") || strings.Contains(log, "Climb") || strings.Count(log, "told ") != 250 {
		t.Errorf("%v\n%s", err, log)
	}
}

// BenchmarkScheduledEnds ends sessions of four players each, all due in the same minute.
func BenchmarkScheduledEnds(b *testing.B) {
	dispatcher, stage := newDispatcher(b)
	table := console.NewTable(dispatcher, stage)
	playAll(b, table, ":time 2027-03-12T19:00:00Z")
	for i := range b.N {
		playAll(b, table, ":as gm", fmt.Sprint(":server s", i), "/campaign new Road", "/session schedule when:Fridays 22:30 timezone:UTC")
		for _, name := range []string{"Priscus", "Zenobia", "Talwin", "Dalan"} {
			playAll(b, table, ":as "+name, "/character claim "+name, "/roll spot")
		}
	}
	dispatcher.Clock = func() time.Time { return time.Date(2027, 3, 12, 22, 30, 0, 0, time.UTC) }
	b.ResetTimer()
	if err := dispatcher.RunDue(b.Context(), b.N); err != nil {
		b.Fatal(err)
	}
}
