package dice

// atDie also takes the German W6.
func (s scanner) atDie() bool {
	if s.accept('w') {
		return s.atDigit()
	}
	if !s.accept('d') {
		return false
	}
	next := s.peek()
	return isDigit(next) || next == '%' || next == 'f' || next == '('
}

// pool = [count] "d" sides {modifier}
func (p *parser) pool(at int, count node) node {
	p.advance()
	d := &pool{at: at, count: count, sides: p.sides()}
	if d.sides == Fudge && !p.acceptText(".2") {
		d.sparse = p.acceptText(".1")
	}
	p.pools++
	p.countDice(d)
	for p.modifier(d) {
	}
	p.checkPool(d)
	return d
}

// sides = number | "%" | "F" | "(" comparison ")"
func (p *parser) sides() int {
	at := p.at
	var sides int64
	switch {
	case p.accept('f'):
		return Fudge
	case p.accept('%'):
		return 100
	case p.atDigit():
		sides = p.integer()
	case p.accept('('):
		sides = p.bracketedSides(at)
	default:
		p.fail(at, "Say how many sides the die has, as in d20")
	}
	if sides < 1 {
		p.fail(at, "A die needs at least one side")
	}
	if sides > maxSides {
		p.fail(at, tooManySides)
	}
	return int(sides)
}

func (p *parser) bracketedSides(at int) int64 {
	pools := p.pools
	members := p.members(at, ")")
	if len(members) > 1 || p.pools > pools {
		p.fail(at, "The number of sides must be one number, without dice")
	}
	return p.constant(members[0])
}

func (p *parser) countDice(d *pool) {
	count, _ := d.count.(number)
	switch {
	case count < 0:
		p.fail(d.at, negativeCount)
	case int64(count) > maxDice-p.dice:
		p.fail(d.at, tooManyDice)
	default:
		p.dice += int64(count)
	}
}

func (p *parser) checkPool(d *pool) {
	if p.err != nil {
		return
	}
	p.checkCounting(d.at, &d.counting, d.selections)
	faces := facesOf(d.sides)
	switch {
	case !d.rerollOnce && d.reroll.covers(faces):
		p.fail(d.at, "Every face would be rerolled, so the roll could never end")
	case d.explode.covers(faces):
		p.fail(d.at, "Every face would explode, so the roll could never end")
	case d.floor.set && d.cap.set && d.floor.value > d.cap.value:
		p.fail(d.at, "The floor is above the cap")
	case d.retry != nil && (d.reroll != nil || d.explode != nil):
		p.fail(d.at, "Use rol, roh or ra without other rerolls or explosions")
	case d.success != nil && d.success.relation != unequal && d.success.target > max(faces.high, d.floor.value) &&
		!d.compound && !d.testsOneDie():
		p.fail(d.at, "This tests each die against more than it can show; to compare the total, add brackets, as in (2d6)>=7")
	}
}

func (p *parser) checkCounting(at int, c *counting, selections []selection) {
	p.refuseIf(c.failure != nil && c.success == nil, at, "Failures need a target for successes too, as in 10d10>=7f1")
	p.refuseIf(c.only != nil && len(selections) > 0, at, "Keep either by face, as in k>3, or by rank, as in kh3")
}
