package note

import (
	"errors"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var onOption = &commands.Option{
	Name: "on", Description: "The character, NPC or item that it hangs on", Takes: commands.AnyText,
	Suggest: commands.Among(func(c *commands.Context) []string { return append(roster.Everyone(c), itemsInReach(c)...) }),
}

// itemsOf lists by name what someone carries.
func itemsOf(sheet table.Sheet) (items []string) {
	for asset := range sheet.Assets() {
		if asset.Category.Treasure && asset.Name != "" {
			items = append(items, asset.Name)
		}
	}
	return items
}

// itemsInReach lists what the caller's characters carry.
func itemsInReach(c *commands.Context) (items []string) {
	for _, heading := range roster.RosterOf(c, c.Plays) {
		who := &table.Combatant{Character: roster.Peek(c, heading.Key)}
		attempt.Conceal(c, who)
		items = append(items, itemsOf(who.Sheet())...)
	}
	return names.Distinct(items)
}

// hang reads onOption. The GM can write on an item before anyone has it.
func (n *Note) hang(c *commands.Context) error {
	if !c.Has(onOption) {
		return nil
	}
	n.Character, n.Item = 0, ""
	query := c.TextOrNone(onOption)
	if query == "" {
		return nil
	}
	people := roster.Everyone(c)
	name := query
	var err error
	if !strings.HasPrefix(query, "#") {
		name, err = names.Match("character or item", query, people, itemsInReach(c))
	}
	switch {
	case errors.Is(err, names.ErrUnknown) && c.IsGM():
		n.Item, err = names.Tidy("item", query)
	case err != nil:
	case strings.HasPrefix(name, "#") || slices.Contains(people, name):
		var character *table.Character
		if character, err = roster.Find(c, name); err == nil {
			n.Character = character.ID
		}
	default:
		n.Item = name
	}
	return err
}

// subject names what a note hangs on, if the caller knows of it and, in public, if everyone does.
func (n *Note) subject(c *commands.Context, inPublic bool) string {
	var person records.Listing
	if n.Character == 0 || !records.Listings.Peek(c.Tx, commands.Key(n.Character), &person) {
		return n.Item
	}
	return prose.If(person.IsKnown() || (!inPublic && c.Knows(&person.Character)), person.Name())
}
