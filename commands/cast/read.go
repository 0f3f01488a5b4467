package cast

import (
	"cmp"

	"lawspeaker/commands/roll"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// read turns the options into an invocation that the caller may make.
func (r *rite) read() (invocation table.Invocation, err error) {
	c := r.c
	invocation.Casting = table.Casting{
		Spell: c.Text(spellOption), Power: c.Number(powerOption, 0), Willing: c.Flag(willingOption, false), Against: c.Text(againstOption),
		Skill: c.Number(skillOption, 0), Free: c.Flag(freeOption, false), ByGM: c.IsGM(), Manipulations: r.manipulations(),
	}
	if !c.IsGM() && (invocation.Skill > 0 || invocation.Free || c.Flag(nowOption, false)) {
		return invocation, refusal.Newf("Only the GM can use skill, free or now.")
	}
	if invocation.Modifiers, err = roll.Modifiers(c); err != nil {
		return invocation, err
	}
	for _, name := range names.Split(c.Text(targetOption)) {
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

func (r *rite) manipulations() table.Manipulations {
	c := r.c
	m := table.Manipulations{
		Effect: c.Number(effectOption, 0), Points: cmp.Or(c.Number(intensityOption, 0), c.Number(pointsOption, 0)),
		Duration: c.Text(durationOption), Range: c.Text(rangeOption), Area: c.Number(areaOption, 0),
		Subtlety: c.Number(subtletyOption, 0), Ceremony: c.Number(ceremonyOption, 0), Prayer: c.Number(prayerOption, 0),
		Backing: c.Number(backingOption, 0), Extension: c.Number(extensionOption, 0), Location: c.Text(locationOption), With: c.Text(withOption),
	}
	if c.Has(easeOption) {
		m.Ease = new(c.Number(easeOption, 0))
	}
	return m
}
