package battle

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Forget loses so many points of a spell, or with 0 all of it, at an hour for each.
func Forget(r *sheet.Rite, spell spells.Spell, points int) error {
	known := r.Sheet.Battle.Ready(spell.Name)
	if known == 0 {
		return refusal.Newf("%s does not know %s.", r.Who.Name, spell.Name)
	}
	if points == 0 || known-points < spell.Least() {
		points = known
	}
	for _, cult := range r.Sheet.Sworn() {
		if floor := cult.Floor(r.Sheet.Homebrew, spell); known-points < floor && !r.ByGM {
			return refusal.Newf("Every initiate of %s must know %s.", cult.Name, spell.Sized(floor))
		}
	}
	r.Sheet.Battle.Spend(spell.Name, points, true)
	r.Conclude("%s forgets %s of %s, in %s.", r.Who.Name, casting.Points(points), spell.Name, (table.Hour * table.GameTime(points)).Span())
	r.NoteTime(table.Hour * table.GameTime(points))
	r.Add(r.Sheet.Unpaired(spell))
	return nil
}

// Mark says whether a known spell has a focus, or how often it is used.
func Mark(r *sheet.Rite, spell spells.Spell, mark string, others ...string) error {
	held := r.Sheet.Battle.Of(spell.Name)
	if held == nil {
		return refusal.Newf("%s does not know %s.", r.Who.Name, spell.Name)
	}
	held.Marks = slices.DeleteFunc(held.Marks, func(old string) bool { return slices.Contains(others, old) })
	if mark != "" {
		held.Marks = append(held.Marks, mark)
	}
	balance := 0
	for _, each := range r.Sheet.Battle {
		if each.Is(sheet.Often) {
			balance--
		} else if each.Is(sheet.Seldom) {
			balance++
		}
	}
	if balance < 0 {
		return refusal.Newf("Each common spell needs an uncommon one. Mark that first.")
	}
	r.Conclude("%s has %s.", r.Who.Name, held)
	return nil
}
