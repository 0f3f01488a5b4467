package bench_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

// A scene is some lines that the GM begins in the fight's channel, with the campaigns as the script left them.
// Every line must succeed, and each command and control is timed.
type scene = []string

// read gives the paragraphs of a file, without their comments.
func (g benchGame) read(t testing.TB, name string) (scenes []scene) {
	t.Helper()
	text := commandtest.ReadFile(t, "testdata/"+name+".txt")
	for paragraph := range strings.SplitSeq(g.cast.Replace(text), "\n\n") {
		if lines := slices.DeleteFunc(strings.Split(paragraph, "\n"), console.IsSkipped); len(lines) > 0 {
			scenes = append(scenes, lines)
		}
	}
	return scenes
}

// commands lists the game's own declarations.
func (g benchGame) commands(catalog *commands.Catalog) (own []*commands.Command) {
	for _, command := range catalog.Commands() {
		if declared := command.In(catalog.Game(g.id)); declared != nil && declared.Name != g.lacks {
			own = append(own, declared)
		}
	}
	return own
}

// scenes are those that are written, and the example of each command that none of them types.
func (g benchGame) scenes(t testing.TB, catalog *commands.Catalog) []scene {
	t.Helper()
	scenes := slices.Concat(g.read(t, "both"), g.read(t, g.id))
	written := slices.Concat(scenes...)
	for _, command := range g.commands(catalog) {
		if !slices.ContainsFunc(written, func(line string) bool { return strings.HasPrefix(line+" ", "/"+command.Name+" ") }) {
			scenes = append(scenes, scene{g.cast.Replace(command.Example)})
		}
	}
	return scenes
}

const pickOfMember, fillForm = ":pick @", ":form"

// useOf is a control's line without the member who is picked or what is typed into a form, or empty for any other line.
func useOf(line string) string {
	if strings.HasPrefix(line, pickOfMember) {
		return pickOfMember
	}
	switch word, _, _ := strings.Cut(line, " "); word {
	case ":press", ":pick":
		return line
	case fillForm:
		return word
	default:
		return ""
	}
}
