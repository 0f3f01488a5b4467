package table

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/table/names"
)

// An Acquaintance is those of a campaign's own entries that a player knows of: the ones that their sheets
// draw on, and any that such an entry names.
type Acquaintance struct {
	met []string
	// told is the text of those entries, folded.
	told string
}

func secretKey(kind string, entry Shelved) string {
	return kind + "/" + names.Fold(entry.Heading().Name)
}

// Learn takes in what a character's sheet draws on.
func (a *Acquaintance) Learn(game Game, character *Character) {
	consult(game, character, func(kind string, entry Shelved) bool {
		return character.admits(kind, entry) && a.meet(kind, entry)
	})
}

// Admits reports whether an entry exists as far as the player knows.
func (a *Acquaintance) Admits(kind string, entry Shelved) bool {
	heading := entry.Heading()
	named := slices.ContainsFunc(heading.allNames(), func(name string) bool { return strings.Contains(a.told, names.Fold(name)) })
	return (!heading.IsSecret() || slices.Contains(a.met, secretKey(kind, entry)) || named) && a.meet(kind, entry)
}

func (a *Acquaintance) meet(kind string, entry Shelved) bool {
	if key := secretKey(kind, entry); !slices.Contains(a.met, key) {
		// The entry was read from TOML. Its heading is left out, since another list can have the same name.
		text, _ := toml.Marshal(entry)
		heading, _ := toml.Marshal(entry.Heading())
		a.met, a.told = append(a.met, key), a.told+"\n"+names.Fold(strings.TrimPrefix(string(text), string(heading)))
	}
	return true
}

// LimitSecrets keeps from a stored character's sheet the secret entries that it only seems to name, and the secret
// versions that it has not been given.
func (c *Character) LimitSecrets() {
	basics := c.Sheet.Core()
	whole := basics.Homebrew.whole()
	if whole == nil || len(whole.Kinds) == 0 {
		return
	}
	basics.Homebrew = &Homebrew{base: whole, Admits: c.admits, Given: c.gifts()}
	if whole.Giving && !c.NPC {
		basics.Homebrew.loaded = encodeSheet(c.Sheet)
	}
}

func (c *Character) gifts() *Gifts {
	if c.NPC {
		return nil
	}
	return &c.Given
}

func (c *Character) admits(kind string, entry Shelved) bool {
	return !entry.Heading().IsSecret() || !slices.Contains(c.Coined, secretKey(kind, entry))
}

// Grant lets the coined names that the GM has now written mean their entries. It reports whether there were any.
func (c *Character) Grant(written func(name string) bool) bool {
	before := len(c.Coined)
	c.Coined = slices.DeleteFunc(c.Coined, func(key string) bool { return written(path.Base(key)) })
	return len(c.Coined) < before
}

// Recoin brings Coined and Given up to date with the sheet, and with what the campaign's homebrew now admits.
func (c *Character) Recoin(game Game, own *Homebrew) {
	if own == nil || len(own.Kinds) == 0 {
		return
	}
	c.acceptOffers()
	if own.Admits == nil && len(c.Coined) == 0 {
		return
	}
	var coined []string
	consult(game, c, func(kind string, entry Shelved) bool {
		admitted := c.admits(kind, entry) && (own.Admits == nil || own.Admits(kind, entry))
		if !admitted {
			coined = append(coined, secretKey(kind, entry))
		}
		return admitted
	})
	c.Coined = names.Distinct(coined)
}

// consult reads a copy of a sheet from end to end, so that admits hears of each of the campaign's entries that it names.
func consult(game Game, character *Character, admits func(kind string, entry Shelved) bool) {
	own := game.Own()
	view := &Homebrew{Kinds: own.Kinds, Load: own.Load, Chosen: own.Chosen, Admits: admits, Given: character.gifts()}
	copied := game.With(view).NewSheet()
	// A sheet that Tidy refuses has still been read that far.
	_ = json.Unmarshal(encodeSheet(character.Sheet), copied)
	for _, skill := range copied.Core().SkillNames() {
		copied.Ability(skill)
	}
	copied.Influences()
	copied.Assumptions()
	Sections(copied)
	if consult := game.Features().Consult; consult != nil {
		consult(copied)
	}
	_ = Tidy(copied)
}
