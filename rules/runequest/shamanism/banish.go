package shamanism

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// circumstance is what a place or a commotion is worth to Banish.
const circumstance = 5

func planBanish(p *casting.Plan) {
	for word, points := range map[string]int{"holy place": circumstance, "commotion": circumstance, "native": -circumstance} {
		if p.Take(word) {
			p.Force += points
		}
	}
	if len(p.At) == 1 && planCastingOut(p, p.At[0]) {
		return
	}
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		switch s := sheet.Of(target); {
		case s.IsDiscorporate():
			embody(target)
			a.Tell(target, target.Name+" is sent back to the body.", "")
		case s.IsSpirit():
			target.Engaging = 0
			a.Tell(target, target.Name+" must leave, for five minutes at least.", "")
		default:
			a.Tell(target, "It has no hold on a body, and finds no possessor that "+a.Caster.Name+" can sense.", "")
		}
	}
}

// planCastingOut aims it at the spirit in a body. Whether a covert one is sensed is for the GM to say, by casting it.
func planCastingOut(p *casting.Plan, host *table.Combatant) bool {
	inside := sheet.Of(host).Possessors
	at := slices.IndexFunc(inside, func(possessor sheet.Possessor) bool { return !possessor.Covert || p.ByGM })
	if at < 0 {
		return false
	}
	casting.Redirect(p, func(a *casting.Act) *table.Combatant {
		return NewSpirit(a.Sheet.Homebrew, inside[at].Name, max(1, inside[at].Power))
	})
	p.Deed = func(a *casting.Act, spirit *table.Combatant) {
		inside[at].Covert = false
		a.Add(Expel(a.Fight, host, spirit.Name))
	}
	return true
}
