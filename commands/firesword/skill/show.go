package skill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var whichOption = option.Suggested("skill", "Which skill; the whole table unless you say", suggestSkill)

var showCommand = &commands.Command{
	Name: "skill show", Description: "See the skill table, or one skill with its talents and modifiers", Example: "/skill show skill:hide",
	Options: []*commands.Option{whichOption}, Run: runShow,
}

type tableData struct {
	Skills []string `json:"skills"`
}

type skillData struct {
	Name     string                 `json:"name"`
	Category string                 `json:"category"`
	Kind     skills.Kind            `json:"kind"`
	Talents  []table.Characteristic `json:"talents"`
	Heroic   bool                   `json:"heroic"`
	Page     int                    `json:"page"`
}

func runShow(c *commands.Context) (commands.Reply, error) {
	if !c.Has(whichOption) {
		return showTable(c), nil
	}
	skill, err := skills.Shelf.Match(c.Homebrew, "skill", table.BaseSkill(c.Text(whichOption)))
	if err != nil {
		return commands.Reply{}, err
	}
	reply := describe(skill)
	if person := roster.Active(c); person != nil {
		name, _ := person.Sheet.Core().BestOf(skill.Name)
		ability, verb := person.Sheet.Ability(cmp.Or(name, skill.Name)), "has"
		if ability.Unlearned {
			verb = "would start"
		}
		reply.Text += fmt.Sprintf("\n%s %s %s at %d.", person.Name(), verb, ability.Name, ability.Level)
	}
	reply.Private = true
	return reply, nil
}

func showTable(c *commands.Context) commands.Reply {
	byCategory := map[string][]string{}
	for _, skill := range skills.Shelf.All(c.Homebrew) {
		byCategory[categoryOf(skill)] = append(byCategory[categoryOf(skill)], skill.Name)
	}
	var lines []string
	for _, category := range skills.Categories {
		if listed := byCategory[category]; len(listed) > 0 {
			lines = append(lines, prose.Dotted(markup.Bold(category), strings.Join(slices.Sorted(slices.Values(listed)), ", ")))
		}
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(tableData{skills.Shelf.Names(c.Homebrew)})
	return reply
}

func categoryOf(skill skills.Skill) string { return cmp.Or(skill.Category, skills.OtherCategory) }

func describe(skill skills.Skill) commands.Reply {
	source := "this campaign's own"
	if skill.Page > 0 {
		source = fmt.Sprintf("p. %d", skill.Page)
	}
	var modifiers []string
	for _, circumstance := range skills.Circumstances() {
		if len(circumstance.On) > 0 && skill.Suits(circumstance) {
			modifiers = append(modifiers, markup.Code(circumstance.Name))
		}
	}
	reply := commands.Say(
		prose.Dotted(markup.Bold(skill.Name), categoryOf(skill), string(skill.Kind), source), skill.Summary,
		commands.Lines(skill.Figures(nil)...),
		prose.Labelled("Its modifiers", modifiers),
	)
	reply.Data = commands.DataOf(skillData{
		Name: skill.Name, Category: categoryOf(skill), Kind: skill.Kind,
		Talents: append([]table.Characteristic{}, skill.Talents...), Heroic: skill.Heroic, Page: skill.Page,
	})
	return reply
}
