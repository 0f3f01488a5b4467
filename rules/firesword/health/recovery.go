// Package health is wounds, poisons and diseases in Fire and Sword (pp. 31-32, 147).
package health

import (
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A turn is what one recovery roll does: so many levels worse.
type turn int

const (
	better turn = iota - 1
	unchanged
	worse
)

const noChange = " (no change)"

// A recovery is the terms of a patient's recovery roll (p. 32).
type recovery struct {
	constitution int
	modifiers    table.Modifiers
	// safe never makes things worse.
	safe bool
}

func (p *patient) recovery(natural bool) recovery {
	tags := []string{RecoveryTag, table.Constitution.Name(), string(p.Condition)}
	if natural {
		tags = append(tags, NaturalTag)
	}
	r := recovery{constitution: p.Characteristics[table.Constitution], modifiers: p.modifiers(tags...), safe: !natural}
	for _, bonus := range r.modifiers.Of(table.OnSkill) {
		if len(bonus.On) > 0 {
			r.constitution += bonus.Amount
		}
	}
	return r
}

func (r recovery) turn(face int) turn {
	switch stubborn, _ := r.modifiers.Find(Stubborn); {
	case face <= stubborn.Amount:
		return unchanged
	case face%2 == 0 && face <= r.constitution && !r.modifiers.Has(NeverBetter):
		return better
	case face%2 == 1 && face > r.constitution && !r.safe && !r.modifiers.Has(NeverWorse):
		return worse
	default:
		return unchanged
	}
}

// matters reports whether any face would change anything.
func (r recovery) matters() bool {
	for face := 1; face <= d20; face++ {
		if r.turn(face) != unchanged {
			return true
		}
	}
	return false
}

func (p *patient) wounded() bool { return p.Condition.WorseThan(sheet.Healthy) && !p.Lifeless() }

// rollRecovery makes one roll, and words it.
func (p *patient) rollRecovery(r recovery) string {
	roll := func() (turn, string) {
		face, words := p.draw(r.modifiers, func(a, b int) bool { return r.turn(a) < r.turn(b) })
		if stubborn, _ := r.modifiers.Find(Stubborn); face <= stubborn.Amount {
			return unchanged, words + " too low for " + stubborn.Name
		}
		return r.turn(face), words + [...]string{" (better)", noChange, " (worse)"}[r.turn(face)-better]
	}
	result, words := roll()
	if result == worse && p.Condition == sheet.Dying && !p.warded() && p.cheatsDeath() {
		fatal := words
		result, words = roll()
		words = fatal + ", again " + words
	}
	switch {
	case result == better:
		p.improve()
	case result == worse && p.Condition == sheet.Dying:
		p.dieOfWounds()
	case result == worse:
		p.Condition = p.Condition.Shifted(1)
	}
	return words
}

// maxRollsTold is how many of a run of recovery rolls are listed.
const maxRollsTold = 10

// tellRolls puts the figures of some recovery rolls at a place in the account.
func (p *patient) tellRolls(step int, rolls []string) {
	if len(rolls) > maxRollsTold {
		rolls = append([]string{"…"}, rolls[len(rolls)-maxRollsTold:]...)
	}
	told := strings.Join(rolls, ", ")
	if len(rolls) > 1 {
		told = strings.ReplaceAll(told, noChange, "")
	}
	p.account[step].Figures += ": " + told
}

// rollRun makes up to so many rolls, for as long as the patient is wounded.
func (p *patient) rollRun(cause string, count int, natural bool) {
	p.concluding(func() {
		step := len(p.account)
		p.figure("%s against Constitution %d", cause, p.recovery(natural).constitution)
		var rolls []string
		for len(rolls) < count && p.wounded() {
			rolls = append(rolls, p.rollRecovery(p.recovery(natural)))
		}
		p.tellRolls(step, rolls)
	})
}

// FirstRecovery makes the roll that a character has at the end of the episode in which they were hurt.
func FirstRecovery(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	p := admit(fight, who, source)
	if p.Recovery != sheet.Fresh && p.Recovery != sheet.Assigned {
		return nil
	}
	if p.wounded() && p.recovery(true).matters() {
		p.rollRun("recovery", 1, true)
	}
	p.Recovery = ""
	return p.account
}

var Hooks = table.Hooks{EpisodeEnds: func(fight *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	if p := admit(fight, who, nil); p.Condition == sheet.Healthy {
		p.heal()
	}
	return nil
}}
