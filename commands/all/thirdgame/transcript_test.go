package thirdgame

import (
	"testing"

	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

func TestAThirdGamePlays(t *testing.T) {
	t.Parallel()
	const file = "testdata/evening.txt"
	world := commandtest.NewWorld(t, storage.Terminal)
	world.Catalog = all.With(module)
	world.Player().Transcript(file, commandtest.ReadFile(t, file))
}
