package rule

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

type ownData struct {
	Entries []ownEntry `json:"entries"`
}

type ownEntry struct {
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Secret bool   `json:"secret"`
}

func listOwn(c *commands.Context, shelves []table.Listing) commands.Reply {
	items := homebrew.List(shelves, c.Homebrew)
	reply := describe(c.Campaign.Name+"'s own", items, c.IsGM())
	switch {
	case len(items) == 0:
		var lists []string
		for _, listing := range shelves {
			lists = append(lists, listing.Shelf.List())
		}
		reply.Text = commands.Lines(c.Campaign.Name+" has no entries of its own to show.",
			"A GM adds them with "+markup.Code("/campaign homebrew file:…")+", in these lists: "+strings.Join(lists, ", ")+".")
	case c.IsGM():
		text := homebrew.Write(shelves, c.Homebrew)
		reply.Files = []commands.Attachment{commands.Attach(c.Campaign.Name+" homebrew", "toml", []byte(text))}
	}
	return reply
}

// describe lists entries, which come shelf by shelf, in private. It can offer to reveal the secret ones.
func describe(title string, items []homebrew.Item, offer bool) commands.Reply {
	var lines []string
	data := ownData{Entries: []ownEntry{}}
	reveal := commands.Menu{Prompt: "Reveal to the players", Route: commands.To(homebrewName, revealOption.Is(""))}
	for at, item := range items {
		name, secret := item.Name(), item.Entry.Heading().IsSecret()
		data.Entries = append(data.Entries, ownEntry{Name: name, Kind: item.Noun, Secret: secret})
		if secret && offer {
			name += " (secret)"
			reveal.Choices = append(reveal.Choices, commands.Choice{Label: item.Label(), Value: item.Label()})
		}
		if at == 0 || item.Shelf != items[at-1].Shelf {
			lines = append(lines, markup.Bold(plural(item.Listing))+" · "+name)
		} else {
			lines[len(lines)-1] += ", " + name
		}
	}
	for at, line := range lines {
		lines[at] = markup.Headline(line, listLength/len(lines))
	}
	reply := commands.Whisper(slices.Insert(lines, 0, markup.Bold(title))...)
	reply.Data = commands.DataOf(data)
	reply.AddMenu(reveal)
	return reply
}
