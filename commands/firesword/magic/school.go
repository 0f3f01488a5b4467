package magic

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/spells"
)

var schoolOption = &commands.Option{
	Name: "name", Description: "Which school", Required: true,
	Suggest: commands.AmongShelf(schools.Shelf),
}

var schoolCommand = &commands.Command{
	Name: "magic school", Description: "See a school of sorcery or, as GM, set its spells",
	Example: "/magic school name:Flame spells:Clingfire, Fire Rain",
	Options: []*commands.Option{schoolOption, spellsOption, deleteOption}, Access: commands.Players, Mode: commands.Edits, Run: runSchool,
}

func runSchool(c *commands.Context) (commands.Reply, error) {
	name, err := entryName(c, "school", schoolOption)
	if err := cmp.Or(err, c.Reserve(spellsOption, deleteOption)); err != nil {
		return commands.Reply{}, err
	}
	school, _ := schools.Shelf.Get(c.Homebrew, name)
	school.Name = cmp.Or(school.Name, name)
	switch {
	case c.Flag(deleteOption, false):
		return deleteOwn(c, schools.Shelf, school.Name)
	case c.Has(spellsOption):
		err = editList(c, spellsOption, &school.Spells, spellSpeller(c, spells.Sorcery))
		if err == nil {
			err = saveOwn(c, schools.Shelf, school)
		}
	default:
		school, err = schools.Shelf.Match(c.Homebrew, "school", name)
	}
	reply := commands.Say(cmp.Or(commands.Headed(schools.LoreOf(school.Name)+" casts", school.Spells...), school.Name+" has no spells."))
	reply.Private = !c.Has(spellsOption)
	reply.Data = commands.DataOf(struct {
		Spells []string `json:"spells"`
	}{listed(school.Spells)})
	return reply, err
}
