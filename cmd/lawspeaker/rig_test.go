package main

import (
	"database/sql" //nolint:depguard // a test reaches behind the store's back
	"encoding/base64"
	"errors"
	"log/slog"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// longPatience is for what the bot does by itself, after pauses of its own, on a busy machine.
const longPatience = 2 * time.Minute

// A process is the program, run in a folder with nothing but the given environment.
type process struct {
	*exec.Cmd
	stdout, stderr output
}

// An output can be read while it is being written.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(data)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func newProcess(t *testing.T, folder string, env []string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), binary(), args...)}
	p.Dir, p.Env, p.Stdout, p.Stderr = folder, append([]string{"TMPDIR=" + folder}, env...), &p.stdout, &p.stderr
	return p
}

// needsBinary starts a parallel test of the real program.
func needsBinary(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds the binary")
	}
	t.Parallel()
}

// rig starts such a test with a stand-in, and a folder that has a config.
func rig(t *testing.T, config string) (*discordtest.Server, string) {
	t.Helper()
	needsBinary(t)
	return discordtest.Start(t), configured(t, config)
}

func configured(t *testing.T, config string) (folder string) {
	t.Helper()
	return filepath.Dir(commandtest.WriteFile(t, usualConfig, config))
}

// launch starts a subcommand against the stand-in. When the test ends, its output must hold no token.
func launch(t *testing.T, discord *discordtest.Server, folder string, args ...string) *process {
	t.Helper()
	p := newProcess(t, folder, []string{"DISCORD_TOKEN=" + discordtest.Token, "LAWSPEAKER_API_URL=" + discord.URL()}, args...)
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = p.Wait() // the test's context has killed it, if the test did not
		said := p.stdout.String() + p.stderr.String()
		interactionToken := base64.RawURLEncoding.EncodeToString([]byte("interaction:"))
		if strings.Contains(said, discordtest.Token) || strings.Contains(said, interactionToken) {
			t.Errorf("a token reached the log:\n%s", said)
		}
	})
	return p
}

func startBot(t *testing.T, discord *discordtest.Server, folder string) *process {
	t.Helper()
	p := launch(t, discord, folder, "run")
	discord.WaitReady()
	return p
}

func (p *process) stop(t *testing.T, signal syscall.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	if err := p.Wait(); err != nil && signal != syscall.SIGKILL {
		t.Errorf("the bot did not stop cleanly: %v\n%s", err, &p.stderr)
	}
}

// ends requires a process to end by itself, well or badly, having said something.
func (p *process) ends(t *testing.T, well bool, want string) {
	t.Helper()
	defer time.AfterFunc(longPatience, func() { _ = p.Process.Kill() }).Stop()
	err := p.Wait()
	if said := p.stdout.String() + p.stderr.String(); (err == nil) != well || !strings.Contains(said, want) {
		t.Fatalf("%v gave %v and %q, want %q in it", p.Args[1:], err, said, want)
	}
}

func (p *process) awaitLog(t *testing.T, want string) {
	t.Helper()
	eventually(t, "the log to say "+want, func() bool { return strings.Contains(p.stderr.String(), want) })
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > longPatience {
			t.Fatalf("waited %v for %s", longPatience, what)
		}
	}
}

// behind opens a bot's database from the test's own process.
func behind(t *testing.T, folder string, work func(*storage.Store)) {
	t.Helper()
	store, err := storage.Open(filepath.Join(folder, "lawspeaker.db"), storage.Discord)
	if err != nil {
		t.Fatal(err)
	}
	work(store)
	if err := store.Close(); err != nil {
		t.Error(err)
	}
}

// ask runs one statement on a bot's database, and returns the number that it gives.
func ask(t *testing.T, folder, statement string, args ...any) (number int64) {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(folder, "lawspeaker.db"))
	if err == nil {
		err = errors.Join(db.QueryRowContext(t.Context(), statement, args...).Scan(&number), db.Close())
	}
	if err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
	return number
}

// tamper changes a bot's database behind its back. The statement must find a row to change.
func tamper(t *testing.T, folder, statement string, args ...any) {
	t.Helper()
	ask(t, folder, statement+" RETURNING 1", args...)
}

// leaveSessionDue gives a guild a campaign whose session should have ended years ago.
func leaveSessionDue(t *testing.T, discord *discordtest.Server, store *storage.Store, guild string) {
	t.Helper()
	then := func() time.Time { return time.Date(2021, 3, 12, 20, 0, 0, 0, time.UTC) }
	d := &commands.Dispatcher{Catalog: commandtest.Catalog(), Store: store, Clock: then, Dice: dice.Seeded(1), Log: slog.Default()}
	for _, line := range []string{"/campaign sample", "/session schedule when:fri 22:30 timezone:UTC", "/roll ride"} {
		route, err := console.ParseCommand(d.Catalog, line)
		if err != nil {
			t.Fatal(err)
		}
		request := commands.Request{
			Server: discord.ID(guild), Channel: discord.ChannelID(guild, "table"), User: "1", Manager: true, Route: route,
		}
		if reply, err := d.Handle(t.Context(), request); err != nil || reply.Refused {
			t.Fatalf("%s gave %q, %v", line, reply.Text, err)
		}
	}
}

// requireOneAward waits for the end of that session to be posted, and requires that it ended once.
func requireOneAward(t *testing.T, discord *discordtest.Server, store *storage.Store, guild string) {
	t.Helper()
	gm := commandtest.Seat(t, discord, "gm")
	gm.Caller.Guild = guild
	gm.AwaitPosted("has ended", longPatience)
	ends := 0
	for _, entry := range journalOf(t, store, discord.ID(guild)) {
		if entry.Command == "scheduled end" {
			ends++
		}
	}
	if posts := len(gm.Posts("has ended")); ends != 1 || posts != 1 {
		t.Errorf("%s has %d ends and %d posts of one", guild, ends, posts)
	}
}

// journalOf is that of a server's first campaign.
func journalOf(t *testing.T, store *storage.Store, server string) (entries []storage.Entry) {
	t.Helper()
	err := store.Read(t.Context(), server, func(tx *storage.Tx) error {
		tx.Enter(1)
		entries = tx.Journal(1 << 30)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return entries
}
