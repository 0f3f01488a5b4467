package main

import (
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of the bot's files fails its writes as a full disk does.
func TestAFullDiskRefusesAndRecovers(t *testing.T) {
	gm, bot := runningTable(t, "")
	var usual unix.Rlimit
	limit := func(to, was *unix.Rlimit) {
		if err := unix.Prlimit(bot.Process.Pid, unix.RLIMIT_FSIZE, to, was); err != nil {
			t.Fatal(err)
		}
	}
	limit(nil, &usual)
	limit(&unix.Rlimit{Cur: 1, Max: usual.Max}, nil)
	gm.Do("/character set hide +1", "disk is full")
	gm.Do("/character list", "Priscus")
	bot.awaitLog(t, "disk is full")
	limit(&usual, nil)
	gm.Do("/character set hide +1", "10 → 11")
}
