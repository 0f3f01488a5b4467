package magic

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var (
	learnedOption = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(learnable)))
	atOption      = option.Suggested("temple", "Which cult or temple teaches it", suggestCult)
	priestOption  = option.Person("for", "A priest who is to have the Prayer, or your cult spirit")

	researchOption   = option.Flag("research", "Sorcery without a book or teacher")
	difficultyOption = option.Number("modifier", "To Sorcery Lore, for the spell's difficulty", -40, 40)
	allowOption      = option.OneOf("allow", "GM: permit a divine spell; unsuitable is at −10",
		string(theism.Suitable), string(theism.Unsuitable))
)

var learnCommand = &commands.Command{
	Name: "magic learn", Description: "Sacrifice Power for a divine spell, or study sorcery for a week",
	Example: "/magic learn spell:Black Blade of Death",
	Options: []*commands.Option{learnedOption, atOption, researchOption, difficultyOption, allowOption, priestOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: trying(runLearn),
}

func learnable(a *act) []string {
	offered := theism.Offered(a.Sheet)
	if knowsSorceryLore(a.Sheet) {
		offered = append(offered, spells.Names(a.Homebrew, spells.Sorcery)...)
	}
	if a.IsGM() {
		offered = slices.Concat(offered, spells.Shelf.Names(a.Homebrew))
	}
	return offered
}

func runLearn(a *act) (bool, error) {
	if err := a.Reserve(allowOption); err != nil {
		return false, err
	}
	spell, err := findSpell(a, learnedOption, theism.Offered(a.Sheet))
	if err != nil {
		return false, err
	}
	unfit := []*commands.Option{researchOption, difficultyOption}
	if spell.Kind == spells.Sorcery {
		unfit = []*commands.Option{atOption, priestOption}
	}
	if at := slices.IndexFunc(unfit, a.Has); at >= 0 {
		return false, refusal.Newf("%s is a %s spell, which takes no %s.", spell.Name, spell.Kind, unfit[at].Name)
	}
	if spell.Kind == spells.Sorcery {
		return sorcery.Study(a.Rite, a.Who, sorcery.Lesson{
			Spell: spell, Research: a.Flag(researchOption, false), Difficulty: a.Number(difficultyOption, 0), Allowed: a.IsGM(),
		})
	}
	return sacrifice(a, spell)
}

func sacrifice(a *act, spell spells.Spell) (learned bool, err error) {
	offering := theism.Offering{Spell: spell, Permission: theism.Permission(a.Text(allowOption))}
	if a.Has(atOption) {
		offering.Temple, err = findCult(a, atOption)
		if err != nil {
			return false, err
		}
	}
	deity := cmp.Or(offering.Temple.Worships(), a.Sheet.DeityOf(sheet.DivineSpell{Name: spell.Name}))
	offering.Fit = reviewFitness(a, offering, deity)
	isNamed := func(spirit *sheet.Spirit) bool {
		return spirit.Bond.Cult() && names.Same(spirit.Name, a.Text(priestOption))
	}
	if at := slices.IndexFunc(a.Sheet.Spirits, isNamed); at >= 0 {
		return theism.SacrificeBy(a.Rite, a.Who, a.Sheet.Spirits[at], offering)
	}
	priest, err := findOther(a, priestOption)
	if err != nil {
		return false, err
	}
	if priest != a.Who {
		offering.For = priest
	}
	return theism.Sacrifice(a.Rite, a.Who, offering)
}

// reviewFitness looks for a title that the spell is kept for and the character qualifies for, and asks the GM what no sheet shows.
func reviewFitness(a *act, offering theism.Offering, deity string) bool {
	for _, title := range offering.Spell.Only {
		judged, fit := politics.FitFor(a.Sheet, title, deity)
		if !fit {
			continue
		}
		if len(judged) > 0 && offering.Permission == "" && !a.Sheet.Qualifies(deity, offering.Spell.Only) {
			a.AskGM("To qualify as a %s also takes %s.", title, strings.Join(judged, "; "))
		}
		return true
	}
	return false
}
