package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"lawspeaker/bot/discordtest"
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
