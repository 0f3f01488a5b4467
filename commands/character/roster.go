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

// Retirements are keyed by a character's id. They repeat Character.Retired, so that no list has to decode a sheet.
var Retirements = storage.Kind[struct{}]{Name: "retirement"}

// Enrolled lists all the campaign's characters by name, the retired too.
func Enrolled(c *commands.Context) []storage.Heading {
	if c.Campaign == nil {
		return nil
	}
	return slices.SortedFunc(slices.Values(records.Characters.Headings(c.Tx)), func(a, b storage.Heading) int { return strings.Compare(a.Name, b.Name) })
}

// ByName lists the campaign's characters who have not retired.
func ByName(c *commands.Context) []storage.Heading {
	all := Enrolled(c)
	if len(all) == 0 {
		return nil
	}
	retired := Retirements.Headings(c.Tx)
	return slices.DeleteFunc(all, func(heading storage.Heading) bool {
		return slices.ContainsFunc(retired, func(other storage.Heading) bool { return other.Key == heading.Key })
	})
}

// Roster is ByName with the caller's own first.
func Roster(c *commands.Context) []storage.Heading { return ownFirst(c, ByName(c)) }

func ownFirst(c *commands.Context, roster []storage.Heading) []storage.Heading {
	var own, others []storage.Heading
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

func playable(c *commands.Context) []storage.Heading {
	roster := Roster(c)
	if len(roster) == 0 || c.IsGM() {
		return roster
	}
	people := Outlines(c)
	return slices.DeleteFunc(roster, func(heading storage.Heading) bool { return !c.Plays(people[heading.Key]) })
}

// Outlines gives all the campaign's characters by key, without their sheets, and without making the command depend on them.
func Outlines(c *commands.Context) map[string]*table.Character {
	all := records.Characters.Outlines(c.Tx, "", func() *table.Character { return new(table.Character) })
	byKey := make(map[string]*table.Character, len(all))
	for _, each := range all {
		byKey[commands.Key(each.ID)] = each
	}
	return byKey
}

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
