package character

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/sheetfile"
)

func importNPC(c *commands.Context, read sheetfile.Imported) (commands.Reply, error) {
	if read.NeedsSpecies() {
		species := names.Numbered(read.Sheet.Core().Name, c.Game.Creatures())
		if _, err := shelve(c, read, species); err != nil {
			return commands.Reply{}, err
		}
		if err := table.Set(read.Sheet, table.SpeciesField, species); err != nil {
			return commands.Reply{}, err
		}
		read.Notes = append(read.Notes, fmt.Sprintf("Its attacks, speed and strength are those of a new creature, %s.", species))
	}
	read.Sheet.Core().Checks = nil
	notes := withAssumptions(read)
	reply, err := drafting.AddNPC(c, read.Sheet, "")
	reply.Text = commands.Lines(reply.Text, describeNotes(notes))
	reply.Data = commands.DataOf(importData{Character: read.Sheet.Core().Name, Imported: true, Notes: notes})
	return reply, err
}

func importCreature(c *commands.Context, read sheetfile.Imported) (commands.Reply, error) {
	name := read.Sheet.Core().Name
	if _, taken := names.Exact(name, c.Game.Creatures()); taken {
		read.Notes = append(read.Notes, "In this campaign it takes the place of the creature of that name. /undo brings that back.")
	}
	item, err := shelve(c, read, name)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := commands.Whisper(
		markup.Bold(name)+" is among the campaign's creatures, and only GMs can look it up.",
		markup.CleanLines(commands.Lines(homebrew.Figures(item.Entry, c.Homebrew)...)), describeNotes(read.Notes))
	reply.Data = commands.DataOf(importData{Character: name, Imported: true, Notes: read.Notes})
	return reply.OnlyForGM(""), nil
}

func shelve(c *commands.Context, read sheetfile.Imported, name string) (homebrew.Item, error) {
	creature, err := read.Creature(name)
	if err != nil {
		return homebrew.Item{}, err
	}
	return homebrew.Put(c.Game.Features().Shelves, c.Homebrew, creature)
}

// offerImports follows a game's own ways to make an NPC.
func offerImports(p *panel.Panel) {
	asking := func(label, as string) commands.Button {
		route := commands.To(roster.ImportName, asOption.Is(as)).Asking(textOption.Name, fileOption.Name, nameOption.Name)
		return commands.Button{Label: label, Route: route}
	}
	p.Offer(asking("Import an NPC", asNPC), asking("Import a creature", asCreature))
}
