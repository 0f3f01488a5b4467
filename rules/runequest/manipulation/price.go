package manipulation

import "lawspeaker/rules/runequest/core"

// A Price is what a plan takes if it succeeds.
type Price struct {
	Points, Power int
	// Ranks are strike ranks, with the caster's Dexterity rank.
	Ranks int
}

// Price works it out. Ease and Speed act on the first spell of a combination, and never on backing.
func (p Plan) Price() Price {
	copies := max(1, p.Targets)
	first := (1 + p.Parts[0].Sum()) * copies
	rest := (len(p.Parts)+p.Levels().Sum())*copies - first + p.Backing
	points, ranks := first, p.DexterityRank+first
	if p.Uses(Ease) && !p.Empowers(Ease) {
		points, ranks = core.Nearest(points, 2), 2*ranks
	}
	if p.Uses(Speed) && !p.Empowers(Speed) {
		points, ranks = 2*points, core.Nearest(ranks, 2)
	}
	if p.Empowers(Ease) {
		points = 0
	}
	if p.Empowers(Speed) {
		ranks = p.DexterityRank
	}
	price := Price{Points: points + rest, Power: len(p.Empowered), Ranks: ranks + rest}
	if p.Uses(Hold) || p.Uses(Maintain) {
		price.Ranks *= 2
	}
	return price
}
