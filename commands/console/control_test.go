package console_test

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

func showcase(t *testing.T) commandtest.Player {
	t.Helper()
	t.Parallel()
	p := commandtest.NewPlayer(t)
	p.AddShowcase()
	return p
}

func printed(p commandtest.Player, line string, asJSON bool) string {
	p.Helper()
	var out bytes.Buffer
	p.Check(console.Printer{Out: &out, JSON: asJSON, Folder: func() (string, error) { return p.TempDir(), nil }}.Print(p.Outcome(line)))
	return out.String()
}

func TestJSONListsControlsFromTheTop(t *testing.T) {
	p := showcase(t)
	p.Must("/showcase panel")
	for _, each := range []struct{ line, want string }{
		{"/roll 1d6", `{"controls":[],"panel":null}`},
		{"/showcase card hi", `{"controls":[{"kind":"button","label":"Once"},{"kind":"menu","label":"Friend","choices":[]},` +
			`{"kind":"menu","label":"Colours","choices":["Red","Green","Blue"]},{"kind":"button","label":"Say hi"}]}`},
		{":press Shout", `{"private":false,"text":"Echo loud=true.","posts":[],"controls":[],"panel":{"text":"The panel\n[Shout] [Ask]",` +
			`"controls":[{"kind":"button","label":"Shout"},{"kind":"button","label":"Ask"}]}}`},
	} {
		if got := printed(p, each.line, true); !commandtest.HasJSON(json.RawMessage(got), json.RawMessage(each.want)) {
			t.Errorf("%s printed %s", each.line, got)
		}
	}
}

func TestAPanelIsPrintedAgainAfterItsForm(t *testing.T) {
	p := showcase(t)
	p.Must("/showcase panel", ":press Ask")
	const want = "Echo words=hello loud=true.\n(only you see this)\nThe panel\n[Shout] [Ask]\n"
	if got := printed(p, ":form hello", false); got != want {
		t.Errorf("got %q", got)
	}
	panels := 0
	for _, entry := range p.Room.Seen(p.Seat) {
		panels += strings.Count(entry.Text, "The panel")
	}
	if panels != 1 {
		t.Errorf("there are %d panels", panels)
	}
	p.Must(":as ann")
	p.Says(":press Shout", "#no button")
}

func TestControls(t *testing.T) {
	p := showcase(t)
	path := filepath.Join(t.TempDir(), "old.txt")
	p.Check(os.WriteFile(path, []byte("runes"), 0o600))
	p.Transcript(t.Name(), `
/showcase card hi
#= <Friend: any @member>
#= Red · warm
:pick Red, Blue
#= Echo colours=r, b.
:pick Red, Green, Blue
#no at most 2
:pick @Red
#= Echo friend=red.
:press Once
#= That was the only time.
:as ann
:press Say hi
#= Echo loud=true.
:context Greet: @Bo
#= Echo friend=bo.
:context repeat: Time: noon
#= Echo words=Time: noon.
:context Greet
#no a colon
/showcase form
#= up to 2 of: Red, Green, Blue
#= yes or no
:form colours:Red
#no needs words
:form words:hi colours:Pink
#no Pink
:form words:hi colours:Red, Green, Blue
#no at most 2
:form words:no
#no Not that word
:form words:hi colours:green, Blue loud:no friend:@Bo scroll:`+path+`
#= Echo words=hi colours=g, b loud=false friend=bo scroll=old.txt(runes).
:form words:again
#no no form open`)
}

func TestAButtonOutlivesThousandsOfRolls(t *testing.T) {
	p := showcase(t)
	p.Must("/showcase card hi")
	for range 2500 {
		p.Outcome("/showcase echo")
	}
	p.Says(":press Say hi", "#= Echo loud=true.")
	if kept := len(p.Room.Seen(p.Seat)); kept != 2000 {
		t.Errorf("%d messages are kept", kept)
	}
}

func TestAPictureIsSavedOnceAndNothingIsOverwritten(t *testing.T) {
	p := showcase(t)
	folder := t.TempDir()
	printer := console.Printer{Out: io.Discard, Folder: func() (string, error) { return folder, nil }}
	for range 2 {
		p.Check(printer.Print(p.Outcome("/showcase card hi")))
	}
	saved, err := fs.Glob(os.DirFS(folder), "*")
	if want := []string{"face.png", "page-2.html", "page.html"}; err != nil || !slices.Equal(saved, want) {
		t.Errorf("saved %v, %v", saved, err)
	}
}
