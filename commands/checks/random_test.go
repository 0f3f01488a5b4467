package checks_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

var rolledSkill = regexp.MustCompile(`(?m)^(.+?) (?:stays \d+|(\d+) → (\d+)) · rolled (.*)$`)

// A ledger counts one character's checks from nothing but what the table is told.
type ledger struct {
	t     *testing.T
	table commandtest.Player
	held  int
	// turns counts each skill's rolls, and gained what they brought.
	turns, gained map[string]int
}

func (l *ledger) play(line string) commandtest.Printed {
	got := l.table.Try(line)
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
	l := &ledger{t: t, table: commandtest.NewPlayer(t), turns: map[string]int{}, gained: map[string]int{}}
	now := time.Date(2027, 3, 12, 19, 0, 0, 0, time.UTC)
	l.table.Must(":time "+now.Format(time.RFC3339), "/campaign new Road", "/character import ../../examples/priscus.toml")
	pick := func(from ...string) string { return from[source.Roll(len(from))-1] }
	skill := func() string { return pick("Hide", "Bargain", "Sword Attack", "Rhetoric", "Spot") }
	before, sessions := commandtest.DataOf[sheet](l.table, "/character show"), 0
	for step := range 120 {
		now = now.Add(time.Duration(source.Roll(24)) * time.Hour)
		line := pick(
			"/session start", "/session end checks:3", "/session end checks:3", "/session skip", "/roll "+skill(),
			"/checks award 1", "/checks award "+skill(),
			"/checks spend "+skill()+", "+skill(), "/checks spend "+skill(), "/checks spend replace:true",
			"/checks suggest", "/checks roll", ":press Roll", ":press Suggest and roll", ":time "+now.Format(time.RFC3339),
			"/checks plan "+skill()+" auto:"+pick("true", "false"), "/campaign settings checks_deadline:"+pick("0", "2", "5"),
		)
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
	for name, level := range commandtest.DataOf[sheet](l.table, "/character show").Skills {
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
	p := commandtest.NewPlayer(t)
	p.Must(":time 2027-03-12T19:00:00Z", "/campaign new Road", "/character claim Zenobia",
		"/checks plan hide", "/session start", "/session attend", "/session end checks:2")
	posts := ""
	for _, day := range []string{"14", "14", "20", "20", "28"} {
		restarted := commandtest.WorldAt(t, p.Path, storage.Terminal).Player()
		posts += strings.Join(restarted.Must(":time 2027-03-"+day+"T00:00:00Z").Posts, "\n")
	}
	if strings.Count(posts, "Reminder") != 1 || strings.Count(posts, "rolls checks by plan") != 1 {
		t.Errorf("want one reminder and one roll, got:\n%s", posts)
	}
}
