// Package spirit is /shaman and RuneQuest's /spirit.
package spirit

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

type act = scene.Act[*sheet.Sheet]

var Families = []*commands.Family{{
	Name: "shaman", Description: "RuneQuest: a shaman's traditions, abilities and searches",
	Commands: []*commands.Command{
		seekCommand, traditionCommand, tabooCommand, abilityCommand, searchCommand, danceCommand, speakCommand, worshipCommand,
		resurrectCommand,
	},
}, {
	Name: "spirit", Description: "Fight, summon, bind and call on spirits",
	Pages: page.Pages(), Parts: parts,
	Commands: []*commands.Command{
		showCommand, combatCommand, summonCommand, dismissCommand, discorporateCommand, returnCommand, sightCommand, learnCommand,
		fetchCommand, possessCommand, expelCommand,
	},
}}

var showCommand = &commands.Command{
	Name: "spirit show", Description: "See a fetch, shamanic abilities and spirits", Example: "/spirit show",
	Options: option.WithActor(), Access: commands.Players, Run: magician.Replying(showShaman),
}

// describeStrength adds the attack and the defence, if a spell or a crystal changes either.
func describeStrength(s *sheet.Sheet) string {
	strength, borne := spirits.Strength(s), s.Modifiers()
	attack, defence := strength+borne.Sum(spells.SpiritAttack), strength+borne.Sum(spells.SpiritDefense)
	aided := fmt.Sprintf(" (with magic, %d to attack and %d to defend)", attack, defence)
	return fmt.Sprintf("%d in spirit combat", strength) + prose.If(attack != strength || defence != strength, aided)
}

func showShaman(a *act) (commands.Reply, error) {
	s := a.Sheet
	sections := append(s.ShamanSections(), table.Section{Title: "Broken taboos", Lines: s.Broken})
	for _, tradition := range s.Ways() {
		taboos := prose.Given(strings.Join(tradition.Taboos, " "))
		sections = append(sections, table.Section{Title: tradition.Name + " taboos", Lines: taboos})
	}
	if a.ByGM && len(s.Possessors) > len(s.KnownPossessors()) {
		sections = append(sections, table.Section{Title: "All possessors", Lines: []string{sheet.Listed(s.Possessors)}})
	}
	heading := prose.Dotted(
		describeStrength(s), strings.Join(s.Traditions, ", "),
		prose.If(s.Assistant, "assistant"), spirits.Whereabouts(a.Fight, a.Who),
	)
	next := markup.Code("/shaman seek for:assistant") + " is the first step."
	if s.Assistant {
		next = "An assistant can awaken one, with " + markup.Code("/spirit fetch") + "."
	}
	return magician.Show(a, heading, sections, "No fetch yet. "+next), nil
}
