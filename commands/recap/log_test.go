package recap_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestARecapsLogHoldsOnlyWhatIsPublicInItsSession(t *testing.T) {
	t.Parallel()
	table := commandtest.NewPlayer(t)
	table.Must("/campaign new Road", "/character claim Zenobia", "/roll 1d6 note:unseen", "/session start",
		"/roll hide secret:gm note:unseen", "/roll 1d6 secret:me note:unseen", "/roll hide secret:blind note:unseen", "/checks plan climb")
	for i := range 250 {
		table.Must(fmt.Sprintf("/roll 1d6 note:told %d.", i))
	}
	got := table.Must("/session end", "/roll 1d6 note:unseen", "/session recap")
	content, err := os.ReadFile(got.Files[0])
	log := string(content)
	if err != nil || strings.Contains(log, "unseen") || strings.Contains(log, "Climb") || strings.Count(log, "told ") != 250 {
		t.Errorf("%v\n%s", err, log)
	}
}
