// Package invocation reads a spell, and how it is shaped, from a command's options.
package invocation

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Reading is an act with the game's magic at hand.
type Reading struct {
	*scene.Act[table.Sheet]
	Craft table.Spellcraft
}

// CraftOf refuses a game that has no spells.
func CraftOf(c *commands.Context) (table.Spellcraft, error) {
	craft := table.SpellcraftOf(c.Game)
	if craft == nil {
		return nil, refusal.Newf("%s has no spells.", c.Game.Title())
	}
	return craft, nil
}

func Open(c *commands.Context) (*Reading, error) {
	craft, err := CraftOf(c)
	if err != nil {
		return nil, err
	}
	return &Reading{Act: scene.NewAct[table.Sheet](c), Craft: craft}, nil
}

// ReadCasting reads all of a casting but the people in it.
func ReadCasting(c *commands.Context) (casting table.Casting, err error) {
	casting = table.Casting{
		Spell: c.Text(SpellOption), Power: c.Number(PowerOption, 0), Willing: c.Flag(WillingOption, false), Against: c.Text(AgainstOption),
		Skill: c.Number(SkillOption, 0), Free: c.Flag(FreeOption, false), ByGM: c.IsGM(), Manipulations: manipulations(c),
	}
	if !c.IsGM() && (casting.Skill > 0 || casting.Free || c.Flag(NowOption, false)) {
		return casting, refusal.Newf("Only the GM can use skill, free or now.")
	}
	casting.Modifiers, err = attempt.Modifiers(c)
	return casting, err
}

// Read turns the options into an invocation that the caller may make.
func (r *Reading) Read() (invocation table.Invocation, err error) {
	invocation.Casting, err = ReadCasting(r.Context)
	if err != nil {
		return invocation, err
	}
	targets, err := r.Scene.Queries(r.Text(TargetOption))
	if err != nil {
		return invocation, err
	}
	for _, name := range targets {
		target, err := r.Scene.Find(name)
		if err != nil {
			return invocation, err
		}
		if invocation.Willing && !r.Scene.Controls(target) {
			return invocation, refusal.Newf("Only the GM can say that %s is willing.", target.Name)
		}
		invocation.At = append(invocation.At, target)
	}
	if invocation.Willing && len(invocation.At) == 0 && invocation.Power == 0 {
		return invocation, refusal.Newf("Say who is willing, with target.")
	}
	if invocation.Free && len(invocation.At) > 0 && !r.Has(scene.ActorOption) {
		invocation.Caster = invocation.At[0]
		return invocation, nil
	}
	invocation.Caster, err = r.Scene.Actor()
	return invocation, err
}

func manipulations(c *commands.Context) table.Manipulations {
	m := table.Manipulations{
		Effect: c.Number(EffectOption, 0), Points: cmp.Or(c.Number(IntensityOption, 0), c.Number(PointsOption, 0)),
		Duration: c.Text(DurationOption), Range: c.Text(RangeOption), Area: c.Number(AreaOption, 0),
		Subtlety: c.Number(SubtletyOption, 0), Ceremony: c.Number(CeremonyOption, 0), Prayer: c.Number(PrayerOption, 0),
		Backing: c.Number(BackingOption, 0), Extension: c.Number(ExtensionOption, 0),
		Location: c.Text(LocationOption), With: c.Text(WithOption),
	}
	if c.Has(EaseOption) {
		m.Ease = new(c.Number(EaseOption, 0))
	}
	return m
}
