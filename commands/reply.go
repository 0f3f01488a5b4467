package commands

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// A Message is marked-up text with the controls that lead on from it.
type Message struct {
	Text    string       `json:"text"`
	Card    *Card        `json:"card,omitempty"`
	Menus   []Menu       `json:"menus,omitempty"`
	Buttons []Button     `json:"buttons,omitempty"`
	Files   []Attachment `json:"files,omitempty"`
	// Ping lists the only users whom the message may notify.
	Ping []table.UserID `json:"ping,omitempty"`
	// Source is a route that only reads, and gives the message again. The dispatcher sets it, for a front end that turns pages.
	Source *Route `json:"-"`
}

// An Attachment is a file that goes with a message.
type Attachment struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
	// Description is a picture's alt text.
	Description string `json:"description,omitempty"`
	// Bars are a chart in text, which the terminal has in place of Content.
	Bars string `json:"-"`
}

// Attach returns a file named after something, with nothing in the name that a file system or a link would act on.
func Attach(title, extension string, content []byte) Attachment {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return Attachment{Name: cmp.Or(strings.Join(words, "-"), "file") + "." + extension, Content: content}
}

// A Reply is what a command answers. Handlers return one, and never send it.
type Reply struct {
	Message
	// Private replies are for the caller alone. One takes the place of the private message whose control led to it.
	Private bool
	// Form is shown instead of the message.
	Form *Form
	Data Data
	// Steps are what the text tells of an account, with its details, as data. They are neither stored nor printed.
	Steps []Step
	// Record is what the journal keeps, if not simply the text.
	Record *Record
	// Later makes the real reply of a command that only reads, once the database is let go. It must not use the Tx.
	Later func() (Reply, error)

	// Again repeats a roll or a casting. The journal keeps it for the caller's panel, under its label.
	Again *Button
	// Spent retires the control that led here, for everyone. The command must still refuse a second press, which can be on its way.
	Spent bool
	// Answers are the options in which a spent control differs from the other answers to its question, which are retired with it.
	Answers []*Option

	// The dispatcher sets the rest.
	Refused bool
	// Panel takes the place of the page of /play whose control led to a public reply.
	Panel *Message
	// Notices are private messages that were waiting for this caller.
	Notices []Notice
	// ToGM means that the caller runs the channel's campaign.
	ToGM bool
	// CampaignsChanged means that the server may now play other games.
	CampaignsChanged bool
	// Mail means that there are posts or trackers to deliver.
	Mail bool
}

// A Record splits a result into what anyone may read in the log, and what only some may.
type Record struct {
	Public, Secret string
	SecretData     Data
	// Audience counts the command's author as the owner.
	Audience table.Audience
	// ForGM is the result with the foes' figures, if it has any.
	ForGM string
}

// Recorded is what the journal keeps of a reply.
func (r Reply) Recorded() Record {
	switch {
	case r.Record != nil:
		return *r.Record
	case r.Private:
		return Record{Secret: r.AllText(), Audience: table.OwnerAndGM}
	default:
		return Record{Public: r.AllText()}
	}
}

// Say returns a public reply of some lines. Empty lines are left out.
func Say(lines ...string) Reply { return Reply{Message: Message{Text: Lines(lines...)}} }

// Sayf returns a public reply of formatted text.
func Sayf(format string, args ...any) Reply { return Say(fmt.Sprintf(format, args...)) }

// Whisper is Say for the caller alone.
func Whisper(lines ...string) Reply {
	return Reply{Message: Message{Text: Lines(lines...)}, Private: true}
}

// OnlyForGM keeps a reply, and its place in the log, from the players. They read the notice there, or with none see no entry.
func (r Reply) OnlyForGM(notice string) Reply {
	r.Private, r.Record = true, &Record{Public: notice, Secret: r.AllText(), Audience: table.OnlyGM}
	return r
}

// Refuse returns the reply to a request that changed nothing. Reason may quote anything.
func Refuse(reason string) Reply {
	reply := Whisper(markup.CleanLines(reason))
	reply.Refused = true
	return reply
}
