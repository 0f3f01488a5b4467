package bench_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
)

// A program is the command line of a bot, and the folder to run it in.
type program struct {
	dir  string
	args []string
	// database is empty for a new one.
	database string
}

func buildLawspeaker(b *testing.B) program {
	b.Helper()
	binary := filepath.Join(b.TempDir(), "lawspeaker")
	output, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, "lawspeaker/cmd/lawspeaker").CombinedOutput()
	if err != nil {
		b.Fatalf("building lawspeaker: %v\n%s", err, output)
	}
	return program{args: []string{binary, "run"}}
}

// A process is a running bot, measured through Linux's /proc.
type process struct {
	b   *testing.B
	pid int
}

// start runs the bot against the stand-in, until the benchmark ends.
func (p program) start(b *testing.B, discord *discordtest.Server) process {
	b.Helper()
	var output strings.Builder
	cmd := exec.CommandContext(b.Context(), p.args[0], p.args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p.dir, &output, &output, time.Second
	cmd.Env = append(os.Environ(),
		"DISCORD_TOKEN="+discordtest.Token,
		"LAWSPEAKER_DB="+cmp.Or(p.database, filepath.Join(b.TempDir(), "bench.db")),
		"LAWSPEAKER_API_URL="+discord.URL(),
	)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = cmd.Wait() // the benchmark's context has killed it
		if b.Failed() {
			b.Logf("the bot wrote:\n%.4000s", output.String())
		}
	})
	discord.WaitReady()
	return process{b, cmd.Process.Pid}
}

// cpuTime is user and system time over all threads.
func (p process) cpuTime() time.Duration {
	const (
		tick         = 10 * time.Millisecond // USER_HZ is 100
		user, system = 11, 12                // counted from after the command's name
	)
	fields := p.fieldsAfter("stat", ")")
	return time.Duration(p.number(fields[user])+p.number(fields[system])) * tick
}

func (p process) peakMiB() float64 {
	return float64(p.number(p.fieldsAfter("status", "VmHWM:")[0])) / 1024
}

func (p process) fieldsAfter(file, marker string) []string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, file))
	at := strings.LastIndex(string(data), marker)
	if at < 0 {
		p.b.Fatalf("no %q in the bot's %s: %v", marker, file, err)
	}
	return strings.Fields(string(data[at+len(marker):]))
}

func (p process) number(field string) int {
	n, err := strconv.Atoi(field)
	if err != nil {
		p.b.Fatal(err)
	}
	return n
}
