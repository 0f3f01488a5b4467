package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAYearInACrowdedWardIsToldBriefly(t *testing.T) {
	t.Parallel()
	script, folder := []string{"/campaign new Ward"}, t.TempDir()
	for i := range 30 {
		// With Constitution 19, no recovery roll makes things worse.
		file, sheet := filepath.Join(folder, fmt.Sprint(i, ".toml")), fmt.Sprintf("name = 'Man %02d'\ncondition = 'badly wounded'\n[characteristics]\ncon = 19\n", i)
		if err := os.WriteFile(file, []byte(sheet), 0o600); err != nil {
			t.Fatal(err)
		}
		script = append(script, "/character import "+file)
	}
	script = append(script,
		"/heal status", "#= and 10 more",
		"/campaign time 1 year", "#= and 11 more lines", "#! Man 29", `#data {"day":337,"left":0}`,
		":press Details", "#= Man 29 is healthy",
		"/heal status", "#= Everyone is well")
	playTranscript(t, "crowded ward", strings.Join(script, "\n"))
}
