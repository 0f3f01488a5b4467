package health

import (
	_ "embed"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

const (
	d20     = 20
	limbDie = 12
)

type injuryRow struct {
	UpTo      int `toml:"up_to"`
	Condition sheet.Condition
	Disabled  bool
	Save      *struct {
		Modifier int
		Disease  string
	}
}

type disabilityRow struct {
	UpTo          int `toml:"up_to"`
	Name, Severed string
	Severs        bool
}

//go:embed injuries.toml
var injuriesTOML string

var tables = table.MustLoad[struct {
	Injuries     []injuryRow
	Disabilities []disabilityRow
}](injuriesTOML)

// Injure rolls the injury of a character's fall, if one is waiting (p. 31). They stay down.
func Injure(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	p := admit(fight, who, source)
	p.settleFall()
	return p.account
}

func (p *patient) settleFall() {
	switch {
	case p.Fall == nil || p.who.Character == nil:
	case p.Lifeless():
		p.Fall = nil
	default:
		p.concluding(p.injure)
	}
}

func (p *patient) injure() {
	fall := *p.Fall
	p.Fall = nil
	row := p.rollInjury(fall)
	if row.Condition == sheet.Dead && !p.warded() && p.cheatsDeath() {
		row = p.rollInjury(fall)
	}
	p.sustain(row, fall)
	p.wardWound()
}

func (p *patient) sustain(row injuryRow, fall sheet.Fall) {
	if row.Condition == sheet.Dead {
		p.dieOfWounds()
		return
	}
	unpoisoned := p.Unpoisoned
	p.reduce(row.Condition)
	if fall.Bloodless {
		p.Unpoisoned = unpoisoned
	}
	if row.Disabled && !fall.Bloodless {
		p.disable()
	}
	switch save := row.Save; {
	case save == nil:
	case save.Disease == "":
		fails := func() bool { return !p.rollConstitution("injury", save.Modifier).Succeeded() }
		if fails() && (p.warded() || !p.cheatsDeath() || fails()) {
			p.dieOfWounds()
		}
	case !fall.Bloodless && !p.rollConstitution("infection", save.Modifier, DiseaseTag).Succeeded():
		p.afflict(save.Disease)
	}
}

func (p *patient) rollInjury(fall sheet.Fall) injuryRow {
	modifiers := p.modifiers(InjuryTag).With(aspects.OnInjury, "lethality", fall.Lethality)
	face, words := p.draw(modifiers, func(a, b int) bool { return a < b })
	total := max(1, face+modifiers.Sum(aspects.OnInjury))
	for _, term := range modifiers.Of(aspects.OnInjury) {
		words += fmt.Sprintf(" %+d (%s)", term.Amount, term.Name)
	}
	if total != face {
		words += fmt.Sprintf(" = %d", total)
	}
	p.figure("injury %s", words)
	return injuryAt(min(total, d20))
}

func injuryAt(face int) injuryRow {
	return tables.Injuries[slices.IndexFunc(tables.Injuries, func(row injuryRow) bool { return face <= row.UpTo })]
}

// draw rolls a plain d20, twice if the modifiers say so, and words it.
func (p *patient) draw(modifiers table.Modifiers, isBetter func(a, b int) bool) (face int, words string) {
	face, other, reason := table.Twice(modifiers, func() int { return p.source.Roll(d20) }, isBetter)
	if reason != nil {
		return face, fmt.Sprintf("%d (not %d: %s)", face, other, reason.Name)
	}
	return face, fmt.Sprint(face)
}

func (p *patient) disable() {
	roll := func(what string, sides int) disabilityRow {
		face := p.source.Roll(sides)
		p.account[len(p.account)-1].Figures += fmt.Sprintf(" · %s %d", what, face)
		return tables.Disabilities[slices.IndexFunc(tables.Disabilities, func(row disabilityRow) bool { return face <= row.UpTo })]
	}
	row := roll("disability", d20)
	if row.Severs {
		row.Name = roll("limb", limbDie).Severed
	}
	p.maim(row.Name)
}

func (p *patient) maim(disability string) {
	// A bone that breaks again starts over.
	p.halt(isCourse(sheet.Knitting, disability))
	if disability == oneEyed && slices.Contains(p.Afflictions, oneEyed) {
		p.account.AskGM("That was the other eye, so they are blind, at −10: give them that with /combat effect name:blind.")
	}
	p.afflict(disability)
}

const oneEyed = "blind in one eye"
