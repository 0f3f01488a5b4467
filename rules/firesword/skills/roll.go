package skills

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/table"
)

// Aspects of a skill roll in this game alone.
const (
	// Middling moves the value of a low or a high success towards the middle (p. 133).
	Middling table.Aspect = "middling"
	// Resistance is one that the task itself sets.
	Resistance table.Aspect = "resistance"
	// DieFloor is the face that a 1 counts as, if that face would succeed (pp. 112-124).
	DieFloor table.Aspect = "die floor"
	// HeroicDie rolls on a d30 where no difficulty is given, as on the spirit plane (p. 35).
	HeroicDie table.Aspect = "heroic die"
	// SureCritical needs no second die to confirm one (p. 83).
	SureCritical table.Aspect = "sure critical"
	// OffPlane keeps to a d20 one who has no part in a legendary scene, and whoever fights them (p. 128).
	OffPlane table.Aspect = "lesser foe"
	// Unentered is OffPlane for its bearer's own rolls alone.
	Unentered table.Aspect = "unentered"
	// Sure takes the place of a roll, which succeeds without a die, at its amount (pp. 13, 95).
	Sure table.Aspect = "sure"
	// Unsure takes from a roll the Sure spell that it cancels, with all else that the spell gives (p. 95).
	Unsure table.Aspect = "unsure"
	// Afloat cannot sink, and still rolls to get anywhere (pp. 134, 154).
	Afloat table.Aspect = "afloat"
)

// Roll makes a skill roll (pp. 3-4). docs/rulings-fire-and-sword.md gives the order of its dice.
func Roll(attempt table.Attempt, source dice.Source) table.Roll { return attempt.Merged(roll, source) }

func roll(attempt table.Attempt, source dice.Source) table.Roll {
	attempt.Modifiers, attempt.Ability.Modifiers = countOnce(attempt.Modifiers, attempt.Ability.Modifiers)
	begun := attempt.Begin()
	if sure, has := begun.Modifiers.Find(Sure); has {
		if unsure, _ := begun.Modifiers.Find(Unsure); slices.Contains(unsure.Cancels, sure.Name) {
			isOfSpell := func(m table.Modifier) bool { return m.Name == sure.Name }
			attempt.Modifiers = slices.DeleteFunc(slices.Clone(attempt.Modifiers), isOfSpell)
			attempt.Ability.Modifiers = slices.DeleteFunc(slices.Clone(attempt.Ability.Modifiers), isOfSpell)
			return roll(attempt, source)
		}
		begun.Level, begun.Value, begun.Remarks = table.Success, sure.Amount, []string{"no roll needed (" + sure.Name + ")"}
		return begun
	}
	if float, has := begun.Modifiers.Find(Afloat); has {
		begun.Remarks = append(begun.Remarks, "for headway only: no roll needed to stay afloat ("+float.Name+")")
	}
	if begun.Effective <= 0 {
		begun.Remarks = append(begun.Remarks, "no chance")
		return begun
	}
	if len(attempt.Modifiers) > 0 {
		begun.Modifiers = slices.DeleteFunc(begun.Modifiers, func(m table.Modifier) bool { return isRuledOut(m, attempt.Modifiers) })
	}
	if !slices.ContainsFunc(begun.Modifiers, repeats) {
		return draw(attempt, begun, source)
	}
	return repeat(attempt, begun)(source)
}

// isRuledOut is true of a bonus to the die that makes an exception of one of the roll's circumstances (p. 83).
func isRuledOut(bonus table.Modifier, circumstances table.Modifiers) bool {
	return bonus.Aspect != table.OnSkill &&
		slices.ContainsFunc(circumstances, func(given table.Modifier) bool { return slices.Contains(bonus.Except, given.Name) })
}

func draw(attempt table.Attempt, begun table.Roll, source dice.Source) table.Roll {
	if attempt.Difficulty == table.Heroic && (begun.Modifiers.Has(OffPlane) || begun.Modifiers.Has(Unentered)) {
		attempt.Difficulty = ""
		begun.Remarks = append(slices.Clip(begun.Remarks), "on d20, off the legendary plane")
	}
	if attempt.Difficulty == "" && begun.Modifiers.Has(HeroicDie) {
		attempt.Difficulty = table.Heroic
	}
	r := roller{Roll: begun, source: source, sides: sidesFor(attempt.Difficulty)}
	first := r.draw()
	r.Value = first
	if r.passes(first) {
		r.Level = table.Success
	}
	if floor, lifted := r.liftsOne(first); lifted {
		first, r.Level = floor.Amount, table.Success
		r.remark(fmt.Sprintf("counts as %d (%s)", floor.Amount, floor.Name))
	} else if attempt.Difficulty != table.Easy {
		r.drawSecond(first)
		r.EarnsCheck = r.EarnsCheck && (r.Level == table.Fumble || r.isNatural(attempt))
		r.drawForMastery(2*r.sides, 0, table.Critical)
		r.drawForMastery(3*r.sides, 1, table.Cinematic)
	}
	r.applyBonuses(first)
	r.applyWound(first)
	r.applyResistance(attempt.Resistance)
	if task, set := r.Modifiers.Find(Resistance); set {
		r.applyResistance(&task.Amount)
	}
	r.EarnsCheck = r.EarnsCheck && attempt.Ability.TakesChecks
	return r.Roll
}

func sidesFor(difficulty table.Difficulty) int {
	switch difficulty {
	case table.Easy:
		return 10
	case table.Heroic:
		return 30
	default:
		return 20
	}
}

type roller struct {
	table.Roll
	source dice.Source
	sides  int
}

func (r *roller) draw() int {
	face := r.source.Roll(r.sides)
	r.Faces = append(r.Faces, face)
	return face
}

// drawAtMost draws a die of which only one thing matters: whether it shows no more than limit.
func (r *roller) drawAtMost(limit int) bool {
	face := dice.RollFor(r.source, r.sides, func(face int) bool { return face <= limit })
	r.Faces = append(r.Faces, face)
	return face <= limit
}

func (r *roller) remark(text string) { r.Remarks = append(r.Remarks, text) }

// liftsOne finds what makes a success of a 1, which is otherwise a failure at best.
func (r *roller) liftsOne(first int) (floor table.Modifier, lifted bool) {
	if first != 1 {
		return floor, false
	}
	floor, lifted = r.Modifiers.Find(DieFloor)
	return floor, lifted && r.passes(floor.Amount)
}

func (r *roller) passes(face int) bool { return face > 1 && face <= r.Effective }

// threat is the face that threatens a critical.
func (r *roller) threat() int { return min(r.Effective, r.sides) }

func (r *roller) raised(first int) int {
	return min(first+r.Modifiers.Sum(table.OnDie), r.threat())
}

// drawSecond draws the one die that settles a fumble, a critical and a special alike.
func (r *roller) drawSecond(first int) {
	mayFumble := first == 1 || (first == 2 && r.sides == 30)
	mayCritical := r.Succeeded() && r.raised(first) == r.threat()
	maySpecial := r.Succeeded() && r.Effective > r.sides
	if !mayFumble && !mayCritical && !maySpecial {
		return
	}
	if mayCritical && r.Modifiers.Has(SureCritical) {
		r.Level, r.EarnsCheck = table.Critical, first == r.threat()
		return
	}
	switch second := r.draw(); {
	case mayFumble && !r.passes(second):
		r.Level, r.EarnsCheck = table.Fumble, true
	case mayCritical && r.passes(second):
		r.Level, r.EarnsCheck = table.Critical, first == r.threat()
	case maySpecial && second <= r.Effective-r.sides:
		r.Level = table.Special
	}
}

// isNatural reports whether a critical's dice would have passed without what spells add to the skill (p. 4).
func (r *roller) isNatural(attempt table.Attempt) bool {
	attempt.Ability.Modifiers = table.Filter(attempt.Ability.Modifiers, func(m table.Modifier) bool { return !m.BySpell || m.Amount < 0 })
	return slices.Max(r.Faces) <= attempt.Begin().Effective
}

// drawForMastery draws the further die of a skill above a threshold. It must be under the surplus by the margin (p. 3).
func (r *roller) drawForMastery(threshold, margin int, level table.Level) {
	if surplus := r.Effective - threshold; r.Succeeded() && surplus > 0 && r.drawAtMost(surplus-margin) {
		r.Level = max(r.Level, level)
	}
}

// Upgrade makes a success a special and a special a critical, and goes no higher (p. 55).
const Upgrade table.Aspect = "upgrade"

func (r *roller) applyBonuses(first int) {
	if !r.Succeeded() {
		return
	}
	r.Value = max(r.raised(first), first+r.Modifiers.Sum(table.OnOvercome)) + r.Modifiers.Sum(table.OnValue)
	for _, modifier := range r.Modifiers {
		value := r.Value
		switch modifier.Aspect {
		case table.ValueFloor:
			value = max(value, modifier.Amount)
		case table.ValueCap:
			value = min(value, modifier.Amount)
		case Middling:
			if first < 10 {
				value += modifier.Amount
			} else if first > 15 {
				value -= modifier.Amount
			}
		case table.OnDie, table.OnOvercome:
			if credit := "bonus from " + modifier.Name; modifier.Name != "" && !slices.Contains(r.Remarks, credit) {
				r.remark(credit)
			}
		case Upgrade:
			r.Level = max(r.Level, min(r.Level+1, table.Critical))
			r.remark("+1 level (" + modifier.Name + ")")
		case table.OnLevel:
			r.Level = min(max(r.Level+table.Level(modifier.Amount), table.Success), table.Cinematic)
			r.remark(fmt.Sprintf("%+d level (%s)", modifier.Amount, modifier.Name))
		default:
		}
		if value != r.Value {
			r.Value = value
			r.remark(fmt.Sprintf("counts as %d (%s)", value, modifier.Name))
		}
	}
}

func (r *roller) applyWound(first int) {
	if wound, wounded := r.Modifiers.Find(aspects.OnOddDie); wounded && first%2 == 1 && r.Succeeded() {
		r.remark(fmt.Sprintf("%s lowered by an odd die (%s)", r.Level, wound.Name))
		r.Level--
	}
}

func (r *roller) applyResistance(resistance *int) {
	switch {
	case resistance == nil || !r.Succeeded():
	case r.Value > *resistance:
		r.remark(fmt.Sprintf("overcomes resistance %d", *resistance))
	default:
		r.remark(fmt.Sprintf("a %s, but not above resistance %d", r.Level, *resistance))
		r.Level = table.Failure
	}
}
