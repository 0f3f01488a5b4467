package bot_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

func TestACommandThatDiscordHasGivenUpOnIsNotApplied(t *testing.T) {
	gm := sampleTable(t)
	for _, late := range []time.Duration{time.Minute, 4 * time.Second} {
		gm.Caller.Late = late
		for _, line := range []string{"/character set hide +1", "/roll 7d1"} {
			if _, err := gm.Send(line); !errors.Is(err, discordtest.ErrUnanswered) {
				t.Fatalf("%s, %v late, gave %v", line, late, err)
			}
		}
	}
	gm.Caller.Late = 0
	// The tracker is delivered after anything that those would have posted.
	gm.Do("/combat start", "fight")
	gm.AwaitPosted("Round 1", commandtest.Patience)
	if answer := gm.Do("/character set hide +1", "10 → 11"); answer.Deferred || len(gm.Posts("**7**")) > 0 {
		t.Errorf("got %+v, and the posts %+v", answer, gm.Posts(""))
	}
}

func TestAWrongClockRefusesNoCommand(t *testing.T) {
	for _, ahead := range []time.Duration{time.Hour, 10 * time.Second, -time.Hour} {
		t.Run(ahead.String(), func(t *testing.T) {
			t.Parallel()
			discord := discordtest.Start(t)
			discord.SkewHostClock(ahead)
			gm, _ := commandtest.MirrorAt(discord, commandtest.NewWorld(t, storage.Discord))
			gm.Do("/roll 3d1", "**3**")

			// The clock jumps while the bot runs. One command is then taken on Discord's word, and the next as usual.
			discord.SkewHostClock(ahead + time.Hour)
			gm.Do("/help", "Lawspeaker")
			if answer := gm.Do("/roll 3d1", "**3**"); answer.Deferred {
				t.Error("the bot still doubts its commands")
			}
		})
	}
}

func TestAFormIsNotAnsweredWithAForm(t *testing.T) {
	gm := sampleTable(t)
	// Discord takes a space for a field that is filled in.
	answer, err := gm.Submit(gm.Caller, gm.Do("/character import", "").Form, discordtest.Option{Name: "text", Value: " "})
	if err != nil || !answer.Message.Private || !strings.Contains(answer.Message.Content, "something to fill in") {
		t.Fatalf("got %+v, %v", answer, err)
	}
	if gm.Do(":press Open the form", "").Form == nil {
		t.Error("the button opens no form")
	}
}
