package help_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

// Each line of testdata/questions is a question and the answers that would be right, one of which must come first.
func TestQuestionsGetTheRightAnswerFirst(t *testing.T) {
	t.Parallel()
	p := commandtest.NewPlayer(t)
	for line := range strings.Lines(commandtest.ReadFile(t, "testdata/questions")) {
		question, answers, isQuestion := strings.Cut(strings.TrimSpace(line), " => ")
		result := p.Must(question)
		if !isQuestion {
			continue
		}
		var data struct {
			Name, Kind string
			Matches    []string
		}
		if err := json.Unmarshal(result.Data, &data); err != nil {
			t.Fatal(err)
		}
		found := slices.Concat(data.Matches, []string{data.Name + " (" + data.Kind + ")"})
		if !slices.Contains(strings.Split(answers, " | "), found[0]) {
			t.Errorf("%s gives %q, want first %s", question, found, answers)
		}
	}
}
