package play_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

// walkMark is a comment in a table's script at which every panel is walked, by each user who has spoken so far.
const walkMark = "# walk"

func TestNoControlOfAnyPanelIsRefusedOrDead(t *testing.T) {
	commandtest.Lengthy(t)
	files, err := filepath.Glob("testdata/tables/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no tables: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			walkTable(commandtest.NewPlayer(t), commandtest.ReadFile(t, file))
		})
	}
}

func walkTable(p commandtest.Player, script string) {
	users := []string{console.FirstUser, "stranger"}
	for line := range strings.SplitSeq(script, "\n") {
		if user, switches := strings.CutPrefix(line, ":as "); switches && !slices.Contains(users, user) {
			users = append(users, user)
		}
		switch {
		case strings.HasPrefix(line, walkMark):
			p.Logf("%s", line)
			for _, user := range users {
				p.WalkPanel(commandtest.Visitor{User: user, Server: console.FirstServer, Channel: console.FirstChannel})
			}
		case !console.IsSkipped(line):
			p.Must(line)
		}
	}
}
