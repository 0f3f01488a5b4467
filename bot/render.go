package bot

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

const (
	// maxRows is Discord's limit for a plain message.
	maxRows  = 5
	maxPings = 100
	// cardFlag is Components V2. A message that has it is made of components alone, and can never lose it.
	cardFlag discordgo.MessageFlags = 1 << 15
)

// A page is one message. It is always whole, since an edit keeps whatever it leaves out.
type page struct {
	// Content is null in a card.
	Content         *string                `json:"content"`
	Embeds          []struct{}             `json:"embeds,omitzero"`
	Components      []component            `json:"components"`
	AllowedMentions allowedMentions        `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
	Attachments     []upload               `json:"attachments,omitzero"`
}

type allowedMentions struct {
	// Parse is always empty, so that only Users can be notified.
	Parse [0]string      `json:"parse"`
	Users []table.UserID `json:"users,omitempty"`
}

// A renderer draws messages for one server. The zero value makes no command clickable.
type renderer struct {
	mentions *mentions
	server   string
}

// render lays a message out on pages, with its controls on the last. One that needs more than three becomes a summary and a file.
func (r renderer) render(message commands.Message, private bool) []page {
	pages := r.layOut(message, private)
	if len(pages) > maxPages {
		return r.layOut(summarize(message), private)
	}
	return pages
}

func (r renderer) layOut(message commands.Message, private bool) (pages []page) {
	blank := blankPage(message, private)
	if message.Card != nil {
		return r.cut(message).spill(blank)
	}
	for _, content := range r.paginate(message.Text, maxContent) {
		pages = append(pages, blank)
		pages[len(pages)-1].Content = &content
	}
	pages[len(pages)-1].Attachments = uploadsOf(message.Files)
	for rows := range slices.Chunk(rowsOf(message.Menus, message.Buttons), maxRows) {
		if len(pages[len(pages)-1].Components) > 0 {
			pages = append(pages, blank)
		}
		makeIDsUnique(rows)
		pages[len(pages)-1].Components = rows
	}
	return pages
}

func blankPage(message commands.Message, private bool) page {
	// A link in a note should not unfold into a preview.
	blank := page{Components: []component{}, Flags: discordgo.MessageFlagsSuppressEmbeds}
	for _, user := range message.Ping {
		// An imported campaign can name users of the terminal.
		if isID(string(user)) && len(blank.AllowedMentions.Users) < maxPings {
			blank.AllowedMentions.Users = append(blank.AllowedMentions.Users, user)
		}
	}
	if private {
		blank.Flags |= discordgo.MessageFlagsEphemeral
	}
	return blank
}

// renderPrivate keeps a card to one message that turns its pages, if a command can draw it again.
func (r renderer) renderPrivate(message commands.Message, at bookmark) []page {
	if message.Card != nil && message.Source != nil {
		if turning, ok := r.cut(message).openAt(at, *message.Source, blankPage(message, true)); ok {
			return []page{turning}
		}
	}
	return r.render(message, true)
}

// renderTracker keeps to one page. It is always a card, since the message that it replaces may be one.
func (r renderer) renderTracker(message commands.Message) page {
	more := "… and more: see " + r.renderCode("/combat status")
	tracker := r.cut(asCard(message)).abridge(more, blankPage(message, false))
	tracker.Components[0].ID = trackerMark
	return tracker
}

// asCard is for a message that takes the place of a card.
func asCard(message commands.Message) commands.Message {
	if message.Card == nil {
		message.Card = &commands.Card{}
	}
	return message
}

func (p page) isCard() bool { return p.Flags&cardFlag != 0 }

// asEdit clears what the message had before. It leaves out who sees it, which is fixed when a message is made.
func (p page) asEdit() page {
	p.Flags &= cardFlag
	p.Embeds = []struct{}{}
	p.Attachments = append([]upload{}, p.Attachments...)
	return p
}

func (p page) once(nonce string) page {
	p.Nonce, p.EnforceNonce = nonce, true
	return p
}
