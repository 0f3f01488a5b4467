package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const showName = "character show"

var showCommand = &commands.Command{
	Name: showName, Description: "See a sheet, in private",
	Example: "/character show", Options: []*commands.Option{roster.Option},
	Access: commands.Players, Run: runShow,
}

func ShowButton(character *table.Character) commands.Button {
	return commands.Button{Label: "Sheet", Route: commands.To(showName, roster.Ref(character))}
}

func runShow(c *commands.Context) (commands.Reply, error) {
	character, err := roster.ChosenAny(c)
	if err != nil {
		return commands.Reply{}, err
	}
	excesses := describeExcesses(c, character)
	conceal(c, character.Sheet)
	heading := prose.Dotted(markup.Bold(character.Name()), describeStanding(character), describeWait(character))
	reply := commands.Show(commands.Card{Heading: heading})
	roster.AddLikeness(c, &reply.Message, character)
	reply.Card.Add(commands.Section{Text: commands.Lines(excesses, roster.DescribeTabs(character.Sheet, roster.Tabs...))})
	reply.Private, reply.Data = true, dataOf(character.Sheet)
	if character.Waits() && c.IsGM() {
		reply = reply.With(approveButton(character))
	}
	if character.Retired {
		reply = reply.With(backButton(character))
	}
	export := commands.Button{Label: "Export", Route: commands.To(exportName, roster.Ref(character))}
	return roster.WithRevealButton(c, reply, character).With(export), nil
}

// dataOf is the sheet's file, with any vitals that the file leaves to be worked out.
func dataOf(sheet table.Sheet) commands.Data {
	vitals := sheet.SheetFeatures().Vitals
	if vitals == nil {
		return commands.DataOf(sheet)
	}
	return commands.DataOf(sheet).With(commands.DataOf(vitals(sheet)))
}
