// Package magic is RuneQuest's /magic: battle and divine magic, but for their casting.
package magic

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

type act = scene.Act[*sheet.Sheet]

var Families = []*commands.Family{{
	Name: "magic", Description: "Learn, regain, dispel and enchant",
	Pages: page.Pages(), Parts: parts,
	Commands: []*commands.Command{
		showCommand, cultCommand, joinCommand, renounceCommand, learnCommand, grantCommand, removeCommand, regainCommand,
		serviceCommand, interveneCommand, enchantCommand, dragonCommand,
	},
}}

var showCommand = &commands.Command{
	Name: "magic show", Description: "See cults, spells, magic points and items", Example: "/magic show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: worship.Showing(magicLines),
}

var shownOption = option.Suggested("name", "Which, or none for a list", worship.SuggestCult)

var cultCommand = &commands.Command{
	Name: "magic cult", Description: "See a cult's skills and spells", Example: "/magic cult name:Humakt",
	Options: []*commands.Option{shownOption}, Access: commands.Players, Run: runCult,
}

func magicLines(a *act) []string {
	s := a.Sheet
	var up []string
	for _, effect := range worship.Rules.Borne(a.Who) {
		up = append(up, fmt.Sprintf("%s (%s)", effect.Name, effect.Until))
	}
	points := fmt.Sprintf("%d of %d, and %d return a day", s.MagicPoints(), s.RestedPoints(), casting.DailyPoints(s))
	lines := []string{
		prose.Dotted(markup.Bold(a.Who.Name), fmt.Sprintf("POW %d", s.Characteristic(table.Power)), markup.Clean(sheet.Listed(s.Cults))),
		commands.Headed("Magic points", points),
		commands.Headed(fmt.Sprintf("Battle magic (%d of %d)", s.Battle.Total(), battle.Memory(s)), sheet.Listed(s.Battle)),
		commands.Headed("Divine magic", sheet.Listed(s.Divine)), commands.Headed("Up now", up...),
		commands.Headed("Items", sheet.Listed(s.Relics)),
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

func runCult(c *commands.Context) (commands.Reply, error) {
	if !c.IsGM() {
		c.Homebrew.DropSecrets()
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
