package spirits

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A claim is an engagement that is due, with the two whom it is between.
type claim struct {
	sheet.Engagement
	owner, target *table.Combatant
}

func (c claim) isSecret() bool {
	return c.Secret || c.Stranger != nil || c.owner.Hidden || c.target.Hidden
}

// resolve fights the round's engagements one after another, in the order of the tracker.
func resolve(f *table.Fight, source dice.Source) table.Account {
	b := &bout{fight: f, source: source}
	for claims := takeDue(f); len(claims) > 0; {
		target := claims[0].target
		rivals := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.target != target })
		claims = slices.DeleteFunc(claims, func(c claim) bool { return c.target == target })
		for _, c := range b.rollOff(rivals) {
			told, _, err := Engage(f, c.owner, c.target, c.Engagement, source)
			if err != nil {
				told = table.Account{{Who: c.owner, Text: "No spirit combat: " + err.Error(), Secret: c.isSecret()}}
			}
			b.account.Add(told)
		}
	}
	return b.account
}

func takeDue(f *table.Fight) (claims []claim) {
	for _, owner := range f.Combatants {
		own := sheet.Of(owner)
		for _, e := range own.Engagements {
			if target := f.Combatant(e.Target); dueIn(f)(e) && target != nil {
				claims = append(claims, claim{Engagement: e, owner: owner, target: target})
			}
		}
		own.Engagements = slices.DeleteFunc(own.Engagements, dueIn(f))
		markEngaging(f, owner)
	}
	return claims
}

// rollOff returns those who engage, of all who want one target (p. 36). Unless they are one shaman and that shaman's
// spirits, who agree on an order, each rolls Power: only a clear winner engages, and the rest wait a round.
func (b *bout) rollOff(rivals []claim) (engaging []claim) {
	var able []claim
	var attackers []*contender
	for _, c := range rivals {
		if attacker, err := challenger(b.fight, c.owner, c.target, c.Engagement); err == nil {
			able = append(able, c)
			attackers = append(attackers, attacker)
		} else {
			engaging = append(engaging, c)
		}
	}
	if len(able) < 2 || !slices.ContainsFunc(able, func(c claim) bool { return c.Stranger != nil || c.owner != able[0].owner }) {
		return rivals
	}
	rolls := make([]table.Roll, len(able))
	for at, attacker := range attackers {
		rolls[at] = b.roll(attacker.Combatant, table.Attempt{Ability: attacker.sheet().Ability(power, Tag), Difficulty: table.Heroic})
		step := &b.account[len(b.account)-1]
		step.Text, step.Secret = attacker.Name+" reaches for "+able[at].target.Name, able[at].isSecret()
	}
	for at, c := range able {
		others := slices.Delete(slices.Clone(rolls), at, at+1)
		if rolls[at].Beats(others[table.Best(others)]) {
			engaging = append(engaging, c)
		} else {
			b.postpone(c, attackers[at])
		}
	}
	return engaging
}

func (b *bout) postpone(c claim, attacker *contender) {
	own := sheet.Of(c.owner)
	c.Round = b.fight.Round + 1
	own.Engagements = append(own.Engagements, c.Engagement)
	markEngaging(b.fight, c.owner)
	b.account = append(b.account, table.Step{Text: attacker.Name + " must wait for the next round", Secret: c.isSecret()})
}
