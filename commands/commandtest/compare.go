package commandtest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Play returns who was notified, and how Discord differed from the terminal if it did.
func (m *Mirror) Play(line string, want console.Outcome) (pinged []string, problem string) {
	before := m.Here()
	var answer *discordtest.Answer
	var err error
	faces := m.faces
	// The commands of a server's second game come after the reply that begins its campaign.
	m.WaitFor(line+" to be offered", Patience, func() bool {
		m.faces = faces
		answer, err = m.send(line, want.Refused)
		return want.Refused || !errors.Is(err, discordtest.ErrNotOffered)
	})
	switch {
	case err != nil && (!want.Refused || errors.Is(err, discordtest.ErrUnanswered)):
		return nil, err.Error()
	case answer == nil:
	case (answer.Form != nil) != (want.Form != nil):
		return nil, "only one side opened a form"
	case answer.Form != nil:
		problem = compareForms(answer.Form, want.Form)
	default:
		pinged, problem = m.compareAnswer(answer, want.Reply)
	}
	if problem != "" {
		return nil, problem
	}
	for _, post := range want.Posts {
		pinged = append(pinged, m.awaitPost(before, m.plain(post.AllText()))...)
	}
	slices.Sort(pinged)
	return slices.Compact(pinged), ""
}

func compareForms(got *discordtest.Form, want *commands.Form) (problem string) {
	asked := prose.Each(got.Fields, func(field discordtest.Field) string { return fmt.Sprint(field.CustomID, " ", len(field.Choices)) })
	for at, field := range want.Fields {
		isYesOrNo := at < len(asked) && got.Fields[at].Kind == discordtest.RadioField && got.Fields[at].CustomID == field.Option.Name
		if !isYesOrNo && !slices.Contains(asked, fmt.Sprint(field.Option.Name, " ", len(field.Choices))) {
			return fmt.Sprintf("the form has the fields and numbers of choices %q", asked)
		}
	}
	return ""
}

func (m *Mirror) compareAnswer(answer *discordtest.Answer, want commands.Reply) (pinged []string, problem string) {
	if !answer.Updated && !answer.Deferred && answer.Message.Private != want.Private {
		return nil, "its privacy differs"
	}
	first, problem := m.compare(answer, want.Message, want.Private)
	if problem == "" && want.Panel != nil {
		_, problem = m.compare(answer, *want.Panel, true)
	}
	return first.Pinged, problem
}

// compare waits for all the pages of one message of an answer.
func (m *Mirror) compare(answer *discordtest.Answer, want commands.Message, private bool) (first discordtest.Message, problem string) {
	text := m.plain(want.AllText())
	var got view
	isWhole := func() bool { return got.shows(text) && len(got.lacks(want)) == 0 }
	m.WaitFor(fmt.Sprintf("all of %s, with its controls and files", want.AllText()), Patience, func() bool {
		got = view{}
		for _, message := range m.partsOf(answer, private) {
			if got.pages == nil || !isWhole() {
				m.look(&got, message)
			}
		}
		return got.pages != nil && (isWhole() || !strings.HasPrefix(text, got.text))
	})
	switch first = got.pages[0]; {
	case !got.shows(text):
		return first, "the message is\n" + strings.Join(prose.Each(got.pages, contentOf), "\n")
	case want.Card != nil && !first.Layout, want.Card == nil && first.Layout && !answer.Updated:
		return first, "only one side shows a card"
	default:
		return first, ""
	}
}

func contentOf(message discordtest.Message) string { return message.Content }

// partsOf lists the public or the private messages of an answer so far. A public one that was updated has only had a control retired.
func (m *Mirror) partsOf(answer *discordtest.Answer, private bool) (parts []discordtest.Message) {
	if answer.Updated && answer.Message.Private {
		parts = append(parts, answer.Message)
	}
	return table.Filter(append(parts, m.Replies(answer)...), func(message discordtest.Message) bool { return message.Private == private })
}

// A view is what a person finds in some messages, after turning all their pages.
type view struct {
	pages []discordtest.Message
	text  string
	// labels are those of buttons and choices.
	labels []string
	files  int
}

func (v *view) shows(text string) bool { return v.text == text }

// lacks lists the controls and files of a message that are missing. Discord may have cut a label.
func (v *view) lacks(want commands.Message) (missing []string) {
	labels := prose.Each(want.AllButtons(), func(button commands.Button) string { return button.Label })
	for _, menu := range want.Menus {
		labels = append(labels, prose.Each(menu.Choices, func(choice commands.Choice) string { return choice.Label })...)
	}
	for _, label := range labels {
		isShown := func(shown string) bool {
			return strings.HasPrefix(markup.Clean(label), strings.TrimSuffix(shown, "…"))
		}
		if !slices.ContainsFunc(v.labels, isShown) {
			missing = append(missing, label)
		}
	}
	if v.files < len(want.Files) {
		missing = append(missing, "a file")
	}
	return missing
}

var (
	pageNumber  = regexp.MustCompile(`(?m)^-# Page \d+ of \d+$`)
	cardHeading = regexp.MustCompile(`^### .*`)
)

// look adds a message to a view, and leaves it at its first page.
func (m *Mirror) look(v *view, message discordtest.Message) {
	m.readPage(v, message, message.Content)
	for m.turn(&message, nextPage) {
		m.readPage(v, message, cardHeading.ReplaceAllString(message.Content, ""))
	}
	for m.turn(&message, previousPage) {
		continue
	}
}

// readPage reads the file that a long message comes in, in place of its summary.
func (m *Mirror) readPage(v *view, page discordtest.Message, content string) {
	v.pages = append(v.pages, page)
	text := m.read(pageNumber.ReplaceAllString(content, ""))
	for _, file := range page.Files {
		if strings.HasPrefix(file.Name, "in-full") {
			text = m.plain(discordID.ReplaceAllStringFunc(string(file.Data), m.Name))
		} else {
			v.files++
		}
	}
	v.text += text
	for _, control := range page.Controls {
		if isButton(control) {
			v.labels = append(v.labels, control.Label)
		}
		v.labels = append(v.labels, prose.Each(control.Choices, func(choice discordtest.Choice) string { return choice.Name })...)
	}
}

var discordID = regexp.MustCompile(`\d{17,}`)

// Reads reports whether an answer shows a handler's reply, whose mentions have ids. The dispatcher may have added to it.
func (m *Mirror) Reads(answer *discordtest.Answer, reply commands.Reply) (got string, ok bool) {
	want := m.plain(discordID.ReplaceAllStringFunc(reply.AllText(), m.Name))
	var seen view
	m.WaitFor("the rest of the reply", Patience, func() bool {
		seen = view{}
		parts := m.Replies(answer)
		if answer.Updated {
			parts = append(parts, answer.Message)
		}
		for _, message := range parts {
			m.look(&seen, message)
		}
		isOnlyUpdated := answer.Updated && len(parts) == 1
		return strings.Contains(seen.text, want) || (!isOnlyUpdated && !strings.HasPrefix(want, seen.text))
	})
	return strings.Join(prose.Each(seen.pages, contentOf), "\n"), strings.Contains(seen.text, want)
}

// awaitPost waits for a new post, or an edited one, in any channel that the transcript may have used.
func (m *Mirror) awaitPost(before []discordtest.Message, want string) (pinged []string) {
	isFresh := func(message discordtest.Message) bool {
		isSame := func(old discordtest.Message) bool { return old.ID == message.ID && old.Edits == message.Edits }
		return message.Posted && !slices.ContainsFunc(before, isSame)
	}
	m.WaitFor("the post "+want, Patience, func() bool {
		for _, channel := range []string{m.Caller.Channel, console.FirstChannel} {
			fresh := table.Filter(m.Messages(m.Caller.Guild, channel), isFresh)
			for at, message := range fresh {
				if m.beginsPost(fresh[at:], want) {
					pinged = message.Pinged
					return true
				}
			}
		}
		return false
	})
	return pinged
}

// beginsPost reports whether the first few of some messages say a text, or the first is a tracker that had to cut it short.
func (m *Mirror) beginsPost(messages []discordtest.Message, want string) bool {
	if shown, _, isCut := strings.Cut(messages[0].Content, "… and more: see"); isCut {
		return strings.HasPrefix(want, m.read(shown))
	}
	var seen view
	for _, message := range messages {
		m.readPage(&seen, message, message.Content)
		if seen.shows(want) {
			return true
		}
	}
	return false
}

// plain is a message's text in the terminal, without the spacing that pages change.
func (m *Mirror) plain(marked string) string {
	return squeeze(Print(m.t, console.Outcome{Reply: commands.Say(marked)}).Text)
}

func squeeze(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "ˋ", "`")), "")
}

var markdown = regexp.MustCompile("(?m)`[^`]*`|\\\\.|<(@&|@|#|t:)(\\d+)(?::F>, <t:\\d+:R|:R)?>|<(/[^:>]+):\\d+>|^(?:###|-#) |[*_~|]")

// read is what a person sees of Discord's Markdown. A character that should have been escaped goes missing.
func (m *Mirror) read(content string) string {
	return squeeze(markdown.ReplaceAllStringFunc(content, func(token string) string {
		parts := markdown.FindStringSubmatch(token)
		kind, id, command := parts[1], parts[2], parts[3]
		switch {
		case token[0] == '`':
			return strings.Trim(token, "`")
		case token[0] == '\\':
			return token[1:]
		case kind == "t:":
			seconds, _ := strconv.ParseInt(id, 10, 64)
			return time.Unix(seconds, 0).UTC().Format("Mon 2 Jan 2006 15:04 UTC")
		case kind != "":
			return kind[:1] + m.Name(id)
		default:
			return command
		}
	}))
}
