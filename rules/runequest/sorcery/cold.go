package sorcery

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

// freezing is the Intensity that takes a thing from a room's 20° C to 0°.
const freezing = 2

// planChill hurts a target who has held or worn the metal for the rounds that With gives, once it is cold.
func planChill(p *casting.Plan) error {
	const mostRounds = 50
	rounds, _ := p.TakeNumber("rounds")
	if rounds > mostRounds || (rounds > 0 && p.Caster.ID != 0) {
		return refusal.Newf("Metal takes five minutes to chill, so rounds is for outside a fight, and at most %d.", mostRounds)
	}
	p.Deed = func(a *casting.Act, holder *table.Combatant) {
		switch points := a.Intensity - freezing; {
		case points <= 0:
		case rounds == 0:
			a.Figured(a.Caster, "", fmt.Sprintf("metal that is held or worn does %d a round", points))
		default:
			hit := harm.Hit{Terms: harm.Damage(fmt.Sprint(rounds, " × ", points), rounds*points), Location: a.Location, IgnoresArmor: true}
			a.Add(harm.Inflict(a.Caster, holder, "cold metal", hit, a.Source))
		}
	}
	return planMeasure(p)
}
