package main

import (
	"net/http"
	"testing"

	"lawspeaker/bot/discordtest"
)

// Posts go out in order, so the last, public result shows that none of the others is still on its way.
func TestAStoredSecretWhoseReplyFailsIsNotPosted(t *testing.T) {
	skipIfShort(t)
	gm, _ := runningTable(t, "")
	for _, line := range []string{"/roll 1d1 secret:gm note:hush", "/macro save name:hush what:2d6", "/roll 7d1"} {
		gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
		if _, err := gm.send(line, false); err == nil {
			t.Fatalf("the reply to %s got through", line)
		}
	}
	gm.awaitPosted("**7**", longPatience)
	if posts := gm.posts("hush"); len(posts) > 0 {
		t.Errorf("it posted %+v", posts)
	}
	gm.do("/macro list", "hush")
}
