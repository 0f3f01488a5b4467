package magic

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const servitorName = "magic servitor"

var (
	servitorOption = option.Suggested("name", "Which, if not all",
		scene.Suggesting(func(a *act) []string { return slices.Concat(servitorTiers(a)...) }))
	quarryOption  = option.Person("attack", "Whom it is to attack, or none")
	releaseOption = option.Flag("release", "End its service")
	helpedOption  = option.Person("help", "Whom a sylph or an undine is to help")
	helpOption    = option.OneOf("with", "How it helps; a sylph carries unless you say", "Carry", "Whirlwind", "Breath")
)

var servitorCommand = &commands.Command{
	Name: servitorName, Description: "Call in, order or release servitors", Example: "/magic servitor name:gnome",
	Options: []*commands.Option{servitorOption, quarryOption, releaseOption, actorOption, helpedOption, helpOption},
	Access:  commands.Players, Mode: commands.Plays, Run: doing(runServitor),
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
		return animate(a, name)
	}
	if a.Flag(releaseOption, false) {
		release(a, chosen)
		return nil
	}
	if a.Has(helpedOption) {
		return help(a, chosen[0])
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

// help takes an action of a servitor whose master is in a fight, which it then joins.
func help(a *act, servitor sheet.Servitor) error {
	target, err := a.Scene.Find(a.Text(helpedOption))
	if err != nil {
		return err
	}
	if target.InFight() && target.Side != a.Who.Side && !a.ByGM {
		return refusal.Newf("%s is not on %s's side, so the GM decides.", target.Name, a.Who.Name)
	}
	if err := ritual.Able(a.Who); err != nil {
		return err
	}
	if a.Who.InFight() {
		if err := spendTurn(a, servitor); err != nil {
			return err
		}
	}
	return sorcery.Help{Master: a.Who, Target: target, Servitor: servitor, Power: a.Text(helpOption)}.Give(a.Rite, a.Scene.Everyone())
}

func spendTurn(a *act, servitor sheet.Servitor) error {
	if sorcery.Embodied(a.Fight, a.Who, servitor) == nil {
		if err := callIn(a, []sheet.Servitor{servitor}); err != nil {
			return err
		}
	}
	body := sorcery.Embodied(a.Fight, a.Who, servitor)
	if err := ritual.Able(body); err != nil {
		return err
	}
	return a.Game.(firesword.Game).SpendAction(body)
}

func release(a *act, chosen []sheet.Servitor) {
	for _, servitor := range chosen {
		if body := sorcery.Embodied(a.Fight, a.Who, servitor); body != nil {
			a.Scene.Dismiss(body)
		}
		a.Announce("%s releases %s.", a.Who.Name, servitor.Name)
		a.Add(sorcery.EndHelp(a.Who, servitor, a.Scene.Everyone()))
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

var (
	elementalOption = option.Required(option.Suggested("elemental", "Which kind", commands.Among(elementals)))
	hitPointsOption = option.Number("hit_points", "Its intensity; 10 unless you say", 1, table.MaxLevel)
	durationOption  = option.Suggested("duration", "How long it serves",
		commands.Among(func(*commands.Context) []string { return sorcery.DurationNames() }))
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
	cast := a.Fight.Now + table.GameTime(a.Number(ceremonyOption, 0))*table.Hour
	duration, err := sorcery.CheapestDuration(a.Text(durationOption), cast)
	if err != nil {
		return false, err
	}
	kind, _ := creatures.Shelf.Get(a.Sheet.Homebrew, name)
	return sorcery.Summon(a.Rite, a.Who, sorcery.Summons{
		Kind: kind, HitPoints: a.Number(hitPointsOption, max(1, kind.HitPoints)), Ceremony: a.Number(ceremonyOption, 0), Duration: duration,
	})
}

// What an animation can be called. A name that fits several means the first.
const (
	animation      = "Animation"
	animatedBronze = "Animated Bronze"
)

// servitorTiers are the names that the actor can command, for names.Match.
func servitorTiers(a *act) [][]string {
	tiers := [][]string{sorcery.ServitorNames(a.Sheet)}
	if casting.Animates(a.Who) {
		tiers = append(tiers, []string{animation}, []string{animatedBronze}, []string{casting.AnimatedFire})
	}
	for _, mark := range casting.AnimationMarks(a.Who) {
		if mark != "" {
			tiers = append(tiers, []string{animation + mark}, []string{animatedBronze + mark}, []string{casting.AnimatedFire + mark})
		}
	}
	return tiers
}

// animate brings the actor's animation into the fight, and runs it for this round at the cost of an action (p. 89).
func animate(a *act, name string) error {
	switch {
	case a.Flag(releaseOption, false):
		return refusal.Newf("An animation stops with its spell: /magic end animate.")
	case a.Who.ID == 0:
		return refusal.Newf("%s is in no fight here. Use /combat join first.", a.Who.Name)
	}
	body, err := casting.Animation(a.Fight, a.Who, a.Scene.Blank(), name)
	if err != nil {
		return err
	}
	if casting.Steer(a.Fight, body) {
		if err := a.Game.(firesword.Game).SpendAction(a.Who); err != nil {
			return err
		}
	}
	a.Announce("%s runs %s this round, for an action.", a.Who.Name, body.Name)
	return giveOrders(a, body)
}
