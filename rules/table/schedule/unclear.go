package schedule

import "lawspeaker/rules/refusal"

// An UnclearError is a refusal of words that can be read in several ways, or in one that the GM must confirm.
type UnclearError struct {
	reason   error
	Readings []Reading
}

// A Reading is the words again, with one meaning spelled out.
type Reading struct {
	Label string
	Words
}

func (e *UnclearError) Error() string { return e.reason.Error() }

func (e *UnclearError) Unwrap() error { return e.reason }

func unclear(format string, args ...any) *UnclearError {
	return &UnclearError{reason: refusal.Newf(format, args...)}
}

// offer adds a reading in which one part of the words is changed. Part points into them.
func (e *UnclearError) offer(label string, w *Words, part *string, meant string) {
	said := *part
	*part = meant
	e.Readings = append(e.Readings, Reading{Label: label, Words: *w})
	*part = said
}
