package sorcery

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

// LeastAptitude is the Magic modifier that an apprentice needs.
const LeastAptitude = 10

// SeekTeacher looks for someone who will teach Low Magic: for a season among the civilized, or a year in the wilds.
func SeekTeacher(w *working.Working, wilds bool) error {
	times, span := 5, "season"
	if wilds {
		times, span = 1, "year"
	}
	if !w.Try(w.Sheet.Times(table.Power, times)).Succeeded() {
		return w.Fail("%s finds no teacher this %s.", w.Who.Name, span)
	}
	w.Announce("After a %s, %s finds a teacher, who expects a gift worth 100 L.", span, w.Who.Name)
	return nil
}

// SeekMaster is a year's search for an apprenticeship, which costs a point of Power.
// Bonus is the applicant's Magic modifier.
func SeekMaster(w *working.Working, name string, bonus int) error {
	if bonus < LeastAptitude {
		return refusal.Newf("An apprentice needs a Magic modifier of %+d%%, and %s has %+d%%.", LeastAptitude, w.Who.Name, bonus)
	}
	if w.Sheet.IsSorcerer() {
		return refusal.Newf("%s is a sorcerer already.", w.Who.Name)
	}
	if err := table.Afford(w.Who, 1); err != nil {
		return err
	}
	if !w.Try(w.Sheet.Times(table.Power, 3)).Succeeded() {
		return w.Fail("%s finds no master this year.", w.Who.Name)
	}
	w.Add(bond(w.Sheet, name))
	w.Say("A master asks for a Magic modifier of +10%% and, as a rule, Read Own Language at 30%%.")
	return nil
}

func bond(apprentice *sheet.Sheet, master string) table.Account {
	apprentice.Sacrifice(1)
	apprentice.Master = master
	return table.Account{{Text: fmt.Sprintf("%s gives a point of Power, and is bonded to %s as an apprentice.", apprentice.Name, master), Outcome: true}}
}

// Enroll enters a school. Changing it is the GM's to allow.
func Enroll(w *working.Working, school schools.School) error {
	if old := w.Sheet.School; old == school.Name || (old != "" && !w.ByGM) {
		return refusal.Newf("%s belongs to %s, and only the GM can change that.", w.Who.Name, old)
	}
	w.Sheet.School = school.Name
	w.Announce("%s enters %s.", w.Who.Name, school.Name)
	return nil
}
