package all_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// released holds what the first release stored. Its README says how.
const released = "../commandtest/testdata/released/"

var releasedGames = []string{"fire-and-sword", "runequest"}

// releasedTable opens a copy of a game's released database.
func releasedTable(t *testing.T, game string) commandtest.Player {
	t.Helper()
	path := commandtest.WriteFile(t, "released.db", string(commandtest.Unzip(t, released+game+".db.gz")))
	return commandtest.WorldAt(t, path, storage.Terminal).Player()
}

// goOn plays a game's transcripts in the server, and at the time, where the release left off.
func goOn(t *testing.T, terminal commandtest.Player, game string, transcripts ...string) {
	t.Helper()
	terminal.Must(":time 2021-03-12T19:05:00Z", ":server "+game)
	for _, name := range transcripts {
		file := released + game + "." + name + ".txt"
		terminal.Transcript(file, commandtest.ReadFile(t, file))
	}
}

func TestReleasedCampaignsPlayOn(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		t.Run(game+"/database", func(t *testing.T) { goOn(t, releasedTable(t, game), game, "play") })
		t.Run(game+"/undo", func(t *testing.T) { goOn(t, releasedTable(t, game), game, "undo") })
		t.Run(game+"/export", func(t *testing.T) { goOn(t, commandtest.NewPlayer(t), game, "import", "play") })
	}
}

func TestReleasedCharacterFilesImportWhole(t *testing.T) {
	t.Parallel()
	for _, game := range releasedGames {
		for _, format := range []string{"toml", "json", "csv"} {
			t.Run(game+"/"+format, func(t *testing.T) {
				terminal := commandtest.NewPlayer(t)
				terminal.Must("/campaign new game:"+game, "/campaign homebrew "+released+game+".homebrew.toml")
				terminal.Must("/character import " + released + game + "." + format)
				outcome, err := terminal.Play(t.Context(), "/character export format:json")
				if err != nil || len(outcome.Files) == 0 {
					t.Fatalf("the export gave %q, %v", outcome.Text, err)
				}
				got, want := compacted(t, string(outcome.Files[0].Content)), commandtest.ReadFile(t, released+game+".json")
				if !commandtest.HasJSON(got, []byte(want)) {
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
