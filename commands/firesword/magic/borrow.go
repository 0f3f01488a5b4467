package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	borrowedOption = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(borrowable)))
	lenderOption   = option.Person("from", "Who lends it")
	byPrayerOption = option.Flag("prayer", "Spend Prayer, and keep the link up")
)

var borrowCommand = &commands.Command{
	Name: "magic borrow", Description: "Borrow a divine spell through Mind Link", Example: "/magic borrow spell:Healing from:Zenobia",
	Options: []*commands.Option{borrowedOption, lenderOption, byPrayerOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: doing(runBorrow),
}

// findLender is the one who is named, or else the first of the actor's side with whom they are linked.
func findLender(a *act) (*table.Combatant, error) {
	if a.Has(lenderOption) {
		return findOther(a, lenderOption)
	}
	everyone := a.Scene.Everyone()
	at := slices.IndexFunc(everyone, func(other *table.Combatant) bool {
		return other.Side == a.Who.Side && other.Name != a.Who.Name && theism.LinkBetween(a.Who, other) > 0
	})
	if at < 0 {
		return nil, refusal.Newf("%s has no Mind Link up. Start with /cast mind link, and a target.", a.Who.Name)
	}
	return everyone[at], nil
}

func borrowable(a *act) []string {
	lender, err := findLender(a)
	if err != nil || theism.LinkBetween(a.Who, lender) == 0 {
		return nil
	}
	return spellNames(sheet.Of(lender), false)
}

func runBorrow(a *act) error {
	lender, err := findLender(a)
	if err != nil {
		return err
	}
	if err := roster.MayGive(a.Context, lender.Character); err != nil {
		return err
	}
	spell, err := findSpell(a, borrowedOption, spellNames(sheet.Of(lender), false))
	if err != nil {
		return err
	}
	return theism.Borrow(a.Rite, a.Who, lender, spell.Name, a.Flag(byPrayerOption, false))
}
