// Package business is what /purse and /standing share: an act about a character of the campaign, whether or not they are in a fight.
package business

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

// OfAll makes the handler of what is about no one character.
func OfAll(run func(*act) (commands.Reply, error)) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) { return run(scene.NewAct[*sheet.Sheet](c)) }
}

// OfPlayed makes the handler of the chosen character's business, who may be on loan to the caller.
func OfPlayed(run func(*act) (commands.Reply, error)) commands.Handler {
	return OfAll(func(a *act) (commands.Reply, error) {
		if err := Choose(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// OfOwned is OfPlayed for what a borrower may not do.
func OfOwned(run func(*act) (commands.Reply, error)) commands.Handler {
	return OfPlayed(func(a *act) (commands.Reply, error) {
		if err := Owned(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// Owned refuses someone who has only borrowed the act's character.
func Owned(a *act) error {
	if a.Who.Character != nil && !a.Controls(a.Who.Character.Owner) {
		return refusal.Newf("%s is only lent to you. That is for their owner or the GM.", a.Who.Name)
	}
	return nil
}

// Choose makes the act that of the character whom the command names, or else the caller's own. Bookkeeping is no attendance.
func Choose(a *act) error {
	chosen, err := roster.Chosen(a.Context)
	if err != nil {
		return err
	}
	if err := a.Choose(a.Scene.Of(chosen)); err != nil {
		return err
	}
	a.Actors = nil
	return scene.Heeds(a.Context, a.Who)
}

// Find returns any character of the campaign.
func Find(a *act, query string) (*table.Combatant, error) {
	found, err := roster.Find(a.Context, query)
	if err != nil {
		return nil, err
	}
	return a.Scene.Of(found), nil
}

// Report tells the act, which no player can undo. It is personal unless it touches someone else of the party.
func Report(a *act) commands.Reply {
	a.Marks |= storage.Final
	if a.Who != nil && !a.IsGM() {
		// From here on the player cannot write back in what they have spent.
		a.Who.Character.Played = true
	}
	touchesParty := func(step table.Step) bool { return step.Who != nil && step.Who.Side == table.Party }
	if a.Who == nil || slices.ContainsFunc(a.Account, touchesParty) {
		return a.Report(scene.Open)
	}
	return a.Report(scene.Personal)
}

// Button runs a command for the act's character. Unlike Act.Button, it outlasts a fight that they are in.
func Button(a *act, label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append([]commands.Arg{roster.Ref(a.Who.Character)}, args...)...)}
}

// FromSheet completes from something on the chosen character's sheet.
func FromSheet(list func(*sheet.Sheet) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(roster.Chosen, func(chosen *table.Character) []string { return list(chosen.Sheet.(*sheet.Sheet)) })
}
