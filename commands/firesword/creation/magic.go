package creation

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
)

// maxFormFields is Discord's limit.
const maxFormFields = 5

func (k card) magicMenus() (menus []commands.Menu, advice string) {
	draft, faiths := k.draft, offer("%s", cults.Shelf.All(k.c.Homebrew))
	if !draft.Practices(creation.Theism) {
		faiths, advice = orNone("No cult", faiths), "Joining a cult gives divine spells. Its Cult Lore is then one of your chosen skills."
	}
	if len(draft.Cults) > 0 {
		advice = fmt.Sprintf("You have %d points of divine magic. I spend any that you leave.", draft.DivineSpells.Max)
	}
	return []commands.Menu{
		k.menu(magicPage, cultOption, "Cult", faiths...),
		k.several(magicPage, cultSkillsOption, fmt.Sprintf("%d of the cult's skills", draft.CultSkills.Max), draft.CultSkills),
		k.spellMenu(spellsOption, "Divine spells worth %d points", draft.DivineSpells),
		k.spellMenu(sorceryOption, "%d sorcery spells", draft.SorcerySpells),
		k.several(magicPage, spiritsOption, fmt.Sprintf("Up to %d spirits", draft.Spirits.Max), draft.Spirits),
	}, advice
}

func (k card) spellMenu(option *commands.Option, prompt string, selection creation.Selection) commands.Menu {
	menu := k.several(magicPage, option, fmt.Sprintf(prompt, selection.Max), selection)
	for at, choice := range menu.Choices {
		spell, _ := spells.Shelf.Get(k.c.Homebrew, choice.Value)
		menu.Choices[at].Note = prose.Dotted(prose.If(spell.Cost > 0, prose.Count(spell.Cost, "point")), spell.Summary)
	}
	return menu
}

// magicForm asks for what a menu cannot: names of one's own, a spell twice, or one beyond the first 25.
func (k card) magicForm() *commands.Form {
	draft, made := k.draft, k.progress.Choices
	var fields []commands.FormField
	ask := func(option *commands.Option, label, value string) {
		fields = append(fields, commands.FormField{Option: option, Label: label, Value: value})
	}
	if draft.Practices(creation.Sorcery) {
		ask(schoolOption, "School", draft.School)
		ask(sorceryOption, "Sorcery spells", written(draft.SorcerySpells))
		ask(tradeOption, "A skill to trade for five more spells", made.Trade)
	}
	if draft.Practices(creation.Shamanism) {
		ask(traditionOption, "Tradition", draft.Tradition)
	}
	if len(draft.Cults) > 0 {
		ask(spellsOption, "Divine spells; name one twice for two uses", written(draft.DivineSpells))
	}
	ask(cultOption, "Cults, the main one first", made.Cult)
	return &commands.Form{Title: "Magic", Route: k.route(magicPage.arg()), Fields: fields[:min(len(fields), maxFormFields)]}
}
