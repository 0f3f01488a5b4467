package transfer

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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

const mostKey = 300

var errUnreadable = errors.New("cannot be read")

// checkDocument refuses what could not have been saved. The digest is no proof of that, since anyone can work one out.
func checkDocument(c *commands.Context, d storage.Document) error {
	if d.Kind == "" || len(d.Body) == 0 || !isName(d.Kind) || !isName(d.Key) || !isName(d.Name) || !isName(d.Owner) {
		return errUnreadable
	}
	if channel, _, _ := strings.Cut(d.Key, "/"); slices.Contains(byChannel, d.Kind) && channel != c.Channel {
		return errors.New("is in no channel")
	}
	switch kind := c.Catalog.Kind(d); {
	case records.Characters.Holds(d):
		return checkCharacter(c, d)
	case records.Combatants.Holds(d):
		return checkCombatant(c, d)
	case kind != nil && !kind.Sound(d):
		return errUnreadable
	default:
		return nil
	}
}

func checkCombatant(c *commands.Context, d storage.Document) error {
	combatant := c.BlankCombatant()
	if json.Unmarshal(d.Body, combatant) != nil {
		return errUnreadable
	}
	return checkSheet(d, combatant.Own)
}

func checkCharacter(c *commands.Context, d storage.Document) error {
	person := c.BlankCharacter()
	if json.Unmarshal(d.Body, person) != nil {
		return errUnreadable
	}
	if err := checkSheet(d, person.Sheet); err != nil {
		return err
	}
	if person.ID < 1 || person.ID >= c.Campaign.ID || d.Key != commands.Key(person.ID) || d.Name != person.Name() || d.Owner != string(person.Owner) {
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

// checkCampaign vets the homebrew, and goes through each sheet with it.
func checkCampaign(c *commands.Context) error {
	if library, ok := c.Game.(table.Library); ok {
		if err := homebrew.Check(library.Shelves(), c.Homebrew); refusal.Is(err) {
			return damaged("its homebrew is unsound. %s", strings.TrimSuffix(err.Error(), "."))
		} else if err != nil {
			return err
		}
	}
	enrolled := roster.Enrolled(c)
	if len(enrolled) > roster.MostStored {
		return damaged("it has more than %d characters", roster.MostStored)
	}
	for _, heading := range enrolled {
		if err := rehearse("the sheet of "+heading.Name, func() { table.Fields(roster.Load(c, heading.Key).Sheet) }); err != nil {
			return err
		}
	}
	return nil
}

// checkFight draws this channel's fight, which takes in all who are part of it.
func checkFight(c *commands.Context) error {
	fighters := slices.DeleteFunc(records.Combatants.Headings(c.Tx), func(h storage.Heading) bool { return !strings.HasPrefix(h.Key, c.Channel+"/") })
	if len(fighters) > table.MaxCombatants {
		return damaged("its fight has more than %d combatants", table.MaxCombatants)
	}
	return rehearse("its fight", func() {
		for _, combatant := range scene.Load(c).Combatants {
			table.Fields(combatant.Sheet())
		}
		for _, family := range c.Catalog.Families {
			if family.Tracker != nil {
				family.Tracker.Draw(c)
			}
		}
	})
}

// rehearse does now what later commands will do with a document, so that one which would trip them is refused.
func rehearse(what string, work func()) (err error) {
	defer func() {
		if recover() != nil {
			err = damaged("%s makes no sense", what)
		}
	}()
	work()
	return nil
}
