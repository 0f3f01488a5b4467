package commands

import (
	"strings"

	"lawspeaker/commands/markup"
)

// maxRepeatable is how many of a caller's rolls and castings are remembered.
const maxRepeatable = 40

// encodeAgain is how the journal keeps a Reply.Again. It is empty for none.
func encodeAgain(again *Button) string {
	if again == nil || !again.Route.Fits() {
		return ""
	}
	return markup.Clean(again.Label) + "\n" + again.Route.Encode()
}

// Repeatable lists the caller's recent rolls and castings in the campaign, newest first, each as the button that repeats it.
func (c *Context) Repeatable() (recent []Button) {
	for _, kept := range c.Tx.Repeatable(c.User, maxRepeatable) {
		label, id, _ := strings.Cut(kept, "\n")
		recent = append(recent, Button{Label: label, Route: DecodeRoute(id, nil)})
	}
	return recent
}
