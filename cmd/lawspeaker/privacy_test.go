package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

// The files are searched as bytes, so that no table, kind of document, free page or log is overlooked.
func TestErasureLeavesNoTraceOnDisk(t *testing.T) {
	discord, folder := rig(t, "keep_backups = 0")
	bot := startBot(t, discord, folder)
	gm, ann := commandtest.Seat(t, discord, "gm"), commandtest.Seat(t, discord, "ann")
	gm.Do("/campaign new Here", "begins here")
	gm.Do("/session start", "Session 1")
	ann.Do("/character import ../../examples/priscus.toml", "Priscus")
	ann.Do("/roll hide note:xyzzy", "Hide")
	ann.Do("/macro save name:xyzzy what:2d6", "xyzzy")
	ann.Do("/character new", "")
	gm.Do("/session end", "has ended")
	// In this server she is only ever named by someone else.
	gm.Caller.Guild = "away"
	gm.Do("/campaign new There", "begins here")
	gm.Do("/campaign gm user:@ann", "changed who runs")
	ann.Caller = discordtest.Caller{User: "ann"}
	ann.Do("/roll 1d6 note:xyzzy", "xyzzy")
	ann.Caller = discordtest.Caller{User: "ann", Guild: "third", Channel: "table"}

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
	ann.Do("/privacy erase confirm:true", "is erased")
	bot.stop(t, syscall.SIGKILL)
	if found := traces(); len(found) > 0 {
		t.Errorf("%v is still on disk", found)
	}
}
