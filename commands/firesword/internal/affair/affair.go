// Package affair is what /purse, /standing and /item share: one character's business between the fights of Fire and Sword.
package affair

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// An Affair is one command under way.
type Affair struct {
	*commands.Context
	Scene *scene.Scene
	Rite  *sheet.Rite
	// Who and Sheet are nil in a command that is about nobody.
	Who   *table.Combatant
	Sheet *sheet.Sheet
}

// A Handler is what a command does once its affair is set up.
type Handler func(*Affair) (commands.Reply, error)

// OfAll sets up an affair that is about no one character.
func OfAll(run Handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		here := scene.Load(c)
		return run(&Affair{Context: c, Scene: here, Rite: &sheet.Rite{Fight: here.Fight, Source: c.Dice}})
	}
}

// OfPlayed sets up an affair of the chosen character, who may be on loan to the caller.
func OfPlayed(run Handler) commands.Handler {
	return OfAll(func(a *Affair) (commands.Reply, error) {
		if err := a.Choose(); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// OfOwned is OfPlayed for what a borrower may not do.
func OfOwned(run Handler) commands.Handler {
	return OfPlayed(func(a *Affair) (commands.Reply, error) {
		if err := Owned(a.Context, a.Who); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// Choose makes the affair that of the character whom the command names, or else the caller's own.
func (a *Affair) Choose() error {
	chosen, err := roster.Chosen(a.Context)
	if err != nil {
		return err
	}
	a.Who = a.Scene.Of(chosen)
	a.Sheet = sheet.Of(a.Who)
	return scene.Heeds(a.Context, a.Who)
}

// Find returns any character of the campaign.
func (a *Affair) Find(query string) (*table.Combatant, error) {
	found, err := roster.Find(a.Context, query)
	if err != nil {
		return nil, err
	}
	return a.Scene.Of(found), nil
}

// Report saves everyone and tells the account. An NPC's own business is told to the GM alone.
func (a *Affair) Report(actors ...*table.Combatant) commands.Reply {
	if a.Who != nil && !a.IsGM() {
		// From here on the player cannot write back in what they have spent.
		a.Who.Character.Played = true
	}
	if a.Who != nil && a.Who.Character.NPC && !slices.ContainsFunc(a.Rite.Account, concernsParty) {
		a.Scene.Save()
		return commands.Whisper(explain.Teller{ForGM: true}.Account(a.Rite.Account))
	}
	return a.Scene.Report(a.Rite.Account, actors...)
}

func concernsParty(step table.Step) bool { return step.Who != nil && step.Who.Side == table.Party }

// Button runs a command for the affair's character.
func (a *Affair) Button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append([]commands.Arg{roster.Ref(a.Who.Character)}, args...)...)}
}

// FromSheet completes from something on the chosen character's sheet.
func FromSheet(list func(*commands.Context, *sheet.Sheet) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		chosen, err := roster.Chosen(c)
		if err != nil {
			return nil
		}
		if s, ok := chosen.Sheet.(*sheet.Sheet); ok {
			return list(c, s)
		}
		return nil
	})
}
