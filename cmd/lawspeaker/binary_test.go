package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

var binaryFolder string

// binary builds the real program, once for all the tests that need it.
var binary = sync.OnceValue(func() string {
	path := filepath.Join(binaryFolder, "lawspeaker")
	if output, err := exec.Command("go", "build", "-trimpath", "-o", path, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	return path
})

func TestMain(m *testing.M) {
	commandtest.OverlapWaits()
	var err error
	binaryFolder, err = os.MkdirTemp("", "lawspeaker-test")
	if err != nil {
		panic(err)
	}
	status := m.Run()
	if err := os.RemoveAll(binaryFolder); err != nil {
		panic(err)
	}
	os.Exit(status)
}

func TestRunStopsWithAdvice(t *testing.T) {
	needsBinary(t)
	cases := map[string]struct{ config, token, want string }{
		"no token":      {"", "", "set DISCORD_TOKEN"},
		"refused token": {"", "not.the.token", "copy a new one"},
		"unknown key":   {"token = \"hush\"\ndatabse = \"x.db\"\n", "", `line 2: there is no setting "databse"`},
		"wrong type":    {"token = \"hush\"\ndatabase = 5\n", "", "line 2: database must be"},
		"bare token":    {"token = hush\n", "", "line 1"},
		"wrong level":   {"token = \"hush\"\nlog_level = \"loud\"\n", "", `log_level is "loud"`},
		"no folder":     {"token = \"hush\"\ndatabase = \"missing/x.db\"\n", "", "open missing/x.db"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord, folder := discordtest.Start(t), configured(t, c.config)
			p := newProcess(t, folder, []string{"DISCORD_TOKEN=" + c.token, "LAWSPEAKER_API_URL=" + discord.URL()}, "run")
			err, said := p.Run(), &p.stderr
			if err == nil || !strings.Contains(said.String(), c.want) || strings.Contains(said.String(), "hush") {
				t.Errorf("got %v and %q, want a failure with %q and no token", err, said, c.want)
			}
			if discord.Identifies() > 1 {
				t.Errorf("identified %d times", discord.Identifies())
			}
		})
	}
}

func TestExampleConfigGivesTheDefaults(t *testing.T) {
	t.Parallel()
	env := map[string]string{"DISCORD_TOKEN": "Bot abc"}
	getenv := func(name string) string { return env[name] }
	example, err := loadConfig("../../config.example.toml", getenv)
	if err != nil {
		t.Fatal(err)
	}
	defaults, err := loadConfig("", getenv)
	if err != nil || example != defaults || example.Token != "abc" {
		t.Errorf("the example gives %+v, and no file %+v (%v)", example, defaults, err)
	}
	env["LAWSPEAKER_API_URL"] = "localhost:8080"
	if _, err := loadConfig("", getenv); err == nil || !strings.Contains(err.Error(), "api_url") {
		t.Errorf("a URL without a scheme gave %v", err)
	}
}

func TestPlayKeepsItsContract(t *testing.T) {
	needsBinary(t)
	folder := t.TempDir()
	play := func(script string, args ...string) []string {
		p := newProcess(t, folder, nil, append([]string{"play", "--json"}, args...)...)
		p.Stdin = strings.NewReader(script)
		if p.Run() != nil {
			t.Fatalf("play failed: %s", &p.stderr)
		}
		return strings.Split(strings.TrimSpace(p.stdout.String()), "\n")
	}

	lines := play("\ufeff# a comment\r\n\r\n:dice 4\r\n/roll what:1d6 note:a: b\r\n/roll " + strings.Repeat("1", 100_000) + "\n/nonsense")
	want := `{"ok":true,"private":false,"text":"4 · 1d6 [4] · a: b","data":{"total":4},"posts":[],"files":[],"controls":[],"panel":null}`
	if len(lines) != 4 || lines[1] != want || !strings.Contains(lines[2], "longer than") ||
		!strings.HasPrefix(lines[3], `{"ok":false,"private":true`) {
		t.Errorf("got %q", lines)
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("a script left %v behind", left)
	}

	// Three ends pass between the runs, and collapse into one award.
	play(":time 2021-03-12T20:00:00Z\n/campaign sample\n/session schedule when:fri 22:30 timezone:utc\n/roll ride", "--db", "a game?.db")
	lines = play(":time 2021-03-30T00:00:00Z\n/session status\n:time 2021-03-29T00:00:00Z", "--db", "a game?.db")
	again := strings.Join(play("/session status", "--db", "a game?.db"), "\n")
	if strings.Count(lines[0], "has ended") != 1 || !strings.Contains(lines[1], `"open":false,"ended":1`) ||
		!strings.Contains(lines[2], "goes back only") || !strings.Contains(again, `"ended":1`) {
		t.Errorf("got %q, then %q", lines, again)
	}
}
