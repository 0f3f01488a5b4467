// Package creation is how a RuneQuest character is made, and gains Power.
package creation

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

var Families = []*commands.Family{
	{Name: "character", Commands: []*commands.Command{newCommand}},
	{Name: "checks", Commands: []*commands.Command{powerCommand}},
}

const maxTyped = 1000

var (
	nameOption            = option.Label("name", "The character's name; leave it out for a form")
	speciesOption         = option.Suggested("species", "A species, if not human", commands.AmongShelf(creatures.Shelf))
	characteristicsOption = &commands.Option{
		Name: "characteristics", Description: "As in STR 14, DEX 12; the rest are rolled", Max: maxTyped,
	}
	skillsOption  = &commands.Option{Name: "skills", Description: "As in Broadsword Attack 60, Dodge 40", Max: maxTyped, Lines: true}
	weaponsOption = &commands.Option{Name: "weapon", Description: "As in " + core.SampleWeapon + ", Shield AP 12", Max: maxTyped}
	armorOption   = &commands.Option{Name: "armor", Description: "Points, as in 4, head 6"}
)

var newCommand = &commands.Command{
	Name: roster.NewName, Description: "Make an adventurer", Example: "/character new name:Scout skills:Broadsword Attack 60, Dodge 40",
	Options: []*commands.Option{nameOption, speciesOption, characteristicsOption, skillsOption, weaponsOption, armorOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runNew,
}

func runNew(c *commands.Context) (commands.Reply, error) {
	c.WithholdSecrets()
	kind, err := creatures.Shelf.Match(c.Homebrew, "species", cmp.Or(c.Text(speciesOption), creatures.Human))
	if err != nil {
		return commands.Reply{}, err
	}
	if !c.Has(nameOption) {
		return commands.Reply{Form: form(c, kind.Name), Private: true}, nil
	}
	s, err := build(c, kind)
	if err != nil {
		return commands.Reply{}, err
	}
	made, err := roster.Add(c, s, c.User)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Activate(c, made)
	reply := commands.Whisper(markup.Bold(s.Name)+" is made, and is now your active character.", roster.Describe(s),
		prose.If(len(kind.Characteristics) == 0, "The draft gives no dice for this species, so any that you left out were a human's."),
		markup.CleanLines(commands.Lines(s.Assumptions()...)),
		markup.Code("/character set Broadsword Attack 60, Dodge 40")+" adds skills, and changes any line.")
	reply.Data = commands.DataOf(s)
	return reply, nil
}

// build draws dice only for the characteristics that were not given.
func build(c *commands.Context, kind creatures.Creature) (*sheet.Sheet, error) {
	s, err := sheet.Spawn(c.Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	s.Name, s.Characteristics = c.Text(nameOption), map[table.Characteristic]int{}
	for _, typed := range []*commands.Option{characteristicsOption, skillsOption} {
		err = cmp.Or(err, sheetfile.SetAll(s, c.Text(typed)))
	}
	if c.Has(weaponsOption) {
		err = cmp.Or(err, table.Set(s, "Weapons", c.Text(weaponsOption)))
	}
	if c.Has(armorOption) {
		err = cmp.Or(err, table.Set(s, "Armor", c.Text(armorOption)))
	}
	if err != nil {
		return nil, err
	}
	return s, cmp.Or(s.FillCharacteristics(kind, c.Dice), table.Tidy(s))
}

func form(c *commands.Context, species string) *commands.Form {
	field := func(option *commands.Option, label string) commands.FormField {
		return commands.FormField{Option: option, Label: label, Value: c.Text(option), Required: option == nameOption}
	}
	route := commands.To(roster.NewName, speciesOption.Is(species))
	return &commands.Form{Title: "A new adventurer", Route: route, Fields: []commands.FormField{
		field(nameOption, "Name"),
		field(characteristicsOption, "STR 14, DEX 12… (the rest are rolled)"),
		field(skillsOption, "Skills: Broadsword Attack 60, Dodge 40"),
		field(weaponsOption, "Weapons: "+core.SampleWeapon),
		field(armorOption, "Armor points: 4, head 6"),
	}}
}

var gainerOption = option.Required(option.Person("character", "Who"))

var powerCommand = &commands.Command{
	Name: "checks power", Description: "RuneQuest: give someone a POW gain roll, as for worship on a holy day",
	Example: "/checks power character:Harsk", Options: []*commands.Option{gainerOption},
	Access: commands.GMs, Mode: commands.Rolls,
	Run: func(c *commands.Context) (commands.Reply, error) {
		s := scene.Load(c)
		who, err := s.Find(c.Text(gainerOption))
		if err != nil {
			return commands.Reply{}, err
		}
		return s.Report(sheet.GainPower(who, c.Dice)), nil
	},
}
