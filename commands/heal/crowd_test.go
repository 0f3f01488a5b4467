package heal_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestAYearInACrowdedWardIsToldBriefly(t *testing.T) {
	t.Parallel()
	script := []string{"/campaign new Ward"}
	for i := range 30 {
		// With Constitution 19, no recovery roll makes things worse.
		sheet := fmt.Sprintf("name = 'Man %02d'\ncondition = 'badly wounded'\n[characteristics]\ncon = 19\n", i)
		script = append(script, "/character import "+commandtest.WriteFile(t, "man.toml", sheet))
	}
	script = append(script,
		"/heal status", "#= and 10 more",
		"/campaign time 1 year", "#= and 11 more lines", "#! Man 29", `#data {"day":337,"left":0}`,
		":press Details", "#= Man 29 is healthy",
		"/heal status", "#= Everyone is well")
	commandtest.Transcript(t, "crowded ward", strings.Join(script, "\n"))
}
