package dice

// A span is the whole numbers from low to high, both included.
type span struct{ low, high int64 }

func (s span) contains(value int64) bool { return s.low <= value && value <= s.high }
