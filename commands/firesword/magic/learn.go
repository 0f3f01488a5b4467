package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	learnedOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting((*act).learnable)}
	atOption      = &commands.Option{Name: "temple", Description: "Which cult or temple teaches it", Suggest: suggestCult}
	priestOption  = personOption("for", "A priest who is to have the Prayer")

	researchOption   = &commands.Option{Name: "research", Description: "Sorcery without a book or teacher", Type: commands.Flag}
	difficultyOption = &commands.Option{Name: "modifier", Description: "To Sorcery Lore, for the spell's difficulty", Type: commands.Number, Min: -40, Max: 40}
	allowOption      = &commands.Option{
		Name: "allow", Description: "GM: permit a divine spell; unsuitable is at −10", Choices: []string{string(theism.Suitable), string(theism.Unsuitable)},
	}
)

var learnCommand = &commands.Command{
	Name: "magic learn", Description: "Sacrifice Power for a divine spell, or study sorcery for a week", Example: "/magic learn spell:Black Blade of Death",
	Options: []*commands.Option{learnedOption, atOption, researchOption, difficultyOption, allowOption, priestOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).learn),
}

func (a *act) learnable() []string {
	offered := theism.Offered(a.sheet)
	if table.Rating(a.sheet, "Sorcery Lore").Level > 0 {
		offered = append(offered, spells.Names(a.c.Homebrew, spells.Sorcery)...)
	}
	if a.c.IsGM() {
		offered = slices.Concat(offered, spells.Shelf.Names(a.c.Homebrew))
	}
	return offered
}

func (a *act) learn() (commands.Reply, error) {
	if err := a.c.Reserve(allowOption); err != nil {
		return commands.Reply{}, err
	}
	spell, err := a.spell(learnedOption, theism.Offered(a.sheet))
	if err != nil {
		return commands.Reply{}, err
	}
	foreign := []*commands.Option{researchOption, difficultyOption}
	if spell.Kind == spells.Sorcery {
		foreign = []*commands.Option{atOption, priestOption}
	}
	if at := slices.IndexFunc(foreign, a.c.Has); at >= 0 {
		return commands.Reply{}, refusal.Newf("%s is a %s spell, which takes no %s.", spell.Name, spell.Kind, foreign[at].Name)
	}
	if spell.Kind == spells.Sorcery {
		return a.tried(sorcery.Study(a.rite, a.who, sorcery.Lesson{
			Spell: spell, Research: a.c.Flag(researchOption, false), Difficulty: a.c.Number(difficultyOption, 0), Allowed: a.c.IsGM(),
		}))
	}
	return a.tried(a.sacrifice(spell))
}

func (a *act) sacrifice(spell spells.Spell) (learned bool, err error) {
	offering := theism.Offering{Spell: spell, Permission: theism.Permission(a.c.Text(allowOption))}
	if a.c.Has(atOption) {
		if offering.Temple, err = a.cult(atOption); err != nil {
			return false, err
		}
	}
	priest, err := a.other(priestOption)
	if err != nil {
		return false, err
	}
	if priest != a.who {
		offering.For = priest
	}
	return theism.Sacrifice(a.rite, a.who, offering)
}
