package rule

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/textfile"
)

const (
	homebrewName = "campaign homebrew"
	everything   = "all"
)

var (
	fileOption   = &commands.Option{Name: "file", Description: "Entries in TOML, to add or to replace by name", Type: commands.File}
	revealOption = &commands.Option{Name: "reveal", Description: "A secret entry that players may now look up, or all", Suggest: suggestOwn}
	hideOption   = &commands.Option{Name: "hide", Description: "An entry to keep from players, or all", Suggest: suggestOwn}
	removeOption = &commands.Option{Name: "remove", Description: "An entry to take out, or all", Suggest: suggestOwn}
)

var homebrewCommand = &commands.Command{
	Name: homebrewName, Description: "List this campaign's own skills, creatures, spells and more or, as its GM, change them",
	Example: "/campaign homebrew file:homebrew.toml", Options: []*commands.Option{fileOption, revealOption, hideOption, removeOption},
	Access: commands.Players, Mode: commands.Edits, Run: runHomebrew,
}

var suggestOwn = commands.Among(func(c *commands.Context) []string {
	shelves, _ := shelvesOf(c.Game)
	if !c.IsGM() {
		return nil
	}
	return prose.Each(homebrew.List(shelves, c.Homebrew), homebrew.Item.Label)
})

func runHomebrew(c *commands.Context) (commands.Reply, error) {
	shelves, err := shelvesOf(c.Game)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case len(c.Args) == 0:
		return listOwn(c, shelves), nil
	case !c.IsGM():
		return commands.Reply{}, refusal.Newf("Only a GM of %s can change its homebrew.", c.Campaign.Name)
	case len(c.Args) > 1:
		return commands.Reply{}, refusal.Newf("Give one of file, reveal, hide and remove at a time.")
	case c.Has(fileOption):
		return addFile(c, shelves)
	}
	items, err := chosen(homebrew.List(shelves, c.Homebrew), c.Args[0].Value)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case c.Has(removeOption):
		return remove(c, shelves, items)
	default:
		return mark(c, items, c.Has(hideOption))
	}
}

func chosen(own []homebrew.Item, query string) ([]homebrew.Item, error) {
	plain, labelled := prose.Each(own, homebrew.Item.Name), prose.Each(own, homebrew.Item.Label)
	if _, named := names.Exact(query, plain); !named && names.Fold(query) == everything && len(own) > 0 {
		return own, nil
	}
	const kind = "entry of this campaign's own"
	item, err := names.Pick(kind, query, own, plain)
	if err != nil {
		item, err = names.Pick(kind, query, own, labelled)
	}
	return []homebrew.Item{item}, err
}

func addFile(c *commands.Context, shelves []table.Listing) (commands.Reply, error) {
	text, err := textfile.Decode(c.File(fileOption))
	if err != nil {
		return commands.Reply{}, err
	}
	added, err := homebrew.Add(shelves, c.Homebrew, text)
	if refusal.Is(err) {
		err = refusal.Newf("Nothing was added.\n%v", err)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return describe("Added to "+c.Campaign.Name, added, true), nil
}

func remove(c *commands.Context, shelves []table.Listing, items []homebrew.Item) (commands.Reply, error) {
	err := homebrew.Remove(shelves, c.Homebrew, items)
	if refusal.Is(err) {
		err = refusal.Newf("Nothing was removed, since other entries need that. Change or remove them first.\n%v", err)
	}
	reply := describe("Removed from "+c.Campaign.Name, items, false)
	reply.Text += "\nSheets keep the names that they have. " + markup.Code("/undo") + " brings it back."
	return reply, err
}

func mark(c *commands.Context, items []homebrew.Item, secret bool) (commands.Reply, error) {
	items = slices.DeleteFunc(items, func(item homebrew.Item) bool { return item.Entry.Heading().IsSecret() == secret })
	if len(items) == 0 {
		return commands.Reply{}, refusal.Newf("That is already so. /campaign homebrew shows which entries are secret.")
	}
	if err := homebrew.Mark(c.Homebrew, items, secret); err != nil {
		return commands.Reply{}, err
	}
	listed := markup.Headline(strings.Join(prose.Each(items, homebrew.Item.Label), ", "), listLength)
	if secret {
		return commands.Whisper("Players can no longer look up " + listed + "."), nil
	}
	return commands.Say(markup.Bold("Revealed") + " · " + listed + ". See " + markup.Code("/rule") + "."), nil
}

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
		lists := prose.Each(shelves, func(listing table.Listing) string { return listing.Shelf.List() })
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
