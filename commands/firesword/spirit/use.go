package spirit

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var whatOption = &commands.Option{
	Name: "what", Description: "One of its spells or skills, or its Power", Required: true,
	Suggest: commands.Among(func(c *commands.Context) []string {
		actor := suggestingFor(c)
		if actor == nil {
			return nil
		}
		spirit, err := spirits.Find(actor, c.Text(ownOption))
		if err != nil {
			return nil
		}
		return powersOf(sheet.Of(actor), spirit)
	}),
}

var useCommand = &commands.Command{
	Name: "spirit use", Description: "Have one of your spirits cast a spell or roll a skill", Example: "/spirit use spirit:Raven what:Spot",
	Options: []*commands.Option{ownOption, whatOption, targetOption, attempt.ModifierOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(runUse),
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

func runUse(r *rite) (commands.Reply, error) {
	spirit, err := spirits.Usable(r.Fight, r.actor, r.c.Text(ownOption))
	if err != nil {
		return commands.Reply{}, err
	}
	what, err := names.Match("spell or skill", r.c.Text(whatOption), powersOf(r.sheet(), spirit))
	if err != nil {
		return commands.Reply{}, err
	}
	if !spirit.Bond.Active() {
		// It does nothing unless its master stops to ask (pp. 53-54).
		if err := r.game.SpendAction(r.actor); err != nil {
			return commands.Reply{}, err
		}
	}
	switch {
	case what == spirits.Keening:
		return r.keen(spirit)
	case slices.Contains(spirits.SpellsOf(r.sheet(), spirit), what):
		return r.castWith(spirit, what)
	default:
		return r.report(spirits.UseSkill(r.Fight, r.actor, spirit, what, r.modifiers, r.c.Dice))
	}
}
