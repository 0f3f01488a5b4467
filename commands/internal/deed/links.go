package deed

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
)

// linkRank puts a list's button after Checks on the top page, and early on any other.
const linkRank = 75

// Links lead to a list: from the top page for a character to whom it matters, and otherwise from More.
// The list of magic is also reached from the page of spells, and every other list from that of magic.
func Links(label, page string, matters func(*panel.Panel) bool) []commands.Part {
	linkIf := func(wanted bool) func(*panel.Panel) {
		return func(p *panel.Panel) {
			if p.CanAct() && matters(p) == wanted {
				p.Offer(p.Open(label, page))
			}
		}
	}
	from := panel.Magic
	if page == panel.Magic {
		from = panel.Cast
	}
	return []commands.Part{
		panel.Part(panel.Top, linkRank, linkIf(true)), panel.Part(panel.More, linkRank, linkIf(false)),
		panel.Link(from, linkRank, label, page),
	}
}
