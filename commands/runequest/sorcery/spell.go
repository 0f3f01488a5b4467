package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	keptOption    = magician.OwnedOption("spell", "Which spell", sorcery.Keeps)
	bearerOption  = option.Suggested(option.Target.Name, "On whom, if it is on several", option.Target.Suggest)
	actionsOption = option.Number("actions", "How many each round; 1 if not given", 0, 2)
)

var dropCommand = &commands.Command{
	Name: "sorcery drop", Description: "End a spell that you maintain, or let go one that you hold",
	Example: "/sorcery drop spell:Resist Magic",
	Options: option.WithActor(keptOption, bearerOption), Access: commands.Players, Mode: commands.Plays,
	Run: withKept(func(a *act, spell string) error { return sorcery.Drop(a.Rite, spell, a.Text(bearerOption), false) }),
}

func withKept(run func(a *act, spell string) error) commands.Handler {
	return magician.Performing(func(a *act) error {
		spell, err := sorcery.MatchKept(a.Sheet, a.Text(keptOption))
		if err != nil {
			return err
		}
		return run(a, spell)
	})
}

var (
	dormantOption = magician.OwnedOption("spell", "Which spell", sorcery.Dormant)
	stopOption    = option.Flag("stop", "Let it lie dormant again")
)

var concentrateCommand = &commands.Command{
	Name: "sorcery concentrate", Description: "Use a maintained active spell, for an action each round",
	Example: "/sorcery concentrate spell:Fly",
	Options: option.WithActor(dormantOption, stopOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		spell, err := names.Match("dormant spell", a.Text(dormantOption), sorcery.Dormant(a.Sheet))
		if err != nil {
			return err
		}
		return sorcery.Concentrate(a.Rite, spell, a.Flag(stopOption, false))
	}),
}

var breatheCommand = &commands.Command{
	Name: "sorcery breathe", Description: "Spend actions on fighting for breath against Smother", Example: "/sorcery breathe actions:2",
	Options: option.WithActor(actionsOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error { return sorcery.Breathe(a.Rite, a.Number(actionsOption, 1)) }),
}

var interruptCommand = &commands.Command{
	Name: "sorcery interrupt", Description: "Be disturbed: a long ritual fails, and other spells take a concentration roll",
	Example: "/sorcery interrupt",
	Options: option.WithActor(attempt.ModifierOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return sorcery.Interrupt(a.Rite) }),
}

var barrierOption = option.Required(option.OneOf("spell", "Which spell", "Bind", "Protective Circle", "Glue", "Illusion of Touch"))

var gluedOption = &commands.Option{Name: "against", Description: "The thing that a Glue is on, if its caster has several up"}

var forceCommand = &commands.Command{
	Name: "sorcery force", Description: "Match STR against someone's Bind, Glue or Protective Circle, or walk into their illusion",
	Example: "/sorcery force spell:Bind target:Harsk",
	Options: option.WithActor(barrierOption, option.Target, gluedOption), Access: commands.Players, Mode: commands.Rolls,
	Run: aimed(func(a *act, bearer *table.Combatant) error {
		return sorcery.Force(a.Rite, bearer, a.Text(barrierOption), a.Text(gluedOption))
	}),
}

var (
	strikerOption = &commands.Option{Name: "spell", Description: "Which of your spells; the last, if you do not say"}
	wieldedOption = &commands.Option{Name: "weapon", Description: "A weapon on your sheet, for a corpse or a statue to wield"}
	visibleOption = option.Flag("seen", "You can see your Illusion of Touch")
)

var strikeCommand = &commands.Command{
	Name: "sorcery strike", Description: "Strike with what you have animated, or with a moving illusion",
	Example: "/sorcery strike target:Broo",
	Options: option.WithActor(option.Target, strikerOption, wieldedOption, visibleOption), Access: commands.Players, Mode: commands.Rolls,
	Run: aimed(func(a *act, target *table.Combatant) error {
		how := sorcery.Puppetry{Spell: a.Text(strikerOption), Weapon: a.Text(wieldedOption), Seen: a.Flag(visibleOption, false)}
		return sorcery.Strike(a.Rite, target, how)
	}),
}

var vesselAttackCommand = &commands.Command{
	Name: "vessel attack", Description: "Roll a spell's resistance against someone's Vessel", Example: "/vessel attack target:Harsk",
	Options: option.WithActor(option.Target), Access: commands.Players, Mode: commands.Rolls,
	Run: withVessels(aimed(func(a *act, owner *table.Combatant) error { return sorcery.AttackVessel(a.Rite, owner) })),
}

// aimed makes a handler of an act with a target. It is told openly, unless either is hidden.
func aimed(run func(*act, *table.Combatant) error) commands.Handler {
	return magician.Replying(func(a *act) (commands.Reply, error) {
		target, err := a.Scene.Find(a.Text(option.Target))
		if err != nil {
			return commands.Reply{}, err
		}
		err = run(a, target)
		if target.Hidden {
			a.KeepSecret()
		}
		return magician.Report(a, scene.Seen, err)
	})
}
