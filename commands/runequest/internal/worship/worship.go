// Package worship is what /magic, /item and /cult share: their report, and finding a spell, a cult or a temple.
package worship

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

// Rules are those of the game's magic.
var Rules = runequest.Game{}.Magic()

// SuggestCult completes the name of any cult.
var SuggestCult = commands.AmongShelf(cults.Shelf)

// The options that name one of the actor's spells, its size, and one of the actor's cults.
var (
	KnownOption  = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: scene.Suggesting(known)}
	PointsOption = option.Number("points", "How many", 1, spells.MaxPoints)
	CultOption   = &commands.Option{Name: "cult", Description: "Which cult", Suggest: scene.Suggesting(ownCults)}
)

// Performing makes a handler that saves and tells the actor's own business.
func Performing(run func(*act) error) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		if err := run(a); err != nil {
			return commands.Reply{}, err
		}
		if a.Marks&storage.Play == 0 {
			a.Actors = nil
		}
		reply := a.Report(scene.Personal)
		reply.Data = commands.DataOf(outcome{Success: !a.Failed, state: stateOf(a.Sheet)})
		return reply, nil
	})
}

func known(a *act) []string { return slices.Concat(a.Sheet.Battle.Names(), a.Sheet.Divine.Names()) }

// Spell reads an option such as "Bladesharp 4". The points are 0 if none are given.
func Spell(a *act, option *commands.Option, likely ...spells.Repertoire) (spell spells.Spell, points int, err error) {
	name, points := spells.CutPoints(a.Text(option))
	if len(likely) == 0 {
		spell, err = Rules.Find(a.Who, name)
	} else {
		spell, err = spells.Match(a.Sheet.Homebrew, name, likely...)
	}
	return spell, cmp.Or(a.Number(PointsOption, 0), points), err
}

func ownCults(a *act) []string {
	return prose.Each(a.Sheet.Cults, func(member sheet.Membership) string { return member.Cult })
}

// Member is the actor's place in the cult that an option names, or else in the first that hears them.
func Member(a *act, option *commands.Option) (*sheet.Membership, error) {
	if len(a.Sheet.Cults) == 0 {
		return nil, refusal.Newf("%s belongs to no cult. See /magic join.", a.Who.Name)
	}
	if !a.Has(option) {
		return &a.Sheet.Cults[max(0, slices.IndexFunc(a.Sheet.Cults, sheet.Membership.IsActive))], nil
	}
	name, err := names.Match("cult of "+a.Who.Name+"'s", cults.Named(a.Sheet.Homebrew, a.Text(option)).Name, ownCults(a))
	return a.Sheet.Membership(name), err
}
