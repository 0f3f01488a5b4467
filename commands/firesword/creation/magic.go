package creation

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
)

// mostFormFields is Discord's limit.
const mostFormFields = 5

func (k card) magicMenus() (menus []commands.Menu, advice string) {
	draft, faiths := k.draft, offer("%s", cults.Shelf.All(k.c.Homebrew))
	if !draft.Practices(creation.Theism) {
		faiths, advice = orNone("No cult", faiths), "Joining a cult gives divine spells. Its Cult Lore is then one of your chosen skills."
	}
	if len(draft.Cults) > 0 {
		advice = fmt.Sprintf("You have %d points of divine magic. I spend any that you leave.", draft.DivineSpells.Most)
	}
	return []commands.Menu{
		k.menu(magicPage, cultOption, "Cult", faiths...),
		k.several(magicPage, cultSkillsOption, fmt.Sprintf("%d of the cult's skills", draft.CultSkills.Most), draft.CultSkills),
		k.spellMenu(spellsOption, "Divine spells worth %d points", draft.DivineSpells),
		k.spellMenu(sorceryOption, "%d sorcery spells", draft.SorcerySpells),
		k.several(magicPage, spiritsOption, fmt.Sprintf("Up to %d spirits", draft.Spirits.Most), draft.Spirits),
	}, advice
}

func (k card) spellMenu(option *commands.Option, prompt string, selection creation.Selection) commands.Menu {
	menu := k.several(magicPage, option, fmt.Sprintf(prompt, selection.Most), selection)
	for at, choice := range menu.Choices {
		spell, _ := spells.Shelf.Get(k.c.Homebrew, choice.Value)
		if menu.Choices[at].Note = spell.Summary; spell.Cost > 0 {
			menu.Choices[at].Note = prose.Dotted(prose.Count(spell.Cost, "point"), spell.Summary)
		}
	}
	return menu
}

// magicForm asks for what a menu cannot: names of one's own, a spell twice, or one beyond the first 25.
func (k card) magicForm() *commands.Form {
	draft, made := k.draft, k.progress.Choices
	var fields []commands.FormField
	if draft.Practices(creation.Sorcery) {
		fields = append(fields,
			commands.FormField{Option: schoolOption, Label: "School", Value: draft.School},
			commands.FormField{Option: sorceryOption, Label: "Sorcery spells", Value: written(draft.SorcerySpells)},
			commands.FormField{Option: tradeOption, Label: "A skill to trade for five more spells", Value: made.Trade})
	}
	if draft.Practices(creation.Shamanism) {
		fields = append(fields, commands.FormField{Option: traditionOption, Label: "Tradition", Value: draft.Tradition})
	}
	if len(draft.Cults) > 0 {
		fields = append(fields, commands.FormField{Option: spellsOption, Label: "Divine spells; name one twice for two uses", Value: written(draft.DivineSpells)})
	}
	fields = append(fields, commands.FormField{Option: cultOption, Label: "Cults, the main one first", Value: made.Cult})
	return &commands.Form{Title: "Magic", Route: k.route(pageOption.Is(string(magicPage))), Fields: fields[:min(len(fields), mostFormFields)]}
}
