package commandtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"lawspeaker/bot"
	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table/names"
)

// Patience is how long to wait for what should take no time, on a busy machine.
const Patience = 10 * time.Second

// A Mirror plays the terminal's lines through the bot, discordgo and the stand-in.
type Mirror struct {
	*discordtest.Server
	Caller discordtest.Caller
	// Status is nil if the bot is another process.
	Status *bot.Status
	// Visible lists the messages whose controls can be used. It is Here unless it is set.
	Visible func() []discordtest.Message

	t testing.TB
	// world is nil if the bot is another process, whose dice and clock cannot be set.
	world *World
	roles map[string][]string
	faces []int
	form  *discordtest.Form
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

// Play returns who was notified, and how Discord differed from the terminal if it did.
func (m *Mirror) Play(line string, want console.Outcome) (pinged []string, problem string) {
	before := m.Here()
	answer, err := m.send(line, want.Refused)
	switch {
	case err != nil && (!want.Refused || errors.Is(err, discordtest.ErrUnanswered)):
		return nil, err.Error()
	case answer == nil:
	case (answer.Form != nil) != (want.Form != nil):
		return nil, "only one side opened a form"
	case answer.Form != nil:
	case answer.Message.Private != want.Private:
		return nil, "its privacy differs"
	default:
		if got, ok := m.awaitReply(answer.Message, before, m.plain(want.Text)); !ok {
			return nil, "the reply is\n" + got
		}
		pinged = answer.Message.Pinged
		for _, file := range want.Files {
			m.WaitFor("the file "+file.Name, Patience, func() bool {
				return slices.ContainsFunc(m.Here(), func(message discordtest.Message) bool {
					return len(message.Files) > 0 && message.Files[0].Name == file.Name && message.Private == want.Private
				})
			})
		}
	}
	for _, post := range want.Posts {
		pinged = append(pinged, m.awaitPost(before, m.plain(post.Text))...)
	}
	slices.Sort(pinged)
	return slices.Compact(pinged), ""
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
	case word == ":press" || word == ":pick":
		return m.use(line)
	case word == ":form" && m.form != nil:
		var fields []*commands.Option
		for _, field := range m.form.Fields {
			fields = append(fields, &commands.Option{Name: field.CustomID})
		}
		args, err := console.ParseArgs(fields, rest)
		if err != nil {
			return nil, err
		}
		return m.Submit(m.Caller, m.form, OptionsOf(args)...)
	case word[0] != ':':
		route, err := console.ParseCommand(Catalog(), Resolve(line))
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

// use presses the newest button with a label, or picks from the newest menu that has the choices.
func (m *Mirror) use(line string) (*discordtest.Answer, error) {
	visible := m.Here
	if m.Visible != nil {
		visible = m.Visible
	}
	word, labels, _ := strings.Cut(line, " ")
	menu := word == ":pick"
	for _, message := range slices.Backward(visible()) {
		if message.Private && message.For != m.Caller.User {
			continue
		}
		for _, control := range message.Controls {
			var values []string
			for _, label := range names.Split(labels) {
				if at := slices.IndexFunc(control.Choices, func(c discordtest.Choice) bool { return c.Name == label }); at >= 0 {
					values = append(values, control.Choices[at].Value)
				}
			}
			if (menu && len(values) == len(names.Split(labels))) || (!menu && control.Choices == nil && control.Label == labels) {
				return m.Press(m.Caller, message, control.CustomID, values...)
			}
		}
	}
	return nil, fmt.Errorf("nothing here is labelled %q", labels)
}

// Reads reports whether a reply, with its further pages, shows a handler's text, whose mentions have ids.
func (m *Mirror) Reads(first discordtest.Message, text string) (got string, ok bool) {
	want := m.plain(discordID.ReplaceAllStringFunc(text, m.Name))
	// A guard may add to it.
	if strings.HasPrefix(m.read(first.Content), want) {
		return first.Content, true
	}
	messages := m.Here()
	at := slices.IndexFunc(messages, func(message discordtest.Message) bool { return message.ID == first.ID })
	return m.awaitReply(first, messages[:at], want)
}

var discordID = regexp.MustCompile(`\d{17,}`)

// awaitReply gathers the pages of a reply, which may follow its first, or reads the file that a long one comes in.
func (m *Mirror) awaitReply(first discordtest.Message, before []discordtest.Message, want string) (got string, ok bool) {
	if len(first.Files) > 0 && strings.HasPrefix(first.Files[0].Name, "in-full") {
		whole := discordID.ReplaceAllStringFunc(string(first.Files[0].Data), m.Name)
		return whole, m.plain(whole) == want
	}
	m.WaitFor("the rest of the reply", Patience, func() bool {
		got = first.Content
		for _, message := range m.Here()[len(before):] {
			if !message.Posted && message.ID != first.ID && len(m.read(got)) < len(want) {
				got += "\n" + message.Content
			}
		}
		return m.read(got) == want || !strings.HasPrefix(want, m.read(got))
	})
	return got, m.read(got) == want
}

// awaitPost waits for a new post, or an edited one, in any channel that the transcript may have used.
func (m *Mirror) awaitPost(before []discordtest.Message, want string) (pinged []string) {
	m.WaitFor("the post "+want, Patience, func() bool {
		for _, channel := range []string{m.Caller.Channel, console.FirstChannel} {
			for _, message := range m.Messages(m.Caller.Guild, channel) {
				shown, _, _ := strings.Cut(message.Content, "… and more")
				stale := slices.ContainsFunc(before, func(old discordtest.Message) bool {
					return old.ID == message.ID && old.Edits == message.Edits
				})
				text := m.read(shown)
				isCut := len(shown) > 1500 && strings.HasPrefix(want, text)
				if message.Posted && !stale && (text == want || isCut) {
					pinged = message.Pinged
					return true
				}
			}
		}
		return false
	})
	return pinged
}

// plain is a message's text in the terminal, without the spacing that pages change.
func (m *Mirror) plain(marked string) string {
	text := Print(m.t, console.Outcome{Reply: commands.Say(marked)}).Text
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "ˋ", "`")), "")
}

var markdown = regexp.MustCompile("`[^`]*`|\\\\.|<(@&|@|#|t:)(\\d+)(:F)?>|[*_~|]")

// read is what a person sees of Discord's Markdown. A character that should have been escaped goes missing.
func (m *Mirror) read(content string) string {
	text := markdown.ReplaceAllStringFunc(content, func(token string) string {
		parts := markdown.FindStringSubmatch(token)
		switch {
		case token[0] == '`':
			return strings.Trim(token, "`")
		case token[0] == '\\':
			return token[1:]
		case parts[1] == "t:":
			seconds, _ := strconv.ParseInt(parts[2], 10, 64)
			return time.Unix(seconds, 0).UTC().Format("Mon 2 Jan 2006 15:04 UTC")
		case parts[1] != "":
			return parts[1][:1] + m.Name(parts[2])
		default:
			return ""
		}
	})
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "ˋ", "`")), "")
}
