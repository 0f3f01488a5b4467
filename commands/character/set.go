package character

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

const npcField = "NPC"

var setCommand = &commands.Command{
	Name: roster.SetName, Description: "Change one or more lines of a sheet",
	Example: "/character set field:hide value:12",
	Options: []*commands.Option{roster.FieldOption, roster.ValueOption, roster.Option, commands.NewOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runSet,
}

type setData struct {
	Character string   `json:"character"`
	Changes   []string `json:"changes"`
}

func runSet(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	character, err := roster.UnlessRetired(roster.ChosenToOwn(c, "change the sheet"))
	if err != nil {
		return commands.Reply{}, err
	}
	entries := []sheetfile.Entry{{Label: c.Text(roster.FieldOption), Value: c.Text(roster.ValueOption)}}
	if !c.Has(roster.ValueOption) {
		entries = sheetfile.Entries(character.Sheet, c.Text(roster.FieldOption))
		if len(entries) == 0 {
			entries = []sheetfile.Entry{{Value: c.Text(roster.FieldOption)}}
		}
	}
	before := table.Fields(character.Sheet)
	var unlisted []string
	if c.GrantWritten(character) {
		unlisted = append(unlisted, "the campaign's own entry now applies")
	}
	if err := editor(c).Ask(character.Sheet, slices.DeleteFunc(slices.Clone(entries), isSpecial)); err != nil {
		roster.Pin(c, character)
		return commands.Reply{}, err
	}
	for _, entry := range sheetfile.InOrder(character.Sheet, entries) {
		changed, err := set(c, character, entry)
		if err != nil {
			return commands.Reply{}, err
		}
		unlisted = append(unlisted, changed...)
	}
	changes, err := describeChanges(c, character, before, character.Sheet)
	if err != nil {
		return commands.Reply{}, err
	}
	changes = append(changes, unlisted...)
	reply := saveEdit(c, character, changes)
	reply.Data = commands.DataOf(setData{character.Name(), append([]string{}, changes...)})
	return roster.WithRevealButton(c, reply, character), nil
}

func editor(c *commands.Context) sheetfile.Editor {
	return sheetfile.Editor{Game: c.Game, New: c.MeansNew()}
}

// isSpecial reports whether an entry is about something other than a field of the sheet.
func isSpecial(entry sheetfile.Entry) bool {
	_, raw := sheetfile.RawKey(entry.Label)
	return raw || entry.Label == "" || strings.EqualFold(entry.Label, npcField) || strings.EqualFold(entry.Label, roster.MetField)
}

// set makes one change. It words those that no field of the sheet shows.
func set(c *commands.Context, character *table.Character, entry sheetfile.Entry) (unlisted []string, err error) {
	key, raw := sheetfile.RawKey(entry.Label)
	switch {
	case entry.Label == "":
		return nil, refusal.Newf("\"%.60s\" needs a name and a new value, as in /character set field:hide value:12, or hide 12, spot +1.",
			entry.Value)
	case !isSpecial(entry):
		return nil, editor(c).Set(character.Sheet, entry)
	case !c.IsGM():
		return nil, refusal.Newf("Only the GM can set %.60s.", entry.Label)
	case raw:
		return setRaw(c, character, key, entry.Value)
	case strings.EqualFold(entry.Label, roster.MetField):
		return setMet(character, entry.Value)
	default:
		return setNPC(c, character, entry.Value)
	}
}

func setRaw(c *commands.Context, character *table.Character, key, value string) (unlisted []string, err error) {
	sheet, err := sheetfile.WithRaw(c.Game, character.Sheet, key, value)
	if err == nil {
		err = table.Tidy(sheet)
	}
	if err != nil {
		return nil, err
	}
	if sheet.Core().Checks != nil {
		return nil, refusal.Newf("Checks are not a line of the sheet. Give them with /checks award.")
	}
	for _, changed := range sheetfile.Unlisted(c.Game, character.Sheet, sheet) {
		unlisted = append(unlisted, spoken(changed)+" set by hand")
	}
	character.Sheet = sheet
	return unlisted, nil
}

func setNPC(c *commands.Context, character *table.Character, value string) ([]string, error) {
	was := character.NPC
	switch err := table.FlagField(npcField, &character.NPC, table.SetByGM).Set(value); {
	case err != nil || character.NPC == was:
		return nil, err
	case was:
		return []string{"no longer an NPC"}, nil
	case !c.Campaign.IsGM(character.Owner):
		return nil, refusal.Newf("An NPC belongs to a GM. First take %s with /character give.", character.Name())
	default:
		return []string{"now an NPC"}, nil
	}
}

func setMet(character *table.Character, value string) ([]string, error) {
	met := character.IsKnown()
	if err := table.FlagField(roster.MetField, &met, table.SetByGM).Set(value); err != nil {
		return nil, err
	}
	switch {
	case !character.NPC:
		return nil, refusal.Newf("%s is no NPC, so the players know of them. /character set npc yes makes them one.", character.Name())
	case met == character.IsKnown():
		return nil, nil
	case met:
		character.SetMet(true)
		return []string{"now known to the players"}, nil
	case character.Fighting:
		return nil, refusal.Newf("%s is in a fight. First take them out with /combat remove.", character.Name())
	default:
		character.SetMet(false)
		return []string{"unknown to the players again"}, nil
	}
}
