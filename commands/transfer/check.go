package transfer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/storage"
)

const maxKey = 300

var errNoChannel = errors.New("is in no channel")

// checkDocument refuses what could not have been saved. The digest is no proof of that, since anyone can work one out.
func checkDocument(c *commands.Context, d storage.Document) error {
	channel, _, _ := strings.Cut(d.Key, "/")
	switch kind := c.Catalog.Kind(d); {
	case d.Kind == "" || len(d.Body) == 0 || !isName(d.Kind) || !isName(d.Key) || !isName(d.Name) || !isName(d.Owner):
		return storage.ErrUnreadable
	case isByChannel(c.Catalog, d) && channel != c.Channel:
		return errNoChannel
	case hasNullMember(d.Body):
		return errors.New("has a list with a null in it")
	case records.Characters.Holds(d):
		return checkCharacter(c, d)
	case records.Combatants.Holds(d):
		return checkCombatant(c, d)
	case kind != nil:
		return kind.Validate(d)
	default:
		return nil
	}
}

// hasNullMember finds a null in any list of a JSON value. No list that play saves has one.
func hasNullMember(body []byte) bool {
	tokens := json.NewDecoder(bytes.NewReader(body))
	tokens.UseNumber()
	for {
		start := tokens.InputOffset()
		token, err := tokens.Token()
		if err != nil {
			return false
		}
		if token == nil && start > 0 && !isFieldValue(body[start:]) {
			return true
		}
	}
}

// isFieldValue takes the JSON from the end of the token before.
func isFieldValue(rest []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(rest, " \t\r\n"), []byte(":"))
}

func checkCombatant(c *commands.Context, d storage.Document) error {
	who := c.BlankCombatant()
	if err := records.Combatants.Decode(d, who); err != nil {
		return err
	}
	if d.Key != scene.Key(c.Channel, who) {
		return errors.New("does not agree with its id")
	}
	if who.State == nil {
		return errors.New("has no state")
	}
	return checkSheet(d, who.Own)
}

func checkCharacter(c *commands.Context, d storage.Document) error {
	person := c.BlankCharacter()
	if err := records.Characters.Decode(d, person); err != nil {
		return err
	}
	if err := checkSheet(d, person.Sheet); err != nil {
		return err
	}
	hasOwnID := person.ID > 0 && person.ID < c.Campaign.ID && d.Key == commands.Key(person.ID)
	if !hasOwnID || d.Name != person.Name() || d.Owner != string(person.Owner) {
		return errors.New("does not agree with its id, name or owner")
	}
	return nil
}

func checkSheet(d storage.Document, sheet table.Sheet) error {
	// Play can add to a sheet that came in at the limit.
	if sheet == nil || len(d.Body) > 4*table.MaxSheetSize {
		return errors.New("has no sheet, or one that is too large")
	}
	if err := sheet.Core().Effects.Check(); err != nil {
		return fmt.Errorf("is unsound: %w", err)
	}
	return nil
}

// checkCampaign vets the homebrew and the size of the roster.
func checkCampaign(c *commands.Context) error {
	if len(records.Characters.Headings(c.Tx)) > roster.MaxStored {
		return damaged("it has more than %d characters", roster.MaxStored)
	}
	err := homebrew.Check(c.Game.Features().Shelves, c.Homebrew)
	if refusal.Is(err) {
		return damaged("its homebrew is unsound. %s", strings.TrimSuffix(err.Error(), "."))
	}
	return err
}

// checkFight vets this channel's combatants together, once they and the characters are in place.
func checkFight(c *commands.Context) error {
	var fight table.Fight
	isOn := records.Fights.Peek(c.Tx, c.Channel, &fight) && fight.ID != 0
	combatants := records.Combatants.PeekAll(c.Tx, c.Channel+"/", c.BlankCombatant)
	if isOn && fight.Phase == "" {
		return damaged("its fight is in no phase")
	}
	if len(combatants) > table.MaxCombatants {
		return damaged("its fight has more than %d combatants", table.MaxCombatants)
	}
	for _, who := range combatants {
		switch {
		case !isOn || who.ID < 1 || who.ID > fight.Joined:
			return damaged("its combatant \"%.60s\" never joined a fight", who.Name)
		case who.CharacterID != 0 && !records.Listings.Peek(c.Tx, commands.Key(who.CharacterID), new(records.Listing)):
			return damaged("its combatant \"%.60s\" is a character whom the campaign does not have", who.Name)
		}
	}
	return nil
}
