package dice

// A pool is dice of one kind. Its modifiers are listed in the order in which they apply.
type pool struct {
	at    int
	count node // a number, unless it depends on other dice
	sides int

	reroll     trigger
	rerollOnce bool
	explode    trigger
	compound   bool
	floor, cap bound
	selections []selection
	success    *condition
	failure    *condition
}

// A bound is a floor or a cap, which may be absent.
type bound struct {
	value int64
	set   bool
}

func (d *pool) clamp(value int64) int64 {
	if d.floor.set {
		value = max(value, d.floor.value)
	}
	if d.cap.set {
		value = min(value, d.cap.value)
	}
	return value
}

// worth is what a kept die adds to the total.
func (d *pool) worth(value int64) int64 {
	if d.success == nil {
		return value
	}
	worth := oneIf(d.success.matches(value))
	if d.failure != nil {
		worth -= oneIf(d.failure.matches(value))
	}
	return worth
}

func (d *pool) topFace() condition { return condition{equal, facesOf(d.sides).high} }

// testsOneDie reports whether counting successes is the same as comparing the total.
func (d *pool) testsOneDie() bool {
	count, fixed := d.count.(number)
	if d.success == nil || d.failure != nil || !fixed || d.explode != nil && !d.compound {
		return false
	}
	from, to := keptRanks(int(count), d.selections)
	return to-from == 1
}
