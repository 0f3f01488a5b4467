package magician

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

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
