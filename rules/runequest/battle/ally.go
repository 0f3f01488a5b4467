package battle

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// TeachAlly stores a spell in an allied spirit's INT. It is taught as an initiate of the cult, and its mortal pays.
func TeachAlly(r *sheet.Rite, lesson Lesson) error {
	ally := table.First(r.Sheet.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.AlliedSpirit })
	if ally == nil {
		return refusal.Newf("%s has no allied spirit.", r.Who.Name)
	}
	if ally.Intelligence == 0 {
		return refusal.Newf("%s needs its INT to hold spells. The GM gives it: /item grant item:Allied Spirit amount:%d of:INT 12",
			ally.Name, ally.Power)
	}
	mind := mindOf(r.Sheet, *ally)
	spell, points := lesson.Spell, lesson.pointsFor(mind)
	teacher, limit := bestTeacher(mind, lesson)
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	if !lesson.Allowed {
		if err := cmp.Or(CheckVows(r, spell, points), checkTeacher(r, lesson, teacher, limit, points)); err != nil {
			return err
		}
	}
	price, terms := priceOf(mind, teacher, spell, points)
	if err := Give(&table.Combatant{Name: ally.Name, Own: mind}, spell, points); err != nil {
		return err
	}
	ally.Battle = mind.Battle
	r.Conclude("%s's ally learns %s.", r.Who.Name, spell.Sized(points))
	r.Say("Its INT holds %d of %d points of battle magic. It costs %d L%s.", mind.Battle.Total(), Memory(mind), price, terms)
	return casting.Pay(r, price)
}

// mindOf takes an ally whose god is not recorded to share its mortal's cults.
func mindOf(mortal *sheet.Sheet, ally sheet.Relic) *sheet.Sheet {
	mind := sheet.New(mortal.Homebrew)
	mind.Characteristics, mind.Battle = map[table.Characteristic]int{table.Intelligence: ally.Intelligence}, slices.Clone(ally.Battle)
	for _, member := range mortal.Cults {
		if member.IsActive() && (ally.Cult == "" || ally.Cult == member.Cult) {
			mind.Cults = append(mind.Cults, sheet.Membership{Cult: member.Cult, Rank: cults.Initiate})
		}
	}
	return mind
}
