package creation_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestDraftSurvivesARestart(t *testing.T) {
	file := filepath.Join(t.TempDir(), "test.db")
	first := start(t, file, 1)
	first.do("gm", "/campaign new Road")
	first.do("ann", "/character new archetype:hunter skills:swim")
	before := first.do("ann", "/character new name:Brand")
	first.stop()

	second := start(t, file, 2)
	defer second.stop()
	if after := second.do("ann", "/character new"); after.Text != before.Text || !strings.Contains(after.Text, "Swim") {
		t.Errorf("before:\n%s\nafter:\n%s", before.Text, after.Text)
	}
	if done := second.send("ann", before.Buttons[0].Route); !strings.Contains(done.Text, "is ready") {
		t.Errorf("the old Finish button gave %s", done.Text)
	}
}
