package dice

func (r *roller) pool(d *pool) int64 {
	slot := r.reserveOutcome()
	throws := r.explode(d, r.reroll(d, r.retry(d, r.throwAll(d))))
	for i := range throws {
		if t := &throws[i]; !t.dropped {
			t.value = d.clamp(t.value)
		}
	}
	applySelections(throws, d.selections)
	return r.settle(d.at, slot, throws, &d.counting)
}

func (r *roller) throwAll(d *pool) []throw {
	count := r.evaluate(d.count)
	if count < 0 {
		r.fail(d.at, negativeCount)
	}
	if !r.spend(d, count) {
		return nil
	}
	throws := make([]throw, count)
	for i := range throws {
		throws[i] = r.throw(d)
	}
	return throws
}

// spend reports whether count more dice may be drawn. It is what ends every loop.
func (r *roller) spend(d *pool, count int64) bool {
	if count > int64(maxDice-r.drawn) {
		r.fail(d.at, tooManyDice)
	}
	if r.err != nil {
		return false
	}
	r.drawn += int(count)
	return true
}

var sparseFaces = [...]int64{-1, 0, 0, 0, 0, 1}

func (r *roller) throw(d *pool) throw {
	if d.sparse {
		face := sparseFaces[r.source.Roll(len(sparseFaces))-1]
		return throw{face: face, value: face}
	}
	face := int64(r.source.Roll(d.sides))
	return throw{face: face, value: face}
}

func (r *roller) reroll(d *pool, throws []throw) []throw {
	if d.reroll == nil {
		return throws
	}
	all := make([]throw, 0, 2*len(throws))
	for _, t := range throws {
		for again := true; again && d.reroll.matches(t.face) && r.spend(d, 1); again = !d.rerollOnce {
			t.dropped = true
			all = append(all, t)
			t = r.throw(d)
		}
		all = append(all, t)
	}
	return all
}

func (r *roller) explode(d *pool, throws []throw) []throw {
	if d.explode == nil {
		return throws
	}
	all := make([]throw, 0, 2*len(throws))
	for _, t := range throws {
		all = append(all, t)
		for !t.dropped && d.explode.matches(t.face) && r.spend(d, 1) {
			t = r.throw(d)
			t.value -= d.penalty()
			last := &all[len(all)-1]
			last.exploded = true
			if d.compound {
				last.face += t.value
				last.value = last.face
			} else {
				all = append(all, t)
			}
		}
	}
	return all
}
