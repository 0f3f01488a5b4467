package spirits

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Reveal shows the players the spirits in someone, as Soul Sight does (p. 38). One that can Hide stays unseen.
func Reveal(host *table.Combatant) table.Account {
	b := &bout{}
	if !b.reveal(host, func(*sheet.Possession) bool { return false }) {
		b.account.Say("No spirit is seen to possess %s", host.Name)
	}
	return b.account
}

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
func Look(f *table.Fight, seer, target *table.Combatant, modifiers table.Modifiers, source dice.Source) (table.Account, error) {
	skill, err := trained(seer, "Second Sight")
	if err != nil {
		return nil, err
	}
	b, own := &bout{fight: f, source: source}, sheet.Of(target)
	if !b.roll(seer, table.Attempt{Ability: skill, Modifiers: modifiers}).Succeeded() {
		return b.conclude("%s cannot see the spirit plane", seer.Name), nil
	}
	seen := b.reveal(target, func(p *sheet.Possession) bool {
		hidden, figure := &bout{fight: f, source: source}, Figure(target, p)
		spot := hidden.roll(seer, table.Attempt{Ability: seer.Sheet().Ability("Spot"), Difficulty: table.Heroic})
		hide := hidden.roll(figure, table.Attempt{Ability: figure.Own.Ability("Hide"), Difficulty: table.Heroic})
		b.account.Add(secretly(hidden.account))
		return spot.Beats(hide)
	})
	if !person(target).embodied() {
		seen = true
		b.account.Say("%s is a spirit %s", target.Name, roughly(own.Characteristics[table.Power]))
	}
	for _, spirit := range own.Spirits {
		if spirit.Bond == sheet.InFetish && spirit.Away == nil {
			seen = true
			b.account.Say("In a fetish: %s, %s", spirit.Type, roughly(spirit.Power))
		}
	}
	if !seen {
		b.account.Say("No spirit is to be seen")
	}
	// The GM always has something to open, so that the button gives nothing away.
	b.confide("Spirits in %s: %d", target.Name, len(own.Possessions))
	return b.conclude("%s looks at %s with Second Sight", seer.Name, target.Name), nil
}
