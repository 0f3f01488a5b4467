package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	defiedOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting(func(a *act) []string {
		return slices.DeleteFunc(a.scene.SpellsInSight(), func(name string) bool { return !casting.HasContests(a.sheet.Homebrew, name) })
	})}
	holderOption = personOption("target", "Who bears it")
)

var defyCommand = &commands.Command{
	Name: "magic defy", Description: "Roll to cut, open or see through a spell", Example: "/magic defy spell:purple rope",
	Options: []*commands.Option{defiedOption, holderOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: acting((*act).defy),
}

// defiable lists what the caller may roll against, each with its bearer.
func (a *act) defiable(among []*table.Combatant) (all table.Effects, bearers []*table.Combatant) {
	for _, bearer := range among {
		if !a.scene.KnowsMagicOn(bearer) {
			continue
		}
		for _, effect := range casting.Contestable(bearer) {
			all, bearers = append(all, effect), append(bearers, bearer)
		}
	}
	return all, bearers
}

// defy takes the actor's own before another's. In a fight, a roll with a weapon takes an action.
func (a *act) defy() (commands.Reply, error) {
	among := append([]*table.Combatant{a.who}, a.scene.Everyone()...)
	if a.c.Has(holderOption) {
		bearer, err := a.scene.Find(a.c.Text(holderOption))
		if err != nil {
			return commands.Reply{}, err
		}
		among = []*table.Combatant{bearer}
	}
	all, bearers := a.defiable(among)
	if len(all) == 0 {
		return commands.Reply{}, refusal.Newf("No spell is known there that a roll can defy. For one on a foe, the GM uses this with character.")
	}
	effect, err := all.Spell(a.c.Text(defiedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	challenge, err := casting.ChallengeTo(a.who, bearers[slices.Index(all.Spells(), effect.Magic.Spell)], effect)
	if err == nil && len(challenge.Weapons) > 0 {
		err = a.game.SpendAction(a.who)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return a.tried(challenge.Make(a.rite), nil)
}
