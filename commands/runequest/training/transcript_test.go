package training_test

import (
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestTranscripts(t *testing.T) { commandtest.Transcripts(t) }
