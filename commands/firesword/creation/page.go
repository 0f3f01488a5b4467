package creation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A page is one set of a card's controls, or a form.
type page string

const (
	mainPage   page = "main"
	skillsPage page = "skills"
	armsPage   page = "arms"
	magicPage  page = "magic"

	nameForm            page = "name"
	finishForm          page = "finish"
	characteristicsForm page = "characteristics"
	skillsForm          page = "typed skills"
	magicForm           page = "typed magic"
)

var pageOption = &commands.Option{Name: "page", Internal: true}

func (p page) arg() commands.Arg { return pageOption.Is(string(p)) }

func (k card) controls(on page) (controls commands.Message, advice string) {
	done := k.button("Finish", finishForm)
	if k.progress.Choices.Name != "" {
		done.Route = k.route(actionOption.Is(finish))
	}
	done.Main = true
	controls.Buttons = []commands.Button{done, k.button("Back", mainPage)}
	switch on {
	case skillsPage:
		controls.Menus, advice = k.skillMenus()
		controls.Buttons = append(controls.Buttons, k.button("Type skills and languages", skillsForm))
	case armsPage:
		controls.Menus, advice = k.armsMenus(), "Where the archetype leaves the weapon open, its skills follow your choice."
	case magicPage:
		controls.Menus, advice = k.magicMenus()
		controls.Buttons = append(controls.Buttons, k.button("Type magic", magicForm))
	default:
		controls.Menus, advice = k.mainMenus(), "This is a legal character already. Change what you like, then press Finish."
		controls.Buttons[1] = k.button("Name", nameForm)
		if k.draft.Budget.Points > 0 {
			controls.Buttons = append(controls.Buttons, k.button("Characteristics", characteristicsForm))
		}
		controls.Buttons = append(controls.Buttons,
			k.button("Skills", skillsPage), k.button("Arms", armsPage), k.button("Magic", magicPage),
			commands.Button{Label: "Abandon", Route: k.route(actionOption.Is(abandon))})
	}
	return controls, advice
}

func (k card) mainMenus() []commands.Menu {
	own, draft := k.c.Homebrew, k.draft
	menus := []commands.Menu{k.menu(mainPage, archetypeOption, "Archetype: "+draft.Primary.Name, offer("%s", primaries(own))...)}
	if draft.IsPeasant() {
		return menus
	}
	isPrimary := func(other creation.Archetype) bool { return other.Name == draft.Primary.Name }
	others := orNone("No secondary", offer("Also %s", slices.DeleteFunc(slices.Clone(creation.Archetypes.All(own)), isPrimary)))
	return append(menus,
		k.menu(mainPage, secondaryOption, "Secondary archetype: "+cmp.Or(draft.Secondary.Name, table.None), others...),
		k.menu(mainPage, speciesOption, "Species: "+cmp.Or(draft.Sheet.Species, creation.Human), offer("%s", creation.Species(own))...))
}

func (k card) skillMenus() (menus []commands.Menu, advice string) {
	if k.draft.IsPeasant() {
		return nil, "A talented peasant has only a native language. Most other skills start 10 below their talent."
	}
	advice = "Your levels go to the skills that you type, best first, and then to your archetypes'."
	if k.progress.Choices.Benchmark == nil {
		menus = append(menus, k.several(skillsPage, skillsOption, "Choose two extra skills", k.draft.Skills))
		advice = "Your extra skills: " + strings.Join(k.draft.Skills.Taken, " and ") + ". Any others can be typed."
	}
	if others := roster.Names(benchmarks(k.c)); len(others) > 0 {
		models := orNone("No benchmark", offerNames("Match %s", others))
		menus = append(menus, k.menu(skillsPage, benchmarkOption, "Match another character's skill levels", models...))
	}
	return menus, advice
}

func (k card) armsMenus() []commands.Menu {
	own := k.c.Homebrew
	return []commands.Menu{
		k.menu(armsPage, weaponOption, "Weapon", offer("%s", meleeWeapons(own))...),
		k.menu(armsPage, missileOption, "Missile", orNone("No missile", offer("%s", missiles(own)))...),
		k.menu(armsPage, shieldOption, "Shield", orNone("No shield", offerNames("A %s shield", shieldOption.Choices[1:]))...),
		k.menu(armsPage, armorOption, "Armor", orNone("No armor", offerNames("In %s armor", armorOption.Choices[1:]))...),
	}
}

func (k card) form(asked page) *commands.Form {
	made, draft := k.progress.Choices, k.draft
	switch asked {
	case nameForm, finishForm:
		form := &commands.Form{Title: "Name your character", Route: k.route(), Fields: []commands.FormField{
			{Option: nameOption, Label: "Name", Value: cmp.Or(made.Name, freeName(k.c, k.c.UserName)), Required: true},
		}}
		if asked == finishForm {
			form.Route = k.route(actionOption.Is(finish))
		}
		return form
	case characteristicsForm:
		levels := prose.Each(table.Characteristics, func(key table.Characteristic) string {
			return fmt.Sprintf("%s %d", strings.ToUpper(string(key)), draft.Sheet.Characteristics[key])
		})
		title := fmt.Sprintf("%d points, each from %d to %d", draft.Budget.Points, draft.Budget.Min, draft.Budget.Max)
		return &commands.Form{Title: title, Route: k.route(), Fields: []commands.FormField{
			{Option: characteristicsOption, Label: "Any that you leave out share the rest", Value: strings.Join(levels, ", ")},
		}}
	case skillsForm:
		return &commands.Form{Title: "Skills and languages", Route: k.route(skillsPage.arg()), Fields: []commands.FormField{
			{Option: skillsOption, Label: "Chosen skills, best first", Value: written(draft.Skills)},
			{Option: nativeOption, Label: "Native language", Value: draft.Native},
			{Option: languageOption, Label: "The archetype's language, if another", Value: made.Language},
		}}
	case magicForm:
		return k.magicForm()
	default:
		return nil
	}
}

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
