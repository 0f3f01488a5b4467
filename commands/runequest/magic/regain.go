package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/divine"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	spentOption = &commands.Option{Name: "spell", Description: "Which spell", Suggest: suggesting(func(r *rite) []string { return r.Sheet.Divine.Names() })}
	formOption  = &commands.Option{Name: "form", Description: "By prayer, unless you say", Choices: []string{"prayer", string(divine.HighHolyDay)}}
	daysOption  = number("days", "Of prayer", 1, spells.MostPoints)
	dayOption   = &commands.Option{Name: "day", Description: "The occasion", Choices: table.WordsOf(divine.Weekly, divine.HolyDay, divine.HighHolyDay)}
)

var regainCommand = &commands.Command{
	Name: "magic regain", Description: "Regain divine magic, by prayer or on the high holy day", Example: "/magic regain spell:Shield",
	Options: []*commands.Option{spentOption, formOption, deityOption, scene.ActorOption, daysOption, placeOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: performing((*rite).regain),
}

var serviceCommand = &commands.Command{
	Name: "magic service", Description: "Lead worship", Example: "/magic service day:holy day",
	Options: []*commands.Option{dayOption, deityOption, scene.ActorOption, placeOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: performing((*rite).serve),
}

func (r *rite) devotion() (d divine.Devotion, err error) {
	member, err := r.member(deityOption)
	if err != nil {
		return d, err
	}
	if r.c.Has(spentOption) {
		spell, _, err := r.spell(spentOption, spells.Repertoire{Book: spells.Divine, Known: r.Sheet.Divine.Names()})
		if err != nil {
			return d, err
		}
		if held := r.Sheet.Divine.Of(spell.Name); held != nil && !r.c.Has(deityOption) {
			member = cmp.Or(r.Sheet.Membership(r.Sheet.CultOf(*held)), member)
		}
		d.Spell = spell.Name
	}
	d.Member = *member
	d.Temple, err = r.temple()
	return d, err
}

func (r *rite) regain() error {
	d, err := r.devotion()
	switch {
	case err != nil:
		return err
	case r.c.Text(formOption) == string(divine.HighHolyDay):
		return divine.Celebrate(r.Rite, d, false)
	default:
		return divine.Pray(r.Rite, d, r.c.Number(daysOption, 1))
	}
}

func (r *rite) serve() error {
	d, err := r.devotion()
	if err != nil {
		return err
	}
	present := slices.DeleteFunc(table.CharactersAmong(r.scene.Everyone()), func(who *table.Combatant) bool {
		return who != r.Who && (who.Side != table.Party || r.Who.Side != table.Party || who.Character.Retired)
	})
	return divine.Serve(r.Rite, d, cmp.Or(divine.Day(r.c.Text(dayOption)), divine.Weekly), present)
}
