package bot

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"lawspeaker/commands"
)

// Discord's limits on a card.
const (
	maxComponents = 40
	maxCardText   = 4000
	maxFiles      = 10
)

// maxRepeatedRows are the most controls that stay on every page, since they could leave no room for the rest.
const maxRepeatedRows = 4

func fits(blocks ...[]block) bool {
	parts, files := assemble(slices.Concat(blocks...))
	// The container counts too.
	count, text := 1, 0
	for part := range everyPart(parts) {
		count++
		text += width(part.Content)
	}
	return count <= maxComponents && text <= maxCardText && len(files) <= maxFiles
}

// split shares blocks out among pages, each of which has a head and a foot besides.
func split(head, blocks, foot []block) (pages [][]block) {
	for len(blocks) > 0 {
		fitting := sort.Search(len(blocks), func(last int) bool { return !fits(head, blocks[:last+1], foot) })
		taken := max(1, fitting)
		pages, blocks = append(pages, blocks[:taken]), blocks[taken:]
	}
	return pages
}

func (c card) blocks() []block { return slices.Concat(c.heading, c.body, c.smallPrint, c.controls) }

// spill lays the card on as many messages as it needs.
func (c card) spill(blank page) (pages []page) {
	all := c.blocks()
	if fits(all) {
		return []page{c.draw(blank, all)}
	}
	for _, blocks := range split(nil, all, nil) {
		pages = append(pages, c.draw(blank, blocks))
	}
	return pages
}

// abridge keeps the heading, the controls and as much of the rest as fits. It gives up a section's buttons before its text.
func (c card) abridge(more string, blank page) page {
	if all := c.blocks(); fits(all) {
		return c.draw(blank, all)
	}
	kept, foot := c.heading, slices.Concat(c.smallPrint, c.controls[:min(len(c.controls), maxRows)])
	note := []block{{text: more}}
	for _, each := range c.body {
		if !fits(kept, []block{each}, note, foot) {
			each = block{text: each.text}
		}
		if !fits(kept, []block{each}, note, foot) {
			return c.draw(blank, slices.Concat(kept, note, foot))
		}
		kept = append(kept, each)
	}
	return c.draw(blank, slices.Concat(kept, foot))
}

// A bookmark is how many blocks there are from the top of a page to the card's end, or zero for the first page.
// It counts from the end because a command's result can stand at the top of a panel, and is gone when that is drawn again.
type bookmark int

// bookmarkPrefix follows a route in a control's id. commands.DecodeRoute ignores a part that has no name.
const bookmarkPrefix = "&="

func bookmarkIn(customID string) bookmark {
	_, digits, _ := strings.Cut(customID, bookmarkPrefix)
	// Any other id opens the first page.
	left, _ := strconv.Atoi(strings.TrimRight(digits, "&"))
	return bookmark(left)
}

func (b bookmark) button(label string, source commands.Route) component {
	button := renderButton(commands.Button{Label: label, Route: source})
	button.CustomID += bookmarkPrefix + strconv.Itoa(int(b))
	return button
}

// openAt draws one page, with buttons that run the card's source again for the others. It fails if those do not fit in an id.
func (c card) openAt(at bookmark, source commands.Route, blank page) (opened page, ok bool) {
	if all := c.blocks(); fits(all) {
		return c.draw(blank, all), true
	}
	flowing, repeated := slices.Concat(c.body, c.smallPrint), c.controls
	if len(repeated) > maxRepeatedRows {
		flowing, repeated = append(flowing, repeated...), nil
	}
	longest := bookmark(len(flowing)).button("", source)
	if width(longest.CustomID) > maxCustomID {
		return page{}, false
	}
	start := 0
	if at > 0 {
		start = max(0, len(flowing)-int(at))
	}
	room := append([]block{pager(len(flowing), len(flowing), longest, longest)}, repeated...)
	before, after := split(c.heading, flowing[:start], room), split(c.heading, flowing[start:], room)
	var buttons []component
	if len(before) > 0 {
		buttons = append(buttons, bookmark(len(flowing)-start+len(before[len(before)-1])).button("Previous page", source))
	}
	if len(after) > 1 {
		buttons = append(buttons, bookmark(len(flowing)-start-len(after[0])).button("Next page", source))
	}
	turning := pager(len(before)+1, len(before)+len(after), buttons...)
	return c.draw(blank, slices.Concat(c.heading, after[0], []block{turning}, repeated)), true
}

func pager(number, of int, buttons ...component) block {
	if len(buttons) == 0 {
		return block{}
	}
	return block{text: fmt.Sprintf("-# Page %d of %d", number, of), below: []component{row(buttons...)}}
}
