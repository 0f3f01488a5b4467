package roster

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Find returns the character that query means, of those who exist for the caller. It refuses one who has retired.
func Find(c *commands.Context, query string) (*table.Character, error) {
	return UnlessRetired(findAny(c, query))
}

// UnlessRetired passes on a finder's result, but refuses a character who has retired.
func UnlessRetired(character *table.Character, err error) (*table.Character, error) {
	if err == nil && character.Retired {
		return nil, refusal.Newf("%[1]s has retired. To bring them back: /character retire character:%[1]s back:true", character.Name())
	}
	return character, err
}

func findAny(c *commands.Context, query string) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, c.NoCampaign()
	}
	key, err := keyOf(c, query)
	if err != nil {
		return nil, err
	}
	character := Load(c, key)
	if character == nil || !c.Knows(character) {
		return nil, refusal.Newf("That character is no longer in this campaign.")
	}
	noteNamed(c, character)
	return character, nil
}

func noteNamed(c *commands.Context, character *table.Character) {
	side := table.Party
	if character.NPC {
		side = table.Foes
	}
	c.NoteNamed(&table.Combatant{Name: character.Name(), Side: side, CharacterID: character.ID, Character: character})
}

// keyOf reads a Ref, or a name as the caller knows them.
func keyOf(c *commands.Context, query string) (string, error) {
	key, isRef := strings.CutPrefix(query, "#")
	if _, err := strconv.Atoi(key); isRef && err == nil {
		return key, nil
	}
	if key, found := onlyOneCalled(c, query); found {
		return key, nil
	}
	people := List(c)
	roster := headings(people, anyone)
	all := Names(roster)
	name, err := listedAs(c, query, all, Names(OwnFirst(c, headings(people, isServing))))
	if err != nil {
		return "", err
	}
	return roster[slices.Index(all, name)].Key, nil
}

// onlyOneCalled finds a whole name that nobody shares from the headings, which spares a roll the decoding of every character.
func onlyOneCalled(c *commands.Context, name string) (key string, found bool) {
	folded := names.Fold(name)
	called := slices.DeleteFunc(records.Characters.Headings(c.Tx), func(h storage.Heading) bool { return !names.IsFolded(folded, h.Name) })
	var person records.Listing
	if len(called) != 1 || !records.Listings.Peek(c.Tx, called[0].Key, &person) {
		return "", false
	}
	return called[0].Key, c.Knows(&person.Character)
}

func listedAs(c *commands.Context, query string, all, serving []string) (string, error) {
	if name, exact := names.Exact(query, all); exact {
		return name, CheckUnshared(c, name, all)
	}
	if at := slices.IndexFunc(all, func(name string) bool { return names.Same(query, name+pcMark) }); at >= 0 {
		return all[at], nil
	}
	name, err := names.Match("character", query, serving)
	if err == nil {
		return name, nil
	}
	retired := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(serving, name) })
	if name, none := names.Match("character", query, serving, retired); none == nil {
		return name, nil
	}
	if MeansParty(query) || len(names.Split(query)) > 1 {
		return "", refusal.Newf("This takes one character at a time. %v", err)
	}
	return "", err
}

// MeansParty reports a word for the whole party.
func MeansParty(query string) bool {
	return slices.Contains([]string{"party", "theparty", "wholeparty", "thewholeparty"}, names.Fold(query))
}

// CheckUnshared keeps a GM who means an NPC from reaching the character of a player who has since taken their name.
func CheckUnshared(c *commands.Context, name string, all []string) error {
	if _, shared := names.Exact(name+npcMark, all); shared && c.IsGM() {
		return refusal.Newf("An NPC and another character are both called %[1]s. Say %[1]s%[2]s or %[1]s%[3]s in character, "+
			"or rename one with /character set.", name, npcMark, pcMark)
	}
	return nil
}

// Active returns the character that the caller's commands mean, or nil.
func Active(c *commands.Context) *table.Character { return ActiveOf(c, c.User) }

func ActiveOf(c *commands.Context, user table.UserID) *table.Character {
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
func Chosen(c *commands.Context) (*table.Character, error) { return UnlessRetired(ChosenAny(c)) }

// ChosenAny is Chosen with the retired.
func ChosenAny(c *commands.Context) (*table.Character, error) {
	if c.Campaign == nil {
		return nil, c.NoCampaign()
	}
	if !c.Has(Option) {
		return ByDefault(c)
	}
	character, err := findAny(c, c.Text(Option))
	if err == nil && !c.Plays(character) {
		return nil, refusal.Newf("%s is not your character.", character.Name())
	}
	return character, err
}

// ByDefault is Chosen for a command that names nobody.
func ByDefault(c *commands.Context) (*table.Character, error) {
	if character := Active(c); character != nil {
		noteNamed(c, character)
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

// ChosenToOwn is for what a borrower may not do. It admits the retired.
func ChosenToOwn(c *commands.Context, deed string) (*table.Character, error) {
	character, err := ChosenAny(c)
	if err != nil {
		return nil, err
	}
	return character, RequireOwner(c, character, deed)
}

// RequireOwner refuses a borrower a deed, which is worded to follow "can".
func RequireOwner(c *commands.Context, character *table.Character, deed string) error {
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
