package worship

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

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
