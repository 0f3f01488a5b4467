package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
)

var (
	spentOption = option.Suggested("spell", "Which spell", scene.Suggesting(func(a *act) []string { return a.Sheet.Divine.Names() }))
	formOption  = option.OneOf("form", "By prayer, unless you say", "prayer", string(theism.HighHolyDay))
	daysOption  = option.Number("days", "Of prayer", 1, spells.MaxPoints)
	dayOption   = option.OneOf("day", "The occasion", table.WordsOf(theism.Weekly, theism.HolyDay, theism.HighHolyDay)...)
)

var placeOption = &commands.Option{Name: "temple", Description: "Size or name", Suggest: commands.Among(func(c *commands.Context) []string {
	return append(table.WordsOf(cults.Sizes[1:]...), worship.TempleNames(c)...)
})}

var regainCommand = &commands.Command{
	Name: "magic regain", Description: "Regain divine magic, by prayer or on the high holy day", Example: "/magic regain spell:Shield",
	Options: []*commands.Option{spentOption, formOption, deityOption, scene.ActorOption, daysOption, placeOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: worship.Performing(regain),
}

var serviceCommand = &commands.Command{
	Name: "magic service", Description: "Lead worship", Example: "/magic service day:holy day",
	Options: []*commands.Option{dayOption, deityOption, scene.ActorOption, placeOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: worship.Performing(serve),
}

func devotion(a *act) (d theism.Devotion, err error) {
	member, err := worship.Member(a, deityOption)
	if err != nil {
		return d, err
	}
	if a.Has(spentOption) {
		spell, _, err := worship.Spell(a, spentOption, spells.Repertoire{Book: spells.Divine, Known: a.Sheet.Divine.Names()})
		if err != nil {
			return d, err
		}
		if held := a.Sheet.Divine.Of(spell.Name); held != nil && !a.Has(deityOption) {
			member = cmp.Or(a.Sheet.Membership(a.Sheet.CultOf(*held)), member)
		}
		d.Spell = spell.Name
	}
	d.Member = *member
	d.Temple, err = worship.Temple(a.Context, a.Text(placeOption))
	return d, err
}

func regain(a *act) error {
	d, err := devotion(a)
	switch {
	case err != nil:
		return err
	case a.Text(formOption) == string(theism.HighHolyDay):
		return theism.Celebrate(a.Rite, d, false)
	default:
		return theism.Pray(a.Rite, d, a.Number(daysOption, 1))
	}
}

func serve(a *act) error {
	d, err := devotion(a)
	if err != nil {
		return err
	}
	present := slices.DeleteFunc(table.CharactersAmong(a.Scene.Everyone()), func(who *table.Combatant) bool {
		return who != a.Who && (who.Side != table.Party || a.Who.Side != table.Party || who.Character.Retired)
	})
	return theism.Serve(a.Rite, d, cmp.Or(theism.Day(a.Text(dayOption)), theism.Weekly), present)
}
