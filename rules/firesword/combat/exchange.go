package combat

import (
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// An exchange is a swing as it falls on one defender (pp. 28-33).
type exchange struct {
	*swing
	*table.Blow
	defender *fighter
	// place counts the defenders of a sweep.
	place int
	guard guard
	// melted is set once the blow has cost its weapon.
	melted bool
}

func (e *exchange) dice(purpose string) dice.Source {
	return e.swing.dice(purpose + strconv.Itoa(e.place))
}

func (e *exchange) remark(format string, args ...any) {
	e.Remarks = append(e.Remarks, fmt.Sprintf(format, args...))
}

// resolve draws the parry or the cover, the damage and the roll to stay up, in that order.
func (e *exchange) resolve() {
	e.account = append(e.account, table.Step{Blow: e.Blow})
	e.Hit, e.Level = e.Attack.Succeeded(), e.Attack.Level
	e.defender.Hidden = false
	if e.weapon.IsMissile() {
		e.takeCover()
	} else {
		e.engage()
		e.parry()
		e.breakGuard()
	}
	switch {
	case e.Hit && !e.glances():
		e.resistTelling()
		e.strikeHome()
		e.account.Add(spirits.Scatter(e.Fight, e.Blow))
		e.corrode()
	case !e.Hit && e.Attack.Succeeded() && e.guard.weapon.Slight:
		e.strikePastParry()
	}
	e.provoke(e.defender)
	e.defender.remember(e.attacker)
	e.notice(e.defender, table.Attacked, e.defender)
}

func (e *exchange) engage() {
	for _, pair := range [][2]*fighter{{e.attacker, e.defender}, {e.defender, e.attacker}} {
		if !slices.Contains(pair[0].Round.Melee, pair[1].ID) {
			pair[0].Round.Melee = append(pair[0].Round.Melee, pair[1].ID)
		}
	}
}

func (e *exchange) takeCover() {
	ward, warded := e.defender.sheet.Modifiers(append(e.tags(e.defender), table.Incoming)...).Find(table.Forbid)
	switch cover := e.defender.shield().Cover(); {
	case !e.Hit:
	case warded:
		e.Hit = false
		e.remark("turned aside by %s", ward.Name)
	case e.defender.sheet.Kind().SureDodge > 0:
		e.parry()
	case cover > 0 && !e.weapon.Cone && e.defender.unable() == "" && e.defender.forbidden() == "":
		e.Cover = harm.CoverDie(e.defender.sheet, e.dice("cover"))
		e.Covered = e.Cover <= cover
		e.Hit = !e.Covered
	}
}

// breakGuard lets a sword's special or better break a spear that failed to parry, or a fumbled shield (p. 21).
func (e *exchange) breakGuard() {
	if e.weapon.Family != gear.Swords || e.Attack.Level < table.Special || e.Parry == nil || e.Parry.Succeeded() {
		return
	}
	if e.guard.weapon.Family == gear.Spears || (e.guard.item == shieldItem && e.Parry.Level == table.Fumble) {
		e.defender.lose(e.guard.item, true)
		e.defender.sheet.ShedSpells()
		e.remark("%s's %s breaks", e.defender.Name, e.guard.item)
	}
}

// glances reports whether the hit finds nothing that matters (pp. 141, 143, 146).
func (e *exchange) glances() bool {
	kind, face := e.defender.sheet.Kind(), e.Attack.Faces[0]
	switch {
	case e.attacker.isApart(e.defender):
		e.remark("the spirit plane lies between them")
	case kind.Has(creatures.Elusive) && e.Level < table.Special:
		e.remark("only a special or a critical touches it")
	case e.isProof():
		e.remark("no plain weapon harms it")
	case kind.Shreds(face):
		e.remark("it only hacks off a piece")
	case kind.Has(creatures.ManyLegged) && face%2 == 1:
		e.remark("it only finds a leg")
	default:
		return false
	}
	return true
}

// resistTelling is a fire dragon's chance to make a plain hit of a better one (p. 135).
func (e *exchange) resistTelling() {
	if e.Level > table.Success && e.usesTalent(creatures.ResistCritical) {
		e.Level = table.Success
	}
}

// isProof is a giant boar's chance against a weapon that no spell strengthens (p. 132).
func (e *exchange) isProof() bool {
	const talent = "Invulnerable to Normal Weapons"
	if e.defender.sheet.Skills[talent] == 0 {
		return false
	}
	hit := e.hit()
	return hit.Enchanted <= 0 && !hit.Terms.Has(table.ExtraDie) && e.usesTalent(talent)
}

// corrode rolls a basilisk's blood against what has drawn it. The book does not say how much it eats (p. 131).
func (e *exchange) corrode() {
	if e.Through > 0 && !e.weapon.IsMissile() && e.defender.sheet.Species != "" && e.usesTalent("Corrosive Blood") {
		e.account.AskGM("Its blood eats into %s's %s. Say what is left of that.", e.attacker.Name, e.weapon.Name)
	}
}

// usesTalent rolls a skill by which the defender answers a hit, if they have it.
func (e *exchange) usesTalent(skill string) bool {
	if _, has := e.defender.sheet.Skills[skill]; !has {
		return false
	}
	roll := skills.Roll(table.Attempt{Ability: e.defender.sheet.Ability(skill), Difficulty: e.Difficulty}, e.dice("resist"))
	e.account.Rolled(e.Defender, roll)
	return roll.Succeeded()
}
