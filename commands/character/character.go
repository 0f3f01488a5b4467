// Package character is /character, and how other commands find the character that they act for.
package character

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const mostCharacters = 500

// Family is /character.
var Family = &commands.Family{
	Name: "character", Description: "Make, see and change characters",
	Commands: []*commands.Command{importCommand, claimCommand, showCommand, setCommand, useCommand, listCommand},
}

// Option chooses a character other than the caller's active one.
var Option = &commands.Option{
	Name: "character", Description: "Which character, if not your active one", Suggest: commands.Among(Controlled),
}

var errNoCharacter = refusal.Newf("You have no character here yet. Use /character claim or /character import.")

// Ref names a character in a control, where a name might not fit or might change.
func Ref(character *table.Character) commands.Arg { return Option.Is("#" + commands.Key(character.ID)) }

// Load returns the character with this key, or nil.
func Load(c *commands.Context, key string) *table.Character {
	character := &table.Character{Sheet: c.Game.NewSheet()}
	if !records.Characters.Load(c.Tx, key, character) {
		return nil
	}
	return character
}

// Save stores a character.
func Save(c *commands.Context, character *table.Character) {
	records.Characters.Save(c.Tx, commands.Key(character.ID), character)
}

// ByName lists the campaign's characters.
func ByName(c *commands.Context) []storage.Heading {
	if c.Campaign == nil {
		return nil
	}
	return slices.SortedFunc(slices.Values(records.Characters.Headings(c.Tx)), func(a, b storage.Heading) int { return strings.Compare(a.Name, b.Name) })
}

// Roster is ByName with the caller's own first.
func Roster(c *commands.Context) []storage.Heading {
	var own, others []storage.Heading
	for _, heading := range ByName(c) {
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
	all := make([]string, len(roster))
	for i, heading := range roster {
		all[i] = heading.Name
	}
	return all
}

// Controlled lists the names of the characters that the caller may act for.
func Controlled(c *commands.Context) []string {
	return Names(slices.DeleteFunc(Roster(c), func(h storage.Heading) bool { return !c.Controls(table.UserID(h.Owner)) }))
}

// Find returns the campaign's character that query means, whoever owns them.
func Find(c *commands.Context, query string) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, commands.ErrNoCampaign
	}
	key, isRef := strings.CutPrefix(query, "#")
	if _, err := strconv.Atoi(key); !isRef || err != nil {
		roster := Roster(c)
		name, err := names.Match("character", query, Names(roster))
		if err != nil {
			return nil, err
		}
		key = roster[slices.Index(Names(roster), name)].Key
	}
	if character := Load(c, key); character != nil {
		return character, nil
	}
	return nil, refusal.Newf("That character is no longer in this campaign.")
}

// Active returns the character that the caller's commands mean, or nil.
func Active(c *commands.Context) *table.Character {
	if c.Campaign == nil {
		return nil
	}
	var seat records.Seat
	if records.Seats.Peek(c.Tx, string(c.User), &seat) {
		if character := Load(c, commands.Key(seat.Active)); character != nil && c.Plays(character) {
			return character
		}
	}
	return nil
}

// Chosen returns the character that Option names, or the active one. The caller must control them.
func Chosen(c *commands.Context) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, commands.ErrNoCampaign
	}
	if !c.Has(Option) {
		if character := Active(c); character != nil {
			return character, nil
		}
		if choices := Controlled(c); len(choices) > 0 {
			return nil, refusal.Newf("Say which character, with character: %s.", names.Or(choices))
		}
		return nil, errNoCharacter
	}
	character, err := Find(c, c.Text(Option))
	if err != nil {
		return nil, err
	}
	if !c.Plays(character) {
		return nil, refusal.Newf("%s is not your character.", character.Name())
	}
	return character, nil
}

// Abilities lists what the chosen character can roll, their own entries first.
func Abilities(c *commands.Context) []string {
	character, err := Chosen(c)
	if err != nil {
		return nil
	}
	return slices.Concat(table.AbilityNames(character.Sheet))
}

// Add puts a new character into the campaign.
func Add(c *commands.Context, sheet table.Sheet, owner table.UserID) (*table.Character, error) {
	character := &table.Character{ID: c.Tx.NewID(), Owner: owner, Sheet: sheet}
	if len(Roster(c)) >= mostCharacters {
		return nil, refusal.Newf("A campaign holds at most %d characters.", mostCharacters)
	}
	if err := checkName(c, character); err != nil {
		return nil, err
	}
	Save(c, character)
	return character, nil
}

// Activate makes a character the one that the caller's commands mean.
func Activate(c *commands.Context, character *table.Character) {
	records.Seats.Save(c.Tx, string(c.User), &records.Seat{Active: character.ID})
}

// namesake returns the key of the character who has this name, if one does.
func namesake(c *commands.Context, name string) (string, bool) {
	roster := Roster(c)
	taken, ok := names.Exact(name, Names(roster))
	if !ok {
		return "", false
	}
	return roster[slices.Index(Names(roster), taken)].Key, true
}

func checkName(c *commands.Context, character *table.Character) error {
	if key, taken := namesake(c, character.Name()); taken && key != commands.Key(character.ID) {
		return refusal.Newf("This campaign already has a character called %s. Choose another name.", character.Name())
	}
	return nil
}
