package character

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	fieldOption = &commands.Option{
		Name: "field", Description: "A skill, a characteristic, or another line of the sheet", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string {
			character, err := Chosen(c)
			if err != nil {
				return nil
			}
			return slices.Concat(table.FieldNames(character.Sheet))
		}),
	}
	valueOption = &commands.Option{Name: "value", Description: "The new value; +2 or -2 to adjust; none to remove", Max: 1000}
)

var setCommand = &commands.Command{
	Name: "character set", Description: "Change one line of a sheet",
	Example: "/character set field:hide value:12",
	Options: []*commands.Option{fieldOption, valueOption, Option},
	Access:  commands.Players, Mode: commands.Edits, Run: runSet,
}

// fieldAndValue reads both from one option, as in "hide 12" or "armor=heavy".
var fieldAndValue = regexp.MustCompile(`^(.+?)\s*[=:]\s*(.+)$|^(.+?)\s+([+-]?\d+)$`)

func runSet(c *commands.Context) (commands.Reply, error) {
	character, err := Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	field, value := c.Text(fieldOption), c.Text(valueOption)
	if value == "" {
		parts := fieldAndValue.FindStringSubmatch(field)
		if parts == nil {
			return commands.Reply{}, refusal.Newf("Give the new value too, as in /character set field:hide value:12.")
		}
		field, value = parts[1]+parts[3], parts[2]+parts[4]
	}
	before := table.Fields(character.Sheet)
	if err := table.Set(character.Sheet, field, value); err != nil {
		return commands.Reply{}, err
	}
	return saveEdit(c, character, before)
}

// saveEdit stores a changed sheet. The table hears of it once the character has played, unless the sheet is the GM's.
func saveEdit(c *commands.Context, character *table.Character, before []table.Field) (commands.Reply, error) {
	if err := checkName(c, character); err != nil {
		return commands.Reply{}, err
	}
	var changes []string
	for _, change := range table.Diff(before, table.Fields(character.Sheet)) {
		if change.Grant && character.Played && !c.IsGM() {
			return commands.Reply{}, refusal.Newf("%s has played, so changing %s from %s to %s is up to the GM.",
				character.Name(), change.Field, cmp.Or(change.From, table.None), cmp.Or(change.To, table.None))
		}
		changes = append(changes, describeChange(change))
	}
	if len(changes) == 0 {
		return commands.Whisper(character.Name() + "'s sheet already says that."), nil
	}
	Save(c, character)
	reply := commands.Sayf("%s · %s", markup.Bold(character.Name()), strings.Join(changes, "; "))
	reply.Private = !character.Played || c.Campaign.IsGM(character.Owner)
	return reply, nil
}

func describeChange(change table.Change) string {
	if change.From == "" {
		return fmt.Sprintf("%s %s (new)", change.Field, change.To)
	}
	return fmt.Sprintf("%s %s → %s", change.Field, change.From, cmp.Or(change.To, table.None))
}
