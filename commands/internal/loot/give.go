package loot

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// TableName is the command that hauls are given with.
const TableName = "table"

const MaxResults = 10

var (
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

// StashWord names the stash where a character could be named.
const StashWord = "stash"

// MeansStash reports whether a name is the party's stash, and no character's.
func MeansStash(c *commands.Context, query string) bool {
	_, namesake := names.Exact(query, roster.Everyone(c))
	_, isStash := names.Exact(strings.TrimPrefix(strings.ToLower(query), "the "), []string{StashWord, "party", "party stash"})
	return isStash && !namesake
}

// Granted saves the scene, and tells what the GM has given someone.
func Granted(c *commands.Context, s *scene.Scene, taker *table.Combatant, account table.Account) commands.Reply {
	return s.Tell(taker, scene.Personal, account).With(ward.Verdicts(c, s, taker)...)
}

// Worth words a value in the game's coin. It is empty for none.
func Worth(c *commands.Context, value int) string {
	if stash := c.Stash(); stash != nil && value > 0 {
		return stash.Money(value)
	}
	return prose.Optional("worth %d", value)
}
