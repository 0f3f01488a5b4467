// Package dice reads, rolls and shows dice notation such as 4d6kh3+2.
package dice

// An Expression is parsed notation. It never changes, so goroutines may share it.
type Expression struct {
	text    string
	root    node
	pools   int
	comment string
}

// HasDice reports whether the total depends on dice. Without them it is a skill level.
func (e *Expression) HasDice() bool { return e.pools > 0 }

// IsComparison reports whether the whole expression is a test that gives 1 or 0.
// Counting the successes of a single die, as 1d20>=15 does, is such a test.
func (e *Expression) IsComparison() bool { return isComparison(e.root) }

// Comment returns the words after the notation, without any leading #.
func (e *Expression) Comment() string { return e.comment }

// String spells out the reading that Parse chose, without the comment.
// A name appears as its value with a label, so the text parses again without Names.
func (e *Expression) String() string { return render(e.root, nil, bare) }

// Roll draws dice from left to right. The source may be nil if there are none.
func (e *Expression) Roll(source Source) (Result, error) {
	if source == nil && e.HasDice() {
		return Result{}, errorAt(e.text, 0, "Dice cannot be rolled here")
	}
	r := roller{text: e.text, source: source, outcomes: make([]outcome, 0, e.pools)}
	total := r.evaluate(e.root)
	if r.err != nil {
		return Result{}, r.err
	}
	return Result{Total: total, root: e.root, outcomes: r.outcomes}, nil
}
