package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/markup"
	"lawspeaker/storage"
)

var commandID = regexp.MustCompile(`:\d{17,}>`)

// The stand-in fails a test for a mention with any id but the server's own.
func TestOnlyACommandThatCanBeTypedHereIsClickable(t *testing.T) {
	t.Parallel()
	var spans []string
	for _, text := range []string{"/roll", "/combat start", "/roll 2d6", "/combat", "/play more", "/quest start", "/nonsense"} {
		spans = append(spans, markup.Code(text))
	}
	world := commandtest.NewWorld(t, storage.Discord)
	world.Catalog = all.Catalog()
	hint := showing("hint", true, commands.Message{Text: strings.Join(spans, " ") + " /roll"})
	world.Catalog.Families = append(world.Catalog.Families, hint)
	discord := discordtest.Start(t)
	gm, stop := commandtest.MirrorAt(discord, world)
	expect := func(want string) {
		t.Helper()
		gm.WaitFor(want, commandtest.Patience, func() bool {
			return commandID.ReplaceAllString(gm.Do("/hint", "").Message.Content, ">") == want
		})
	}
	expect("</roll> `/combat start` `/roll 2d6` `/combat` `/play more` `/quest start` `/nonsense` /roll")
	gm.Do("/campaign new game:runequest", "begins")
	const inRuneQuest = "</roll> </combat start> `/roll 2d6` `/combat` `/play more` `/quest start` `/nonsense` /roll"
	expect(inRuneQuest)

	stop()
	discord.WaitGone()
	gm, _ = commandtest.MirrorAt(discord, world)
	expect(inRuneQuest)
	if count := discord.Registrations(gm.Caller.Guild); count != 1 {
		t.Errorf("the server's commands were registered %d times", count)
	}
}

func TestARefusalsWayOnIsClickable(t *testing.T) {
	gm := sampleTable(t)
	gm.Caller.Channel = "elsewhere"
	got := commandID.ReplaceAllString(gm.Do("/play", "no campaign").Message.Content, ">")
	if !strings.Contains(got, "with </campaign new>, or try </campaign sample>.") {
		t.Errorf("got %q", got)
	}
}
