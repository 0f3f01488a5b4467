package character

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// hasPlayed counts one who is in a fight, since they can be wounded before they act.
func hasPlayed(character *table.Character) bool {
	return character.Played || character.Fighting
}

// isGuarded reports whether grants to a character are beyond the caller.
func isGuarded(c *commands.Context, character *table.Character) bool {
	return !c.IsGM() && hasPlayed(character)
}

// describeChanges words what an edit does, and refuses one that is not the caller's to make.
func describeChanges(c *commands.Context, character *table.Character, before []table.Field, after table.Sheet) ([]string, error) {
	if err := roster.CheckName(c, &table.Character{ID: character.ID, Sheet: after}); err != nil {
		return nil, err
	}
	var changes []string
	for _, change := range table.Diff(before, table.Fields(after)) {
		if change.Grant && isGuarded(c, character) {
			return nil, refusal.Newf("%s has played, so changing %s from %s to %s is up to the GM.",
				character.Name(), change.Field, orNone(change.From), orNone(change.To))
		}
		if change.From == "" {
			changes = append(changes, fmt.Sprintf("%s %s (new)", change.Field, change.To))
		} else {
			changes = append(changes, fmt.Sprintf("%s %s → %s", change.Field, change.From, orNone(change.To)))
		}
	}
	return changes, nil
}

func orNone(value string) string { return cmp.Or(value, table.None) }

// saveEdit stores a changed sheet. The table hears of it once the character has played, unless the sheet is the GM's.
func saveEdit(c *commands.Context, character *table.Character, changes []string) commands.Reply {
	if len(changes) == 0 {
		return commands.Whisper(character.Name() + "'s sheet already says that.")
	}
	reviewEdit(c, character)
	roster.Save(c, character)
	reply := commands.Sayf("%s · %s", markup.Bold(character.Name()), strings.Join(changes, "; "))
	reply.Private = character.NPC || c.Campaign.IsGM(character.Owner) || !hasPlayed(character)
	return reply
}

// conceal takes off a loaded sheet what the caller may not know. It must be restored before the character is saved.
func conceal(c *commands.Context, sheet table.Sheet) (restore func(onto table.Sheet)) {
	takeSecrets := sheet.SheetFeatures().TakeSecrets
	if takeSecrets == nil || c.IsGM() {
		return func(table.Sheet) {}
	}
	restoreParts, restoreSpells := takeSecrets(sheet), sheet.Core().Effects.TakeSecrets()
	return func(onto table.Sheet) {
		restoreParts(onto)
		restoreSpells(onto.Core().Effects)
	}
}
