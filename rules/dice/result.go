package dice

import "unicode/utf16"

type Result struct {
	Total int64

	root     node
	outcomes []outcome
}

// An outcome is what became of one pool, or of one group of several members.
type outcome struct {
	throws []throw
	total  int64
}

// A throw is one die, or one member of a group.
type throw struct {
	face     int64 // as rolled, with any compounded explosions
	value    int64 // after the floor and the cap
	dropped  bool  // rerolled or not kept
	exploded bool
}

// Detail shows the expression with its dice but without the total, as plain text of at most limit
// UTF-16 code units. To fit, it falls back to subtotals, the bare expression, and then a cut one.
func (r Result) Detail(limit int) string {
	if r.root == nil {
		return ""
	}
	level := everyFace
	if r.throwCount() > limit/narrowestThrow {
		level = subtotals
	}
	for ; level > bare; level-- {
		if text := render(r.root, r.outcomes, level); fits(text, limit) {
			return text
		}
	}
	return cut(render(r.root, nil, bare), limit)
}

func (r Result) throwCount() (count int) {
	for _, o := range r.outcomes {
		count += len(o.throws)
	}
	return count
}

// width measures text in UTF-16 code units, as chat services do.
func width(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

func fits(text string, limit int) bool { return len(text) <= limit || width(text) <= limit }

// cut shortens text to limit, ending it with an ellipsis if anything was lost.
func cut(text string, limit int) string {
	if fits(text, limit) {
		return text
	}
	units := 0
	for offset, r := range text {
		units += utf16.RuneLen(r)
		if units >= limit && limit > 0 {
			return text[:offset] + "…"
		}
	}
	return ""
}
