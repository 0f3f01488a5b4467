package spirits

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// exile is the least time for which a banished spirit stays away from the area that it is tied to.
const exile = 5 * table.Minute

// circumstance is what a place or a commotion is worth to Banish.
const circumstance = 5

func planBanish(p *casting.Plan) {
	for word, points := range map[string]int{"holy place": circumstance, "commotion": circumstance, "native": -circumstance} {
		if p.Take(word) {
			p.Force += points
		}
	}
	tied := p.Take("tied")
	p.Paid = func(a *casting.Act) {
		a.AskGM("Whatever comes of it, a spirit is now hostile to the caster. One that is not banished will usually attack.")
	}
	if len(p.At) == 1 && planCastingOut(p, p.At[0]) {
		return
	}
	p.Deed = func(a *casting.Act, target *table.Combatant) {
		switch s := sheet.Of(target); {
		case s.IsDiscorporate() && a.Sheet.IsSpirit():
			embody(target)
			s.Effects.Remove(isVisibility)
			a.Tell(target, target.Name+" is sent back to the body.", "")
		case s.IsSpirit():
			driveOff(a, target, tied || casting.HasMark(target, []string{"ghost"}))
		default:
			a.Tell(target, "It has no hold on a body, and finds no possessor that "+a.Caster.Name+" can sense.", "")
		}
	}
}

func isVisibility(effect table.Effect) bool { return effect.Magic.Spell == casting.Visibility }

// driveOff ends a spirit's Visibility and its spirit combat, and keeps it out of the fight. Only one that is tied to the area returns.
func driveOff(a *casting.Act, spirit *table.Combatant, tied bool) {
	s := sheet.Of(spirit)
	spirit.Engaging = 0
	for _, other := range a.Fight.Combatants {
		if other.Engaging == spirit.ID {
			other.Engaging = 0
		}
	}
	s.Effects.Remove(isVisibility)
	gone := table.Effect{Name: "Banished", Modifiers: table.Modifiers{{Aspect: core.Helpless}, {Aspect: core.Banished}}}
	stay := "and stays on the spirit plane"
	if tied {
		gone.Until.Time, stay = a.Fight.Now+exile, "for five minutes at least"
	}
	if !s.IsDiscorporate() {
		// On a sheet too full to bear it, the reply still says so.
		_ = s.Effects.Add(gone)
	}
	a.Tell(spirit, spirit.Name+" must leave, "+stay+".", "")
}

// planCastingOut aims it at the spirit in a body. Whether a covert one is sensed is for the GM to say, by casting it.
func planCastingOut(p *casting.Plan, host *table.Combatant) bool {
	inside := sheet.Of(host).Possessors
	at := slices.IndexFunc(inside, func(possessor sheet.Possessor) bool { return !possessor.Covert || p.ByGM })
	if at < 0 {
		return false
	}
	p.Redirect(func(a *casting.Act) *table.Combatant {
		return NewSpirit(a.Sheet.Homebrew, inside[at].Name, max(1, inside[at].Power))
	})
	p.Deed = func(a *casting.Act, spirit *table.Combatant) {
		inside[at].Covert = false
		a.Add(Expel(a.Fight, host, spirit.Name))
	}
	return true
}
