package spells

import "cmp"

const MaxEffect = 100

// A Scale says how the intensity of a sorcery spell grows with its effect (p. 85).
type Scale string

// The scales. The usual one has no name.
const (
	Cumulative  Scale = "cumulative"
	Exponential Scale = "exponential"
)

const maxDoublings = 10

// Price is how the manipulations of one sorcery spell differ from the usual ones. A spell whose Lasts is set takes no Duration.
type Price struct {
	// Steps list the intensity of each effect. Without them or a Scale, the intensity is Base, plus Per (or 1) for each point of effect.
	Scale Scale `toml:"scale,omitempty"`
	Steps []int `toml:"steps,omitempty"`
	Base  int   `toml:"base,omitempty"`
	Per   int   `toml:"per,omitempty"`
	// Most is the greatest effect, if there is one. It also limits a stack of a divine spell.
	Most int `toml:"most,omitempty"`
	// PlainMost is as much of that as counts unless the casting is a special or better.
	PlainMost int `toml:"plain_most,omitempty"`
	// Unit says what one point of effect is.
	Unit string `toml:"unit,omitempty"`
	// RoundCost makes its Duration rounds, at so much each. IndefiniteCost buys a Duration without end.
	RoundCost      int `toml:"round_cost,omitempty"`
	IndefiniteCost int `toml:"indefinite_cost,omitempty"`
	// Backward makes its Duration how far into the past it looks.
	Backward bool `toml:"backward,omitempty"`
}

func (p Price) MaxEffect() int {
	if p.Scale == Exponential {
		return cmp.Or(p.Most, maxDoublings)
	}
	return cmp.Or(len(p.Steps), p.Most, MaxEffect)
}

// Intensity is what an effect from 1 to MaxEffect costs.
func (p Price) Intensity(effect int) int {
	effect = min(max(effect, 1), p.MaxEffect())
	switch {
	case len(p.Steps) > 0:
		return p.Steps[effect-1]
	case p.Scale == Cumulative:
		return effect * (effect + 1) / 2
	case p.Scale == Exponential:
		return 1 << effect
	default:
		return p.Base + effect*cmp.Or(p.Per, 1)
	}
}

// EffectFor is the greatest effect that an intensity buys, which may be 0.
func (p Price) EffectFor(intensity int) (effect int) {
	for effect < p.MaxEffect() && p.Intensity(effect+1) <= intensity {
		effect++
	}
	return effect
}
