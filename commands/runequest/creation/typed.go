package creation

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// makeByHand takes a sheet as it is typed, with no occupation.
func makeByHand(c *commands.Context) (commands.Reply, error) {
	kind, err := creatures.Shelf.Match(c.Homebrew, "species", cmp.Or(c.Text(speciesOption), creatures.Human))
	if err != nil {
		return commands.Reply{}, err
	}
	if !c.Has(drafting.NameOption) {
		return commands.Reply{Form: sheetForm(c, kind.Name), Private: true}, nil
	}
	s, err := readSheet(c, kind)
	if err != nil {
		return commands.Reply{}, err
	}
	made, err := roster.Add(c, s, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Activate(c, made)
	reply := commands.Whisper(markup.Bold(s.Name)+" is made, and is now your active character.", roster.Describe(s),
		prose.If(len(kind.Characteristics) == 0, "This species has no dice of its own, so any that you left out were a human's."),
		markup.CleanLines(commands.Lines(s.Assumptions()...)), loreOf(kind),
		markup.Code("/character set Broadsword Attack 60, Dodge 40")+" adds skills, and changes any line.")
	reply.Data = commands.DataOf(s)
	return reply, nil
}

// readSheet draws dice only for the characteristics that were not given.
func readSheet(c *commands.Context, kind creatures.Creature) (*sheet.Sheet, error) {
	s, err := sheet.Spawn(c.Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	s.Name, s.Characteristics = c.Text(drafting.NameOption), map[table.Characteristic]int{}
	if creation.IsPlayable(c.Homebrew, kind) {
		// A race's skills are base chances, to which the category's modifier is added.
		for name := range s.Kind().Skills {
			delete(s.Skills, name)
		}
	}
	if err := writeTyped(c, s); err != nil {
		return nil, err
	}
	if err := s.FillCharacteristics(kind, c.Dice); err != nil {
		return nil, err
	}
	return s, table.Tidy(s)
}

func writeTyped(c *commands.Context, s *sheet.Sheet) error {
	var faults []error
	for _, typed := range []*commands.Option{characteristicsOption, skillsOption} {
		faults = append(faults, sheetfile.SetAll(s, c.Text(typed)))
	}
	if c.Has(weaponOption) {
		faults = append(faults, table.Set(s, "Weapons", c.Text(weaponOption)))
	}
	if c.Has(armorOption) {
		faults = append(faults, table.Set(s, "Armor", c.Text(armorOption)))
	}
	return cmp.Or(faults...)
}

func sheetForm(c *commands.Context, species string) *commands.Form {
	field := func(option *commands.Option, label string) commands.FormField {
		return commands.FormField{Option: option, Label: label, Value: c.Text(option), Required: option == drafting.NameOption}
	}
	route := commands.To(roster.NewName, speciesOption.Is(species))
	return &commands.Form{Title: "A new adventurer", Route: route, Fields: []commands.FormField{
		field(drafting.NameOption, "Name"),
		field(characteristicsOption, "STR 14, DEX 12… (the rest are rolled)"),
		field(skillsOption, "Skills: Broadsword Attack 60, Dodge 40"),
		field(weaponOption, "Weapons: Broadsword, Target Shield"),
		field(armorOption, "Armor: Ringmail, or 4, head 6"),
	}}
}
