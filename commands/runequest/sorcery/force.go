package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

const protectiveCircle = "Protective Circle"

var barrierOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Choices: []string{"Bind", protectiveCircle}}

var forceCommand = &commands.Command{
	Name: "sorcery force", Description: "Match STR against a Bind or a Protective Circle that someone bears", Example: "/sorcery force spell:Bind target:Harsk",
	Options: options(barrierOption, targetOption), Mode: commands.Rolls,
	Run: aimed(func(r *rite, bearer *table.Combatant) error {
		return sorcery.Force(r.Rite, bearer, r.c.Text(barrierOption) == protectiveCircle)
	}),
}

var (
	strikerOption = &commands.Option{Name: "spell", Description: "Which of your spells; the last, if you do not say"}
	wieldedOption = &commands.Option{Name: "weapon", Description: "A weapon on your sheet, for a corpse or a statue to wield"}
	visibleOption = &commands.Option{Name: "seen", Description: "You can see your Illusion of Touch", Type: commands.Flag}
)

var strikeCommand = &commands.Command{
	Name: "sorcery strike", Description: "Strike with what you have animated, or with a moving illusion", Example: "/sorcery strike target:Broo",
	Options: options(targetOption, strikerOption, wieldedOption, visibleOption), Mode: commands.Rolls,
	Run: aimed(func(r *rite, target *table.Combatant) error {
		how := sorcery.Puppetry{Spell: r.c.Text(strikerOption), Weapon: r.c.Text(wieldedOption), Seen: r.c.Flag(visibleOption, false)}
		return sorcery.Strike(r.Rite, target, how)
	}),
}

var vesselAttack = &commands.Command{
	Name: "vessel attack", Description: "Roll a spell's resistance against someone's Vessel", Example: "/vessel attack target:Harsk",
	Options: options(targetOption), Mode: commands.Rolls,
	Run: withVessels(aimed(func(r *rite, owner *table.Combatant) error { return sorcery.AttackVessel(r.Rite, owner) })),
}

// aimed makes a handler of a rite with a target. It is told openly, unless either is hidden.
func aimed(run func(*rite, *table.Combatant) error) commands.Handler {
	return replying(func(r *rite) (commands.Reply, error) {
		target, err := r.scene.Find(r.c.Text(targetOption))
		if err != nil {
			return commands.Reply{}, err
		}
		if err = run(r, target); r.Who.Hidden || target.Hidden {
			r.Conceal()
		}
		return r.report(err)
	})
}
