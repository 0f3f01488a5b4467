// Package commandtest plays commands for tests: in the terminal, and through discordgo against the stand-in for Discord.
//
// A transcript is a script for `lawspeaker play`, in the testdata of the command that it is mostly about.
// Comments under a line say what it must do:
//
//	#= text     the reply has this text
//	#no text    the line is refused, with this text; any other line must succeed, and so must one that a refusal suggests
//	#! text     neither the reply, its data nor a post has this text
//	#> text     a post has this text; alone, there is no post
//	#+ text     the reply has a button Details, behind which the table reads this text
//	#- text     the table does not read this text there
//	#data json  the reply's data has these keys and values
//	#ping names exactly these users are notified on Discord
//	#file text  the reply's file has this text; in later lines, $FILE is its path
//	#tab a => b then completing the line a offers the list b first; with no b, it offers nothing
//	#private, #public
//
// Wherever a script lies, ../../examples/ is the repository's examples, and testdata/ is this package's.
package commandtest

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// Transcripts plays each transcript in the package's testdata, in the terminal and through Discord, which must say the same.
// The campaign that it makes must then move whole to another server.
func Transcripts(t *testing.T) {
	t.Helper()
	t.Parallel()
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			Transcript(t, file, ReadFile(t, file))
		})
	}
}

// Transcript plays one, and with -short only in the terminal. The name is for failures.
func Transcript(t *testing.T, name, text string) {
	t.Helper()
	terminal := NewPlayer(t)
	var discord *Mirror
	if !testing.Short() {
		discord = NewMirror(NewWorld(t, storage.Discord))
	}
	steps := stepsOf(text)
	// The first campaign is exported as it stands when the transcript first leaves it.
	leaving := slices.IndexFunc(steps, func(s step) bool {
		return strings.HasPrefix(s.line, ":channel") || strings.HasPrefix(s.line, ":server")
	})
	if leaving < 0 {
		leaving = len(steps)
	}
	r := reading{Player: terminal, discord: discord, file: name}
	r.play(steps[:leaving])
	exported := terminal.export()
	r.play(steps[leaving:])
	if exported != nil {
		terminal.checkImport(exported)
	}
}

// Transcript plays one in the terminal alone. The name is for failures.
func (p Player) Transcript(name, text string) {
	p.Helper()
	r := reading{Player: p, file: name}
	r.play(stepsOf(text))
}

// A step is a line of a transcript, with the expectations under it.
type step struct {
	number       int
	line         string
	expectations []string
}

func stepsOf(text string) (steps []step) {
	lines := strings.Split(text, "\n")
	for at, line := range lines {
		if console.IsSkipped(line) {
			continue
		}
		s := step{number: at + 1, line: line}
		for _, comment := range lines[at+1:] {
			if !strings.HasPrefix(comment, "#") || strings.HasPrefix(comment, "# ") {
				break
			}
			s.expectations = append(s.expectations, comment)
		}
		steps = append(steps, s)
	}
	return steps
}

// A reading is a transcript under way.
type reading struct {
	Player
	// discord is nil to play in the terminal alone.
	discord        *Mirror
	file, lastFile string
}

func (r *reading) play(steps []step) {
	for _, s := range steps {
		s.line = strings.ReplaceAll(s.line, "$FILE", r.lastFile)
		outcome, err := r.Play(r.Context(), Resolve(s.line))
		if err != nil {
			r.Fatalf("%s:%d: %v", r.file, s.number, err)
		}
		got := Print(r.TB, outcome)
		if len(got.Files) > 0 {
			r.lastFile = got.Files[0]
		}
		if problem := r.judge(s, outcome, got); problem != "" {
			r.Fatalf("%s:%d: %s\n%s\n--- reply\n%s\n--- data\n%s\n--- posts\n%s",
				r.file, s.number, s.line, problem, got.Text, got.Data, strings.Join(got.Posts, "\n\n"))
		}
	}
}

func (r *reading) judge(s step, outcome console.Outcome, got Printed) (problem string) {
	wantRefusal := slices.ContainsFunc(s.expectations, func(expectation string) bool { return strings.HasPrefix(expectation, "#no ") })
	if got.OK == wantRefusal {
		return "wrongly accepted or refused"
	}
	if outcome.Refused {
		if problem := r.followAdvice(outcome.Text); problem != "" {
			return problem
		}
	}
	var pinged []string
	if r.discord != nil {
		pinged, problem = r.discord.Play(s.line, outcome)
		if problem != "" {
			return "on Discord: " + problem
		}
	}
	for _, expectation := range s.expectations {
		// Only Discord notifies anyone.
		if r.discord == nil && strings.HasPrefix(expectation, "#ping") {
			continue
		}
		if completion, isOne := strings.CutPrefix(expectation, "#tab "); isOne {
			typed, want, _ := strings.Cut(completion, " =>")
			_, offered := r.Complete(r.Context(), typed)
			if list := " " + strings.Join(offered, ", "); !strings.HasPrefix(list+",", cmp.Or(want, " ")+",") {
				return typed + " offers" + list
			}
		} else if !got.withDetails(outcome).meets(expectation, pinged) {
			return "not met: " + expectation
		}
	}
	return ""
}
