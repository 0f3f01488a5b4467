package bot

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
)

const (
	// blockText leaves room on a page for two blocks, a heading and the page's number.
	blockText     = 1800
	headingLength = 150
)

var accentColors = map[commands.Accent]int{commands.Good: 0x3BA55D, commands.Waiting: 0xF0B232, commands.Bad: 0xDA373C}

// A card is a message cut into blocks, ready to be laid on pages.
type card struct {
	accent                              int
	heading, body, smallPrint, controls []block
}

// A block is a part of a card that stays on one page.
type block struct {
	// text is Markdown. It continues the text before it, which saves a component, unless it stands apart.
	text   string
	apart  bool
	beside *component
	below  []component
	files  []commands.Attachment
}

func (r renderer) cut(message commands.Message) card {
	files, source := referable(message.Files), message.Card
	c := card{accent: accentColors[source.Accent]}
	if heading := markup.Headline(source.Heading, headingLength); heading != "" {
		c.heading = r.textBlocks("### ", heading)
	}
	shown := make([]bool, len(files))
	for _, section := range source.Sections {
		var picture *commands.Attachment
		at := slices.IndexFunc(message.Files, func(file commands.Attachment) bool { return file.Name == section.Picture })
		if at >= 0 && isPicture(files[at]) {
			picture, shown[at] = &files[at], true
		}
		c.body = append(c.body, r.sectionBlocks(section, picture)...)
	}
	c.body = append(c.body, r.textBlocks("", message.Text)...)
	for at, file := range files {
		if !shown[at] {
			c.body = append(c.body, fileBlock(file))
		}
	}
	c.smallPrint = r.textBlocks("-# ", source.SmallPrint)
	c.controls = rowBlocks(rowsOf(message.Menus, message.Buttons))
	return c
}

// textBlocks starts each line with a prefix.
func (r renderer) textBlocks(prefix, marked string) (blocks []block) {
	for _, text := range r.paginate(marked, blockText) {
		if strings.TrimSpace(text) == "" {
			continue
		}
		if prefix != "" {
			text = prefix + strings.ReplaceAll(commands.Lines(strings.Split(text, "\n")...), "\n", "\n"+prefix)
		}
		blocks = append(blocks, block{text: text})
	}
	return blocks
}

func rowBlocks(rows []component) (blocks []block) {
	for _, each := range rows {
		blocks = append(blocks, block{below: []component{each}})
	}
	return blocks
}

func fileBlock(file commands.Attachment) block {
	return block{below: []component{display(file)}, files: []commands.Attachment{file}}
}

// sectionBlocks puts a picture beside the text, or else a single button.
func (r renderer) sectionBlocks(section commands.Section, picture *commands.Attachment) []block {
	blocks, buttons := r.textBlocks("", section.AllText()), section.Buttons
	if len(blocks) == 0 {
		// Nothing can stand beside no text.
		if picture != nil {
			blocks = append(blocks, fileBlock(*picture))
		}
		return append(blocks, rowBlocks(rowsOf(nil, buttons))...)
	}
	first := &blocks[0]
	first.apart = section.Heading != ""
	switch {
	case picture != nil:
		first.beside, first.files = new(thumbnail(*picture)), []commands.Attachment{*picture}
	case len(buttons) == 1:
		first.beside, buttons = new(renderButton(buttons[0])), nil
	}
	rows := rowsOf(nil, buttons)
	attached := min(1, len(rows))
	blocks[len(blocks)-1].below = rows[:attached]
	return append(blocks, rowBlocks(rows[attached:])...)
}

// assemble gives the components of some blocks, and their files.
func assemble(blocks []block) (parts []component, files []commands.Attachment) {
	for _, each := range blocks {
		last := len(parts) - 1
		switch {
		case each.beside != nil:
			beside := *each.beside
			parts = append(parts, component{Type: sectionComponent, Components: []component{textDisplay(each.text)}, Accessory: &beside})
		case each.text == "":
		case !each.apart && last >= 0 && parts[last].Type == textComponent:
			parts[last].Content += "\n" + each.text
		default:
			parts = append(parts, textDisplay(each.text))
		}
		parts = append(parts, each.below...)
		for _, file := range each.files {
			if !slices.ContainsFunc(files, func(earlier commands.Attachment) bool { return earlier.Name == file.Name }) {
				files = append(files, file)
			}
		}
	}
	return parts, files
}

// draw puts blocks that fit on a page.
func (c card) draw(on page, blocks []block) page {
	parts, files := assemble(blocks)
	if len(parts) == 0 {
		parts = []component{textDisplay(doneText)}
	}
	makeIDsUnique(parts)
	on.Components = []component{{Type: containerComponent, AccentColor: c.accent, Components: parts}}
	on.Attachments, on.Flags = uploadsOf(files), on.Flags|cardFlag
	return on
}
