package sorcery

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

var (
	sorceryShow = &commands.Command{
		Name: "sorcery show", Description: "See spells, manipulations and their limits, and what is kept up", Example: "/sorcery show",
		Options: options(), Run: replying((*rite).showSorcery),
	}
	vesselShow = &commands.Command{
		Name: "vessel show", Description: "See vested Power, and what it is committed to", Example: "/vessel show",
		Options: options(), Run: replying(func(r *rite) (commands.Reply, error) {
			reply, _ := r.showSorcery()
			return reply, r.needVessels()
		}),
	}
	spiritShow = &commands.Command{
		Name: "spirit show", Description: "See a fetch, shamanic abilities and spirits", Example: "/spirit show",
		Options: options(), Run: replying((*rite).showShaman),
	}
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
		Fetch: s.Fetch, FetchPoints: s.FetchPoints(), Spirits: append([]string{}, shamanism.Names(s)...),
	}
	now.Attack, now.Defence = s.VesselStrength()
	return now
}

func (r *rite) showSorcery() (commands.Reply, error) {
	s := r.Sheet
	rank := cmp.Or(prose.If(s.Adept, "adept"), prose.Optional("apprentice of %s", s.Master))
	sections := append([]table.Section{
		{Title: "Spells", Lines: sorcery.Limits(s, sorcery.Known(s))}, {Title: "Manipulations", Lines: sorcery.Limits(s, sorcery.Arts())},
	}, s.SorcerySections()...)
	return r.show(prose.Dotted(s.School, rank), sections, "No sorcery yet. "+markup.Code("/sorcery learn")+" starts a spell."), nil
}

func (r *rite) showShaman() (commands.Reply, error) {
	s := r.Sheet
	sections := append(s.ShamanSections(), table.Section{Title: "Broken taboos", Lines: s.Broken})
	if r.ByGM && len(s.Possessors) > len(s.KnownPossessors()) {
		sections = append(sections, table.Section{Title: "All possessors", Lines: []string{sheet.Listed(s.Possessors)}})
	}
	heading := prose.Dotted(
		fmt.Sprintf("%d in spirit combat", shamanism.Strength(s)), strings.Join(s.Traditions, ", "),
		prose.If(s.Assistant, "assistant"), prose.If(s.IsDiscorporate(), "discorporate"),
	)
	return r.show(heading, sections, "No fetch yet. "+markup.Code("/shaman seek for:assistant")+" is the first step."), nil
}

func (r *rite) show(heading string, sections []table.Section, otherwise string) commands.Reply {
	var lines []string
	for _, section := range sections {
		lines = append(lines, commands.Headed(section.Title, section.Lines...))
	}
	now := stateOf(r.Sheet)
	points := fmt.Sprintf("%d of %d magic points, %d a day", now.MagicPoints, r.Sheet.RestedPoints(), now.DailyPoints)
	reply := commands.Whisper(prose.Dotted(markup.Bold(r.Who.Name), points, markup.Clean(heading)), cmp.Or(commands.Lines(lines...), otherwise))
	reply.Data = commands.DataOf(now)
	return reply
}
