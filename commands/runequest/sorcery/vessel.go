package sorcery

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

var (
	vestedOption  = &commands.Option{Name: "power", Description: "The Power to sacrifice to it; 1 if not given", Type: commands.Number, Max: mostPoints}
	vesselOption  = label("vessel", "A new Vessel to house it, such as Staff")
	reachOption   = required(flag("away", "Whether it is out of reach"))
	traitOption   = label("characteristic", "One of the animal's to raise")
	raiseOption   = number("power", "The Power to spend on that, point for point; 1 if not given")
	willingOption = flag("willing", "GM: whether the bearer accepts it; by default, anyone on the caster's side does")
)

func (r *rite) needVessels() error {
	if !settings.Vessel.IsOn(r.c.Homebrew) {
		return refusal.Newf("This campaign does not play Vessel sorcery. The GM turns it on with /campaign settings setting:vessel_sorcery value:on")
	}
	return nil
}

// withVessels keeps a handler to the campaigns that play the variant.
func withVessels(run commands.Handler) commands.Handler {
	return func(c *commands.Context) (commands.Reply, error) {
		if err := (&rite{c: c}).needVessels(); err != nil {
			return commands.Reply{}, err
		}
		return run(c)
	}
}

var investCommand = &commands.Command{
	Name: "vessel invest", Description: "Sacrifice Power to a Vessel, or house it in a new one", Example: "/vessel invest power:3 vessel:Staff",
	Options: options(vestedOption, vesselOption), Mode: commands.Plays,
	Run: withVessels(acting(func(r *rite) error {
		name, err := r.name(vesselOption, "")
		if err != nil {
			return err
		}
		usual := 1
		if name != "" && r.Sheet.VestedPower > 0 {
			usual = 0
		}
		return sorcery.Invest(r.Rite, r.c.Number(vestedOption, usual), name)
	})),
}

var reachCommand = &commands.Command{
	Name: "vessel reach", Description: "Say whether a Vessel is at hand; only the GM gives one back", Example: "/vessel reach away:true",
	Options: options(reachOption), Mode: commands.Plays,
	Run: withVessels(acting(func(r *rite) error {
		away, s := r.c.Flag(reachOption, true), r.Sheet
		switch {
		case s.Vessel == "":
			return refusal.Newf("%s has no Vessel outside the body.", r.Who.Name)
		case !away && !r.ByGM:
			return refusal.Newf("Only the GM can give a Vessel back. /vessel invest vessel:Staff makes a new one.")
		case away:
			r.Announce("%s is parted from %s. What it maintains goes on.", r.Who.Name, s.Vessel)
		default:
			r.Announce("%s has %s at hand.", r.Who.Name, s.Vessel)
		}
		s.VesselAway = away
		return nil
	})),
}

var transferCommand = &commands.Command{
	Name: "vessel transfer", Description: "Make the bearer of a maintained spell feed it", Example: "/vessel transfer spell:Increase STR",
	Options: options(keptOption, bearerOption, willingOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: withVessels(withKept(func(r *rite, spell string) error {
		if err := r.c.Reserve(willingOption); err != nil {
			return err
		}
		return sorcery.Transfer(r.Rite, spell, r.c.Text(bearerOption), func(bearer *table.Combatant) bool {
			return r.c.Flag(willingOption, bearer.Side == r.Who.Side)
		})
	})),
}

var tokenCommand = &commands.Command{
	Name: "vessel token", Description: "Destroy a spell's physical token, which ends it", Example: "/vessel token spell:Increase STR",
	Options: options(keptOption, bearerOption), Mode: commands.Plays,
	Run: withVessels(withKept(func(r *rite, spell string) error { return sorcery.Drop(r.Rite, spell, r.c.Text(bearerOption), true) })),
}

var embodyCommand = &commands.Command{
	Name: "vessel familiar", Description: "Make an animal of yours the Vessel, and spend Power to improve it", Example: "/vessel familiar target:Monkey",
	Options: options(targetOption, traitOption, raiseOption), Mode: commands.Plays,
	Run: withVessels(acting(func(r *rite) error {
		animal, err := r.scene.FindControlled(r.c.Text(targetOption))
		if !r.c.Has(traitOption) && !r.c.Has(raiseOption) && err == nil {
			return sorcery.Embody(r.Rite, animal, "", 0)
		}
		key, known := table.CharacteristicNamed(r.c.Text(traitOption))
		if !known || err != nil {
			return cmp.Or(err, refusal.Newf("Name the characteristic to raise, as in characteristic:int power:3"))
		}
		return sorcery.Embody(r.Rite, animal, key, r.c.Number(raiseOption, 1))
	})),
}

var compelCommand = &commands.Command{
	Name: "vessel compel", Description: "Force the familiar to act against its instincts", Example: "/vessel compel",
	Options: options(), Mode: commands.Rolls,
	Run: withVessels(acting(func(r *rite) error {
		animal, err := r.scene.Find(r.Sheet.Vessel)
		if err != nil || animal.Name != r.Sheet.Vessel {
			return refusal.Newf("%s's Vessel is no animal with a sheet. /vessel familiar makes it one.", r.Who.Name)
		}
		return sorcery.Compel(r.Rite, animal)
	})),
}
