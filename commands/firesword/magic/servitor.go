package magic

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const servitorName = "magic servitor"

var (
	servitorOption = &commands.Option{
		Name: "name", Description: "Which, if not all",
		Suggest: scene.Suggesting(func(a *act) []string { return slices.Concat(servitorTiers(a)...) }),
	}
	quarryOption  = personOption("attack", "Whom it is to attack, or none")
	releaseOption = &commands.Option{Name: "release", Description: "End its service", Type: commands.Flag}
)

var servitorCommand = &commands.Command{
	Name: servitorName, Description: "Call in, order or release servitors", Example: "/magic servitor name:gnome",
	Options: []*commands.Option{servitorOption, quarryOption, releaseOption, actorOption}, Access: commands.Players,
	Mode: commands.Plays, Run: doing(runServitor),
}

func runServitor(a *act) error {
	chosen, name := slices.Clone(a.Sheet.Servitors), ""
	if len(chosen) == 0 && !casting.Animates(a.Who) {
		return refusal.Newf("%s has no servitor, and has no Animate up. See /magic summon or /cast animate.", a.Who.Name)
	}
	if a.Has(servitorOption) {
		var err error
		name, err = names.Match("servitor", a.Text(servitorOption), servitorTiers(a)...)
		if err != nil {
			return err
		}
		chosen = slices.DeleteFunc(chosen, func(servitor sheet.Servitor) bool { return servitor.Name != name })
	}
	if len(chosen) == 0 {
		return animate(a, name == casting.AnimatedFire)
	}
	if a.Flag(releaseOption, false) {
		release(a, chosen)
		return nil
	}
	if err := callIn(a, chosen); err != nil || !a.Has(quarryOption) {
		return err
	}
	var bodies []*table.Combatant
	for _, servitor := range chosen {
		bodies = append(bodies, sorcery.Embodied(a.Fight, a.Who, servitor))
	}
	return giveOrders(a, bodies...)
}

func release(a *act, chosen []sheet.Servitor) {
	for _, servitor := range chosen {
		if body := sorcery.Embodied(a.Fight, a.Who, servitor); body != nil {
			a.Scene.Dismiss(body)
		}
		a.Announce("%s releases %s.", a.Who.Name, servitor.Name)
	}
	a.Sheet.Servitors = slices.DeleteFunc(a.Sheet.Servitors, func(each sheet.Servitor) bool { return slices.Contains(chosen, each) })
}

func callIn(a *act, chosen []sheet.Servitor) error {
	if a.Who.ID == 0 {
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.Who.Name)
	}
	first := len(a.Scene.Combatants)
	for _, servitor := range chosen {
		if sorcery.Embodied(a.Fight, a.Who, servitor) != nil {
			continue
		}
		if err := sorcery.Embody(a.Fight, a.Who, servitor, a.Scene.Blank()); err != nil {
			return err
		}
	}
	switch come := a.Scene.Combatants[first:]; {
	case len(come) > 0:
		a.Announce("Into the fight: %s.", strings.Join(table.NamesOf(come), ", "))
	case !a.Has(quarryOption):
		return refusal.Newf("%s has already called that into this fight. Add attack to give it an order.", a.Who.Name)
	}
	return nil
}

// giveOrders gives servitors in the fight a standing order: to attack someone, or with none only to defend.
func giveOrders(a *act, bodies ...*table.Combatant) error {
	order, words := table.Order{Action: table.Defend}, "defend"
	if query := a.Text(quarryOption); !table.IsBlank(query) {
		target, err := a.Scene.Find(query)
		if err != nil {
			return err
		}
		if target.ID == 0 || target.Down() || target.Side == a.Who.Side {
			return refusal.Newf("%s is not an enemy who is still in this fight.", target.Name)
		}
		order = table.Order{Action: table.AttackOnce, Target: target.ID}
		words = "attack" + strings.TrimPrefix(table.AimedAt(nil, []*table.Combatant{target}), " on")
	}
	if err := ritual.Able(a.Who); err != nil {
		return err
	}
	for _, body := range bodies {
		if err := a.Game.(firesword.Game).Declare(a.Fight, body, order); err != nil {
			return err
		}
		a.Announce("%s will %s.", body.Name, words)
	}
	return nil
}
