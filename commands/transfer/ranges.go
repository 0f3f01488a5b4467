package transfer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/loot"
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
		case errors.Is(err, storage.ErrUnreadable):
			return faulty(d, err)
		case err != nil && !slices.Contains(a.Irregular, label(d)):
			return damaged("its %.40s \"%.60s\" is unsound. %s", d.Kind, cmp.Or(d.Name, d.Key), strings.TrimSuffix(err.Error(), "."))
		}
	}
	return nil
}

func outOfRange(c *commands.Context, d storage.Document) error {
	switch {
	case records.Characters.Holds(d):
		return judge(records.Characters, d, c.BlankCharacter(), func(person *table.Character) error { return sheetInRange(person.Sheet) })
	case records.Combatants.Holds(d):
		return judge(records.Combatants, d, c.BlankCombatant(), combatantInRange)
	case records.Fights.Holds(d):
		return judge(records.Fights, d, &table.Fight{}, fightInRange)
	case records.Banks.Holds(d):
		return judge(records.Banks, d, &table.Bank{}, func(bank *table.Bank) error { return bank.Pack(nil).Check() })
	case arena.SavedEncounters.Holds(d):
		return judge(arena.SavedEncounters, d, &arena.SavedEncounter{}, func(saved *arena.SavedEncounter) error {
			return cmp.Or(membersInRange(c, saved),
				table.Within("The length of the note", utf8.RuneCountInString(saved.Note), 0, arena.MaxNote),
				table.Within("The count of lines of loot", len(saved.Loot), 0, loot.MaxResults))
		})
	default:
		return nil
	}
}

func judge[T any](kind storage.Kind[T], d storage.Document, blank *T, inRange func(*T) error) error {
	if err := kind.Decode(d, blank); err != nil {
		return err
	}
	return inRange(blank)
}

func fightInRange(fight *table.Fight) error {
	return cmp.Or(
		table.Within("The round", fight.Round, 1, farthest), table.Within("The count of those who joined", fight.Joined, 0, farthest))
}

// membersInRange decodes them as /combat load does. One that is unreadable counts before any that is out of range.
func membersInRange(c *commands.Context, saved *arena.SavedEncounter) (first error) {
	for _, body := range saved.Members {
		member := c.BlankCombatant()
		if json.Unmarshal(body, member) != nil || member.State == nil || member.Own == nil {
			return storage.ErrUnreadable
		}
		if first == nil {
			first = combatantInRange(member)
		}
	}
	return first
}

var morales = []table.Morale{"", table.Fleeing, table.Fled, table.Captive}

func combatantInRange(who *table.Combatant) error {
	err := cmp.Or(
		table.Within("the id", who.ID, 0, farthest), table.Within("the position", who.Position, -farthest, farthest),
		table.Effects{{Name: "order", Modifiers: who.Order.Modifiers}}.Check(),
	)
	if who.Side != table.Party && who.Side != table.Foes {
		err = errors.New("the side must be party or foes")
	}
	if (who.Tactic != "" && !slices.Contains(table.Tactics, who.Tactic)) || !slices.Contains(morales, who.Morale) {
		err = errors.New("the tactic or the morale is unknown")
	}
	if err == nil && who.CharacterID == 0 {
		err = sheetInRange(who.Own)
	}
	if err != nil {
		return fmt.Errorf("%.60s: %w", who.Name, err)
	}
	return nil
}

// sheetInRange is the check of a character file.
func sheetInRange(sheet table.Sheet) error {
	if sheet == nil {
		return storage.ErrUnreadable
	}
	// An erased character has no name.
	sheet.Core().Name = cmp.Or(sheet.Core().Name, "Nameless")
	return table.Tidy(sheet)
}
