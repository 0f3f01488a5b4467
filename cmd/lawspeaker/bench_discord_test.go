package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

type discordFront struct {
	sceneWorld
	mirror *mirror
	// tracker is the one that the script pinned. Earlier counts the messages that each channel had before the scene.
	tracker string
	earlier map[string]int
	// accepted is the reply of the latest handler that succeeded. Discord shows a refusal as it does any private reply.
	accepted atomic.Pointer[commands.Reply]
}

func newDiscordFront(t testing.TB, script []string) *discordFront {
	t.Helper()
	w := emptyWorld(t, storage.Discord)
	f := &discordFront{sceneWorld: sceneWorld{world: w}, earlier: map[string]int{}}
	for _, command := range w.Catalog.Commands() {
		run := command.Run
		command.Run = func(c *commands.Context) (commands.Reply, error) { return f.note(run(c)) }
	}
	f.mirror = mirrorOf(t, w)
	for _, line := range script {
		mustPlay(t, f, line)
	}
	for _, message := range f.mirror.Messages(console.FirstServer, fightChannel) {
		if message.Pinned {
			f.tracker = message.ID
		}
	}
	w.save()
	f.savedAt = w.stage.Now()
	return f
}

func (f *discordFront) note(reply commands.Reply, err error) (commands.Reply, error) {
	if work := reply.Later; work != nil {
		reply.Later = func() (commands.Reply, error) { return f.note(work()) }
	} else if err == nil {
		f.accepted.Store(new(reply))
	}
	return reply, err
}

func (f *discordFront) begin() {
	f.restore()
	clear(f.earlier)
	f.mirror.caller = discordtest.Caller{User: console.FirstUser, Guild: console.FirstServer, Channel: fightChannel, ManageServer: true}
}

func (f *discordFront) play(line string) (time.Duration, error) {
	m := f.mirror
	if _, known := f.earlier[m.caller.Channel]; !known {
		f.earlier[m.caller.Channel] = len(m.Messages(m.caller.Guild, m.caller.Channel))
	}
	line = f.withFile(line)
	send := func() (*discordtest.Answer, error) { return m.send(line, false) }
	if useOf(line) == line && line != ":form" {
		send = func() (*discordtest.Answer, error) { return m.use(f.shown(), line) }
	}
	f.accepted.Store(nil)
	f.stage.Show(m.faces)
	m.faces = nil
	answer, err := send()
	f.stage.Show(nil)
	f.awaitPosts()
	if answer == nil || err != nil {
		return 0, err
	}
	return answer.Took, f.check(answer)
}

// shown is the tracker, and the scene's own messages in the channel.
func (f *discordFront) shown() (messages []discordtest.Message) {
	caller := f.mirror.caller
	for at, message := range f.mirror.Messages(caller.Guild, caller.Channel) {
		if message.ID == f.tracker || at >= f.earlier[caller.Channel] {
			messages = append(messages, message)
		}
	}
	return messages
}

// A handler's mention has an id, where the mirror reads a name.
var discordID = regexp.MustCompile(`\d{17,}`)

// check holds what Discord shows against what the handler said, since a command can still be refused after that.
// It waits for any further pages, which are not timed.
func (f *discordFront) check(answer *discordtest.Answer) error {
	m, reply := f.mirror, f.accepted.Load()
	if answer.Form != nil {
		m.form = answer.Form
		return nil
	}
	if reply == nil {
		return errors.New(answer.Message.Content)
	}
	f.keepFile(*reply)
	want := m.plain(commands.Message{Text: discordID.ReplaceAllStringFunc(reply.Text, m.Name)})
	if m.read(answer.Message.Content) == want {
		return nil
	}
	messages := m.Messages(m.caller.Guild, m.caller.Channel)
	first := slices.IndexFunc(messages, func(message discordtest.Message) bool { return message.ID == answer.Message.ID })
	if got, ok := m.awaitReply(answer.Message, messages[:first], want); !ok {
		return fmt.Errorf("the handler succeeded, but the answer is %s", got)
	}
	return nil
}

// awaitPosts keeps the bot's sender from running into the next line's time. Nothing signals that it has stored its last step.
func (f *discordFront) awaitPosts() {
	for began := time.Now(); time.Since(began) < patience; time.Sleep(time.Millisecond) {
		trackers, err := f.Store.StaleTrackers(f.stage.Now())
		f.must(err)
		posts, err := f.Store.WaitingPosts(f.stage.Now())
		if f.must(err); len(trackers)+len(posts) == 0 {
			return
		}
	}
	f.Fatal("the bot's posts were not delivered")
}

func (f *discordFront) complete(route commands.Route) time.Duration {
	options := optionsOf(route.Args)
	options[len(options)-1].Focused = true
	took, err := f.mirror.TimeAutocomplete(f.mirror.caller, route.Command, options...)
	f.must(err)
	return took
}
