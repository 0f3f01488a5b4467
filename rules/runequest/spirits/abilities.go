package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// Follow adds a tradition, and its taboos.
func Follow(r *sheet.Rite, tradition traditions.Tradition) error {
	if slices.Contains(r.Sheet.Traditions, tradition.Name) || len(r.Sheet.Traditions) == table.MaxListed {
		return refusal.Newf("%s follows %s already, or can follow no more.", r.Who.Name, tradition.Name)
	}
	if member := r.Sheet.Membership(tradition.Cult); tradition.Cult != "" && (member == nil || !member.IsActive()) {
		return refusal.Newf("The %s tradition is only for initiates of %s. See /magic join.", tradition.Name, tradition.Cult)
	}
	if err := r.Sheet.CheckOtherFaith(); err != nil {
		return err
	}
	for _, name := range tradition.ForbiddenAbilities {
		if r.Sheet.Gift(name).Name != "" {
			return refusal.Newf("The %s tradition forbids %s. The GM can take that away with /shaman ability.", tradition.Name, name)
		}
	}
	r.Sheet.Traditions = append(r.Sheet.Traditions, tradition.Name)
	r.Announce("%s follows the %s tradition.", r.Who.Name, tradition.Name)
	if tradition.Duties != "" {
		r.Say("Its duties are %s.", tradition.Duties)
	}
	for _, taboo := range tradition.Taboos {
		r.Say("Taboo: %s", taboo)
	}
	r.Refer(tradition.Heading())
	return nil
}

// Taboo takes away what a tradition has taught or, after restitution, gives it back.
func Taboo(r *sheet.Rite, tradition string, broken bool) {
	s := r.Sheet
	s.Broken = slices.DeleteFunc(s.Broken, func(other string) bool { return other == tradition })
	if !broken {
		r.Announce("%s has made restitution, and has the abilities of the %s tradition again.", r.Who.Name, tradition)
		return
	}
	s.Broken = append(s.Broken, tradition)
	r.Announce("%s has broken a taboo, and loses the abilities of the %s tradition until restitution.", r.Who.Name, tradition)
	r.AskGM("Name the restitution, and then add restored:true. A daily deed that was missed costs only that day.")
	remindOfRoom(r)
}

// Teach gives a shaman an ability, or changes one that they have. Bonus is their Magic skills modifier.
func Teach(r *sheet.Rite, ability traditions.Ability, gift sheet.Gift, bonus int) error {
	s := r.Sheet
	if !s.IsShaman() {
		return refusal.Newf("%s has no fetch. /spirit fetch awakens one.", r.Who.Name)
	}
	var old sheet.Gift
	others := slices.DeleteFunc(slices.Clone(s.Gifts), func(other sheet.Gift) bool {
		if other.Name == ability.Name {
			old = other
		}
		return other.Name == ability.Name
	})
	gift.Name, gift.Tier = ability.Name, cmp.Or(onlyTier(s), gift.Tier, old.Tier, freeTier(others))
	gift.Level, gift.Figure = cmp.Or(gift.Level, old.Level, 1), cmp.Or(gift.Figure, old.Figure)
	gift.Tradition = cmp.Or(gift.Tradition, old.Tradition)
	if gift.Tradition == "" && len(s.Traditions) > 0 {
		gift.Tradition = s.Traditions[0]
	}
	if err := cmp.Or(checkRoom(s, others, gift.Tier), allow(s, ability, others)); err != nil {
		return err
	}
	s.Gifts = slices.Concat(others, []sheet.Gift{gift})
	r.Announce("%s has %s as a %s ability, at level %d.", r.Who.Name, gift.Name, gift.Tier, s.Working(gift).Level)
	remindOfRoom(r)
	if ability.Figure != "" && s.Working(gift).Figure == 0 {
		r.Say("The draft's table is missing: give %s with figure.", ability.Figure)
	}
	if _, learned := s.Skills[travelSkill]; gift.Name == traditions.Discorporation && !learned {
		s.Skills[travelSkill] = max(1, r.Source.Roll(6)+bonus)
		r.Figured(r.Who, "", fmt.Sprintf("%s %d%%", travelSkill, s.Skills[travelSkill]))
	}
	if old.Name == "" {
		r.TellTime("The lesson", table.Week)
		r.AskGM("Its teacher possesses the student for that week: a spirit, or a shaman who has it, Discorporation and Possession.")
		r.AskGM("The table of levels by tier and fetch is missing: set one with level, and raise it as the fetch grows.")
		r.Refer(ability.Heading())
		remindOfBalance(r, ability)
	}
	if old.Name == "" && ability.Rune != "" {
		r.AskGM("The rune shows in the fetch's form, and may have slight mundane effects too.")
	}
	return nil
}

// onlyTier is the tier of all that an exotic tradition of the shaman's teaches, or empty.
func onlyTier(s *sheet.Sheet) sheet.Tier {
	return cmp.Or(table.Map(s.Ways(), func(tradition traditions.Tradition) sheet.Tier { return sheet.Tier(tradition.OnlyTier) })...)
}

func checkRoom(s *sheet.Sheet, others []sheet.Gift, tier sheet.Tier) error {
	switch most := len(sheet.Tiers) * (slices.Index(sheet.Tiers, tier) + 1); {
	case onlyTier(s) == "" && !hasRoom(others, tier):
		return refusal.Newf("A shaman has one primary, two secondary and three tertiary abilities. %s must forget one first.", s.Name)
	case onlyTier(s) != "" && len(others) >= most:
		return refusal.Newf("That tradition teaches %d %s abilities. %s must forget one first.", most, tier, s.Name)
	}
	return nil
}

func hasRoom(gifts []sheet.Gift, tier sheet.Tier) bool {
	held := slices.DeleteFunc(slices.Clone(gifts), func(gift sheet.Gift) bool { return gift.Tier != tier })
	return len(held) <= slices.Index(sheet.Tiers, tier)
}

func freeTier(gifts []sheet.Gift) sheet.Tier {
	return sheet.Tiers[max(0, slices.IndexFunc(sheet.Tiers, func(tier sheet.Tier) bool { return hasRoom(gifts, tier) }))]
}

func allow(s *sheet.Sheet, ability traditions.Ability, others []sheet.Gift) error {
	chaotic := s.IsAmong([]string{"chaos", "Thed"}) || slices.ContainsFunc(s.Sworn(), func(cult cults.Cult) bool { return cult.Chaotic })
	for _, name := range s.Traditions {
		tradition, _ := traditions.Shelf.Get(s.Homebrew, name)
		chaotic = chaotic || tradition.Chaotic
		if slices.Contains(tradition.ForbiddenAbilities, ability.Name) {
			return refusal.Newf("The %s tradition forbids %s.", name, ability.Name)
		}
	}
	for _, gift := range others {
		if other, _ := traditions.Abilities.Get(s.Homebrew, gift.Name); other.Rune != "" && other.Rune == ability.Opposite && !chaotic {
			return refusal.Newf("Only a shaman of chaos can have both %s and %s.", other.Name, ability.Name)
		}
	}
	return nil
}

// Forget makes room for another ability.
func Forget(r *sheet.Rite, name string) error {
	if r.Sheet.Gift(name).Name == "" {
		return refusal.Newf("%s does not have %s.", r.Who.Name, name)
	}
	r.Sheet.Gifts = slices.DeleteFunc(r.Sheet.Gifts, func(gift sheet.Gift) bool { return gift.Name == name })
	r.Announce("%s forgets %s.", r.Who.Name, name)
	remindOfRoom(r)
	return nil
}

// needs refuses a shaman whose ability is missing or out of use.
func needs(s *sheet.Sheet, name string) error {
	switch gift := s.Gift(name); {
	case gift.Name == "":
		return refusal.Newf("That needs the shamanic ability of %s, which %s lacks. The GM gives one with /shaman ability.", name, s.Name)
	case gift.Level == 0:
		return refusal.Newf("%s cannot use %s now: a taboo is broken, or the fetch is too weak.", s.Name, name)
	}
	return nil
}

// Resurrect brings a dead shaman back with 1 hit point, for a point of Power.
func Resurrect(r *sheet.Rite) error {
	s := r.Sheet
	if err := casting.CheckRaisable(r.Who); err != nil {
		return err
	}
	if r.Who.InFight() && !r.ByGM {
		return refusal.Newf("How long that takes is the GM's to say. Wait until the fight is over.")
	}
	if err := needs(s, traditions.SelfResurrection); err != nil {
		return err
	}
	if err := casting.Sacrifice(r, 1); err != nil {
		return err
	}
	damage := s.HitPoints() - 1
	s.Dead, s.Down, s.Shocked, s.Wounds, s.Bleeding, s.Treated = false, false, false, nil, nil, nil
	s.SetWound(core.General, damage)
	r.Announce("%s returns to life.", r.Who.Name)
	// Body and spirit are joined again, wherever the spirit was.
	if host := hostOf(r.Fight, r.Who); host != nil {
		r.Add(Expel(r.Fight, host, r.Who.Name))
	}
	embody(r.Who)
	r.Figured(r.Who, "", harm.Left(s))
	r.AskGM("Say how long that took, at level %d. It cannot mend a body that was utterly destroyed.",
		s.Gift(traditions.SelfResurrection).Level)
	return nil
}

// Worship is a lone shaman's ceremony: a point of Power, and a chance of the magic points times the affinity's level.
func Worship(r *sheet.Rite, points, worshippers int) error {
	if err := cmp.Or(casting.Undisturbed(r.Who), needs(r.Sheet, traditions.SpiritAffinity)); err != nil {
		return err
	}
	if err := spend(r, points); err != nil {
		return err
	}
	if err := casting.Sacrifice(r, 1); err != nil {
		return err
	}
	r.Add(remindOfKind(r.Sheet, Quarry{}))
	chance := points*r.Sheet.Gift(traditions.SpiritAffinity).Level + worshippers
	if !casting.Roll(r, table.Ability{Name: "Worship", Level: chance}).Succeeded() {
		return r.Fail("The spirit does not answer %s's worship.", r.Who.Name)
	}
	r.Announce("The spirit accepts %s's worship.", r.Who.Name)
	return nil
}
