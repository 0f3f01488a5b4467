package note

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

const (
	showName = "note show"
	editName = "note edit"
	// journalWord finds the party's journal.
	journalWord = "journal"
	// maxListed notes fit a phone, with the start of each.
	maxListed   = 10
	startLength = 70
)

var (
	queryOption = &commands.Option{
		Name: titleOption.Name, Description: "A title, or any words of a note; leave it out to list them",
		Suggest: suggestTitles((*Note).isReadable), Takes: commands.AnyText,
	}
	skipOption = commands.Carried("skip")
)

var showCommand = &commands.Command{
	Name: showName, Description: "Read a note, or find one by any word", Example: "/note show",
	Options: []*commands.Option{queryOption, skipOption}, Access: commands.Players, Run: runShow,
}

type noteData struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	On    string `json:"on,omitempty"`
	Table bool   `json:"table"`
}

type listData struct {
	Notes []string `json:"notes"`
}

func runShow(c *commands.Context) (commands.Reply, error) {
	if !c.Has(queryOption) {
		return list(c, "Notes", listed(c, (*Note).isReadable)), nil
	}
	query := c.Text(queryOption)
	found, err := search(c, query)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case len(found) == 1:
		return found[0].page(c), nil
	default:
		return list(c, "Notes with \""+query+"\"", found), nil
	}
}

// card is the note itself.
func (n *Note) card(c *commands.Context, inPublic bool) commands.Reply {
	subject := n.subject(c, inPublic)
	reply := commands.Show(commands.Card{
		Heading: markup.Clean(n.Title), SmallPrint: prose.Dotted(n.audience(c), prose.Optional("on %s", markup.Clean(subject))),
	})
	reply.Card.Add(commands.Section{Text: markup.CleanLines(n.Text)})
	picture.Handouts.Attach(c, &reply.Message, n.key(), n.Title)
	reply.Data = commands.DataOf(noteData{Title: n.Title, Text: n.Text, On: subject, Table: n.Table})
	return reply
}

// page is the card in private, with what the caller can do with the note.
func (n *Note) page(c *commands.Context) commands.Reply {
	reply := n.card(c, false)
	reply.Private = true
	if !n.isEditable(c) {
		return reply
	}
	if !n.Table {
		reveal := commands.To("note reveal", n.ref())
		reply = reply.With(
			commands.Button{Label: "Show the table", Route: reveal},
			commands.Button{Label: "Show someone", Route: reveal.Asking(forOption.Name)},
		)
	}
	if n.Author != "" && len(n.For) == 0 && !n.Table {
		reply.Card.SmallPrint += ". A campaign's export, which the GM can make, holds it too."
	}
	return reply.With(
		commands.Button{Label: "Change", Route: commands.To(editName, n.ref())},
		commands.Button{Label: "Remove", Route: commands.To(editName, n.ref(), removeOption.Is(wholeNote)), Grave: true},
	)
}

func list(c *commands.Context, heading string, found []*Note) commands.Reply {
	reply := commands.Show(commands.Card{Heading: markup.Clean(heading)})
	reply.Private, reply.Data = true, commands.DataOf(listData{Notes: append([]string{}, titlesOf(found)...)})
	skipped := min(c.Number(skipOption, 0), len(found))
	shown := found[skipped:min(skipped+maxListed, len(found))]
	var lines []string
	for _, note := range shown {
		lines = append(lines, prose.Dotted(markup.Bold(note.Title), markup.Headline(markup.Clean(note.Text), startLength)))
	}
	reply.Card.Add(commands.Section{Text: cmp.Or(commands.Lines(lines...), "Nothing is written yet.")})
	reply.AddMenu(menuOf("Read one", shown))
	reply = reply.With(commands.Button{Label: "Write", Route: commands.To("note add").Asking(), Main: true})
	if len(found) > maxListed {
		reply.Card.SmallPrint = fmt.Sprintf("%d to %d of %d, newest first", skipped+1, skipped+len(shown), len(found))
		reply = reply.With(commands.Button{Label: "Find", Route: commands.To(showName).Asking(queryOption.Name)})
	}
	if next := skipped + len(shown); next < len(found) {
		older := commands.To(showName, queryOption.Is(c.Text(queryOption)), skipOption.IsNumber(int64(next)))
		reply = reply.With(commands.Button{Label: "Older", Route: older})
	}
	return reply
}

// menuOf numbers the titles that two authors share, since a choice is picked by its label.
func menuOf(prompt string, some []*Note) commands.Menu {
	menu := commands.Menu{Prompt: prompt, Route: commands.To(showName, queryOption.Is(""))}
	var labels []string
	for _, note := range some {
		label := note.Title
		if slices.Contains(labels, label) {
			label = names.Numbered(label, labels)
		}
		labels = append(labels, label)
		menu.Choices = append(menu.Choices, commands.Choice{Label: label, Value: note.ref().Value})
	}
	return menu
}
