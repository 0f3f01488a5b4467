package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/storage"
)

// The files are searched as bytes, so that no table, kind of document, free page or log is overlooked.
func TestErasureLeavesNoTraceOnDisk(t *testing.T) {
	discord, folder := rig(t, "keep_backups = 0")
	bot := startBot(t, discord, folder)
	gm, ann := seatFor(t, discord, "gm"), seatFor(t, discord, "ann")
	gm.do("/campaign new Here", "begins here")
	gm.do("/session start", "Session 1")
	ann.do("/character import ../../examples/priscus.toml", "Priscus")
	ann.do("/roll hide note:xyzzy", "Hide")
	ann.do("/macro save name:xyzzy what:2d6", "xyzzy")
	ann.do("/character new", "")
	gm.do("/session end", "has ended")
	// In this server she is only ever named by someone else.
	gm.caller.Guild = "away"
	gm.do("/campaign new There", "begins here")
	gm.do("/campaign gm user:@ann", "changed who runs")
	ann.caller = discordtest.Caller{User: "ann"}
	ann.do("/roll 1d6 note:xyzzy", "xyzzy")
	ann.caller = discordtest.Caller{User: "ann", Guild: "third", Channel: "table"}

	traces := func() []string {
		var stored []byte
		files, _ := filepath.Glob(filepath.Join(folder, "lawspeaker.db*"))
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			stored = append(stored, content...)
		}
		return slices.DeleteFunc([]string{discord.ID("ann"), "xyzzy", "Cult Lore (Vijeta)"}, func(trace string) bool {
			return !bytes.Contains(stored, []byte(trace))
		})
	}
	if found := traces(); len(found) != 3 {
		t.Fatalf("beforehand, only %v is found", found)
	}
	ann.do("/privacy erase confirm:true", "is erased")
	bot.stop(t, syscall.SIGKILL)
	if found := traces(); len(found) > 0 {
		t.Errorf("%v is still on disk", found)
	}
}

func TestAServersDataGoesThirtyDaysAfterRemovalOnly(t *testing.T) {
	gm, began := sampleTable(t), time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	gm.stage.Stop(began)
	for _, guild := range []string{"removed", "returned", "missed"} {
		gm.caller.Guild = guild
		gm.do("/campaign sample", "Priscus")
	}
	// await is told each server that must be known, and whether it has left.
	await := func(want map[string]bool) {
		t.Helper()
		eventually(t, "the list of servers", func() bool {
			servers, err := gm.dispatcher.Store.Servers()
			return err == nil && len(servers) == len(want) && !slices.ContainsFunc(servers, func(server storage.Server) bool {
				left, known := want[gm.Name(server.ID)]
				return !known || left == server.Left.IsZero()
			})
		})
	}
	// This removal comes while the bot has no session, so only the next READY shows it.
	gm.Drop(4009)
	gm.Remove("missed")
	gm.WaitReady()
	gm.Outage("home")
	gm.Remove("removed")
	gm.Remove("returned")
	await(map[string]bool{"home": false, "removed": true, "returned": true, "missed": true})

	gm.stage.Stop(began.AddDate(0, 0, 30).Add(-time.Minute))
	gm.Invite("returned")
	await(map[string]bool{"home": false, "removed": true, "returned": false, "missed": true})
	gm.stage.Stop(began.AddDate(0, 0, 31))
	await(map[string]bool{"home": false, "returned": false})

	for guild, want := range map[string]string{"home": "Priscus", "returned": "Priscus", "removed": "no campaign"} {
		gm.caller.Guild = guild
		gm.do("/character list", want)
	}
}
