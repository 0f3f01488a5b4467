package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

func TestNobodyReadsOrChangesWhatIsNotTheirsOnDiscord(t *testing.T) {
	needsBinary(t)
	script := commandtest.GuardedScript(t)
	typed, pressed := commandtest.WorldAfter(t, script).Tour()
	for _, intruder := range commandtest.Intruders {
		t.Run(intruder.Name, func(t *testing.T) {
			t.Parallel()
			newIntrusion(t, intruder, script).tryAll(typed, pressed)
		})
	}
}

// An intrusion takes one intruder of the permission table through the real binary.
type intrusion struct {
	commandtest.Intruder
	t       *testing.T
	world   *commandtest.SavedWorld
	discord *discordtest.Server
	caller  discordtest.Caller
	bot     *process
	// played has only the game of their server, as their client does.
	played *commands.Catalog
	// anchor is a message that the intruder can see, to which any button can be forged.
	anchor discordtest.Message
	// done holds the ids of the answers that have been judged, and the completions that have been asked for.
	done map[string]bool
	// These are set once the intruder has met their own secret, or at once if they have none.
	sawOwn, offeredOwn bool
}

func newIntrusion(t *testing.T, who commandtest.Intruder, script string) *intrusion {
	t.Helper()
	w, discord := commandtest.NewWorld(t, storage.Discord), discordtest.Start(t)
	// The script needs its own dice, so a bot of the test's own plays it. It keeps the real clock, or jobs would fall due.
	m, stop := commandtest.MirrorAt(discord, w)
	for line := range strings.SplitSeq(script, "\n") {
		if !console.IsSkipped(line) && !strings.HasPrefix(line, ":time") {
			_, err := m.Send(line)
			w.Check(err)
		}
	}
	discord.WaitFor("the tracker", longPatience, func() bool {
		return slices.ContainsFunc(discord.Messages("home", "table"), func(m discordtest.Message) bool { return m.Pinned })
	})
	stop()
	discord.WaitGone()

	// Without a limit, no refusal for rate can pass for one of permission.
	folder := configured(t, fmt.Sprintf("database = %q\nuser_limit = 0\nkeep_backups = 0", w.Path))
	i := &intrusion{Intruder: who, t: t, discord: discord, bot: startBot(t, discord, folder), done: map[string]bool{}}
	i.caller = discordtest.Caller{User: who.User, Guild: who.Server, Channel: who.Channel, ManageServer: who.Server != console.FirstServer}
	answer, err := discord.Command(i.caller, "help")
	w.Check(err)
	i.anchor, i.played = answer.Message, w.Catalog.For([]string{w.Catalog.Games[0].ID()})
	i.world = w.Save(discord.ID("home"), discord.ChannelID("home", "table"))
	return i
}

func (i *intrusion) tryAll(typed, pressed []commands.Route) {
	for _, route := range typed {
		answer, err := i.discord.Command(i.caller, route.Command, commandtest.OptionsOf(route.Args)...)
		if err != nil && !errors.Is(err, discordtest.ErrUnanswered) {
			// What Discord's client would not send can still be forged.
			answer, err = i.discord.Press(i.caller, i.anchor, route.Encode())
		}
		i.judge(route, answer, err)
		i.complete(route)
	}
	for _, route := range pressed {
		answer, err := i.discord.Press(i.caller, i.anchor, route.Encode())
		i.judge(route, answer, err)
	}
	// Once the bot has stopped, every later page, file and post has arrived.
	i.bot.stop(i.t, syscall.SIGTERM)
	for _, message := range i.discord.Messages(i.Server, i.Channel) {
		if !i.done[message.ID] && (!message.Private || message.For == i.User) {
			i.MustNotSee(i.t, "the channel", textOf(message), "")
		}
	}
	if !i.sawOwn || !i.offeredOwn {
		i.t.Error("they never see their own secret, so the absence of others proves nothing")
	}
	if log := i.bot.stderr.String(); strings.Contains(log, "level=ERROR") || strings.Contains(log, "too busy") {
		i.t.Errorf("something was refused for another reason than permission:\n%s", log)
	}
}

func (i *intrusion) judge(route commands.Route, answer *discordtest.Answer, err error) {
	i.world.Check(err)
	i.MustNotSee(i.t, route.Encode(), textOf(answer.Message)+fmt.Sprint(answer.Form), route.Encode())
	own := commandtest.OwnSecrets[i.Visitor]
	i.sawOwn = i.sawOwn || own == "" || commandtest.Shows(textOf(answer.Message), own) && !commandtest.Shows(route.Encode(), own)
	i.done[answer.Message.ID] = true
	if !i.world.Committed() {
		return
	}
	changed := i.world.TakeBack()
	for at := range changed {
		changed[at].Key = i.discord.Name(changed[at].Key)
	}
	i.MustNotChange(i.t, route, changed, answer.Message.Content, answer.Message.Private && !answer.Deferred)
}

func (i *intrusion) complete(route commands.Route) {
	command := i.played.Command(route.Command)
	if command == nil {
		return
	}
	offered := i.played.Offered(command)
	for _, option := range offered {
		others := commandtest.OptionsOf(route.Args)
		others = slices.DeleteFunc(others, func(other discordtest.Option) bool {
			return other.Name == option.Name || !slices.Contains(offered, command.Option(other.Name))
		})
		asked := fmt.Sprint(route.Command, option.Name, others)
		if option.Suggest == nil || i.done[asked] {
			continue
		}
		i.done[asked] = true
		for _, beginning := range []string{"own", "master"} {
			typed := discordtest.Option{Name: option.Name, Value: beginning, Focused: true}
			choices, err := i.discord.Autocomplete(i.caller, route.Command, append(others, typed)...)
			i.world.Check(err)
			i.MustNotSee(i.t, "completing "+option.Name+" of "+route.Encode(), fmt.Sprint(choices), "")
			i.offeredOwn = i.offeredOwn || commandtest.Shows(fmt.Sprint(choices), commandtest.OwnSecrets[i.Visitor])
		}
	}
}

func textOf(message discordtest.Message) string {
	return fmt.Sprintf("%s %v %v %s", message.Content, message.Embeds, message.Controls, message.Files)
}
