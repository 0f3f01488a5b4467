package storage_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lawspeaker/storage"
)

func TestAFloodLeavesPlacesForOthers(t *testing.T) {
	ann, bob := storage.Caller{Server: "home", User: "ann"}, storage.Caller{Server: "home", User: "bob"}
	annAway := storage.Caller{Server: "away", User: "ann"}
	for name, c := range map[string]struct {
		flooding []storage.Caller
		next     storage.Caller
		served   bool
	}{
		"another user":                    {[]storage.Caller{ann}, bob, true},
		"the bot's own work":              {[]storage.Caller{ann}, storage.Caller{Server: "home"}, true},
		"the same user elsewhere":         {[]storage.Caller{ann}, annAway, true},
		"the same user in a third server": {[]storage.Caller{ann, annAway}, storage.Caller{Server: "third", User: "ann"}, false},
		"a third user of a full server":   {[]storage.Caller{ann, bob}, storage.Caller{Server: "home", User: "cy"}, false},
		"another server":                  {[]storage.Caller{ann, bob}, storage.Caller{Server: "away", User: "cy"}, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			shares, release := storage.NewShares(4), make(chan struct{})
			var flood sync.WaitGroup
			for n := range 20 {
				flood.Go(func() {
					_ = shares.Within(t.Context(), c.flooding[n%len(c.flooding)], func() error { <-release; return nil })
				})
			}
			synctest.Wait()
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if err := shares.Within(ctx, c.next, succeed); (err == nil) != c.served {
				t.Errorf("%s got %v", name, err)
			}
			close(release)
			flood.Wait()
		})
	}
}
