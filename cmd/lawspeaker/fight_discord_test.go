package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"lawspeaker/bot/discordtest"
)

func TestATrackerIsPostedAnewInAnArchivedThread(t *testing.T) {
	gm := sampleTable(t)
	gm.do("/combat start", "fight")
	gm.awaitPosted("Round 1", patience)
	gm.caller.Channel, gm.caller.Parent = "side quest", "table"
	gm.do("/combat start", "fight")
	stale := gm.awaitPosted("Round 1", patience)

	const threadArchived = 50083
	gm.Inject(discordtest.Fault{Method: http.MethodPatch, Path: "/channels/", Status: http.StatusBadRequest, Code: threadArchived, Times: 1})
	gm.do("/combat next", "Round 2")
	if fresh := gm.awaitPosted("Round 2", patience); fresh.ID == stale.ID {
		t.Error("the tracker was edited in an archived thread")
	}
	gm.caller.Channel, gm.caller.Parent = "table", ""
	gm.do("/combat status", "Round 1")
}

func TestPlayersWhoPressAtOnceAreAllHeard(t *testing.T) {
	gm := sampleTable(t)
	for _, name := range party {
		gm.do("/character give character:"+name+" to:"+strings.ToLower(name), name)
	}
	gm.do("/combat start", "fight")
	tracker := gm.awaitPosted("Round 1", patience)
	join := tracker.Controls[slices.IndexFunc(tracker.Controls, func(c discordtest.Control) bool { return c.Label == "Join" })]
	var pressing sync.WaitGroup
	for _, name := range party {
		player := gm.caller
		player.User = strings.ToLower(name)
		pressing.Go(func() {
			if answer, err := gm.Press(player, tracker, join.CustomID); err != nil || answer.Message.Private {
				t.Errorf("%s got %+v, %v", player.User, answer, err)
			}
		})
	}
	pressing.Wait()
	for _, name := range party {
		gm.do("/combat status", name)
	}
}
