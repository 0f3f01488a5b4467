package creation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

// sheetPage is the form for a sheet that is typed by hand.
const sheetPage drafting.Page = "sheet"

// A card is a draft as its player sees it: the whole sheet, with one page of controls.
type card struct {
	drafting.Controls
	c     *commands.Context
	draft *creation.Draft
}

type draftData struct {
	Occupation string       `json:"occupation"`
	Culture    string       `json:"culture"`
	Points     int          `json:"points"`
	Sheet      *sheet.Sheet `json:"sheet"`
}

func (k card) show(note string) commands.Reply {
	page := drafting.Page(k.c.Text(drafting.PageOption))
	if form := k.form(page); form != nil {
		return commands.Reply{Form: form, Private: true}
	}
	reply := commands.Whisper()
	reply.Buttons = []commands.Button{k.FinishButton(), k.Button("Back", drafting.MainPage)}
	var advice string
	switch page {
	case drafting.SkillsPage:
		advice = k.skillsPage(&reply.Message)
	case drafting.ArmsPage:
		advice = k.armsPage(&reply.Message)
	case drafting.MagicPage:
		advice = k.magicPage(&reply.Message)
	default:
		advice = k.mainPage(&reply.Message)
	}
	reply.Card = &commands.Card{Heading: prose.Dotted(markup.Clean(cmp.Or(k.Name, "Your draft")), k.draft.Concept()), SmallPrint: advice}
	reply.Card.Add(commands.Section{Text: commands.Lines(note, roster.Describe(k.draft.Sheet))})
	reply.Data = commands.DataOf(draftData{
		Occupation: strings.ToLower(k.draft.Occupation.Name), Culture: strings.ToLower(k.draft.Culture.Name),
		Points: k.draft.Points, Sheet: k.draft.Sheet,
	})
	return reply
}

func (k card) mainPage(m *commands.Message) (advice string) {
	const on = drafting.MainPage
	d, own := k.draft, k.c.Homebrew
	m.AddMenu(k.Menu(on, occupationOption, "Occupation: "+d.Occupation.Name, drafting.Offer("%s", d.Occupations())...))
	switch d.Calling() {
	case creation.Sorcery:
		m.AddMenu(k.Menu(on, schoolOption, "School: "+d.School.Name, drafting.Offer("%s", d.Schools())...))
	case creation.Shamanism:
		m.AddMenu(k.Menu(on, traditionOption, "Tradition: "+d.Tradition.Name, drafting.Offer("%s tradition", d.Traditions())...))
	default:
		m.SpreadMenu(k.cultMenu(on))
	}
	if cultures := creation.CulturesOf(own, d.Species.Name); len(cultures) > 1 {
		m.AddMenu(k.Menu(on, cultureOption, "Culture: "+d.Culture.Name, drafting.Offer("%s culture", cultures)...))
	}
	m.AddMenu(k.Menu(on, speciesOption, "Species: "+d.Species.Name, drafting.Offer("%s", creation.Species(own))...))
	m.Buttons = slices.Concat(
		[]commands.Button{k.FinishButton(), k.Button("Name", drafting.NameForm), k.Button("Characteristics", drafting.CharacteristicsForm)},
		k.PageButtons(), []commands.Button{{Label: "Type a sheet", Route: commands.To(roster.NewName, sheetPage.Arg())}},
	)
	advice = "This is a legal adventurer already. Change what you like, then press Finish."
	return advice + prose.If(!k.c.IsGM() && !roster.IsFirst(k.c), " Only your first character starts with lunars.")
}

func (k card) cultMenu(on drafting.Page) commands.Menu {
	open := drafting.OrNone("No cult", drafting.Offer("%s", k.draft.Cults()))
	return k.Menu(on, cultOption, "Cult: "+cmp.Or(k.draft.Cult.Name, table.None), open...)
}

func (k card) skillsPage(m *commands.Message) (advice string) {
	skills := k.draft.Skills
	menu := k.Several(drafting.SkillsPage, skillsOption, fmt.Sprintf("%d skills to be better at", skills.Max), skills)
	for at, choice := range menu.Choices {
		level := k.draft.Sheet.Ability(choice.Value).Level
		menu.Choices[at].Note = prose.Dotted(fmt.Sprintf("now %d%%", level), core.SkillNamed(k.c.Homebrew, choice.Value).Summary)
	}
	m.SpreadMenu(menu)
	m.Buttons = append(m.Buttons, k.Button("Type skills", drafting.SkillsForm))
	return "You are better at " + prose.And(skills.Taken) + ". Any skill that the sheet lacks has its base chance."
}

func (k card) armsPage(m *commands.Message) (advice string) {
	d := k.draft
	m.SpreadMenu(k.weaponMenu(weaponOption, creation.Melee, "Weapon"))
	m.AddMenu(k.weaponMenu(shieldOption, creation.Shield, "Shield"))
	m.AddMenu(k.weaponMenu(missileOption, creation.Missile, "Missile"))
	worn := 0
	for _, piece := range d.Sheet.Armor.Pieces(k.c.Homebrew) {
		worn += piece.Price
	}
	var suits []commands.Choice
	for _, suit := range core.Suits.All(k.c.Homebrew) {
		if suit.Price > 0 && d.Affords(suit.Price, worn) {
			note := fmt.Sprintf("armor %d · ENC %d · %s", suit.Points, suit.ENC, sheet.Lunars.Words(suit.Price))
			suits = append(suits, commands.Choice{Label: suit.Name, Value: suit.Name, Note: note})
		}
	}
	m.AddMenu(k.Menu(drafting.ArmsPage, armorOption, "Armor", drafting.OrNone("No armor", suits)...))
	return "Your skills follow your weapons. What costs more than the usual kit comes out of your lunars."
}

func (k card) weaponMenu(option *commands.Option, slot creation.Slot, title string) commands.Menu {
	held := k.draft.Held(slot)
	var open []commands.Choice
	for _, weapon := range k.draft.Weapons(slot) {
		if k.draft.Affords(weapon.Price, held.Price) {
			figures := strings.TrimSpace(strings.TrimPrefix(weapon.String(), weapon.Name))
			note := prose.Dotted(figures, prose.If(weapon.Is(core.TwoHanded), "two hands"), sheet.Lunars.Words(weapon.Price))
			open = append(open, commands.Choice{Label: weapon.Name, Value: weapon.Name, Note: note})
		}
	}
	return k.Menu(drafting.ArmsPage, option, title+": "+cmp.Or(held.Name, table.None), drafting.OrNone("No "+string(slot), open)...)
}

func (k card) magicPage(m *commands.Message) (advice string) {
	d := k.draft
	if d.Calling() != creation.Theism {
		m.AddMenu(k.cultMenu(drafting.MagicPage))
	}
	m.AddMenu(k.spellMenu(battleOption, spells.Battle, "Battle magic worth %d points", d.Battle))
	m.AddMenu(k.spellMenu(divineOption, spells.Divine, "Divine magic worth %d points", d.Divine))
	m.AddMenu(k.spellMenu(sorceryOption, sorcery.Book, "%d sorcery spells", d.Sorcery))
	if k.magicForm() != nil {
		m.Buttons = append(m.Buttons, k.Button("Type magic", drafting.MagicForm))
	}
	return "Points that you leave go to make your spells stronger. Type magic sets their sizes, and takes any spell that a menu lacks."
}

func (k card) spellMenu(option *commands.Option, book spells.Book, prompt string, among selection.Selection) commands.Menu {
	among.Offered = among.Offered[:min(len(among.Offered), commands.MaxChoices)]
	menu := k.Several(drafting.MagicPage, option, fmt.Sprintf(prompt, among.Max), among)
	for at, choice := range menu.Choices {
		spell, _ := book.Get(k.c.Homebrew, choice.Value)
		menu.Choices[at].Note = prose.Dotted(prose.If(spell.Points > 1, prose.Count(spell.Points, "point")), spell.Summary)
	}
	return menu
}
