package creation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func (k card) controls(on drafting.Page) (controls commands.Message, advice string) {
	controls.Buttons = []commands.Button{k.FinishButton(), k.Button("Back", drafting.MainPage)}
	switch on {
	case drafting.SkillsPage:
		controls.Menus, advice = k.skillMenus()
		controls.Buttons = append(controls.Buttons, k.Button("Type skills and languages", drafting.SkillsForm))
	case drafting.ArmsPage:
		controls.Menus, advice = k.armsMenus(), "Where the archetype leaves the weapon open, its skills follow your choice."
	case drafting.MagicPage:
		controls.Menus, advice = k.magicMenus()
		controls.Buttons = append(controls.Buttons, k.Button("Type magic", drafting.MagicForm))
		if isLong(k.draft.DivineSpells) || isLong(k.draft.SorcerySpells) {
			next := k.Route(drafting.MagicPage.Arg(), batchOption.IsNumber(int64(k.batch()+1)))
			controls.Buttons = append(controls.Buttons, commands.Button{Label: "Other spells", Route: next})
		}
		advice = commands.Lines(k.explainMagic(), advice)
	default:
		controls.Menus, advice = k.mainMenus(), "This is a legal character already. Change what you like, then press Finish."
		advice = commands.Lines(explained(k.draft.Primary.Entry), explained(k.draft.Secondary.Entry), advice)
		controls.Buttons[1] = k.Button("Name", drafting.NameForm)
		if k.draft.Budget.Points > 0 {
			controls.Buttons = append(controls.Buttons, k.Button("Characteristics", drafting.CharacteristicsForm))
		}
		controls.Buttons = append(controls.Buttons, k.PageButtons()...)
	}
	return controls, advice
}

func (k card) mainMenus() []commands.Menu {
	const on = drafting.MainPage
	own, draft := k.c.Homebrew, k.draft
	menus := []commands.Menu{k.Menu(on, archetypeOption, "Archetype: "+draft.Primary.Name, drafting.Offer("%s", primaries(own))...)}
	if draft.IsPeasant() {
		return menus
	}
	isPrimary := func(other creation.Archetype) bool { return other.Name == draft.Primary.Name }
	rest := slices.DeleteFunc(slices.Clone(creation.Archetypes.All(own)), isPrimary)
	others := drafting.OrNone("No secondary", drafting.Offer("Also %s", rest))
	return append(menus,
		k.Menu(on, secondaryOption, "Secondary archetype: "+cmp.Or(draft.Secondary.Name, table.None), others...),
		k.Menu(on, speciesOption, "Species: "+cmp.Or(draft.Sheet.Species, creation.Human), drafting.Offer("%s", creation.Species(own))...))
}

func (k card) skillMenus() (menus []commands.Menu, advice string) {
	if k.draft.IsPeasant() {
		return nil, "A talented peasant has only a native language. Most other skills start 10 below their talent."
	}
	advice = "Your levels go to the skills that you type, best first, and then to your archetypes'."
	if k.progress.Choices.Benchmark == nil {
		menus = append(menus, k.Several(drafting.SkillsPage, skillsOption, "Choose two extra skills", k.draft.Skills))
		advice = "Your extra skills: " + strings.Join(k.draft.Skills.Taken, " and ") + ". Any others can be typed."
	}
	if others := roster.Names(benchmarks(k.c)); len(others) > 0 {
		models := drafting.OrNone("No benchmark", drafting.OfferNames("Match %s", others))
		menus = append(menus, k.Menu(drafting.SkillsPage, benchmarkOption, "Match another character's skill levels", models...))
	}
	return menus, advice
}

func (k card) armsMenus() []commands.Menu {
	const on = drafting.ArmsPage
	own := k.c.Homebrew
	return []commands.Menu{
		k.Menu(on, weaponOption, "Weapon", drafting.Offer("%s", meleeWeapons(own))...),
		k.Menu(on, missileOption, "Missile", drafting.OrNone("No missile", drafting.Offer("%s", missiles(own)))...),
		k.Menu(on, shieldOption, "Shield", drafting.OrNone("No shield", drafting.OfferNames("A %s shield", shieldOption.Choices[1:]))...),
		k.Menu(on, armorOption, "Armor", drafting.OrNone("No armor", drafting.OfferNames("In %s armor", armorOption.Choices[1:]))...),
	}
}

func (k card) form(asked drafting.Page) *commands.Form {
	made, draft := k.progress.Choices, k.draft
	switch asked {
	case drafting.NameForm, drafting.FinishForm:
		return k.AskName(k.c, asked)
	case drafting.CharacteristicsForm:
		levels := prose.Each(table.Characteristics, func(key table.Characteristic) string {
			return fmt.Sprintf("%s %d", strings.ToUpper(string(key)), draft.Sheet.Characteristics[key])
		})
		title := fmt.Sprintf("%d points, each from %d to %d", draft.Budget.Points, draft.Budget.Min, draft.Budget.Max)
		return &commands.Form{Title: title, Route: k.Route(), Fields: []commands.FormField{
			{Option: characteristicsOption, Label: "Any that you leave out share the rest", Value: strings.Join(levels, ", ")},
		}}
	case drafting.SkillsForm:
		return &commands.Form{Title: "Skills and languages", Route: k.Route(drafting.SkillsPage.Arg()), Fields: []commands.FormField{
			{Option: skillsOption, Label: "Chosen skills, best first", Value: drafting.Written(draft.Skills)},
			{Option: nativeOption, Label: "Native language", Value: draft.Native},
			{Option: languageOption, Label: "The archetype's language, if another", Value: made.Language},
		}}
	case drafting.MagicForm:
		return k.magicForm()
	default:
		return nil
	}
}

// maxFormFields is Discord's limit.
const maxFormFields = 5

func (k card) magicMenus() (menus []commands.Menu, advice string) {
	draft, faiths := k.draft, drafting.Offer("%s", cults.Shelf.All(k.c.Homebrew))
	if !draft.Practices(creation.Theism) {
		faiths = drafting.OrNone("No cult", faiths)
		advice = "Joining a cult gives divine spells. Its Cult Lore is then one of your chosen skills."
	}
	if len(draft.Cults) > 0 {
		advice = fmt.Sprintf("You have %d points of divine magic. I spend any that you leave.", draft.DivineSpells.Max)
	}
	return []commands.Menu{
		k.Menu(drafting.MagicPage, cultOption, "Cult", faiths...),
		k.Several(drafting.MagicPage, cultSkillsOption, fmt.Sprintf("%d of the cult's skills", draft.CultSkills.Max), draft.CultSkills),
		k.spellMenu(spellsOption, "Divine spells worth %d points", draft.DivineSpells),
		k.spellMenu(sorceryOption, "%d sorcery spells", draft.SorcerySpells),
		k.spiritMenu(),
	}, advice
}

// magicForm asks for what a menu cannot: names of one's own, or a spell twice.
func (k card) magicForm() *commands.Form {
	draft, made := k.draft, k.progress.Choices
	var fields []commands.FormField
	ask := func(option *commands.Option, label, value string) {
		fields = append(fields, commands.FormField{Option: option, Label: label, Value: value})
	}
	if draft.Practices(creation.Sorcery) {
		ask(schoolOption, "School", draft.School)
		ask(sorceryOption, "Sorcery spells", drafting.Written(draft.SorcerySpells))
		ask(tradeOption, "A skill to trade for five more spells", made.Trade)
	}
	if draft.Practices(creation.Shamanism) {
		ask(traditionOption, "Tradition", draft.Tradition)
	}
	if len(draft.Cults) > 0 {
		ask(spellsOption, "Divine spells; name one twice for two uses", drafting.Written(draft.DivineSpells))
	}
	ask(cultOption, "Cults, the main one first", made.Cult)
	return &commands.Form{Title: "Magic", Route: k.Route(drafting.MagicPage.Arg()), Fields: fields[:min(len(fields), maxFormFields)]}
}
