package spirit

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var whatOption = &commands.Option{
	Name: "what", Description: "One of its spells or skills, or its Power", Required: true,
	Suggest: scene.Suggesting(func(a *act) []string {
		spirit, err := spirits.Find(a.Who, a.Text(ownOption))
		if err != nil {
			return nil
		}
		return powersOf(a.Sheet, spirit)
	}),
}

var useCommand = &commands.Command{
	Name: "spirit use", Description: "Have one of your spirits cast a spell or roll a skill", Example: "/spirit use spirit:Raven what:Spot",
	Options: []*commands.Option{ownOption, whatOption, targetOption, attempt.ModifierOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Open, runUse),
}

func powersOf(own *sheet.Sheet, spirit *sheet.Spirit) []string {
	all := append(spirits.SkillsOf(own, spirit).SkillNames(), table.Power.Name())
	if spirit.Bond == sheet.Fetch {
		all = append(all, table.Intelligence.Name())
	}
	if spirit.Kind(own.Homebrew).Has(kinds.Keens) {
		all = append(all, spirits.Keening)
	}
	return append(names.Distinct(spirits.SpellsOf(own, spirit)), all...)
}

func runUse(a *act) (table.Account, error) {
	spirit, err := spirits.Usable(a.Fight, a.Who, a.Text(ownOption))
	if err != nil {
		return nil, err
	}
	what, err := names.Match("spell or skill", a.Text(whatOption), powersOf(a.Sheet, spirit))
	if err != nil {
		return nil, err
	}
	if !spirit.Bond.Active() {
		// It does nothing unless its master stops to ask (pp. 53-54).
		if err := spendAction(a); err != nil {
			return nil, err
		}
	}
	switch {
	case what == spirits.Keening:
		return keen(a, spirit)
	case slices.Contains(spirits.SpellsOf(a.Sheet, spirit), what):
		return castWith(a, spirit, what)
	default:
		return spirits.UseSkill(a.Fight, a.Who, spirit, what, a.Modifiers, a.Dice)
	}
}
