package magic

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

var showCommand = &commands.Command{
	Name: "magic show", Description: "See cults, spells, magic points and items", Example: "/magic show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: showing((*rite).magicLines),
}

var itemShowCommand = &commands.Command{
	Name: "item show", Description: "List your magic items", Example: "/item show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: showing((*rite).relicLines),
}

var suggestCult = commands.AmongShelf(cults.Shelf)

var shownOption = &commands.Option{Name: "name", Description: "Which, or none for a list", Suggest: suggestCult}

var cultCommand = &commands.Command{
	Name: "magic cult", Description: "See a cult's skills and spells", Example: "/magic cult name:Humakt",
	Options: []*commands.Option{shownOption}, Access: commands.Players, Run: runCult,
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
		Power: s.Characteristics[table.Power], MagicPoints: s.MagicPoints(), DivineFavor: s.Favor.Points, Cults: append([]sheet.Membership{}, s.Cults...),
		Battle: tally(s.Battle, sheet.Holding.Ready), Ready: tally(s.Divine, sheet.Holding.Ready),
		Spent: tally(s.Divine, func(held sheet.Holding) int { return held.Spent }), Effects: s.Effects.Names(), Items: append([]string{}, s.RelicNames()...),
	}
}

func showing(lines func(*rite) []string) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		r, err := begin(c)
		if err != nil {
			return commands.Reply{}, err
		}
		reply := commands.Whisper(lines(r)...)
		reply.Data = commands.DataOf(stateOf(r.Sheet))
		return loot.Known(c).Among(r.Sheet.RelicNames()).Annotate(reply), nil
	}
}

func (r *rite) magicLines() []string {
	s := r.Sheet
	var up []string
	for _, effect := range r.magic.Borne(r.Who) {
		up = append(up, fmt.Sprintf("%s (%s)", effect.Name, effect.Until))
	}
	lines := []string{
		prose.Dotted(markup.Bold(r.Who.Name), fmt.Sprintf("POW %d", s.Characteristic(table.Power)), markup.Clean(sheet.Listed(s.Cults))),
		commands.Headed("Magic points", fmt.Sprintf("%d of %d, and %d return a day", s.MagicPoints(), s.RestedPoints(), casting.DailyPoints(s))),
		commands.Headed(fmt.Sprintf("Battle magic (%d of %d)", s.Battle.Total(), battle.Memory(s)), sheet.Listed(s.Battle)),
		commands.Headed("Divine magic", sheet.Listed(s.Divine)), commands.Headed("Up now", up...), commands.Headed("Items", sheet.Listed(s.Relics)),
	}
	if s.Favor.Points > 0 {
		lines = append(lines, commands.Headed("Divine intervention", casting.Points(s.Favor.Points)+" from "+s.Favor.Cult))
	}
	for _, section := range slices.Concat(s.SorcerySections(), s.ShamanSections()) {
		lines = append(lines, commands.Headed(section.Title, strings.Join(section.Lines, "; ")))
	}
	if len(s.Cults) == 0 && len(s.Battle)+len(s.Divine) == 0 {
		lines = append(lines, markup.Code("/magic join")+" enters a cult, and "+markup.Code("/magic learn")+" gains a spell.")
	}
	return lines
}

func (r *rite) relicLines() []string {
	if len(r.Sheet.Relics) == 0 {
		return []string{r.Who.Name + " has no magic items."}
	}
	lines := []string{markup.Bold(r.Who.Name)}
	for _, relic := range r.Sheet.Relics {
		lines = append(lines, markup.Clean(relic.String()))
	}
	return lines
}

func runCult(c *commands.Context) (commands.Reply, error) {
	if !c.IsGM() {
		c.Homebrew.Conceal()
	}
	if !c.Has(shownOption) {
		reply := commands.Whisper(commands.Headed("Cults", cults.Shelf.Names(c.Homebrew)...))
		reply.Data = commands.DataOf(struct {
			Cults []string `json:"cults"`
		}{cults.Shelf.Names(c.Homebrew)})
		return reply, nil
	}
	cult, err := cults.Shelf.Match(c.Homebrew, "cult", c.Text(shownOption))
	return commands.Whisper(commands.Headed(cult.Name, cult.Summary), markup.CleanLines(commands.Lines(cult.Figures(c.Homebrew)...))), err
}
