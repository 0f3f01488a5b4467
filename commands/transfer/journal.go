package transfer

import (
	"encoding/json"
	"slices"
	"time"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An entry is a storage.Entry as the file has it.
type entry struct {
	Number     int64          `json:"number"`
	Author     table.UserID   `json:"author,omitempty"`
	At         time.Time      `json:"at"`
	Command    string         `json:"command"`
	Flags      storage.Flags  `json:"flags,omitempty"`
	Dice       string         `json:"dice,omitempty"`
	Public     string         `json:"public,omitempty"`
	Secret     string         `json:"secret,omitempty"`
	SecretData string         `json:"secret_data,omitempty"`
	Audience   table.Audience `json:"audience,omitempty"`
	ForGM      string         `json:"for_gm,omitempty"`
	UndoneBy   int64          `json:"undone_by,omitempty"`
}

// journalFor is as much of a journal as one GM may read, oldest first.
func journalFor(gm table.UserID, newestFirst []storage.Entry) (journal []entry) {
	for _, e := range slices.Backward(newestFirst) {
		if e.Secret+e.SecretData != "" && !e.Audience.Includes(e.Author == gm, true) {
			if e.Public+e.ForGM == "" {
				continue
			}
			e.Secret, e.SecretData, e.Dice = "", "", ""
		}
		journal = append(journal, entry{
			Number: e.Number, Author: e.Author, At: e.At, Command: e.Command, Flags: e.Flags, Dice: e.Dice,
			Public: e.Public, Secret: e.Secret, SecretData: e.SecretData, Audience: e.Audience, ForGM: e.ForGM, UndoneBy: e.UndoneBy,
		})
	}
	return journal
}

func copyJournal(tx *storage.Tx, journal []entry) error {
	for _, e := range journal {
		if e.Number < tx.NextNumber() || e.Number > maxID || (e.SecretData != "" && !json.Valid([]byte(e.SecretData))) {
			return damaged("log entry %d is out of order or unreadable", e.Number)
		}
		tx.CopyEntry(storage.Entry{
			Number: e.Number, Author: e.Author, At: e.At, Command: e.Command, Flags: e.Flags, Dice: e.Dice,
			Public: e.Public, Secret: e.Secret, SecretData: e.SecretData, Audience: e.Audience, ForGM: e.ForGM, UndoneBy: e.UndoneBy,
		})
	}
	return nil
}
