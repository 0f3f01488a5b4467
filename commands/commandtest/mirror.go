package commandtest

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lawspeaker/bot"
	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
)

// Patience is how long to wait for what should take no time, on a busy machine: CI builds and runs several packages at once.
const Patience = 90 * time.Second

// A Mirror plays the terminal's lines through the bot, discordgo and the stand-in.
type Mirror struct {
	*discordtest.Server
	Caller discordtest.Caller
	// Status is nil if the bot is another process.
	Status *bot.Status
	// Visible lists the messages whose controls can be used. It is Here unless it is set.
	Visible func() []discordtest.Message
	// Turned, if set, is called after each page that is turned in search of a control.
	Turned func()

	t testing.TB
	// world is nil if the bot is another process, whose dice and clock cannot be set.
	world *World
	roles map[string][]string
	faces []int
	form  *discordtest.Form
	// undone is set once /undo may have given a retired button its use back.
	undone bool
}

// NewMirror runs a world's bot until the test ends, and sits down as the GM.
func NewMirror(w *World) *Mirror {
	w.Helper()
	m, _ := MirrorAt(discordtest.Start(w.TB), w)
	return m
}

// MirrorAt runs a world's bot until it is stopped, or the test ends.
func MirrorAt(discord *discordtest.Server, w *World) (m *Mirror, stop func()) {
	w.Helper()
	api, err := url.Parse(discord.URL())
	w.Check(err)
	config := bot.Config{Token: discordtest.Token, API: api, Dispatcher: w.Dispatcher, Log: w.Dispatcher.Log, Ready: func(string) {}}
	config.Status = new(bot.Status)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- bot.Run(ctx, config) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			w.Error(err)
		}
	})
	w.Cleanup(stop)
	discord.WaitReady()
	m = Seat(w.TB, discord, console.FirstUser)
	m.world, m.Status = w, config.Status
	return m, stop
}

// Seat sits a user down in the first channel, with a bot that is already running.
func Seat(t testing.TB, discord *discordtest.Server, user string) *Mirror {
	t.Helper()
	caller := discordtest.Caller{User: user, Guild: console.FirstServer, Channel: console.FirstChannel}
	caller.ManageServer = user == console.FirstUser
	return &Mirror{Server: discord, Caller: caller, t: t, roles: map[string][]string{}}
}

// Send plays a line as the terminal would read it. There is no answer to a line that Discord never sees.
func (m *Mirror) Send(line string) (*discordtest.Answer, error) { return m.send(line, false) }

// send is told if the terminal refused the line, which must then not change who plays, where or when.
func (m *Mirror) send(line string, refused bool) (*discordtest.Answer, error) {
	if m.faces != nil {
		m.world.Stage.Show(m.faces)
		m.faces = nil
		defer m.world.Stage.Show(nil)
	}
	answer, err := m.interpret(line, refused)
	if answer != nil && answer.Form != nil {
		m.form = answer.Form
	}
	return answer, err
}

func (m *Mirror) interpret(line string, refused bool) (*discordtest.Answer, error) {
	word, rest, _ := strings.Cut(line, " ")
	switch {
	case word == ":press":
		return m.use(func(control discordtest.Control) ([]string, bool) {
			return nil, isButton(control) && control.Label == rest
		})
	case word == ":pick":
		return m.pick(rest)
	case word == ":form" && m.form != nil:
		return m.fill(rest)
	case word == ":context":
		return m.useShortcut(rest)
	case word[0] != ':':
		route, err := console.ParseCommand(m.catalog(), Resolve(line))
		if err != nil {
			return nil, err
		}
		return m.command(route)
	case refused:
		return nil, nil
	default:
		return nil, m.direct(word, rest)
	}
}

// command waits for a new campaign's commands, which on a busy machine can come after its reply.
func (m *Mirror) command(route commands.Route) (*discordtest.Answer, error) {
	answer, err := m.Command(m.Caller, route.Command, OptionsOf(route.Args)...)
	m.undone = m.undone || route.Command == "undo"
	founds := slices.Contains([]string{"campaign new", "campaign sample", "campaign import"}, route.Command)
	if founds && err == nil && answer.Form == nil && !answer.Message.Private {
		m.WaitFor("the server's commands", Patience, func() bool { return m.Registrations(m.Caller.Guild) > 0 })
	}
	return answer, err
}

// direct sets who plays, where, when and with what dice.
func (m *Mirror) direct(word, rest string) (err error) {
	switch word {
	case ":as":
		m.Caller.User, m.Caller.ManageServer = rest, rest == console.FirstUser
	case ":role":
		m.roles[m.Caller.User] = append(m.roles[m.Caller.User], rest)
	case ":server":
		m.Caller.Guild = rest
	case ":channel":
		m.Caller.Channel = rest
	case ":dice":
		m.faces, err = dice.ParseFaces(rest)
	case ":time":
		var to time.Time
		to, err = time.Parse(time.RFC3339, rest)
		if err == nil {
			err = m.world.Stage.Advance(context.Background(), m.world.Dispatcher, to)
		}
	}
	m.Caller.Roles = m.roles[m.Caller.User]
	return err
}

// OptionsOf gives args as Discord's client would send them.
func OptionsOf(args []commands.Arg) []discordtest.Option {
	options := make([]discordtest.Option, len(args))
	for i, arg := range args {
		options[i] = discordtest.Option{Name: arg.Name, Value: arg.Value, File: arg.File}
	}
	return options
}
