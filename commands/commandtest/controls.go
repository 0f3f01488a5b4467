package commandtest

import (
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// The buttons that only Discord has, on a card that outgrows a message.
const (
	nextPage     = "Next page"
	previousPage = "Previous page"
)

var errNoControl = errors.New("nothing here has exactly that label")

// An operation gives the values with which to use a control, if it is the one wanted.
type operation func(discordtest.Control) (values []string, ok bool)

func isButton(control discordtest.Control) bool { return control.Choices == nil && !control.OfMembers }

// newestFirst lists what the caller sees. As in the terminal, a private message that has been redrawn counts as new.
func (m *Mirror) newestFirst() []discordtest.Message {
	visible := m.Here
	if m.Visible != nil {
		visible = m.Visible
	}
	seen := slices.DeleteFunc(visible(), func(message discordtest.Message) bool { return message.Private && message.For != m.Caller.User })
	slices.Reverse(seen)
	slices.SortStableFunc(seen, func(a, b discordtest.Message) int { return b.Drawn.Compare(a.Drawn) })
	return seen
}

// use works the newest control that is wanted, which fails if it is retired. It leafs through the newest message for it.
func (m *Mirror) use(wanted operation) (*discordtest.Answer, error) {
	for at, message := range m.newestFirst() {
		for page := range m.leaf(message, at == 0) {
			for _, control := range page.Controls {
				if values, ok := wanted(control); ok {
					return m.work(page, control, values)
				}
			}
		}
	}
	return nil, errNoControl
}

// work presses a retired button only after an undo, when the terminal can use it again. It does so as a client that missed the edit.
func (m *Mirror) work(page discordtest.Message, control discordtest.Control, values []string) (*discordtest.Answer, error) {
	if control.Disabled && m.undone {
		return m.Press(m.Caller, page, control.CustomID+"&")
	}
	return m.Press(m.Caller, page, control.CustomID, values...)
}

// leaf yields a message as it stands and then, if it may turn them, all its pages from the first.
func (m *Mirror) leaf(message discordtest.Message, mayTurn bool) iter.Seq[discordtest.Message] {
	return func(yield func(discordtest.Message) bool) {
		if !yield(message) || !mayTurn {
			return
		}
		for _, direction := range []string{previousPage, nextPage} {
			for m.turn(&message, direction) {
				if !yield(message) {
					return
				}
			}
		}
	}
}

// turn reports whether the message had a page in that direction.
func (m *Mirror) turn(message *discordtest.Message, direction string) bool {
	at := slices.IndexFunc(message.Controls, func(control discordtest.Control) bool { return control.Label == direction })
	if at < 0 {
		return false
	}
	answer, err := m.Press(m.Caller, *message, message.Controls[at].CustomID)
	if err != nil || !answer.Updated {
		m.t.Fatalf("%s was not shown in place: %+v, %v", direction, answer, err)
	}
	*message = answer.Message
	if m.Turned != nil {
		m.Turned()
	}
	return true
}

// pick takes the labels or values of choices, or the names of members. Those need an @ if another menu has such a choice.
func (m *Mirror) pick(typed string) (*discordtest.Answer, error) {
	ofMembers := func(control discordtest.Control) ([]string, bool) {
		return prose.Each(names.Split(typed), memberName), control.OfMembers
	}
	if strings.HasPrefix(typed, "@") {
		return m.use(ofMembers)
	}
	answer, err := m.use(func(control discordtest.Control) ([]string, bool) { return valuesAmong(control.Choices, typed) })
	if errors.Is(err, errNoControl) {
		return m.use(ofMembers)
	}
	return answer, err
}

func memberName(typed string) string { return strings.ToLower(strings.TrimPrefix(typed, "@")) }

func valuesAmong(choices []discordtest.Choice, typed string) (values []string, ok bool) {
	find := func(text string) int {
		return slices.IndexFunc(choices, func(c discordtest.Choice) bool { return strings.EqualFold(c.Name, text) || c.Value == text })
	}
	wanted := names.Split(typed)
	if find(typed) >= 0 {
		wanted = []string{typed}
	}
	for _, each := range wanted {
		at := find(each)
		if at < 0 {
			return nil, false
		}
		values = append(values, choices[at].Value)
	}
	return values, len(values) > 0
}

// fill submits the latest form.
func (m *Mirror) fill(typed string) (*discordtest.Answer, error) {
	var options []*commands.Option
	for _, field := range m.form.Fields {
		options = append(options, &commands.Option{Name: field.CustomID})
	}
	args, err := console.ParseArgs(options, Resolve(typed))
	if err != nil {
		return nil, err
	}
	var answers []discordtest.Option
	for _, arg := range args {
		at := slices.IndexFunc(options, func(option *commands.Option) bool { return option.Name == arg.Name })
		given, err := answerTo(m.form.Fields[at], arg.Value)
		if err != nil {
			return nil, err
		}
		answers = append(answers, given...)
	}
	return m.Submit(m.Caller, m.form, answers...)
}

// answerTo turns what is typed in the terminal into what a user does to a field on Discord.
func answerTo(field discordtest.Field, typed string) (given []discordtest.Option, err error) {
	answer := discordtest.Option{Name: field.CustomID, Value: typed}
	if chosen, ok := valuesAmong(field.Choices, typed); ok {
		for _, value := range chosen {
			given = append(given, discordtest.Option{Name: field.CustomID, Value: value})
		}
		return given, nil
	}
	switch field.Kind {
	case discordtest.MemberField, discordtest.RoleField:
		answer.Value = memberName(typed)
	case discordtest.CheckboxField:
		answer.Value = strconv.FormatBool(slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(typed)))
	case discordtest.FileField:
		answer.Value = filepath.Base(typed)
		answer.File, err = os.ReadFile(typed)
	default:
	}
	return []discordtest.Option{answer}, err
}

// useShortcut takes an entry of a context menu, a colon, and a member's name or a message's text.
func (m *Mirror) useShortcut(typed string) (*discordtest.Answer, error) {
	entry, target, _ := strings.Cut(typed, ":")
	target = strings.TrimSpace(target)
	isOnMessage := func(shortcut commands.Shortcut) bool { return shortcut.Label == entry && shortcut.OnMessage }
	if slices.ContainsFunc(m.catalog().Shortcuts(), isOnMessage) {
		return m.OnChat(m.Caller, entry, target)
	}
	return m.OnMember(m.Caller, entry, memberName(target))
}

func (m *Mirror) catalog() *commands.Catalog {
	if m.world == nil {
		return Catalog()
	}
	return m.world.Catalog
}
