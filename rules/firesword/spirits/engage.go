package spirits

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Engage fights a spirit combat to its end. Owner is who attacks or sends a spirit; with a Stranger, it is the target.
// Bystanders are those outside the fight whose spirits may be inside the target.
func Engage(f *table.Fight, owner, target *table.Combatant, e sheet.Engagement, source dice.Source,
	bystanders ...*table.Combatant) (table.Account, Result, error) {
	attacker, err := challenger(f, owner, target, e)
	if err != nil {
		return nil, Result{}, err
	}
	b, result := &bout{fight: f, source: source, bystanders: bystanders}, Result{Ending: Unfought}
	if e.Stranger != nil && !attacker.kind().Has(kinds.Eager) && reaches(attacker, target) != nil {
		b.account.AskGM("Unless a summoning has angered it, no %s can engage someone in a body (pp. 20, 35). /undo takes this back.",
			attacker.kind().Name)
	}
	if attacker.servant == nil || b.release(owner, attacker.servant) {
		result = b.assail(attacker, target, e.Message)
		b.roam(attacker)
		b.refer(attacker.kind(), attacker.possesses() && attacker.Side != table.Party)
	}
	if attacker.servant != nil && attacker.servant.Mastered {
		b.account.AskGM("No spirit attacks a foe that is clearly far stronger than it is.")
	}
	if attacker.servant != nil {
		b.warnShaman(sheet.Of(owner), attacker.kind())
	}
	if e.Stranger != nil {
		b.account.Confide("The attacker was %s", e.Stranger.Describe())
	}
	if e.Secret || attacker.Hidden || target.Hidden {
		b.account.KeepSecret()
	}
	return b.account, result, nil
}

// warnShaman is for a titled shaman who summons or sends a spirit that the title forbids (p. 124).
func (b *bout) warnShaman(own *sheet.Sheet, kind kinds.Kind) {
	if kind.Has(kinds.Vile) && IsShaman(own) {
		b.account.Say("A shaman known to do this may be named a witch (p. 124).")
	}
}

// challenger returns the attacker of an engagement, if it can be fought.
func challenger(f *table.Fight, owner, target *table.Combatant, e sheet.Engagement) (attacker *contender, err error) {
	if own := sheet.Of(target); own.Lifeless() || (own.Down && own.Kind().Has(creatures.Spirit)) {
		return nil, refusal.Newf("%s is past spirit combat.", target.Name)
	}
	if sheet.Of(target).Kind().Has(creatures.Soulless) {
		return nil, refusal.Newf("%s has no soul to fight in spirit combat (p. 146). Use weapons on it.", target.Name)
	}
	switch {
	case e.Stranger != nil:
		attacker = possessor(target, e.Stranger)
		attacker.host = nil
	case e.By != "":
		var spirit *sheet.Spirit
		spirit, err = Serving(f, owner, e.By)
		if err != nil {
			return nil, err
		}
		attacker = servant(owner, spirit)
		if !e.Struck {
			err = cmp.Or(able(owner), allowed(owner, assailing), willing(attacker, target), withinSpan(owner, target))
		}
	default:
		attacker = person(owner)
		err = cmp.Or(able(owner), allowed(owner, Tag), allowed(owner, assailing), reaches(attacker, target), withinReach(owner, target))
	}
	attacker.withdraw = cmp.Or(e.Withdraw, attacker.withdraw)
	return attacker, cmp.Or(err, checkMessage(attacker.kind(), e.Message), pursues(attacker, target))
}

// pursues refuses to follow one who has withdrawn from this attacker (p. 36).
func pursues(attacker *contender, target *table.Combatant) error {
	for _, effect := range *target.Effects() {
		if effect.Name == withdrawn && effect.Magic.Caster == attacker.Name && attacker.possession == nil {
			return refusal.Newf("%s has withdrawn from %s, and cannot be pursued in this episode (p. 36).", target.Name, attacker.Name)
		}
	}
	return nil
}

// duelPaces is the two and a half paces of spirit combat, in whole ones (p. 35).
const duelPaces = 2

// withinReach holds a creature to that. The place of a discorporate shaman in a fight is only that of the body.
func withinReach(attacker, target *table.Combatant) error {
	gap := attacker.Gap(target)
	if attacker.InFight() && target.InFight() && gap > duelPaces && !IsDiscorporate(attacker) && !IsDiscorporate(target) {
		return refusal.Newf("%s is %d paces from %s, and spirit combat takes two and a half (p. 35). It must close first.",
			attacker.Name, gap, target.Name)
	}
	return nil
}

// spans are how many paces away a shaman's spirits can attack, while the Power of shaman and fetch is below some figure (p. 35).
var spans = []struct{ below, paces int }{{25, 50}, {50, 100}, {75, 1760}}

func withinSpan(master, target *table.Combatant) error {
	total, gap := joinedPower(sheet.Of(master)), master.Gap(target)
	at := slices.IndexFunc(spans, func(span struct{ below, paces int }) bool { return total < span.below })
	if at >= 0 && master.InFight() && target.InFight() && gap > spans[at].paces {
		return refusal.Newf("%s is %d paces away, and %s's spirits attack within %d (p. 35).",
			target.Name, gap, master.Name, spans[at].paces)
	}
	return nil
}

func hasWithdrawn(spirit *sheet.Spirit) bool { return slices.Contains(spirit.Tried, withdrawn) }

// willing refuses an attack that a servant will not make (p. 39).
func willing(c *contender, target *table.Combatant) error {
	switch kind := c.kind(); {
	case kind.Has(kinds.Indwelling) && target == c.master:
		return nil
	case kind.Has(kinds.Defensive):
		return refusal.Newf("%s never starts a spirit combat (p. %d).", c.Name, kind.Page)
	case hasWithdrawn(c.servant):
		return refusal.Newf("%s is demoralized, and enters no spirit combat until the episode ends (p. 36).", c.Name)
	case kind.Has(kinds.Healer) && person(target).embodied():
		return nil
	case !c.servant.Mastered && !kind.Has(kinds.Eager) && c.servant.Bond != sheet.Fetch && !c.servant.Bond.Cult():
		return refusal.Newf("%s only defends %s until it has lost a duel (p. 39): /spirit bargain spirit:%s by:duel",
			c.Name, c.master.Name, c.Name)
	default:
		return reaches(c, target)
	}
}

// reaches refuses an attack from or on a body that the rules do not allow (p. 35). It tells nothing of unseen possessors.
func reaches(c *contender, target *table.Combatant) error {
	switch {
	case c.embodied():
		return refusal.Newf("%s is in a body, and spirit combat is fought on the spirit plane (p. 35). "+
			"Use /spirit discorporate, or send a spirit.", c.Name)
	case c.quarry(target) != nil:
		return nil
	case c.Combatant == target:
		return refusal.Newf("No spirit that %s could fight is known to possess them.", c.Name)
	case !person(target).embodied() || c.entersBodies():
		return nil
	default:
		return refusal.Newf("%s is in a body, out of reach of %s (p. 35), and no possessor that it could fight has been seen there.",
			target.Name, c.Name)
	}
}

func (c *contender) possesses() bool {
	return c.kind().Possesses == kinds.Dominant || c.kind().Possesses == kinds.Associate
}

func (c *contender) entersBodies() bool {
	return c.possesses() || c.kind().Has(kinds.Assails) || c.sheet().Kind().Has(creatures.Spirit)
}

// quarry is the possessor that a contender goes after instead of its host, if there is one. A healer finds even the unseen.
func (c *contender) quarry(host *table.Combatant) *sheet.Possession {
	healer, own := c.kind().Has(kinds.Healer), sheet.Of(host)
	if c.entersBodies() || (!healer && c.possession != nil) {
		return nil
	}
	intruder := own.StrongestOf(func(p *sheet.Possession) bool {
		found := healer || (p.Evident() && !p.Kind(own.Homebrew).Has(kinds.Veiled))
		return found && (p.Manner != kinds.Voluntary || c.Side != host.Side)
	})
	if intruder != nil || c.Combatant == host || c.master == host {
		return intruder
	}
	// A friend forces out a channeled spirit only where there is no other to fight (p. 38).
	return own.StrongestOf(channeled(""))
}
