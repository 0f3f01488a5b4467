package relics

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func fillCrystal(r *sheet.Rite, crystal *sheet.Relic, points int) error {
	room, has := crystal.Power-crystal.Points, r.Sheet.MagicPoints()
	points = cmp.Or(points, min(room, has-1))
	if points < 1 || points > min(room, has) {
		return refusal.Newf("%s has room for %d magic points, and %s has %d.", crystal.Name, room, r.Who.Name, has)
	}
	crystal.Points += points
	r.Add(casting.Drain(r.Who, points))
	r.Conclude("%s fills %s.", r.Who.Name, crystal)
	return nil
}

func attunedOf(s *sheet.Sheet) *sheet.Relic {
	return table.First(s.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.LivingCrystal && relic.Attuned })
}

// bondOf returns whoever a crystal that has changed hands is still attuned to. Death severs the link, and so does attuning another.
func bondOf(fight *table.Fight, crystal sheet.Relic) *table.Combatant {
	return table.FirstAmong(fight.Around(), func(who *table.Combatant) bool {
		return who.Name == crystal.Bond && !sheet.Of(who).Dead && attunedOf(sheet.Of(who)) == nil
	})
}

// LetGo severs the link to a crystal of this name that someone else holds, and reports whether there was one.
func LetGo(r *sheet.Rite, name string) bool {
	for _, holder := range r.Around() {
		crystal := sheet.Of(holder).Relic(name)
		if crystal != nil && crystal.Bond == r.Who.Name {
			crystal.Bond = ""
			unattune(r, crystal)
			return true
		}
	}
	return false
}

func unattune(r *sheet.Rite, crystal *sheet.Relic) {
	crystal.Attuned = false
	r.Conclude("%s unattunes %s.", r.Who.Name, crystal.Name)
	r.TellTime("That", table.Minute)
}

// attune lets go of a crystal that is attuned already.
func attune(r *sheet.Rite, crystal *sheet.Relic) error {
	if crystal.Attuned {
		unattune(r, crystal)
		return nil
	}
	s := r.Sheet
	if owner := bondOf(r.Fight, *crystal); owner != nil && owner != r.Who {
		return refusal.Newf("%s is still attuned to %s, who can let it go from anywhere with /item use.", crystal.Name, owner.Name)
	}
	if old := attunedOf(s); old != nil {
		return refusal.Newf("%s can be attuned to only one crystal. Use %s to let it go.", r.Who.Name, old.Name)
	}
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	power := crystal.Power
	if member := s.Membership(crystal.Cult); member == nil || !member.IsActive() {
		power *= 2
	}
	roll := core.Overcome("POW", s.Characteristic(table.Power), power, r.Source)
	r.Rolled(r.Who, roll)
	r.TellTime("The effort", table.Day)
	if !roll.Succeeded() {
		r.Add(casting.Offer(r.Who, r.Source.Roll(3), table.Success))
		return r.Fail("%s fails to attune %s.", r.Who.Name, crystal.Name)
	}
	crystal.Attuned, crystal.Bond = true, ""
	r.Conclude("%s attunes %s.", r.Who.Name, crystal.Name)
	return nil
}

// fillTruestone gives a blank Truestone all the user's divine magic for good,
// and refills one that is set with castings that can be regained.
func fillTruestone(r *sheet.Rite, stone *sheet.Relic) error {
	own, moved := &r.Sheet.Divine, 0
	if len(stone.Divine) == 0 && !stone.Attuned {
		for _, held := range slices.Clone(*own) {
			if points := held.Ready(); points > 0 {
				if err := stone.Divine.Add(sheet.Holding{Name: held.Name, Points: points}); err != nil {
					return err
				}
				own.Spend(held.Name, points, true)
				moved += points
			}
		}
	}
	for at, held := range stone.Divine {
		points := min(held.Spent, own.Ready(held.Name))
		own.Spend(held.Name, points, false)
		stone.Divine[at].Spent, moved = held.Spent-points, moved+points
	}
	if moved == 0 {
		return refusal.Newf("%s has no divine magic ready that %s can take. To cast from it: /cast with:%s",
			r.Who.Name, stone.Name, stone.Name)
	}
	stone.Attuned = true
	r.Conclude("%s casts %s into %s.", r.Who.Name, casting.Points(moved), stone)
	return nil
}
