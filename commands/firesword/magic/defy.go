package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	defiedOption = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(contestedSpells)))
	holderOption = option.Person("target", "Who bears it")
)

var defyCommand = &commands.Command{
	Name: "magic defy", Description: "Roll to cut, open or see through a spell", Example: "/magic defy spell:purple rope",
	Options: []*commands.Option{defiedOption, holderOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(runDefy),
}

func contestedSpells(a *act) []string {
	return slices.DeleteFunc(a.Scene.SpellsInSight(), func(name string) bool { return !casting.HasContests(a.Sheet.Homebrew, name) })
}

// defiable lists what the caller may roll against, each with its bearer.
func defiable(a *act, among []*table.Combatant) (all table.Effects, bearers []*table.Combatant) {
	for _, bearer := range among {
		if !a.Scene.KnowsMagicOn(bearer) {
			continue
		}
		for _, effect := range casting.Contestable(bearer) {
			all = append(all, effect)
			bearers = append(bearers, bearer)
		}
	}
	return all, bearers
}

// runDefy takes the actor's own before another's. In a fight, a roll with a weapon takes an action.
func runDefy(a *act) (bool, error) {
	among := append([]*table.Combatant{a.Who}, a.Scene.Everyone()...)
	if a.Has(holderOption) {
		bearer, err := a.Scene.Find(a.Text(holderOption))
		if err != nil {
			return false, err
		}
		among = []*table.Combatant{bearer}
	}
	all, bearers := defiable(a, among)
	if len(all) == 0 {
		return false, refusal.Newf("No spell is known there that a roll can defy. For one on a foe, the GM uses this with character.")
	}
	effect, err := all.Spell(a.Text(defiedOption))
	if err != nil {
		return false, err
	}
	challenge, err := casting.ChallengeTo(a.Who, bearers[slices.Index(all.Names(), effect.Name)], effect)
	if err == nil && len(challenge.Weapons) > 0 {
		err = a.Game.(firesword.Game).SpendAction(a.Who)
	}
	if err != nil {
		return false, err
	}
	return challenge.Make(a.Rite), nil
}
