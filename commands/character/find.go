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
)

// Find returns the campaign's character that query means, whoever owns them. It refuses one who has retired.
func Find(c *commands.Context, query string) (*table.Character, error) {
	return unlessRetired(findAny(c, query))
}

func unlessRetired(character *table.Character, err error) (*table.Character, error) {
	if err == nil && character.Retired {
		return nil, refusal.Newf("%[1]s has retired. To bring them back: /character retire character:%[1]s back:true", character.Name())
	}
	return character, err
}

func findAny(c *commands.Context, query string) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, commands.ErrNoCampaign
	}
	key, isRef := strings.CutPrefix(query, "#")
	if _, err := strconv.Atoi(key); !isRef || err != nil {
		var exact bool
		if key, exact = namesake(c, query); !exact {
			serving := Everyone(c)
			retired := slices.DeleteFunc(Names(Enrolled(c)), func(name string) bool { return slices.Contains(serving, name) })
			name, err := names.Match("character", query, serving)
			if err != nil {
				var none error
				if name, none = names.Match("character", query, serving, retired); none != nil {
					return nil, err
				}
			}
			key, _ = namesake(c, name)
		}
	}
	if character := Load(c, key); character != nil {
		return character, nil
	}
	return nil, refusal.Newf("That character is no longer in this campaign.")
}

// Active returns the character that the caller's commands mean, or nil.
func Active(c *commands.Context) *table.Character { return activeOf(c, c.User) }

func activeOf(c *commands.Context, user table.UserID) *table.Character {
	var seat records.Seat
	if c.Campaign == nil || !records.Seats.Peek(c.Tx, string(user), &seat) {
		return nil
	}
	character := Load(c, commands.Key(seat.Active))
	if character == nil || character.Retired || (character.Owner != user && character.Player() != user && !c.Campaign.IsGM(user)) {
		return nil
	}
	return character
}

// Chosen returns the character that Option names, or else the active one, or else a player's only one.
// The caller must be able to act for them.
func Chosen(c *commands.Context) (*table.Character, error) { return unlessRetired(chosenAny(c)) }

func chosenAny(c *commands.Context) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, commands.ErrNoCampaign
	}
	if !c.Has(Option) {
		return byDefault(c)
	}
	character, err := findAny(c, c.Text(Option))
	if err == nil && !c.Plays(character) {
		return nil, refusal.Newf("%s is not your character.", character.Name())
	}
	return character, err
}

func byDefault(c *commands.Context) (*table.Character, error) {
	if character := Active(c); character != nil {
		return character, nil
	}
	switch choices := playable(c); {
	case len(choices) == 0:
		return nil, errNoCharacter
	case len(choices) == 1 && !c.IsGM():
		return Load(c, choices[0].Key), nil
	default:
		return nil, refusal.Newf("Say which character, with character: %s.", names.Or(Names(choices)))
	}
}

// chosenToOwn is for what a borrower may not do. It admits the retired.
func chosenToOwn(c *commands.Context, deed string) (*table.Character, error) {
	character, err := chosenAny(c)
	if err != nil {
		return nil, err
	}
	return character, requireOwner(c, character, deed)
}

func requireOwner(c *commands.Context, character *table.Character, deed string) error {
	if !c.Controls(character.Owner) {
		return refusal.Newf("%s is only lent to you. Their owner or the GM can %s.", character.Name(), deed)
	}
	return nil
}

// Abilities lists what the chosen character can roll, their own entries first.
func Abilities(c *commands.Context) []string {
	character, err := Chosen(c)
	if err != nil {
		return nil
	}
	return slices.Concat(table.AbilityNames(character.Sheet))
}
