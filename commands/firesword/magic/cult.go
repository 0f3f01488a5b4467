package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

var (
	shownOption    = option.Suggested("name", "Which, or none for a list", suggestCult)
	templeOption   = option.Required(option.Suggested("name", "The deity, or a temple", suggestCult))
	skillsOption   = listOption("skills", "By commas; +Ride, -Spot changes the list")
	spellsOption   = listOption("spells", "By commas; +Name adds and -Name drops")
	forbidOption   = listOption("forbidden", "Spells that it rules out")
	worshipsOption = option.Suggested("deity", "Whom this temple serves", suggestCult)
	pantheonOption = option.Label("pantheon", "If not the usual one")
	shrineOption   = option.Flag("shrine", "It teaches only 1-point spells")
	meditateOption = option.Flag("meditation", "Meditation regains its spells")
	deleteOption   = option.Flag("delete", "Delete your entry")
)

var cultCommand = &commands.Command{
	Name: "magic cult", Description: "See a cult's or temple's skills and spells", Example: "/magic cult name:Vijeta",
	Options: []*commands.Option{shownOption}, Access: commands.Players, Run: runCult,
}

var templeCommand = &commands.Command{
	Name: "magic temple", Description: "Add or change a cult or temple",
	Example: "/magic temple name:Orla skills:Archery, Tracking spells:Bless, Sure Shot",
	Options: []*commands.Option{
		templeOption, skillsOption, spellsOption, forbidOption, worshipsOption, pantheonOption, shrineOption, meditateOption, deleteOption,
		commands.NewOption,
	},
	Access: commands.GMs, Mode: commands.Edits, Run: runTemple,
}

type cultData struct {
	Name   string   `json:"name"`
	Deity  string   `json:"deity"`
	Skills []string `json:"skills"`
	Spells []string `json:"spells"`
}

func runCult(c *commands.Context) (commands.Reply, error) {
	if !c.Has(shownOption) {
		all := cults.Shelf.Names(c.Homebrew)
		reply := commands.Whisper(commands.Headed("Cults and temples", all...))
		reply.AddMenu(commands.Menu{Prompt: "See one", Route: commands.To(c.Command, shownOption.Is("")), Choices: commands.ChoicesOf(all)})
		reply.Data = commands.DataOf(struct {
			Cults []string `json:"cults"`
		}{all})
		return reply, nil
	}
	cult, err := cults.Shelf.Match(c.Homebrew, "cult", c.Text(shownOption))
	reply := describeCult(cult)
	reply.Private = true
	return reply, err
}

func describeCult(cult cults.Cult) commands.Reply {
	heading := prose.Dotted(markup.Bold(cult.Name), cult.Pantheon, prose.Optional("a temple of %s", cult.Deity),
		prose.If(cult.Shrine, "only 1-point spells"), prose.If(cult.Meditates, "regains by meditation"),
		prose.Optional("p. %d", cult.Page))
	reply := commands.Say(heading, cult.Summary,
		cmp.Or(commands.Headed("Skills", cult.Skills...), "It lists no skills, so all count as its own."),
		commands.Headed("Spells", cult.Spells...), commands.Headed("Forbidden", cult.Forbidden...))
	reply.Data = commands.DataOf(cultData{
		Name: cult.Name, Deity: cult.Worships(), Skills: listed(cult.Skills), Spells: listed(cult.Spells),
	})
	return reply
}

func runTemple(c *commands.Context) (commands.Reply, error) {
	name, err := entryName(c, "cult", templeOption)
	if err != nil {
		return commands.Reply{}, err
	}
	cult, known := cults.Shelf.Get(c.Homebrew, name)
	cult.Name = cmp.Or(cult.Name, name)
	if c.Flag(deleteOption, false) {
		return deleteOwn(c, cults.Shelf, cult.Name)
	}
	if c.Has(worshipsOption) {
		parent, err := cults.Shelf.Match(c.Homebrew, "deity", c.Text(worshipsOption))
		if err != nil {
			return commands.Reply{}, err
		}
		if !known {
			cult.Pantheon, cult.Skills, cult.Spells, cult.Forbidden = parent.Pantheon, parent.Skills, parent.Spells, parent.Forbidden
		}
		cult.Deity = parent.Worships()
		if cult.Deity == cult.Name {
			cult.Deity = ""
		}
	}
	divine := spellSpeller(c, spells.Divine)
	err = cmp.Or(
		editList(c, skillsOption, &cult.Skills, skillSpeller(c, cult.Skills)),
		editList(c, spellsOption, &cult.Spells, divine),
		editList(c, forbidOption, &cult.Forbidden, divine),
	)
	if err != nil {
		return commands.Reply{}, err
	}
	cult.Pantheon = cmp.Or(c.Text(pantheonOption), cult.Pantheon)
	if slices.Contains([]string{"none", "usual"}, names.Fold(cult.Pantheon)) {
		cult.Pantheon = ""
	}
	cult.Shrine, cult.Meditates = c.Flag(shrineOption, cult.Shrine), c.Flag(meditateOption, cult.Meditates)
	cult.Page = 0
	return describeCult(cult), saveOwn(c, cults.Shelf, cult)
}

var schoolOption = option.Shelved("name", "Which school", schools.Shelf)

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
