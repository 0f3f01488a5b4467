package bot

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"lawspeaker/commands"
)

// trackerMark is the id of a tracker's container. Discord numbers other components from 1.
const trackerMark = 1000

// A sentMessage is one that an interaction brings: the one whose control was used, or the target of a context menu.
type sentMessage struct {
	ID      string                 `json:"id"`
	Flags   discordgo.MessageFlags `json:"flags"`
	Pinned  bool                   `json:"pinned"`
	Content string                 `json:"content"`
	// Components are seldom needed.
	Components json.RawMessage `json:"components"`
}

func (m *sentMessage) isPrivate() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }
func (m *sentMessage) isCard() bool    { return m.Flags&cardFlag != 0 }

// parts is empty if they cannot be read, as another application's may not be.
func (m *sentMessage) parts() (parts []component) {
	if json.Unmarshal(m.Components, &parts) != nil {
		return nil
	}
	return parts
}

func (m *sentMessage) text() string {
	text := m.Content
	for part := range everyPart(m.parts()) {
		text = commands.Lines(text, part.Content)
	}
	return text
}

// retiring gives the edit that disables the controls which a reply retires, if there are any.
// It leaves a tracker alone, since the edit could undo a newer drawing.
func (m *sentMessage) retiring(used commands.Route, reply commands.Reply) (edit page, ok bool) {
	parts := m.parts()
	if len(parts) == 0 || m.Pinned || parts[0].ID == trackerMark {
		return page{}, false
	}
	for part := range everyPart(parts) {
		part.nameFilesAgain()
		if part.CustomID != "" && !part.Disabled && reply.Retires(used, commands.DecodeRoute(part.CustomID, nil)) {
			part.Disabled, ok = true, true
		}
	}
	edit = page{Components: parts, Flags: m.Flags & cardFlag}
	if !m.isCard() {
		edit.Content = &m.Content
	}
	return edit, ok
}
