// Package invocation reads a spell, and how it is shaped, from a command's options.
package invocation

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Reading is an act with the game's magic at hand.
type Reading struct {
	*scene.Act[table.Sheet]
	Craft table.Spellcraft
}

// Open refuses a game that has no spells.
func Open(c *commands.Context) (*Reading, error) {
	craft := table.SpellcraftOf(c.Game)
	if craft == nil {
		return nil, refusal.Newf("%s has no spells.", c.Game.Title())
	}
	return &Reading{Act: scene.NewAct[table.Sheet](c), Craft: craft}, nil
}

// Read turns the options into an invocation that the caller may make.
func (r *Reading) Read() (invocation table.Invocation, err error) {
	invocation.Casting = table.Casting{
		Spell: r.Text(SpellOption), Power: r.Number(PowerOption, 0), Willing: r.Flag(WillingOption, false), Against: r.Text(AgainstOption),
		Skill: r.Number(SkillOption, 0), Free: r.Flag(FreeOption, false), ByGM: r.IsGM(), Manipulations: r.manipulations(),
	}
	if !r.IsGM() && (invocation.Skill > 0 || invocation.Free || r.Flag(NowOption, false)) {
		return invocation, refusal.Newf("Only the GM can use skill, free or now.")
	}
	invocation.Modifiers, err = attempt.Modifiers(r.Context)
	if err != nil {
		return invocation, err
	}
	for _, name := range names.Split(r.Text(TargetOption)) {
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

func (r *Reading) manipulations() table.Manipulations {
	m := table.Manipulations{
		Effect: r.Number(EffectOption, 0), Points: cmp.Or(r.Number(IntensityOption, 0), r.Number(PointsOption, 0)),
		Duration: r.Text(DurationOption), Range: r.Text(RangeOption), Area: r.Number(AreaOption, 0),
		Subtlety: r.Number(SubtletyOption, 0), Ceremony: r.Number(CeremonyOption, 0), Prayer: r.Number(PrayerOption, 0),
		Backing: r.Number(BackingOption, 0), Extension: r.Number(ExtensionOption, 0),
		Location: r.Text(LocationOption), With: r.Text(WithOption),
	}
	if r.Has(EaseOption) {
		m.Ease = new(r.Number(EaseOption, 0))
	}
	return m
}
