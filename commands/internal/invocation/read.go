package invocation

import (
	"cmp"

	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Read turns the options into an invocation that the caller may make.
func (r *Reading) Read() (invocation table.Invocation, err error) {
	c := r.c
	invocation.Casting = table.Casting{
		Spell: c.Text(SpellOption), Power: c.Number(PowerOption, 0), Willing: c.Flag(WillingOption, false), Against: c.Text(AgainstOption),
		Skill: c.Number(SkillOption, 0), Free: c.Flag(FreeOption, false), ByGM: c.IsGM(), Manipulations: r.manipulations(),
	}
	if !c.IsGM() && (invocation.Skill > 0 || invocation.Free || c.Flag(NowOption, false)) {
		return invocation, refusal.Newf("Only the GM can use skill, free or now.")
	}
	invocation.Modifiers, err = attempt.Modifiers(c)
	if err != nil {
		return invocation, err
	}
	for _, name := range names.Split(c.Text(TargetOption)) {
		target, err := r.Find(name)
		if err != nil {
			return invocation, err
		}
		if invocation.Willing && !r.Controls(target) {
			return invocation, refusal.Newf("Only the GM can say that %s is willing.", target.Name)
		}
		invocation.At = append(invocation.At, target)
	}
	if invocation.Willing && len(invocation.At) == 0 && invocation.Power == 0 {
		return invocation, refusal.Newf("Say who is willing, with target.")
	}
	if invocation.Free && len(invocation.At) > 0 && !c.Has(scene.ActorOption) {
		invocation.Caster = invocation.At[0]
		return invocation, nil
	}
	invocation.Caster, err = r.Actor()
	return invocation, err
}

func (r *Reading) manipulations() table.Manipulations {
	c := r.c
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
