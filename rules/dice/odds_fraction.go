package dice

import (
	"maps"
	"math"
	"math/big"
	"slices"
)

// fractionCost is one operation on fractions, in the units of maxWork.
const fractionCost = 1500

// A share is one fraction that can come up. One with no chance only marks a bound.
type share struct {
	value  *big.Rat
	chance float64
}

func (r *reckoner) shares(n node) []share {
	return exactly(&r.roller, calculus[[]share]{
		whole:    r.wholeShares,
		constant: func(x *big.Rat) []share { return []share{{value: x, chance: 1}} },
		pair:     r.pairShares,
	}, n)
}

func (r *reckoner) wholeShares(n node) (shares []share) {
	odds := r.of(n)
	for at, total := range odds.Totals {
		shares = append(shares, share{value: big.NewRat(total, 1), chance: odds.Chances[at]})
	}
	for _, bound := range []float64{odds.Min, odds.Max} {
		shares = append(shares, share{value: big.NewRat(int64(max(-beyond, min(bound, beyond))), 1)})
	}
	return shares
}

func (r *reckoner) pairShares(at int, a, b []share, result func(a, b *big.Rat) *big.Rat) (shares []share) {
	if !r.afford(at, fractionCost*float64(len(a))*float64(len(b))) {
		return nil
	}
	places := map[string]int{}
	for _, left := range a {
		for _, right := range b {
			value := result(left.value, right.value)
			key := value.RatString()
			place, seen := places[key]
			if !seen {
				place, shares = len(shares), append(shares, share{value: value})
				places[key] = place
			}
			shares[place].chance += left.chance * right.chance
		}
	}
	return shares
}

// ofShares rounds each down. A bound that has stayed near beyond is infinite.
func (r *reckoner) ofShares(at int, shares []share) Odds {
	chances, ends := map[int64]float64{}, noBounds
	for _, each := range shares {
		bound, _ := floorOf(each.value).Float64()
		if each.chance > 0 {
			chances[r.whole(at, each.value)] += each.chance
		} else if math.Abs(bound) > math.Sqrt(beyond) {
			bound *= math.Inf(1)
		}
		ends = ends.with(bound)
	}
	if r.err != nil {
		return certain(0)
	}
	odds := Odds{Totals: slices.Sorted(maps.Keys(chances))}
	for _, total := range odds.Totals {
		odds.Chances = append(odds.Chances, chances[total])
	}
	return odds.within(ends)
}
