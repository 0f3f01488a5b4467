// Package worship is what /magic, /item and /cult share: their report, and finding a spell, a cult or a temple.
package worship

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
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
	KnownOption  = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(known)))
	PointsOption = option.Number("points", "How many", 1, spells.MaxPoints)
	CultOption   = option.Suggested("cult", "Which cult", scene.Suggesting(ownCults))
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

// A state is a character's magic, for scripts.
type state struct {
	Power       int                `json:"power"`
	MagicPoints int                `json:"magic_points"`
	DivineFavor int                `json:"divine_favor"`
	Cults       []sheet.Membership `json:"cults"`
	Battle      map[string]int     `json:"battle_magic"`
	Ready       map[string]int     `json:"ready"`
	Spent       map[string]int     `json:"spent"`
	Effects     []string           `json:"effects"`
	Items       []string           `json:"items"`
}

// An outcome is what came of a rite, and the state in which it left the actor.
type outcome struct {
	Success bool `json:"success"`
	state
}

func stateOf(s *sheet.Sheet) state {
	tally := func(list sheet.Holdings, measure func(sheet.Holding) int) map[string]int {
		points := map[string]int{}
		for _, held := range list {
			if measure(held) > 0 {
				points[held.Name] += measure(held)
			}
		}
		return points
	}
	return state{
		Power: s.Characteristics[table.Power], MagicPoints: s.MagicPoints(), DivineFavor: s.Favor.Points,
		Cults:  append([]sheet.Membership{}, s.Cults...),
		Battle: tally(s.Battle, sheet.Holding.Ready), Ready: tally(s.Divine, sheet.Holding.Ready),
		Spent: tally(s.Divine, func(held sheet.Holding) int { return held.Spent }), Effects: s.Effects.Names(),
		Items: append([]string{}, s.RelicNames()...),
	}
}

// Showing makes a handler that tells the caller of the actor's magic.
func Showing(lines func(*act) []string) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		reply := commands.Whisper(lines(a)...)
		reply.Data = commands.DataOf(stateOf(a.Sheet))
		return loot.Known(a.Context).Among(a.Sheet.RelicNames()).Annotate(reply), nil
	})
}

// Temples are keyed by their folded names.
var Temples = storage.Kind[theism.Temple]{
	Name: "runequest temple", Heading: func(temple *theism.Temple) (string, string) { return temple.Name, "" },
}

// TempleNames lists the campaign's temples.
func TempleNames(c *commands.Context) []string {
	return prose.Each(Temples.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}

// Temple is the one of that name, or one of that size. Without either, it is a major one.
func Temple(c *commands.Context, query string) (temple theism.Temple, err error) {
	query = strings.TrimSuffix(strings.ToLower(cmp.Or(query, string(cults.Major))), " temple")
	name, err := names.Match("temple", query, table.WordsOf(cults.Sizes...), TempleNames(c))
	if !Temples.Peek(c.Tx, names.Fold(name), &temple) {
		temple.Size = cults.Size(name)
	}
	return temple, err
}
