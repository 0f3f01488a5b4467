package dice

import (
	system "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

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
