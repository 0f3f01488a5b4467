package bot

import "testing"

// A discordgo that renames its table would leave ours empty.
func TestOnlyInteractionsAreLeftUndecoded(t *testing.T) {
	t.Parallel()
	if typedEvents["READY"] == nil || typedEvents[interactionEvent] != nil {
		t.Errorf("discordgo decodes %v", typedEvents)
	}
}
