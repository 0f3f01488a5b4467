// Package dealing is an act about a character of the campaign, whether or not they are in a fight, such as a payment.
package dealing

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// OfAll makes the handler of what is about no one character.
func OfAll[S table.Sheet](run func(*scene.Act[S]) (commands.Reply, error)) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) { return run(scene.NewAct[S](c)) }
}

// OfPlayed makes the handler of the chosen character's business, who may be on loan to the caller.
func OfPlayed[S table.Sheet](run func(*scene.Act[S]) (commands.Reply, error)) commands.Handler {
	return OfAll(func(a *scene.Act[S]) (commands.Reply, error) {
		if err := Choose(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// OfOwned is OfPlayed for what a borrower may not do.
func OfOwned[S table.Sheet](run func(*scene.Act[S]) (commands.Reply, error)) commands.Handler {
	return OfPlayed(func(a *scene.Act[S]) (commands.Reply, error) {
		if err := Owned(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// Owned refuses someone who has only borrowed the act's character.
func Owned[S table.Sheet](a *scene.Act[S]) error {
	if a.Who.Character != nil && !a.Controls(a.Who.Character.Owner) {
		return refusal.Newf("%s is only lent to you. That is for their owner or the GM.", a.Who.Name)
	}
	return nil
}

// Choose makes the act that of the character whom the command names, or else the caller's own. Bookkeeping is no attendance.
func Choose[S table.Sheet](a *scene.Act[S]) error {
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
func Find[S table.Sheet](a *scene.Act[S], query string) (*table.Combatant, error) {
	found, err := roster.Find(a.Context, query)
	if err != nil {
		return nil, err
	}
	return a.Scene.Of(found), nil
}

// Report tells the act, which no player can undo. It is personal unless it touches someone else of the party.
func Report[S table.Sheet](a *scene.Act[S]) commands.Reply {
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
func Button[S table.Sheet](a *scene.Act[S], label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append([]commands.Arg{roster.Ref(a.Who.Character)}, args...)...)}
}

// FromSheet completes from something on the chosen character's sheet.
func FromSheet[S table.Sheet](list func(S) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(roster.Chosen, func(chosen *table.Character) []string { return list(chosen.Sheet.(S)) })
}
