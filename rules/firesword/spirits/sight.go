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
		hidden, figure := &bout{fight: b.fight, source: b.source}, Figure(target, p)
		spot := hidden.roll(seer, table.Attempt{Ability: seer.Sheet().Ability("Spot"), Difficulty: table.Heroic})
		hide := hidden.roll(figure, table.Attempt{Ability: figure.Own.Ability("Hide"), Difficulty: table.Heroic})
		b.account.Add(hidden.account.KeepSecret())
		return spot.Beats(hide)
	})
	if secondSight && !person(target).embodied() {
		seen = true
		b.account.Say("%s is a spirit %s", target.Name, roughly(own.Characteristics[table.Power]))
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
