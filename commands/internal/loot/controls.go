package loot

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

// TableName is the command that hauls are given with.
const TableName = "table"

// MaxResults is how many one haul can have.
const MaxResults = 10

var (
	// ResultOption picks one result of a haul.
	ResultOption = &commands.Option{
		Name: "result", Description: "GM: give only this one of several, by its number", Type: commands.Number, Min: 1, Max: MaxResults,
	}
	// HaulOption ties a control to its haul.
	HaulOption = commands.Carried("roll")
)

// Offer keeps what a character has found, and returns the GM's button that hands it to them.
func Offer(c *commands.Context, finder *table.Character, picks []table.Pick) commands.Button {
	haul := &Haul{}
	for _, pick := range picks {
		haul.Add(c, pick)
	}
	haul.Keep(c)
	return haul.Button(finder.Name(), roster.Ref(finder), 0)
}

// Button gives someone the result of this number or, with 0, all that are left.
func (h *Haul) Button(name string, taker commands.Arg, result int) commands.Button {
	return commands.Button{Label: "Give to " + name, Route: h.Route(result, taker)}
}

// Route is that of a control for the result of this number or, with 0, for all. A menu fills in the last argument.
func (h *Haul) Route(result int, last commands.Arg) commands.Route {
	args := []commands.Arg{HaulOption.IsNumber(h.Number)}
	if result > 0 {
		args = append(args, ResultOption.IsNumber(int64(result)))
	}
	return commands.To(TableName, append(args, last)...)
}
