package theism

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// FindSubcult looks for a name among the subcults of the character's own cults, and then among the draft's.
func FindSubcult(s *sheet.Sheet, name string) (cults.Cult, *cults.Subcult) {
	own := table.Map(s.Cults, func(member sheet.Membership) cults.Cult { return cults.Named(s.Homebrew, member.Cult) })
	for _, cult := range slices.Concat(own, cults.Shelf.All(nil)) {
		if subcult := cult.Subcult(name); subcult != nil {
			return cult, subcult
		}
	}
	return cults.Cult{}, nil
}

// JoinSubcult adds one to a membership of its cult.
func JoinSubcult(r *sheet.Rite, cult cults.Cult, subcult cults.Subcult, waived bool) error {
	member := r.Sheet.Membership(cult.Name)
	switch {
	case member == nil || member.Standing != "" || (member.Rank == cults.Lay && len(subcult.CultMagic) == 0):
		return refusal.Newf("%s is only for the initiates of %s, and %s is not one: /magic join %s",
			subcult.Name, cult.Name, r.Who.Name, cult.Name)
	case slices.Contains(member.Subcults(), subcult.Name):
		return refusal.Newf("%s is already %s.", r.Who.Name, member)
	}
	if !waived {
		if err := cmp.Or(casting.Undisturbed(r.Who), checkSex(r, subcult.Sex, subcult.Name), checkElder(r, *member, subcult)); err != nil {
			return err
		}
	}
	*member = member.WithSubcults(append(member.Subcults(), subcult.Name))
	r.Conclude("%s is now %s.", r.Who.Name, member)
	if subcult.Members != "" {
		r.Say("It is for %s.", subcult.Members)
	}
	referSex(r, subcult.Sex)
	return nil
}

// checkElder counts the years as a shaman or a Rune Lord. Those from before play began take the GM's word.
func checkElder(r *sheet.Rite, member sheet.Membership, subcult cults.Subcult) error {
	if subcult.Years == 0 {
		return nil
	}
	event := sheet.Awakened
	if member.Rank == cults.RuneLord {
		event = ennobled(member.Cult)
	} else if !r.Sheet.IsShaman() {
		return refusal.Newf("A %s has been a shaman or a Rune Lord for %d years, and %s is neither.",
			subcult.Name, subcult.Years, r.Who.Name)
	}
	served, dated := r.Sheet.Since(event, r.Now)
	if !dated {
		served = r.Now
	}
	if served < table.Year*table.GameTime(subcult.Years) {
		return refusal.Newf("A %s has served for %d years, and %s has not yet. The GM can add allow:all.",
			subcult.Name, subcult.Years, r.Who.Name)
	}
	return nil
}

// LeaveSubcult keeps the membership of its cult.
func LeaveSubcult(r *sheet.Rite, cult cults.Cult, subcult cults.Subcult) error {
	member := r.Sheet.Membership(cult.Name)
	if member == nil || !slices.Contains(member.Subcults(), subcult.Name) {
		return refusal.Newf("%s does not follow %s.", r.Who.Name, subcult.Name)
	}
	*member = member.WithSubcults(table.Filter(member.Subcults(), func(name string) bool { return name != subcult.Name }))
	r.Conclude("%s is now %s.", r.Who.Name, member)
	return nil
}
