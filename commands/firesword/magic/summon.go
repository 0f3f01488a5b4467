package magic

import (
	"lawspeaker/commands"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	elementalOption = &commands.Option{Name: "elemental", Description: "Which kind", Required: true, Suggest: commands.Among(elementals)}
	hitPointsOption = &commands.Option{
		Name: "hit_points", Description: "Its intensity; 10 unless you say", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
	durationOption = &commands.Option{
		Name: "duration", Description: "How long it serves",
		Suggest: commands.Among(func(*commands.Context) []string { return sorcery.DurationNames() }),
	}
)

var summonCommand = &commands.Command{
	Name: "magic summon", Description: "Summon an elemental servitor", Example: "/magic summon elemental:gnome hit_points:8 duration:day",
	Options: []*commands.Option{elementalOption, hitPointsOption, durationOption, ceremonyOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: trying(runSummon),
}

func elementals(c *commands.Context) (all []string) {
	for _, kind := range creatures.Shelf.All(c.Homebrew) {
		if kind.Has(creatures.Elemental) {
			all = append(all, kind.Name)
		}
	}
	return all
}

func runSummon(a *act) (bool, error) {
	name, err := names.Match("elemental", a.Text(elementalOption), elementals(a.Context))
	if err != nil {
		return false, err
	}
	duration, err := sorcery.ParseDuration(a.Text(durationOption))
	if err != nil {
		return false, err
	}
	kind, _ := creatures.Shelf.Get(a.Sheet.Homebrew, name)
	return sorcery.Summon(a.Rite, a.Who, sorcery.Summons{
		Kind: kind, HitPoints: a.Number(hitPointsOption, max(1, kind.HitPoints)), Ceremony: a.Number(ceremonyOption, 0), Duration: duration,
	})
}
