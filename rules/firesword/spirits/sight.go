package spirits

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// SeesPossessors is what Soul Sight and Healer's Sight do (p. 38).
const SeesPossessors table.Aspect = "sees possessors"

func (b *bout) reveal(host *table.Combatant, spots func(*sheet.Possession) bool) (seen bool) {
	for _, p := range sheet.Of(host).Possessions {
		if _, insidious := p.Skills["Hide"]; p.Evident() || !insidious || spots(p) {
			p.Known, seen = true, true
			b.account.Say("%s is possessed by %s, %s", host.Name, p, roughly(p.Power))
		}
	}
	return seen
}

// roughly gives a Power to the nearest 5, as Second Sight does (p. 17).
func roughly(power int) string { return fmt.Sprintf("of Power about %d", (power+2)/5*5) }

// Look turns Second Sight on someone: their possessors, their fetishes, and their Power if they have no body (p. 17).
// A spell that SeesPossessors shows only those, and takes no roll.
func Look(f *table.Fight, seer, target *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
	b := &bout{fight: f, source: source}
	spell, bySpell := sheet.Of(seer).Modifiers().Find(SeesPossessors)
	skill, err := trained(seer, "Second Sight")
	switch {
	case err == nil && b.roll(seer, table.Attempt{Ability: skill, Modifiers: modifiers}).Succeeded():
		b.survey(seer, target, true)
		return b.conclude("%s looks at %s with Second Sight", seer.Name, target.Name), nil
	case bySpell && able(seer) == nil:
		b.survey(seer, target, false)
		return b.conclude("%s looks at %s with %s", seer.Name, target.Name, spell.Name), nil
	case err != nil:
		return nil, err
	default:
		return b.conclude("%s cannot see the spirit plane", seer.Name), nil
	}
}

func (b *bout) survey(seer, target *table.Combatant, secondSight bool) {
	own := sheet.Of(target)
	seen := b.reveal(target, func(p *sheet.Possession) bool {
		figure := Figure(target, p)
		return b.spots(seer, figure, figure.Own.Ability("Hide"))
	})
	if secondSight && !person(target).embodied() && b.makesOut(seer, target) {
		seen = true
	}
	for _, spirit := range own.Spirits {
		if secondSight && spirit.Bond == sheet.InFetish && spirit.Away == nil {
			seen = true
			b.account.Say("In a fetish: %s, %s", spirit.Type, roughly(spirit.Power))
		}
	}
	if !seen {
		b.account.Say("No spirit is to be seen")
	}
	// The GM always has something to open, so that the button gives nothing away.
	b.account.Confide("Spirits in %s: %d", target.Name, len(own.Possessions))
}

// makesOut tells of one who is on the spirit plane, unless their Veil hides them from the seer's Spot.
func (b *bout) makesOut(seer, target *table.Combatant) bool {
	strength := roughly(sheet.Of(target).Characteristics[table.Power])
	veil, worn := sheet.Of(target).Veil()
	if !worn {
		b.account.Say("%s is a spirit %s", target.Name, strength)
		return true
	}
	if !b.spots(seer, target, table.Ability{Name: "Hide (" + veil.Name + ")", Level: veil.Amount}) {
		return false
	}
	b.account.Say("There is a veiled spirit %s, and no telling whose it is", strength)
	return true
}

// spots is a secret contest of Spot and Hide on the spirit plane.
func (b *bout) spots(seer, hider *table.Combatant, skill table.Ability) bool {
	hidden := &bout{fight: b.fight, source: b.source}
	spot := hidden.roll(seer, table.Attempt{Ability: seer.Sheet().Ability("Spot"), Difficulty: table.Heroic})
	hide := hidden.roll(hider, table.Attempt{Ability: skill, Difficulty: table.Heroic})
	b.account.Add(hidden.account.KeepSecret())
	return spot.Beats(hide)
}
