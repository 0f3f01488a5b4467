package health

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func Prognosis(fight *table.Fight, who *table.Combatant) table.Prognosis {
	p := admit(fight, who, nil)
	notes := p.notes()
	condition := p.Condition
	if condition == sheet.Healthy && sheet.Of(who).InAgony() {
		condition, notes = sheet.WalkingWounded, append(notes, "until the pain ends")
	}
	urgency := slices.Index(sheet.Conditions(), condition)
	if p.Condition == sheet.Dead {
		urgency = -1
	}
	return table.Prognosis{
		Condition: string(condition), Notes: notes, Well: p.Condition == sheet.Healthy && len(notes) == 0,
		Hurt:  (p.wounded() && p.Recovery == sheet.Fresh) || (p.Lifeless() && p.Down),
		Dying: p.Condition == sheet.Dying, Dead: p.Condition == sheet.Dead, Doomed: p.Doomed(), Urgency: urgency,
	}
}

func (p *patient) notes() (notes []string) {
	switch {
	case p.Doomed():
		notes = append(notes, "dead if the GM confirms it")
	case p.Lifeless():
		return nil
	case p.Fall != nil:
		notes = append(notes, "down, with an injury to roll")
	case p.Recovery == sheet.Mending:
		notes = append(notes, "a level better each day")
	case p.wounded() && p.Recovery != "":
		notes = append(notes, "rolls to recover when the episode ends")
	case p.wounded():
		notes = append(notes, "rolls to recover at sunrise")
	case p.Down:
		notes = append(notes, "down until the episode ends")
	}
	for _, name := range Ailments(p.who) {
		if !slices.ContainsFunc(p.Courses, func(course sheet.Course) bool { return course.Name == name }) {
			notes = append(notes, p.withCure(name))
		}
	}
	for _, course := range p.Courses {
		if course.Kind != sheet.Treated || p.wounded() {
			notes = append(notes, course.String())
		}
	}
	for _, effect := range p.Effects {
		if effect.Modifiers.Has(table.OutOfPlay) {
			notes = append(notes, "out of play "+effect.Until.String())
		}
		if strings.HasPrefix(effect.Name, sheet.Still) {
			notes = append(notes, effect.Name+" "+effect.Until.String())
		}
	}
	return notes
}

func (p *patient) withCure(ailment string) string {
	disease, _ := Diseases.Get(p.Homebrew, ailment)
	disability, _ := sheet.Disabilities.Get(p.Homebrew, ailment)
	return ailment + prose.Optional(" (needs %s)", disease.Cure+disability.Cure)
}
