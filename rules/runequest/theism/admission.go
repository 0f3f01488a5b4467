package theism

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// checkConditions applies what a cult asks of someone who takes these ranks.
func checkConditions(r *sheet.Rite, cult cults.Cult, taken []cults.Rank) error {
	for _, condition := range cult.ConditionsFor(taken) {
		if err := checkSex(r, condition.Sex, cult.Name); err != nil {
			return err
		}
		if condition.Species != "" && !casting.HasMark(r.Who, []string{condition.Species}) {
			return refusal.Newf("That place in the cult of %s is only for a %s, and %s is none.", cult.Name, condition.Species, r.Who.Name)
		}
	}
	return nil
}

// referConditions puts before the GM what checkConditions cannot tell.
func referConditions(r *sheet.Rite, cult cults.Cult, taken []cults.Rank) {
	for _, condition := range cult.ConditionsFor(taken) {
		referSex(r, condition.Sex)
		r.Refer(table.Entry{Judge: condition.Judge})
	}
}

var sexes = map[cults.Sex]string{cults.Female: "women", cults.Male: "men"}

func checkSex(r *sheet.Rite, wanted cults.Sex, body string) error {
	if known := r.Sheet.KnownSex(); wanted != "" && known != "" && known != wanted {
		return refusal.Newf("That place with %s is only for %s, and %s's sheet says %s.", body, sexes[wanted], r.Who.Name, known)
	}
	return nil
}

func referSex(r *sheet.Rite, wanted cults.Sex) {
	if wanted != "" && r.Sheet.KnownSex() == "" {
		r.AskGM("It is only for %s, and the sheet gives no sex. If that rules %s out, /undo it.", sexes[wanted], r.Who.Name)
	}
}

// checkCalling keeps a rank from shamans and sorcerers, and from the initiates of a cult that is not an associate.
func checkCalling(r *sheet.Rite, cult cults.Cult, rank cults.Rank) error {
	s := r.Sheet
	if s.IsSorcerer() && !s.MayFollow(cults.Sorcerer, cult, rank) {
		return refusal.Newf("The cult of %s takes no sorcerer as its %s.", cult.Name, rank)
	}
	if s.IsShaman() && !cult.Allows(cults.Shaman, rank) {
		if err := checkAffinity(r, cult, rank); err != nil {
			return err
		}
	}
	for _, other := range s.Sworn() {
		if other.Name == cult.Name || cult.Open || other.Open || cult.IsFriendOf(other) {
			continue
		}
		if !r.ByGM {
			return refusal.Newf("%s and %s are not associated. If they are compatible, the GM can hold the test.", cult.Name, other.Name)
		}
		r.AskGM("%s and %s are not associated. Unless they are compatible, /undo it.", cult.Name, other.Name)
	}
	return nil
}

// checkAffinity lets the GM initiate a shaman into a cult of their affinity's rune. The draft has lost the cults' runes.
func checkAffinity(r *sheet.Rite, cult cults.Cult, rank cults.Rank) error {
	runes := prose.Given(prose.Each(r.Sheet.Gifts, func(gift sheet.Gift) string {
		ability, _ := traditions.Abilities.Get(r.Sheet.Homebrew, gift.Name)
		return ability.Rune
	})...)
	switch {
	case len(runes) == 0 || rank != cults.Initiate:
		return refusal.Newf("The cult of %s takes no shaman as its %s.", cult.Name, rank)
	case !r.ByGM:
		return refusal.Newf("The cult of %s takes no shaman. If it is tied to an affinity's rune, the GM can hold the test.", cult.Name)
	}
	r.AskGM("A shaman enters only by an affinity, and %s's runes are %s. Unless %s has one of them, /undo it.",
		r.Who.Name, prose.And(runes), cult.Name)
	return nil
}
