package sorcery

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// LeastAptitude is the Magic modifier that an apprentice needs.
const LeastAptitude = 10

// SeekTeacher looks for someone who will teach Low Magic: for a season among the civilized, or a year in the wilds.
func SeekTeacher(r *sheet.Rite, wilds bool) error {
	times, span := 5, "season"
	if wilds {
		times, span = 1, "year"
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, times)).Succeeded() {
		return r.Fail("%s finds no teacher this %s.", r.Who.Name, span)
	}
	r.Announce("After a %s, %s finds a teacher, who expects a gift worth 100 L.", span, r.Who.Name)
	return nil
}

// SeekMaster is a year's search for an apprenticeship, which costs a point of Power.
// Bonus is the applicant's Magic modifier.
func SeekMaster(r *sheet.Rite, name string, bonus int) error {
	if bonus < LeastAptitude {
		return refusal.Newf("An apprentice needs a Magic modifier of %+d%%, and %s has %+d%%.", LeastAptitude, r.Who.Name, bonus)
	}
	if r.Sheet.IsSorcerer() {
		return refusal.Newf("%s is a sorcerer already.", r.Who.Name)
	}
	if err := table.Afford(r.Who, 1); err != nil {
		return err
	}
	if !casting.Roll(r, r.Sheet.Times(table.Power, 3)).Succeeded() {
		return r.Fail("%s finds no master this year.", r.Who.Name)
	}
	r.Add(bond(r.Sheet, name))
	r.Say("A master asks for a Magic modifier of +10%% and, as a rule, Read Own Language at 30%%.")
	return nil
}

func bond(apprentice *sheet.Sheet, master string) table.Account {
	apprentice.Sacrifice(1)
	apprentice.Master = master
	return table.Account{{Text: fmt.Sprintf("%s gives a point of Power, and is bonded to %s as an apprentice.", apprentice.Name, master), Outcome: true}}
}

// Enroll enters a school. Changing it is the GM's to allow.
func Enroll(r *sheet.Rite, school schools.School) error {
	if old := r.Sheet.School; old == school.Name || (old != "" && !r.ByGM) {
		return refusal.Newf("%s belongs to %s, and only the GM can change that.", r.Who.Name, old)
	}
	r.Sheet.School = school.Name
	r.Announce("%s enters %s.", r.Who.Name, school.Name)
	return nil
}
