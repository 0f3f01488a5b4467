package history

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const countedPage = 500

// openFamilies are those of which the dice never decide whether a player may see them. Of a blow, a player may see
// only the misses whole, and counting those would make a fair die look loaded.
var openFamilies = []string{"roll", "call", "checks"}

// countD20s reads the journal, which lists only the dice that the bot drew. Undone rolls count, since nobody undoes at random.
func countD20s(c *commands.Context) map[table.UserID]dice.Record {
	counted, search := map[table.UserID]dice.Record{}, storage.Search{AnyOf: storage.Final}
	for {
		entries := c.Tx.Entries(search, countedPage)
		for _, entry := range entries {
			family, _, _ := strings.Cut(entry.Command, " ")
			if entry.Author == "" || entry.Secret != "" || (!c.IsGM() && (entry.ForGM != "" || !slices.Contains(openFamilies, family))) {
				continue
			}
			for _, face := range d20sOf(entry.Dice) {
				if counted[entry.Author] == nil {
					counted[entry.Author] = make(dice.Record, d20)
				}
				counted[entry.Author][face-1]++
			}
		}
		if len(entries) < countedPage {
			break
		}
		search.Before = entries[countedPage-1].Number
	}
	return counted
}

// d20sOf reads a list such as "d20 17 13, d10 7".
func d20sOf(listed string) (faces []int) {
	for run := range strings.SplitSeq(listed, ", ") {
		if numbers, isD20 := strings.CutPrefix(run, "d20 "); isD20 {
			for number := range strings.FieldsSeq(numbers) {
				if face, err := strconv.Atoi(number); err == nil && face >= 1 && face <= d20 {
					faces = append(faces, face)
				}
			}
		}
	}
	return faces
}
