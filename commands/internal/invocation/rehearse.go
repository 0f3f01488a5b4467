package invocation

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// RehearsalOptions are those of /cast that most often bear on a spell's odds, less the ones that other deeds have too.
var RehearsalOptions = []*commands.Option{
	PowerOption, WillingOption, EffectOption, DurationOption, IntensityOption, EaseOption, CeremonyOption,
	PointsOption, BackingOption, WithOption, SkillOption,
}

// SuggestSpell completes the name of a spell.
func SuggestSpell(c *commands.Context, typed string) []string { return SpellOption.Suggest(c, typed) }

// Rehearse reads an invocation as /cast does, for a command that saves nothing.
func Rehearse(c *commands.Context) (*table.Fight, table.Invocation, error) {
	r, err := Open(c)
	if err != nil {
		return nil, table.Invocation{}, err
	}
	invocation, err := r.Read()
	return r.Fight, invocation, err
}
