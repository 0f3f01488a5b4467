package dice

import "math"

// An operator holds its own canonical spelling.
type operator byte

const (
	plus   operator = '+'
	minus  operator = '-'
	times  operator = '*'
	divide operator = '/'
)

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
