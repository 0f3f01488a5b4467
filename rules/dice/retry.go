package dice

import (
	"math/big"
	"slices"
)

// maxRetryWays is how many ways a pool with a retry can fall, for its odds.
const maxRetryWays = 400_000

// A retry looks at a whole pool once. It rerolls the highest or lowest few, or adds one die if any is picked.
type retry struct {
	adds bool
	// when picks by face. Without it, rank does.
	when *condition
	rank selection
}

func (t *retry) picks(throws []throw) []bool {
	ranked := slices.Clone(throws)
	applySelections(ranked, []selection{t.rank})
	picked := make([]bool, len(throws))
	for at, each := range ranked {
		picked[at] = (t.when == nil && !each.dropped) || (t.when != nil && t.when.matches(each.face))
	}
	return picked
}

func (r *roller) retry(d *pool, throws []throw) (all []throw) {
	if d.retry == nil {
		return throws
	}
	hasAdded := false
	for at, isPicked := range d.retry.picks(throws) {
		t := throws[at]
		if !isPicked || hasAdded || !r.spend(d, 1) {
			all = append(all, t)
			continue
		}
		t.dropped, t.exploded, hasAdded = !d.retry.adds, d.retry.adds, d.retry.adds
		all = append(all, t, r.throw(d))
	}
	return all
}

// ofRetried tries every way, since what becomes of one die depends on the others.
func (r *reckoner) ofRetried(d *pool) Odds {
	var shares []share
	chances := map[int64]float64{}
	err := Enumerate(maxRetryWays, func(source *Every) int64 {
		each := roller{text: r.text, source: source}
		total := each.pool(d)
		if r.err == nil {
			r.err = each.err
		}
		return total
	}, func(total int64, chance float64) { chances[total] += chance })
	if err != nil || !r.afford(d.at, maxWork/4) {
		r.fail(d.at, tooMuchWork)
	}
	for total, chance := range chances {
		shares = append(shares, share{value: big.NewRat(total, 1), chance: chance})
	}
	return r.ofShares(d.at, shares)
}

func (p *printer) retry(t *retry) {
	if t == nil {
		return
	}
	p.either(t.adds, "ra", "ro")
	if t.when != nil {
		p.condition(*t.when, equal)
		return
	}
	p.either(t.rank.highest, "h", "l")
	p.integer(t.rank.count)
}
