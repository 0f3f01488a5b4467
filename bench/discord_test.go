package bench_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

type discordFront struct {
	sceneWorld
	mirror *commandtest.Mirror
	// tracker is the one that the script pinned. Earlier counts the messages that each channel had before the scene.
	tracker string
	earlier map[string]int
	// accepted is the reply of the line's own handler, if that succeeded. Discord shows a refusal as it does any private reply.
	accepted atomic.Pointer[commands.Reply]
	// running counts the handlers under way, since a page tries other commands.
	running atomic.Int32
}

func newDiscordFront(t testing.TB, script []string) *discordFront {
	t.Helper()
	w := durableWorld(t, storage.Discord)
	f := &discordFront{sceneWorld: sceneWorld{SavedWorld: &commandtest.SavedWorld{World: w}}, earlier: map[string]int{}}
	// The handlers are wrapped in a catalog that no other world has.
	w.Catalog = all.Catalog()
	noting := func(run commands.Handler) commands.Handler {
		return func(c *commands.Context) (commands.Reply, error) {
			defer f.running.Add(-1)
			if f.running.Add(1) > 1 {
				return run(c)
			}
			return f.note(run(c))
		}
	}
	for _, command := range slices.Concat(w.Catalog.Commands(), w.Catalog.Pages) {
		command.Run = noting(command.Run)
		if prepare := command.Prepare; prepare != nil {
			command.Prepare = func(c *commands.Context) commands.Handler { return noting(prepare(c)) }
		}
	}
	f.mirror = commandtest.NewMirror(w)
	f.mirror.Visible = f.shown
	f.mirror.Turned = func() { f.accepted.Store(nil) }
	for _, line := range script {
		mustPlay(t, f, line)
	}
	for _, message := range f.mirror.Messages(console.FirstServer, fightChannel) {
		if message.Pinned {
			f.tracker = message.ID
		}
	}
	f.SavedWorld = w.Save(f.mirror.ID(console.FirstServer), f.mirror.ChannelID(console.FirstServer, f.mirror.Caller.Channel))
	f.savedAt = w.Stage.Now()
	return f
}

func (f *discordFront) note(reply commands.Reply, err error) (commands.Reply, error) {
	if work := reply.Later; work != nil {
		reply.Later = func() (commands.Reply, error) { return f.note(work()) }
	} else if err == nil {
		// A panel may be drawn after it.
		f.accepted.CompareAndSwap(nil, new(reply))
	}
	return reply, err
}

func (f *discordFront) begin() {
	f.Restore()
	clear(f.earlier)
	f.mirror.Caller = discordtest.Caller{User: console.FirstUser, Guild: console.FirstServer, Channel: fightChannel, ManageServer: true}
}

func (f *discordFront) play(line string) (time.Duration, error) {
	channel := f.mirror.Caller.Channel
	if _, known := f.earlier[channel]; !known {
		f.earlier[channel] = len(f.mirror.Here())
	}
	f.accepted.Store(nil)
	answer, err := f.mirror.Send(f.withFile(line))
	f.awaitPosts()
	if answer == nil || err != nil {
		return 0, err
	}
	return answer.Took, f.check(answer)
}

// shown is the tracker, and the scene's own messages in the channel.
func (f *discordFront) shown() (messages []discordtest.Message) {
	caller := f.mirror.Caller
	for at, message := range f.mirror.Messages(caller.Guild, caller.Channel) {
		if message.ID == f.tracker || at >= f.earlier[caller.Channel] {
			messages = append(messages, message)
		}
	}
	return messages
}

// check holds what Discord shows against what the handler said, since a command can still be refused after that.
// It waits for any further pages, which are not timed.
func (f *discordFront) check(answer *discordtest.Answer) error {
	asks := func(control discordtest.Control) bool { return commands.DecodeRoute(control.CustomID, nil).Asks() }
	reply := f.accepted.Load()
	// The dispatcher itself asks which options a form should have.
	if answer.Form != nil || (reply == nil && slices.ContainsFunc(answer.Message.Controls, asks)) {
		return nil
	}
	if reply == nil {
		return errors.New(answer.Message.Content)
	}
	f.keepFile(*reply)
	if got, ok := f.mirror.Reads(answer, *reply); !ok && !isFiled(answer.Message, *reply) {
		return fmt.Errorf("the handler succeeded, but the answer is %s", got)
	}
	return nil
}

// isFiled reports whether a reply too long for Discord's pages came as a file, with all its lines.
func isFiled(message discordtest.Message, reply commands.Reply) bool {
	lines := strings.Count(reply.AllText(), "\n") + 1
	return slices.ContainsFunc(message.Files, func(file discordtest.File) bool {
		return file.Name == "in-full.txt" && bytes.Count(file.Data, []byte("\n")) == lines
	})
}

// awaitPosts keeps the bot's sender from running into the next line's time. Nothing signals that it has stored its last step.
func (f *discordFront) awaitPosts() {
	for began := time.Now(); time.Since(began) < commandtest.Patience; time.Sleep(time.Millisecond) {
		trackers, err := f.Store.StaleTrackers(f.Stage.Now())
		f.Check(err)
		posts, err := f.Store.WaitingPosts(f.Stage.Now())
		f.Check(err)
		if len(trackers)+len(posts) == 0 {
			return
		}
	}
	f.Fatal("the bot's posts were not delivered")
}

func (f *discordFront) complete(route commands.Route) time.Duration {
	options := commandtest.OptionsOf(route.Args)
	options[len(options)-1].Focused = true
	took, err := f.mirror.TimeAutocomplete(f.mirror.Caller, route.Command, options...)
	f.Check(err)
	return took
}
