package magic

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/bestiary"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const servitorName = "magic servitor"

var (
	elementalOption = &commands.Option{Name: "elemental", Description: "Which kind", Required: true, Suggest: commands.Among(elementals)}
	hitPointsOption = &commands.Option{Name: "hit_points", Description: "Its intensity; 10 unless you say", Type: commands.Number, Min: 1, Max: table.MaxLevel}
	durationOption  = &commands.Option{
		Name: "duration", Description: "How long it serves", Suggest: commands.Among(func(*commands.Context) []string { return sorcery.DurationNames() }),
	}
	servitorOption = &commands.Option{
		Name: "name", Description: "Which, if not all", Suggest: suggesting(func(a *act) []string { return sorcery.ServitorNames(a.sheet) }),
	}
	releaseOption = &commands.Option{Name: "release", Description: "End its service", Type: commands.Flag}
)

var summonCommand = &commands.Command{
	Name: "magic summon", Description: "Summon an elemental servitor", Example: "/magic summon elemental:gnome hit_points:8 duration:day",
	Options: []*commands.Option{elementalOption, hitPointsOption, durationOption, ceremonyOption, actorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).summon),
}

var servitorCommand = &commands.Command{
	Name: servitorName, Description: "Call servitors into the fight, or release them", Example: "/magic servitor name:gnome",
	Options: []*commands.Option{servitorOption, releaseOption, actorOption}, Access: commands.Players, Mode: commands.Plays, Run: acting((*act).command),
}

func elementals(c *commands.Context) (all []string) {
	for _, kind := range bestiary.Creatures.All(c.Homebrew) {
		if kind.Has(bestiary.Elemental) {
			all = append(all, kind.Name)
		}
	}
	return all
}

func (a *act) summon() (commands.Reply, error) {
	name, err := names.Match("elemental", a.c.Text(elementalOption), elementals(a.c))
	if err != nil {
		return commands.Reply{}, err
	}
	duration, err := sorcery.ParseDuration(a.c.Text(durationOption))
	if err != nil {
		return commands.Reply{}, err
	}
	kind, _ := bestiary.Creatures.Get(a.c.Homebrew, name)
	return a.tried(sorcery.Summon(a.rite, a.who, sorcery.Summons{
		Kind: kind, HitPoints: a.c.Number(hitPointsOption, max(1, kind.HitPoints)), Ceremony: a.c.Number(ceremonyOption, 0), Duration: duration,
	}))
}

func (a *act) command() (commands.Reply, error) {
	chosen := slices.Clone(a.sheet.Servitors)
	if len(chosen) == 0 {
		return commands.Reply{}, refusal.Newf("%s has no servitor. See /magic summon.", a.who.Name)
	}
	if a.c.Has(servitorOption) {
		name, err := names.Match("servitor", a.c.Text(servitorOption), sorcery.ServitorNames(a.sheet))
		if err != nil {
			return commands.Reply{}, err
		}
		chosen = slices.DeleteFunc(chosen, func(servitor sheet.Servitor) bool { return servitor.Name != name })
	}
	if a.c.Flag(releaseOption, false) {
		a.release(chosen)
		return a.done(nil)
	}
	return a.done(a.callIn(chosen))
}

func (a *act) release(chosen []sheet.Servitor) {
	for _, servitor := range chosen {
		if body := sorcery.Embodied(a.scene.Fight, a.who, servitor); body != nil {
			a.scene.Dismiss(body)
		}
		a.rite.Announce("%s releases %s.", a.who.Name, servitor.Name)
	}
	a.sheet.Servitors = slices.DeleteFunc(a.sheet.Servitors, func(servitor sheet.Servitor) bool { return slices.Contains(chosen, servitor) })
}

func (a *act) callIn(chosen []sheet.Servitor) error {
	if a.who.ID == 0 {
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.who.Name)
	}
	first := len(a.scene.Combatants)
	for _, servitor := range chosen {
		if sorcery.Embodied(a.scene.Fight, a.who, servitor) != nil {
			continue
		}
		if err := sorcery.Embody(a.scene.Fight, a.who, servitor, a.scene.Blank()); err != nil {
			return err
		}
	}
	if first == len(a.scene.Combatants) {
		return refusal.Newf("%s has already called that into this fight.", a.who.Name)
	}
	a.rite.Announce("Into the fight: %s.", strings.Join(table.NamesOf(a.scene.Combatants[first:]), ", "))
	return nil
}
