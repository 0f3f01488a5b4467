package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// released holds what the first release stored. Its README says how.
const released = "testdata/released/"

var releasedGames = []string{"fire-and-sword", "runequest"}

// releasedTable opens a copy of a game's released database.
func releasedTable(t *testing.T, game string) *console.Table {
	t.Helper()
	unzipped, err := gzip.NewReader(strings.NewReader(readFile(t, released+game+".db.gz")))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "released.db")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	w := worldAt(t, path, storage.Terminal)
	return console.NewTable(w.Dispatcher, w.stage)
}

// goOn plays a game's transcripts in the server, and at the time, where the release left off.
func goOn(t *testing.T, terminal *console.Table, game string, transcripts ...string) {
	t.Helper()
	playAll(t, terminal, ":time 2021-03-12T19:05:00Z", ":server "+game)
	for _, name := range transcripts {
		file := released + game + "." + name + ".txt"
		playAt(t, terminal, nil, file, readFile(t, file))
	}
}

func TestReleasedCampaignsPlayOn(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		t.Run(game+"/database", func(t *testing.T) { goOn(t, releasedTable(t, game), game, "play") })
		t.Run(game+"/undo", func(t *testing.T) { goOn(t, releasedTable(t, game), game, "undo") })
		t.Run(game+"/export", func(t *testing.T) { goOn(t, newTerminal(t), game, "import", "play") })
	}
}

func TestReleasedCharacterFilesImportWhole(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		for _, format := range []string{"toml", "json", "csv"} {
			t.Run(game+"/"+format, func(t *testing.T) {
				terminal := newTerminal(t)
				playAll(t, terminal, "/campaign new game:"+game, "/campaign homebrew "+released+game+".homebrew.toml")
				playAll(t, terminal, "/character import "+released+game+"."+format)
				outcome, err := terminal.Play(t.Context(), "/character export format:json")
				if err != nil || len(outcome.Files) == 0 {
					t.Fatalf("the export gave %q, %v", outcome.Text, err)
				}
				got, want := compacted(t, string(outcome.Files[0].Content)), readFile(t, released+game+".json")
				if !hasJSON(got, []byte(want)) {
					t.Errorf("got %s, want all of %s", got, want)
				}
			})
		}
	}
}

func compacted(t *testing.T, text string) []byte {
	t.Helper()
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return compact.Bytes()
}
