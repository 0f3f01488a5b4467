package dice

import (
	"math"
	"math/big"
)

// A node is part of the syntax tree. A field named at is a byte offset in the text, for errors.
type node interface{ isNode() }

type number int64

type negation struct {
	at      int
	operand node
}

type operation struct {
	at          int
	operator    operator
	left, right node
}

type comparison struct {
	relation    relation
	left, right node
}

// A group is the sum of the members that it keeps. Plain brackets are a group of one.
type group struct {
	at         int
	members    []node
	selections []selection
	counting
}

func (g *group) isBrackets() bool { return len(g.members) == 1 && g.counting == counting{} }

// A decimal stands only inside a call.
type decimal struct {
	at    int
	text  string
	value *big.Rat
}

type call struct {
	at       int
	function function
	operand  node
}

// An extreme is min(…) or max(…).
type extreme struct {
	highest bool
	members []node
}

type labelled struct {
	operand node
	label   string
}

func (number) isNode()      {}
func (*negation) isNode()   {}
func (*operation) isNode()  {}
func (*comparison) isNode() {}
func (*group) isNode()      {}
func (*extreme) isNode()    {}
func (*labelled) isNode()   {}
func (*decimal) isNode()    {}
func (*call) isNode()       {}
func (*pool) isNode()       {}

func isComparison(n node) bool {
	switch n := n.(type) {
	case *comparison:
		return true
	case *pool:
		return n.testsOneDie()
	case *labelled:
		return isComparison(n.operand)
	case *group:
		return n.isBrackets() && isComparison(n.members[0])
	}
	return false
}

// An operator holds its own canonical spelling.
type operator byte

const (
	plus   operator = '+'
	minus  operator = '-'
	times  operator = '*'
	divide operator = '/'
	modulo operator = '%'
	power  operator = '^'
)

// isBasic reports whether apply can work it. The others go by way of fractions.
func (o operator) isBasic() bool { return o != modulo && o != power }

// apply reports false if the result is beyond 64 bits. A divisor must not be zero.
func (o operator) apply(a, b int64) (result int64, ok bool) {
	switch o {
	case plus:
		result = a + b
		return result, (result > a) == (b > 0)
	case minus:
		result = a - b
		return result, (result < a) == (b > 0)
	case times:
		result = a * b
		return result, a == 0 || result/a == b && (a != -1 || b != math.MinInt64)
	default:
		result = a / b
		if a%b != 0 && (a < 0) != (b < 0) {
			result-- // Go rounds towards zero.
		}
		return result, a != math.MinInt64 || b != -1
	}
}
