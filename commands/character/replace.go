package character

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// A replacement is what importing over a character would do.
type replacement struct {
	sheet   table.Sheet
	changes []string
	// kept is what the file has otherwise, but is not the caller's to change.
	kept []string
}

func planReplacement(c *commands.Context, character *table.Character, imported table.Sheet) (plan replacement, err error) {
	if _, err := roster.UnlessRetired(character, roster.RequireOwner(c, character, "overwrite the sheet")); err != nil {
		return plan, err
	}
	plan.sheet = imported
	if isGuarded(c, character) {
		plan.sheet, err = sheetfile.Merge(c.Game, character.Sheet, imported)
		if err != nil {
			return plan, err
		}
		for _, change := range table.Diff(table.Fields(plan.sheet), table.Fields(imported)) {
			plan.kept = append(plan.kept, fmt.Sprintf("%s stays %s, not %s", change.Field, orNone(change.From), orNone(change.To)))
		}
		for _, key := range sheetfile.Unlisted(c.Game, plan.sheet, imported) {
			plan.kept = append(plan.kept, "no change to "+spoken(key))
		}
	}
	plan.changes, err = describeChanges(c, character, table.Fields(character.Sheet), plan.sheet)
	if err != nil {
		return plan, err
	}
	for _, key := range sheetfile.Unlisted(c.Game, character.Sheet, plan.sheet) {
		plan.changes = append(plan.changes, spoken(key)+" as in the file")
	}
	return plan, nil
}

func spoken(key string) string { return strings.ReplaceAll(key, "_", " ") }

func (r replacement) describeKept(character *table.Character) string {
	if len(r.kept) == 0 {
		return ""
	}
	return fmt.Sprintf("%s has played, so some of that is up to the GM: %s.", character.Name(), strings.Join(r.kept, "; "))
}

// replace overwrites a sheet if the caller agrees to those changes, and otherwise asks.
func replace(
	c *commands.Context, character *table.Character, imported table.Sheet, notes []string, agrees func(changes []string) bool,
) (commands.Reply, error) {
	restore := conceal(c, character.Sheet)
	plan, err := planReplacement(c, character, imported)
	if err != nil {
		return commands.Reply{}, err
	}
	if len(plan.changes) == 0 && len(plan.kept) > 0 {
		return commands.Reply{}, refusal.Newf("%s Nothing else differs.", plan.describeKept(character))
	}
	Offers.Delete(c.Tx, string(c.User))
	var reply commands.Reply
	if agrees(plan.changes) || len(plan.changes) == 0 {
		restore(plan.sheet)
		character.Sheet = plan.sheet
		reply = saveEdit(c, character, plan.changes)
	} else {
		reply, err = ask(c, character, imported, plan)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	reply.Text = commands.Lines(reply.Text, plan.describeKept(character), describeNotes(notes))
	reply.Data = commands.DataOf(importData{
		Character: character.Name(), Imported: character.Sheet == plan.sheet, Changes: plan.changes, Notes: slices.Concat(plan.kept, notes),
	})
	return reply, nil
}
