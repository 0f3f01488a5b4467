package character

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/records"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Outlines lists all the campaign's characters by name, the retired too. The command does not depend on them.
func Outlines(c *commands.Context) []*table.Outline {
	if c.Campaign == nil || c.Outlines != nil {
		return c.Outlines
	}
	all := storage.Outlines[table.Outline](c.Tx, records.Characters.Name, "")
	slices.SortFunc(all, func(a, b *table.Outline) int { return strings.Compare(a.Name, b.Name) })
	if c.Completing {
		c.Outlines = all
	}
	return all
}

func headings(c *commands.Context, wanted func(*table.Character) bool) []storage.Heading {
	all := Outlines(c)
	found := make([]storage.Heading, 0, len(all))
	for _, each := range all {
		if wanted(&each.Character) {
			found = append(found, storage.Heading{Key: commands.Key(each.ID), Name: each.Name, Owner: string(each.Owner)})
		}
	}
	return found
}

// Enrolled lists all the campaign's characters by name, the retired too.
func Enrolled(c *commands.Context) []storage.Heading {
	return headings(c, func(*table.Character) bool { return true })
}

// ByName lists the campaign's characters who have not retired.
func ByName(c *commands.Context) []storage.Heading {
	return headings(c, func(each *table.Character) bool { return !each.Retired })
}

// Roster is ByName with the caller's own first.
func Roster(c *commands.Context) []storage.Heading { return ownFirst(c, ByName(c)) }

// RosterOf is Roster for some characters, who are judged without their sheets.
func RosterOf(c *commands.Context, wanted func(*table.Character) bool) []storage.Heading {
	return ownFirst(c, headings(c, func(each *table.Character) bool { return !each.Retired && wanted(each) }))
}

func ownFirst(c *commands.Context, roster []storage.Heading) []storage.Heading {
	own, others := make([]storage.Heading, 0, len(roster)), make([]storage.Heading, 0, len(roster))
	for _, heading := range roster {
		if heading.Owner == string(c.User) {
			own = append(own, heading)
		} else {
			others = append(others, heading)
		}
	}
	return append(own, others...)
}

// Names lists the names of some characters.
func Names(roster []storage.Heading) []string {
	return prose.Each(roster, func(heading storage.Heading) string { return heading.Name })
}

// Everyone lists the names on the Roster.
func Everyone(c *commands.Context) []string { return Names(Roster(c)) }

// Controlled lists the names of the characters that the caller may act for, borrowed ones too.
func Controlled(c *commands.Context) []string { return Names(playable(c)) }

func playable(c *commands.Context) []storage.Heading { return RosterOf(c, c.Plays) }

// owned lists those of some characters that the caller may give away, retire or overwrite.
func owned(c *commands.Context, roster []storage.Heading) []storage.Heading {
	return slices.DeleteFunc(ownFirst(c, roster), func(heading storage.Heading) bool { return !c.Controls(table.UserID(heading.Owner)) })
}

// Peek reads a listed character without making the command depend on them.
func Peek(c *commands.Context, key string) *table.Character {
	character := c.BlankCharacter()
	records.Characters.Peek(c.Tx, key, character)
	character.Withhold()
	return character
}
