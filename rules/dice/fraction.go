package dice

import "math/big"

// maxBits bounds a fraction's size, which powers would otherwise make endless.
const maxBits = 512

// A function holds its own spelling. Inside one, division is exact, and numbers can have decimals.
type function string

const (
	roundDown function = "floor"
	roundUp   function = "ceil"
	nearest   function = "round"
	absolute  function = "abs"
)

var functions = [...]function{roundDown, roundUp, nearest, absolute}

func (f function) apply(x *big.Rat) *big.Rat {
	switch f {
	case absolute:
		return new(big.Rat).Abs(x)
	case roundUp:
		down := floorOf(new(big.Rat).Neg(x))
		return down.Neg(down)
	case nearest:
		return floorOf(new(big.Rat).Add(x, big.NewRat(1, 2)))
	default:
		return floorOf(x)
	}
}

// floorOf can use Euclidean division, since a denominator is positive.
func floorOf(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())) }

// A calculus says how some kind of value is made and worked on: one fraction when rolling, and all that can come up for odds.
type calculus[V any] struct {
	whole    func(node) V
	constant func(*big.Rat) V
	pair     func(at int, a, b V, result func(a, b *big.Rat) *big.Rat) V
}

// exactly works out a tree without rounding, as far down as it is arithmetic.
func exactly[V any](r *roller, c calculus[V], n node) V {
	zero := c.constant(new(big.Rat))
	switch n := n.(type) {
	case *decimal:
		return c.constant(n.value)
	case *negation:
		return c.pair(n.at, zero, exactly(r, c, n.operand), r.combining(n.at, minus))
	case *operation:
		return c.pair(n.at, exactly(r, c, n.left), exactly(r, c, n.right), r.combining(n.at, n.operator))
	case *call:
		return c.pair(n.at, exactly(r, c, n.operand), zero, func(x, _ *big.Rat) *big.Rat { return n.function.apply(x) })
	case *labelled:
		return exactly(r, c, n.operand)
	case *extreme:
		best := exactly(r, c, n.members[0])
		for _, member := range n.members[1:] {
			best = c.pair(0, best, exactly(r, c, member), n.choose)
		}
		return best
	case *group:
		if n.isBrackets() {
			return exactly(r, c, n.members[0])
		}
	}
	return c.whole(n)
}

func (e *extreme) choose(a, b *big.Rat) *big.Rat {
	if (a.Cmp(b) > 0) == e.highest {
		return a
	}
	return b
}

func (r *roller) fraction(n node) *big.Rat {
	return exactly(r, calculus[*big.Rat]{
		whole:    func(n node) *big.Rat { return big.NewRat(r.evaluate(n), 1) },
		constant: func(x *big.Rat) *big.Rat { return x },
		pair:     func(_ int, a, b *big.Rat, result func(a, b *big.Rat) *big.Rat) *big.Rat { return result(a, b) },
	}, n)
}

// whole rounds down.
func (r *roller) whole(at int, x *big.Rat) int64 {
	rounded := floorOf(x).Num()
	if !rounded.IsInt64() {
		r.fail(at, tooLarge)
		return 0
	}
	return rounded.Int64()
}

func (r *roller) combining(at int, o operator) func(a, b *big.Rat) *big.Rat {
	return func(a, b *big.Rat) *big.Rat {
		result, problem := o.applyExactly(a, b)
		if problem == "" && max(result.Num().BitLen(), result.Denom().BitLen()) > maxBits {
			problem = tooLarge
		}
		if problem != "" {
			r.fail(at, problem)
			return new(big.Rat)
		}
		return result
	}
}

func (o operator) applyExactly(a, b *big.Rat) (result *big.Rat, problem string) {
	result = new(big.Rat)
	switch {
	case o == plus:
		return result.Add(a, b), ""
	case o == minus:
		return result.Sub(a, b), ""
	case o == times:
		return result.Mul(a, b), ""
	case o == power:
		return raised(a, b)
	case b.Sign() == 0:
		return nil, divisionByZero
	case o == divide:
		return result.Quo(a, b), ""
	default:
		return result.Sub(a, result.Mul(b, floorOf(result.Quo(a, b)))), ""
	}
}

func raised(base, exponent *big.Rat) (result *big.Rat, problem string) {
	size := new(big.Int).Abs(exponent.Num())
	switch {
	case !exponent.IsInt():
		return nil, "A power must be a whole number"
	case size.Cmp(big.NewInt(maxBits)) > 0:
		return nil, tooLarge
	case exponent.Sign() < 0 && base.Sign() == 0:
		return nil, divisionByZero
	case exponent.Sign() < 0:
		base = new(big.Rat).Inv(base)
	}
	return new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), size, nil), new(big.Int).Exp(base.Denom(), size, nil)), ""
}
