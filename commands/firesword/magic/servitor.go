package magic

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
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
		Name: "name", Description: "Which, if not all", Suggest: suggesting(func(a *act) []string { return slices.Concat(a.servitorTiers()...) }),
	}
	quarryOption  = personOption("attack", "Whom it is to attack, or none")
	releaseOption = &commands.Option{Name: "release", Description: "End its service", Type: commands.Flag}
)

var servitorCommand = &commands.Command{
	Name: servitorName, Description: "Call in, order or release servitors", Example: "/magic servitor name:gnome",
	Options: []*commands.Option{servitorOption, quarryOption, releaseOption, actorOption}, Access: commands.Players, Mode: commands.Plays, Run: acting((*act).command),
}

func (a *act) command() (commands.Reply, error) {
	chosen, name := slices.Clone(a.sheet.Servitors), ""
	if len(chosen) == 0 && !casting.Animates(a.who) {
		return commands.Reply{}, refusal.Newf("%s has no servitor, and has no Animate up. See /magic summon or /cast animate.", a.who.Name)
	}
	if a.c.Has(servitorOption) {
		var err error
		if name, err = names.Match("servitor", a.c.Text(servitorOption), a.servitorTiers()...); err != nil {
			return commands.Reply{}, err
		}
		chosen = slices.DeleteFunc(chosen, func(servitor sheet.Servitor) bool { return servitor.Name != name })
	}
	if len(chosen) == 0 {
		return a.done(a.animate(name == casting.AnimatedFire))
	}
	if a.c.Flag(releaseOption, false) {
		a.release(chosen)
		return a.done(nil)
	}
	if err := a.callIn(chosen); err != nil || !a.c.Has(quarryOption) {
		return a.done(err)
	}
	var bodies []*table.Combatant
	for _, servitor := range chosen {
		bodies = append(bodies, sorcery.Embodied(a.scene.Fight, a.who, servitor))
	}
	return a.done(a.order(bodies...))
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
	switch come := a.scene.Combatants[first:]; {
	case len(come) > 0:
		a.rite.Announce("Into the fight: %s.", strings.Join(table.NamesOf(come), ", "))
	case !a.c.Has(quarryOption):
		return refusal.Newf("%s has already called that into this fight. Add attack to give it an order.", a.who.Name)
	}
	return nil
}

// order gives servitors in the fight a standing order: to attack someone, or with none only to defend.
func (a *act) order(bodies ...*table.Combatant) error {
	order, words := table.Order{Action: table.Defend}, "defend"
	if query := a.c.Text(quarryOption); !table.IsBlank(query) {
		target, err := a.scene.Find(query)
		if err != nil {
			return err
		}
		if target.ID == 0 || target.Down() || target.Side == a.who.Side {
			return refusal.Newf("%s is not an enemy who is still in this fight.", target.Name)
		}
		order, words = table.Order{Action: table.AttackOnce, Target: target.ID}, "attack"+strings.TrimPrefix(table.AimedAt(nil, []*table.Combatant{target}), " on")
	}
	for _, body := range bodies {
		if err := cmp.Or(ritual.Able(a.who), a.game.Declare(a.scene.Fight, body, order)); err != nil {
			return err
		}
		a.rite.Announce("%s will %s.", body.Name, words)
	}
	return nil
}
