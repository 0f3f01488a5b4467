package sheet

import "slices"

// A Bond is how a spirit comes to be with a character.
type Bond string

// Lasts reports whether the bond outlives the episode.
func (b Bond) Lasts() bool { return slices.Contains(LastingBonds, b) }

// Cult reports whether a deity has sent the spirit.
func (b Bond) Cult() bool { return b == Allied || b == ActiveCult || b == PassiveCult }

// Active reports whether the spirit has actions of its own (pp. 40, 54).
func (b Bond) Active() bool { return b == Fetch || b == Allied || b == ActiveCult }

// The bonds that last.
const (
	InFetish    Bond = "fetish"
	Pact        Bond = "pact"
	Fetch       Bond = "fetch"
	Allied      Bond = "allied"
	ActiveCult  Bond = "active cult"
	PassiveCult Bond = "passive cult"
)

// The bonds that end with the episode: of a spirit that is willing to bargain, is not, or has agreed to one service.
const (
	Summoned  Bond = "summoned"
	Resentful Bond = "resentful"
	Obliging  Bond = "one service"
)

// LastingBonds has the usual one first.
var LastingBonds = []Bond{InFetish, Pact, Fetch, Allied, ActiveCult, PassiveCult}
