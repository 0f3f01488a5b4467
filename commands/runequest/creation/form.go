package creation

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

func (k card) form(asked drafting.Page) *commands.Form {
	switch asked {
	case drafting.NameForm, drafting.FinishForm:
		return k.AskName(k.c, asked)
	case drafting.CharacteristicsForm:
		levels := prose.Each(table.Characteristics, func(key table.Characteristic) string {
			return fmt.Sprint(core.Abbreviation(key), " ", k.draft.Sheet.Characteristics[key])
		})
		return &commands.Form{Title: fmt.Sprintf("%d points in all", k.draft.Points), Route: k.Route(), Fields: []commands.FormField{
			{Option: characteristicsOption, Label: "Any that you leave out share the rest", Value: strings.Join(levels, ", ")},
		}}
	case drafting.SkillsForm:
		return &commands.Form{Title: "Skills", Route: k.Route(drafting.SkillsPage.Arg()), Fields: []commands.FormField{
			{Option: skillsOption, Label: "Skills to be better at", Value: drafting.Written(k.draft.Skills)},
		}}
	case drafting.MagicForm:
		return k.magicForm()
	default:
		return nil
	}
}

// magicForm is nil for someone who has no spells to choose.
func (k card) magicForm() *commands.Form {
	form := &commands.Form{Title: "Magic", Route: k.Route(drafting.MagicPage.Arg())}
	ask := func(option *commands.Option, label string, among selection.Selection, known sheet.Holdings) {
		among.Taken = prose.Each(among.Taken, func(name string) string {
			if held := known.Of(name); held != nil {
				return held.String()
			}
			return name
		})
		if len(among.Offered) > 0 {
			field := commands.FormField{Option: option, Label: fmt.Sprintf(label, among.Max), Value: drafting.Written(among)}
			form.Fields = append(form.Fields, field)
		}
	}
	ask(battleOption, "Battle magic, %d points", k.draft.Battle, k.draft.Sheet.Battle)
	ask(divineOption, "Divine magic, %d points", k.draft.Divine, k.draft.Sheet.Divine)
	ask(sorceryOption, "%d sorcery spells", k.draft.Sorcery, nil)
	if len(form.Fields) == 0 {
		return nil
	}
	return form
}
