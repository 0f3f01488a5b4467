package dice

import (
	system "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"strconv"
)

// Fudge, given as a number of sides, is the die whose faces are -1, 0 and 1.
const Fudge = 0

type Source interface {
	// Roll returns a face from 1 to sides, or from -1 to 1 for Fudge.
	Roll(sides int) int
}

func facesOf(sides int) span {
	if sides == Fudge {
		return span{-1, 1}
	}
	return span{1, int64(sides)}
}

func dieName(sides int) string {
	if sides == Fudge {
		return "dF"
	}
	return "d" + strconv.Itoa(sides)
}

// A span is the whole numbers from low to high, both included.
type span struct{ low, high int64 }

func (s span) contains(value int64) bool { return s.low <= value && value <= s.high }

// Random is a Source of fair dice. It is not safe for concurrent use.
type Random struct{ generator *rand.Rand }

// NewRandom returns dice that nobody can predict.
func NewRandom() *Random {
	var key [32]byte
	_, _ = system.Read(key[:]) // Documented never to return an error.
	return keyed(key)
}

// Seeded returns dice that fall the same way for the same seed, for tests and forecasts.
func Seeded(seed uint64) *Random {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return keyed(key)
}

func keyed(key [32]byte) *Random { return &Random{rand.New(rand.NewChaCha8(key))} }

// Roll returns each of the die's faces with equal chance.
func (r *Random) Roll(sides int) int {
	faces := facesOf(sides)
	return int(faces.low + r.generator.Int64N(faces.high-faces.low+1))
}
