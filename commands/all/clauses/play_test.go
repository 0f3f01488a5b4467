package clauses_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

func TestClauses(t *testing.T) {
	commandtest.Lengthy(t)
	for _, game := range commandtest.Catalog().Games {
		for _, file := range caseFiles(t, game) {
			t.Run(folders[game.ID()]+"-"+strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
				t.Parallel()
				playFile(t, game, file)
			})
		}
	}
}

// playFile gives each case a server of its own, in one database.
func playFile(t *testing.T, game table.Game, file string) {
	t.Helper()
	world := commandtest.NewWorld(t, storage.Terminal)
	for at, each := range readCases(t, file) {
		t.Run(each.subject, func(t *testing.T) {
			if !each.expects() {
				t.Fatalf("%s expects nothing", each.where)
			}
			world.TB, world.Random.Source = t, dice.Seeded(1)
			p := world.Player()
			p.Must(fmt.Sprint(":server case", at), "/campaign sample game:"+game.ID())
			p.Transcript(fmt.Sprintf("%s (%s: %s) + line", each.where, each.place, each.words), strings.Join(each.script, "\n"))
		})
	}
}
