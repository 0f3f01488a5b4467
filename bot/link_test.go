package bot_test

import (
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

func TestASessionIsResumedAtItsOwnAddressAfterAnyPassingClose(t *testing.T) {
	for name, lose := range map[string]func(*discordtest.Server){
		"no close frame": func(discord *discordtest.Server) { discord.Drop(0) },
		"unknown error":  func(discord *discordtest.Server) { discord.Drop(4000) },
		"going away":     func(discord *discordtest.Server) { discord.Drop(1001) },
	} {
		t.Run(name, func(t *testing.T) {
			gm := sampleTable(t)
			lose(gm.Server)
			gm.WaitReady()
			gm.Do("/roll 3d1", "**3**")
			if gm.Identifies() != 1 {
				t.Errorf("identified %d times, want a resume", gm.Identifies())
			}
		})
	}
}

func TestADeadLinkIsNoticedWithinTwoHeartbeats(t *testing.T) {
	commandtest.Lengthy(t)
	const heartbeat = 2 * time.Second
	discord := discordtest.Start(t)
	discord.SetHeartbeat(heartbeat)
	gm, _ := commandtest.MirrorAt(discord, commandtest.NewWorld(t, storage.Discord))
	for began := time.Now(); time.Since(began) < 2*heartbeat; time.Sleep(heartbeat / 20) {
		if time.Since(began) > heartbeat/2 && !gm.Status.Connected() {
			t.Fatal("a sound link was given up")
		}
	}
	discord.CutLink()
	discord.WaitFor("the loss to be noticed", 2*heartbeat, func() bool { return !gm.Status.Connected() })
	discord.WaitReady()
	gm.Do("/roll 3d1", "**3**")
	if gm.Identifies() != 1 {
		t.Errorf("identified %d times, want a resume", gm.Identifies())
	}
}
