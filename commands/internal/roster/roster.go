// Package roster lists and finds a campaign's characters as the caller may know them, and loads, saves and adds them.
package roster

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// npcMark and pcMark tell apart an NPC and a character who took their name while they were unknown.
const (
	npcMark = " (NPC)"
	pcMark  = " (PC)"
)

// List lists the characters who exist for the caller, by name, the retired too. The command does not depend on them.
func List(c *commands.Context) []*records.Listing {
	return slices.DeleteFunc(ListEvenUnknown(c), func(each *records.Listing) bool { return !c.Knows(&each.Character) })
}

// ListEvenUnknown is List with the NPCs whom the caller has not met. It is for rules and quotas, never for names.
func ListEvenUnknown(c *commands.Context) []*records.Listing {
	if c.Campaign == nil {
		return nil
	}
	all := records.ListCharacters(c.Tx)
	slices.SortFunc(all, func(a, b *records.Listing) int { return strings.Compare(a.Name(), b.Name()) })
	return all
}

func anyone(*table.Character) bool { return true }

func isServing(person *table.Character) bool { return !person.Retired }

func headings(all []*records.Listing, wanted func(*table.Character) bool) []storage.Heading {
	found := make([]storage.Heading, 0, len(all))
	for _, each := range all {
		if wanted(&each.Character) {
			found = append(found, storage.Heading{Key: commands.Key(each.ID), Name: listedName(each, all), Owner: string(each.Owner)})
		}
	}
	return found
}

func listedName(person *records.Listing, all []*records.Listing) string {
	if !person.NPC {
		return person.Name()
	}
	folded := names.Fold(person.Name())
	shared := slices.ContainsFunc(all, func(other *records.Listing) bool { return !other.NPC && names.IsFolded(folded, other.Name()) })
	return person.Name() + prose.If(shared, npcMark)
}

// Enrolled lists the characters who exist for the caller, by name, the retired too.
func Enrolled(c *commands.Context) []storage.Heading { return headings(List(c), anyone) }

// ByName lists those of them who have not retired.
func ByName(c *commands.Context) []storage.Heading { return headings(List(c), isServing) }

// Roster is ByName with the caller's own first.
func Roster(c *commands.Context) []storage.Heading { return OwnFirst(c, ByName(c)) }

// RosterOf is Roster for some characters, who are judged without their sheets.
func RosterOf(c *commands.Context, wanted func(*table.Character) bool) []storage.Heading {
	return OwnFirst(c, headings(List(c), func(each *table.Character) bool { return !each.Retired && wanted(each) }))
}

func OwnFirst(c *commands.Context, roster []storage.Heading) []storage.Heading {
	isOwn := func(heading storage.Heading) bool { return heading.Owner == string(c.User) }
	return append(table.Filter(roster, isOwn), slices.DeleteFunc(slices.Clone(roster), isOwn)...)
}

func Names(roster []storage.Heading) []string {
	return prose.Each(roster, func(heading storage.Heading) string { return heading.Name })
}

func Everyone(c *commands.Context) []string { return Names(Roster(c)) }

// Controlled lists the names of the characters that the caller may act for, borrowed ones too.
func Controlled(c *commands.Context) []string { return Names(playable(c)) }

func playable(c *commands.Context) []storage.Heading { return RosterOf(c, c.Plays) }

// Peek reads a listed character without making the command depend on them.
func Peek(c *commands.Context, key string) *table.Character {
	character := c.BlankCharacter()
	records.Characters.Peek(c.Tx, key, character)
	character.LimitSecrets()
	return character
}
