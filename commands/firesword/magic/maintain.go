package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var (
	keptOption     = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting(func(a *act) []string { return a.sheet.KnownSorcery() })}
	effectOption   = &commands.Option{Name: "effect", Description: "How much of it", Type: commands.Number, Min: 1, Max: 100}
	bearerOption   = personOption("target", "On whom, if not you")
	ceremonyOption = &commands.Option{Name: "ceremony", Description: "Hours, each +1 to skill", Type: commands.Number, Max: 100}
	dropOption     = &commands.Option{Name: "drop", Description: "Stop maintaining it", Type: commands.Flag}
)

var maintainCommand = &commands.Command{
	Name: "magic maintain", Description: "Keep a sorcery spell up out of your off time", Example: "/magic maintain spell:Awareness effect:3",
	Options: []*commands.Option{keptOption, effectOption, bearerOption, ceremonyOption, dropOption, actorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: acting((*act).maintain),
}

func (a *act) maintain() (commands.Reply, error) {
	spell, err := a.spell(keptOption, a.sheet.KnownSorcery())
	if err != nil {
		return commands.Reply{}, err
	}
	if a.c.Flag(dropOption, false) {
		return a.done(a.drop(spell.Name))
	}
	bearer, err := a.other(bearerOption)
	if err != nil {
		return commands.Reply{}, err
	}
	return a.done(sorcery.Maintain(a.rite, a.who, sorcery.Upkeep{
		Spell: spell, On: bearer, Effect: a.c.Number(effectOption, 1), Ceremony: a.c.Number(ceremonyOption, 0),
	}))
}

// drop goes by the names on the sheet, since a bearer may have left the campaign.
func (a *act) drop(spell string) error {
	var bearers []string
	for _, kept := range slices.DeleteFunc(slices.Clone(a.sheet.Maintained), func(kept sheet.Maintained) bool { return kept.Spell != spell }) {
		bearers = append(bearers, kept.On)
	}
	if len(bearers) == 0 {
		return refusal.Newf("%s does not maintain %s.", a.who.Name, spell)
	}
	on := bearers[0]
	if a.c.Has(bearerOption) || len(bearers) > 1 {
		var err error
		if on, err = names.Match("bearer of it", cmp.Or(a.c.Text(bearerOption), a.who.Name), bearers); err != nil {
			return err
		}
	}
	bearer, _ := a.scene.Find(on)
	sorcery.Drop(a.who, spell, on, bearer)
	a.rite.Announce("%s no longer keeps %s up on %s.", a.who.Name, spell, on)
	return nil
}
