package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

var (
	vestedOption  = option.Number("power", "The Power to sacrifice to it; 1 if not given", 0, option.MaxPoints)
	vesselOption  = option.Label("vessel", "A new Vessel to house it, such as Staff")
	reachOption   = option.Required(option.Flag("away", "Whether it is out of reach"))
	traitOption   = option.Label("characteristic", "One of the animal's to raise")
	raiseOption   = option.Points("power", "The Power to spend on that, point for point; 1 if not given")
	willingOption = option.Flag("willing", "GM: whether the bearer accepts it; by default, anyone on the caster's side does")
)

// withVessels keeps a handler to the campaigns that play the variant.
func withVessels(run commands.Handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		if !settings.Vessel.IsOn(c.Homebrew) {
			return commands.Reply{}, refusal.Newf(
				"This campaign does not play Vessel sorcery. The GM turns it on with /campaign settings setting:vessel_sorcery value:on")
		}
		return run(c)
	}
}

var investCommand = &commands.Command{
	Name: "vessel invest", Description: "Sacrifice Power to a Vessel, or house it in a new one",
	Example: "/vessel invest power:3 vessel:Staff",
	Options: option.WithActor(vestedOption, vesselOption), Access: commands.Players, Mode: commands.Plays,
	Run: withVessels(magician.Performing(func(a *act) error {
		name, err := option.Name(a.Context, vesselOption, "")
		if err != nil {
			return err
		}
		usual := 1
		if name != "" && a.Sheet.VestedPower > 0 {
			usual = 0
		}
		return sorcery.Invest(a.Rite, a.Number(vestedOption, usual), name)
	})),
}

var reachCommand = &commands.Command{
	Name: "vessel reach", Description: "Say whether a Vessel is at hand; only the GM gives one back", Example: "/vessel reach away:true",
	Options: option.WithActor(reachOption), Access: commands.Players, Mode: commands.Plays,
	Run: withVessels(magician.Performing(func(a *act) error {
		away, s := a.Flag(reachOption, true), a.Sheet
		switch {
		case s.Vessel == "":
			return refusal.Newf("%s has no Vessel outside the body.", a.Who.Name)
		case !away && !a.ByGM:
			return refusal.Newf("Only the GM can give a Vessel back. To make a new one: /vessel invest vessel:Staff")
		case away:
			a.Announce("%s is parted from %s. What it maintains goes on.", a.Who.Name, s.Vessel)
			a.AskGM("They feel roughly where it is, as /vessel sense tells. Without it, you may deny them High Magic.")
		default:
			if err := sorcery.CheckVesselLives(a.Fight, s); err != nil {
				return err
			}
			a.Announce("%s has %s at hand.", a.Who.Name, s.Vessel)
		}
		s.VesselAway = away
		return nil
	})),
}

var distanceOption = option.Required(option.Label("distance", "How far off it is, as the GM says, such as 5 km"))

var senseCommand = &commands.Command{
	Name: "vessel sense", Description: "Feel for a Vessel that is out of reach", Example: "/vessel sense distance:5 km",
	Options: option.WithActor(distanceOption), Access: commands.Players, Mode: commands.Plays,
	Run: withVessels(magician.Performing(func(a *act) error { return sorcery.SenseVessel(a.Rite, a.Text(distanceOption)) })),
}

var transferCommand = &commands.Command{
	Name: "vessel transfer", Description: "Make the bearer of a maintained spell feed it", Example: "/vessel transfer spell:Increase STR",
	Options: option.WithActor(keptOption, bearerOption, willingOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls,
	Run: withVessels(withKept(func(a *act, spell string) error {
		if err := a.Reserve(willingOption); err != nil {
			return err
		}
		return sorcery.Transfer(a.Rite, spell, a.Text(bearerOption), func(bearer *table.Combatant) bool {
			return a.Flag(willingOption, bearer.Side == a.Who.Side)
		})
	})),
}

var tokenCommand = &commands.Command{
	Name: "vessel token", Description: "Destroy a spell's physical token, which ends it", Example: "/vessel token spell:Increase STR",
	Options: option.WithActor(keptOption, bearerOption), Access: commands.Players, Mode: commands.Plays,
	Run: withVessels(magician.Performing(func(a *act) error {
		return sorcery.BreakToken(a.Rite, a.Text(keptOption), a.Text(bearerOption))
	})),
}

var embodyCommand = &commands.Command{
	Name: "vessel familiar", Description: "Make an animal of yours the Vessel, and spend Power to improve it",
	Example: "/vessel familiar target:Monkey",
	Options: option.WithActor(option.Target, traitOption, raiseOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls,
	Run: withVessels(magician.Performing(func(a *act) error {
		animal, err := a.Scene.FindControlled(a.Text(option.Target))
		if err != nil {
			return err
		}
		if !a.Has(traitOption) && !a.Has(raiseOption) {
			return sorcery.Embody(a.Rite, animal, "", 0)
		}
		key, known := table.CharacteristicNamed(a.Text(traitOption))
		if !known {
			return refusal.Newf("Name the characteristic to raise, as in characteristic:int power:3")
		}
		return sorcery.Embody(a.Rite, animal, key, a.Number(raiseOption, 1))
	})),
}

var compelCommand = &commands.Command{
	Name: "vessel compel", Description: "Force the familiar to act against its instincts", Example: "/vessel compel",
	Options: option.WithActor(), Access: commands.Players, Mode: commands.Rolls,
	Run: withVessels(magician.Performing(func(a *act) error {
		animal, err := a.Scene.Find(a.Sheet.Vessel)
		if err != nil || animal.Name != a.Sheet.Vessel {
			return refusal.Newf("%s's Vessel is no animal with a sheet. /vessel familiar makes it one.", a.Who.Name)
		}
		return sorcery.Compel(a.Rite, animal)
	})),
}
