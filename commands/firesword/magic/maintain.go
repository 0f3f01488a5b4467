package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	keptOption = option.Required(option.Suggested("spell", "Which spell",
		scene.Suggesting(func(a *act) []string { return a.Sheet.KnownSorcery() })))
	effectOption   = option.Number("effect", "How much of it", 1, 100)
	bearerOption   = option.Person("target", "On whom, if not you")
	ceremonyOption = option.Number("ceremony", "Hours, each +1 to skill", 0, 100)
	dropOption     = option.Flag("drop", "Stop maintaining it")
	boostedOption  = option.Label("weapon", "Which, for Damage Boosting")
)

var maintainCommand = &commands.Command{
	Name: "magic maintain", Description: "Keep a sorcery spell up out of your off time",
	Example: "/magic maintain spell:Awareness effect:3",
	Options: []*commands.Option{keptOption, effectOption, bearerOption, ceremonyOption, dropOption, actorOption, boostedOption},
	Access:  commands.Players, Mode: commands.Plays, Run: doing(runMaintain),
}

func runMaintain(a *act) error {
	spell, err := findSpell(a, keptOption, a.Sheet.KnownSorcery())
	if err != nil {
		return err
	}
	if a.Flag(dropOption, false) {
		return stopMaintaining(a, spell.Name)
	}
	bearers, err := findBearers(a)
	if err != nil {
		return err
	}
	bearer := bearers[0]
	var weapon string
	if named := a.Text(boostedOption); named != "" {
		weapon, err = names.Match("weapon", named, sheet.Of(bearer).Weapons)
		if err != nil {
			return err
		}
	}
	return sorcery.Maintain(a.Rite, a.Who, sorcery.Upkeep{
		Spell: spell, On: bearer, Effect: a.Number(effectOption, 1), Ceremony: a.Number(ceremonyOption, 0), Weapon: weapon,
		Others: bearers[1:],
	})
}

// findBearers finds one, or each of a list once.
func findBearers(a *act) (bearers []*table.Combatant, err error) {
	queries, err := a.Scene.Queries(a.Text(bearerOption))
	if err != nil || len(queries) == 0 {
		return []*table.Combatant{a.Who}, err
	}
	for _, query := range queries {
		bearer, err := findWilling(a, query)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(bearers, bearer) {
			bearers = append(bearers, bearer)
		}
	}
	return bearers, nil
}

// stopMaintaining goes by the names on the sheet, since a bearer may have left the campaign.
func stopMaintaining(a *act, spell string) error {
	var bearers []string
	for _, kept := range a.Sheet.Maintained {
		if kept.Spell == spell {
			bearers = append(bearers, kept.On)
		}
	}
	if len(bearers) == 0 {
		return refusal.Newf("%s does not maintain %s.", a.Who.Name, spell)
	}
	on := bearers[0]
	if a.Has(bearerOption) || len(bearers) > 1 {
		var err error
		on, err = names.Match("bearer of it", cmp.Or(a.Text(bearerOption), a.Who.Name), bearers)
		if err != nil {
			return err
		}
	}
	bearer, _ := a.Scene.Find(on)
	sorcery.Drop(a.Who, spell, on, bearer)
	a.Announce("%s no longer keeps %s up on %s.", a.Who.Name, spell, on)
	return nil
}
