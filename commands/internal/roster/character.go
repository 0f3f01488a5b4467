package roster

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var Option = &commands.Option{
	Name: "character", Description: "Which character, if not your active one", Suggest: commands.Among(Controlled),
}

var errNoCharacter = refusal.Newf("You have no character here yet. Use /character new, /character claim or /character import.")

// Ref names a character in a control, where a name might not fit or might change.
func Ref(character *table.Character) commands.Arg { return Option.Is("#" + commands.Key(character.ID)) }

// Load returns the character with this key, or nil.
func Load(c *commands.Context, key string) *table.Character {
	character := c.BlankCharacter()
	if !records.Characters.Load(c.Tx, key, character) {
		return nil
	}
	character.LimitSecrets()
	return character
}

func Save(c *commands.Context, character *table.Character) {
	if c.Plays(character) {
		character.Recoin(c.Game, c.Homebrew)
	}
	records.Characters.Save(c.Tx, commands.Key(character.ID), character)
}

// Add puts a new character into the campaign. One without an owner is ready-made.
// A player's sheet that goes beyond the rules of creation waits for the GM.
func Add(c *commands.Context, sheet table.Sheet, owner table.UserID) (*table.Character, error) {
	return add(c, sheet, owner, false)
}

// AddBenchmarked is Add for a sheet that the rules have built to the measure of an approved character.
func AddBenchmarked(c *commands.Context, sheet table.Sheet, owner table.UserID) (*table.Character, error) {
	return add(c, sheet, owner, true)
}

func add(c *commands.Context, sheet table.Sheet, owner table.UserID, benchmarked bool) (*table.Character, error) {
	character := &table.Character{ID: c.Tx.NewID(), Owner: owner, Maker: cmp.Or(owner, table.TheGame), Sponsor: owner, Sheet: sheet}
	if err := checkShare(c); err != nil {
		return nil, err
	}
	if err := CheckName(c, character); err != nil {
		return nil, err
	}
	if owner != "" && !c.IsGM() {
		measure := MeasureFor(c, character)
		measure.start.Benchmarked = benchmarked
		if len(measure.Excesses(sheet)) > 0 {
			Submit(c, character)
		}
	}
	Save(c, character)
	return character, nil
}

// Activate makes a character the one that the caller's commands mean.
func Activate(c *commands.Context, character *table.Character) {
	records.Seats.Save(c.Tx, string(c.User), &records.Seat{Active: character.ID})
}

// Namesake returns the key of the character, retired or not, who has this name, if one does.
func Namesake(c *commands.Context, name string) (string, bool) {
	roster := Enrolled(c)
	taken, ok := names.Exact(name, Names(roster))
	if !ok {
		return "", false
	}
	return roster[slices.Index(Names(roster), taken)].Key, true
}

// CheckName refuses a name that another character has.
func CheckName(c *commands.Context, character *table.Character) error {
	own := commands.Key(character.ID)
	// An NPC keeps a name that a player took without knowing of them.
	if key, taken := Namesake(c, character.Name()); taken && key != own && !names.Same(Peek(c, own).Name(), character.Name()) {
		return refusal.Newf("This campaign already has a character called %s. Choose another name.", character.Name())
	}
	return nil
}

// MissingReadyMade returns the game's ready-made sheets whose names the campaign does not have yet.
func MissingReadyMade(c *commands.Context) []table.Sheet {
	present := Names(Enrolled(c))
	return slices.DeleteFunc(c.Game.ReadyMade(), func(sheet table.Sheet) bool {
		_, taken := names.Exact(sheet.Core().Name, present)
		return taken
	})
}
