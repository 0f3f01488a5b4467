package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	borrowedOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting((*act).borrowable)}
	lenderOption   = personOption("from", "Who lends it")
	byPrayerOption = &commands.Option{Name: "prayer", Description: "Spend Prayer, and keep the link up", Type: commands.Flag}
)

var borrowCommand = &commands.Command{
	Name: "magic borrow", Description: "Borrow a divine spell through Mind Link", Example: "/magic borrow spell:Healing from:Zenobia",
	Options: []*commands.Option{borrowedOption, lenderOption, byPrayerOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).borrow),
}

// lender is the one who is named, or else the first of the actor's side with whom they are linked.
func (a *act) lender() (*table.Combatant, error) {
	if a.c.Has(lenderOption) {
		return a.other(lenderOption)
	}
	everyone := a.scene.Everyone()
	at := slices.IndexFunc(everyone, func(other *table.Combatant) bool {
		return other.Side == a.who.Side && other.Name != a.who.Name && theism.LinkBetween(a.who, other) > 0
	})
	if at < 0 {
		return nil, refusal.Newf("%s has no Mind Link up. Start with /cast mind link, and a target.", a.who.Name)
	}
	return everyone[at], nil
}

func (a *act) borrowable() []string {
	lender, err := a.lender()
	if err != nil || theism.LinkBetween(a.who, lender) == 0 {
		return nil
	}
	return spellNames(sheet.Of(lender), false)
}

func (a *act) borrow() (commands.Reply, error) {
	lender, err := a.lender()
	if err != nil {
		return commands.Reply{}, err
	}
	if err := roster.MayGive(a.c, lender.Character); err != nil {
		return commands.Reply{}, err
	}
	spell, err := a.spell(borrowedOption, spellNames(sheet.Of(lender), false))
	if err != nil {
		return commands.Reply{}, err
	}
	return a.done(theism.Borrow(a.rite, a.who, lender, spell.Name, a.c.Flag(byPrayerOption, false)))
}
