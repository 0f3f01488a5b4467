package dice

// A pool is dice of one kind. Its modifiers are listed in the order in which they apply.
type pool struct {
	at    int
	count node // a number, unless it depends on other dice
	sides int
	// sparse is the Fudge die with four blank faces.
	sparse bool

	reroll     trigger
	rerollOnce bool
	retry      *retry
	explode    trigger
	compound   bool
	// penetrates takes 1 off each added die.
	penetrates bool
	floor, cap bound
	selections []selection
	counting

	// These change only how the dice are shown.
	order            string
	critical, fumble *condition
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

func (d *pool) topFace() condition { return condition{equal, facesOf(d.sides).high} }

func (d *pool) bottomFace() condition { return condition{equal, facesOf(d.sides).low} }

// penalty is what comes off a die that an explosion adds.
func (d *pool) penalty() int64 { return oneIf(d.penetrates) }

// testsOneDie reports whether counting successes is the same as comparing the total.
func (d *pool) testsOneDie() bool {
	count, fixed := d.count.(number)
	if d.success == nil || d.failure != nil || !fixed || d.retry != nil || d.explode != nil && !d.compound {
		return false
	}
	from, to := keptRanks(int(count), d.selections)
	return to-from == 1
}
