package main

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

func TestCheckDiagnosesAndChangesNothing(t *testing.T) {
	discord, folder := rig(t, "")
	launch(t, discord, folder, "check").ends(t, true, "lawspeaker.db will be created")
	if left, _ := os.ReadDir(folder); len(left) != 1 || discord.Identifies() > 0 {
		t.Errorf("it left %v, and identified %d times", left, discord.Identifies())
	}
	bot := startBot(t, discord, folder)
	launch(t, discord, folder, "check").ends(t, true, "lawspeaker.db is sound")
	bot.stop(t, syscall.SIGKILL)

	discord.Inject(discordtest.Fault{Status: http.StatusUnauthorized, Times: 1})
	launch(t, discord, folder, "check").ends(t, false, "token     PROBLEM: the token was refused")
	if err := os.WriteFile(filepath.Join(folder, usualConfig), []byte("\ufeffkeep_backups = -1"), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, discord, folder, "check").ends(t, false, "config    PROBLEM: keep_backups is -1")
}

func TestABackupBringsBackADamagedDatabase(t *testing.T) {
	gm, bot := runningTable(t, "")
	command := func(args ...string) *process { return launch(t, gm.Server, bot.Dir, args...) }
	gm.Do("/character set hide 3", "10 → 3")
	command("backup", "a copy?.db").ends(t, true, "Backed up")
	command("backup", "a copy?.db").ends(t, false, "already exists")
	gm.Do("/character set hide 4", "3 → 4")
	command("restore", "a copy?.db").ends(t, false, "is in use")
	bot.stop(t, syscall.SIGTERM)
	gm.WaitGone()

	if err := os.Truncate(filepath.Join(bot.Dir, "lawspeaker.db"), 10_000); err != nil {
		t.Fatal(err)
	}
	command("check").ends(t, false, "lawspeaker restore")
	command("run").ends(t, false, "lawspeaker restore")
	command("restore", usualConfig).ends(t, false, "holds nothing")
	command("restore", "a copy?.db").ends(t, true, "lawspeaker.db.replaced-")
	startBot(t, gm.Server, bot.Dir)
	gm.Do("/character set hide +2", "3 → 5")
}

func TestHealthFollowsTheConnection(t *testing.T) {
	gm, bot := runningTable(t, "health = \"0\"\nlog_format = \"json\"")
	bot.awaitLog(t, "serving health")
	first, _, _ := strings.Cut(bot.stderr.String(), "\n")
	var logged struct{ URL string }
	onLoopback := regexp.MustCompile(`^http://127\.0\.0\.1:\d+/health$`)
	if err := json.Unmarshal([]byte(first), &logged); err != nil || !onLoopback.MatchString(logged.URL) {
		t.Fatalf("the log begins %q (%v)", first, err)
	}
	await := func(status int, want health) {
		eventually(t, "health to be "+want.Discord, func() bool {
			response, err := http.Get(logged.URL)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = response.Body.Close() }()
			var got health
			return json.NewDecoder(response.Body).Decode(&got) == nil && got == want && response.StatusCode == status
		})
	}
	await(http.StatusOK, health{"ok", "ok"})
	gm.Stall()
	gm.Drop(4009)
	await(http.StatusServiceUnavailable, health{"not connected", "ok"})
}

func TestAScriptInAnotherEncodingIsNotPlayed(t *testing.T) {
	needsBinary(t)
	script := commandtest.WriteFile(t, "script", "/roll 1d1\r\n/roll 1d1 note:caf\xe9\r\n")
	p := newProcess(t, t.TempDir(), nil, "play", script)
	if p.Run() == nil || p.stdout.String() != "" || !strings.Contains(p.stderr.String(), "Line 2 has") {
		t.Errorf("got %q and %q", &p.stdout, &p.stderr)
	}
}

func FuzzConfig(f *testing.F) {
	f.Add([]byte("token = \"hush\"\nhealth = \":80\"\nkeep_backups = 3"))
	f.Add([]byte("\xff\xfet\x00=\x001\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		var c config
		if c.decode(file) == nil && c.readHealth() == nil && strings.HasPrefix(c.Health, ":") {
			t.Errorf("%q serves health on every address without naming one", file)
		}
	})
}
