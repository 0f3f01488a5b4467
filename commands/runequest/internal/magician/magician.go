// Package magician sets up and reports the acts of sorcerers and shamans.
package magician

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

// Prepare reads the modifiers for an act's rolls, and settles what its actor keeps up.
func Prepare(a *act) (err error) {
	a.Modifiers, err = attempt.Modifiers(a.Context)
	if err != nil {
		return err
	}
	a.Add(sorcery.Settle(a.Fight, a.Who))
	return nil
}

// Replying is scene.Acting with Prepare.
func Replying(run func(*act) (commands.Reply, error)) commands.Handler {
	return scene.Acting(func(a *act) (commands.Reply, error) {
		if err := Prepare(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

// Performing makes a handler that saves and tells the actor's own business.
func Performing(run func(*act) error) commands.Handler {
	return Replying(func(a *act) (commands.Reply, error) { return Report(a, scene.Personal, run(a)) })
}

// Report saves and tells an act, outcome first, unless it was refused. A player cannot undo it.
func Report(a *act, privacy scene.Privacy, refused error) (commands.Reply, error) {
	if refused != nil {
		return commands.Reply{}, refused
	}
	a.Marks |= storage.Final
	outcomes := slices.DeleteFunc(slices.Clone(a.Account), func(step table.Step) bool { return !step.Outcome })
	rest := slices.DeleteFunc(a.Account, func(step table.Step) bool { return step.Outcome })
	a.Account = slices.Concat(outcomes, rest)
	reply, result := a.Report(privacy), outcome{Success: !a.Failed}
	if scene.ShowsSheet(reply, a.Who) {
		result.state = stateOf(a.Sheet)
	}
	reply.Data = commands.DataOf(result)
	return reply, nil
}

// OwnedOption is a required option that names something on the actor's sheet.
func OwnedOption(name, description string, candidates func(*sheet.Sheet) []string) *commands.Option {
	suggest := scene.Suggesting(func(a *act) []string {
		// A spell that has lapsed since the last command is not offered.
		sorcery.Settle(a.Fight, a.Who)
		return candidates(a.Sheet)
	})
	return option.Required(option.Suggested(name, description, suggest))
}

// A state is a character's magic in figures.
type state struct {
	Power       int `json:"power"`
	MagicPoints int `json:"magic_points"`
	DailyPoints int `json:"daily_magic_points"`

	VestedPower  int          `json:"vested_power"`
	Committed    int          `json:"committed"`
	VesselPoints int          `json:"vessel_magic_points"`
	Attack       int          `json:"attack_bonus"`
	Defence      int          `json:"defence_bonus"`
	Maintained   []sheet.Kept `json:"maintained"`
	Held         []sheet.Held `json:"held"`

	Fetch       int      `json:"fetch"`
	FetchPoints int      `json:"fetch_magic_points"`
	Spirits     []string `json:"spirits"`
}

type outcome struct {
	Success bool `json:"success"`
	*state
}

func stateOf(s *sheet.Sheet) *state {
	now := &state{
		Power: s.Characteristics[table.Power], MagicPoints: s.MagicPoints(), DailyPoints: casting.DailyPoints(s),
		VestedPower: s.VestedPower, Committed: s.Committed(), VesselPoints: s.VesselPoints(),
		Maintained: append([]sheet.Kept{}, s.Kept...), Held: append([]sheet.Held{}, s.Ready()...),
		Fetch: s.Fetch, FetchPoints: s.FetchPoints(), Spirits: append([]string{}, spirits.Names(s)...),
	}
	now.Attack, now.Defence = s.VesselStrength()
	return now
}

// Show tells the caller of the actor's magic: the sections or, if all are empty, otherwise.
func Show(a *act, heading string, sections []table.Section, otherwise string) commands.Reply {
	var lines []string
	for _, section := range sections {
		lines = append(lines, commands.Headed(section.Title, section.Lines...))
	}
	now := stateOf(a.Sheet)
	points := fmt.Sprintf("%d of %d magic points, %d a day", now.MagicPoints, a.Sheet.RestedPoints(), now.DailyPoints)
	title := prose.Dotted(markup.Bold(a.Who.Name), points, markup.Clean(heading))
	reply := commands.Whisper(title, cmp.Or(commands.Lines(lines...), otherwise))
	reply.Data = commands.DataOf(now)
	return reply
}
