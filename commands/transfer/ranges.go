package transfer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// farthest bounds a fight's counts and paces.
const farthest = 1_000_000

// irregular lists the documents that play has taken beyond the ranges of a file, as by removing a species that a sheet has.
// An export names them, so that it always imports.
func irregular(c *commands.Context, documents []storage.Document) (labels []string) {
	for _, d := range documents {
		if outOfRange(c, d) != nil {
			labels = append(labels, label(d))
		}
	}
	return labels
}

func label(d storage.Document) string { return d.Kind + " " + d.Key }

// checkRanges needs the campaign's homebrew in place.
func checkRanges(c *commands.Context, a archive) error {
	for _, d := range a.documents {
		switch err := outOfRange(c, d); {
		case errors.Is(err, errUnreadable):
			return damaged("its %.40s \"%.40s\" %v", d.Kind, d.Key, err)
		case err != nil && !slices.Contains(a.Irregular, label(d)):
			return damaged("its %.40s \"%.60s\" is unsound. %s", d.Kind, cmp.Or(d.Name, d.Key), strings.TrimSuffix(err.Error(), "."))
		}
	}
	return nil
}

func outOfRange(c *commands.Context, d storage.Document) error {
	switch {
	case records.Characters.Holds(d):
		return decoded(d.Body, c.BlankCharacter(), func(person *table.Character) error { return sheetInRange(person.Sheet) })
	case records.Combatants.Holds(d):
		return combatantInRange(c, d.Body)
	case records.Fights.Holds(d):
		return decoded(d.Body, &table.Fight{}, func(fight *table.Fight) error {
			return cmp.Or(table.Within("The round", fight.Round, 1, farthest), table.Within("The count of those who joined", fight.Joined, 0, farthest))
		})
	case records.Banks.Holds(d):
		return decoded(d.Body, &table.Bank{}, func(bank *table.Bank) error {
			if slices.Contains(bank.Awards, nil) {
				return errUnreadable
			}
			return bank.Pack(nil).Check()
		})
	case arena.SavedEncounters.Holds(d):
		return decoded(d.Body, &arena.SavedEncounter{}, func(saved *arena.SavedEncounter) (err error) {
			for _, member := range saved.Members {
				err = cmp.Or(err, combatantInRange(c, member))
			}
			return err
		})
	default:
		return nil
	}
}

func decoded[T any](body []byte, into *T, check func(*T) error) error {
	if json.Unmarshal(body, into) != nil {
		return errUnreadable
	}
	return check(into)
}

func combatantInRange(c *commands.Context, body []byte) error {
	return decoded(body, c.BlankCombatant(), func(who *table.Combatant) error {
		err := cmp.Or(
			table.Within("the id", who.ID, 0, farthest), table.Within("the position", who.Position, -farthest, farthest),
			table.Effects{{Name: "order", Modifiers: who.Order.Modifiers}}.Check(),
		)
		if who.Side != table.Party && who.Side != table.Foes {
			err = errors.New("the side must be party or foes")
		}
		if who.CharacterID == 0 {
			err = cmp.Or(err, sheetInRange(who.Own))
		}
		if err != nil {
			return fmt.Errorf("%.60s: %w", who.Name, err)
		}
		return nil
	})
}

// sheetInRange is the check of a character file.
func sheetInRange(sheet table.Sheet) error {
	if sheet == nil {
		return errUnreadable
	}
	// An erased character has no name.
	sheet.Core().Name = cmp.Or(sheet.Core().Name, "Nameless")
	return table.Tidy(sheet)
}
