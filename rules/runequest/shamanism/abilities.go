package shamanism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

// Follow adds a tradition, and its taboos.
func Follow(w *working.Working, tradition traditions.Tradition) error {
	if slices.Contains(w.Sheet.Traditions, tradition.Name) || len(w.Sheet.Traditions) == table.MaxListed {
		return refusal.Newf("%s follows %s already, or can follow no more.", w.Who.Name, tradition.Name)
	}
	w.Sheet.Traditions = append(w.Sheet.Traditions, tradition.Name)
	w.Announce("%s follows the %s tradition.", w.Who.Name, tradition.Name)
	for _, taboo := range tradition.Taboos {
		w.Say("Taboo: %s", taboo)
	}
	return nil
}

// Taboo takes away what a tradition has taught or, after restitution, gives it back.
func Taboo(w *working.Working, tradition string, broken bool) {
	s := w.Sheet
	if s.Broken = slices.DeleteFunc(s.Broken, func(other string) bool { return other == tradition }); !broken {
		w.Announce("%s has made restitution, and has the abilities of the %s tradition again.", w.Who.Name, tradition)
		return
	}
	s.Broken = append(s.Broken, tradition)
	w.Announce("%s has broken a taboo, and loses the abilities of the %s tradition until restitution.", w.Who.Name, tradition)
}

// Teach gives a shaman an ability, or changes one that they have. Bonus is their Magic skills modifier.
func Teach(w *working.Working, ability traditions.Ability, gift sheet.Gift, bonus int) error {
	s := w.Sheet
	if !s.IsShaman() {
		return refusal.Newf("%s has no fetch. /spirit fetch awakens one.", w.Who.Name)
	}
	var old sheet.Gift
	others := slices.DeleteFunc(slices.Clone(s.Gifts), func(other sheet.Gift) bool {
		if other.Name == ability.Name {
			old = other
		}
		return other.Name == ability.Name
	})
	gift.Name, gift.Tier = ability.Name, cmp.Or(gift.Tier, old.Tier, freeTier(others))
	gift.Level, gift.Figure = cmp.Or(gift.Level, old.Level, 1), cmp.Or(gift.Figure, old.Figure)
	if gift.Tradition = cmp.Or(gift.Tradition, old.Tradition); gift.Tradition == "" && len(s.Traditions) > 0 {
		gift.Tradition = s.Traditions[0]
	}
	if !hasRoom(others, gift.Tier) {
		return refusal.Newf("A shaman has one primary, two secondary and three tertiary abilities. %s must forget one first.", w.Who.Name)
	}
	if err := allow(s, ability, others); err != nil {
		return err
	}
	s.Gifts = slices.Concat(others, []sheet.Gift{gift})
	w.Announce("%s has %s as a %s ability, at level %d.", w.Who.Name, gift.Name, gift.Tier, s.Working(gift).Level)
	if ability.Figure != "" && s.Working(gift).Figure == 0 {
		w.Say("The draft's table is missing: give %s with figure.", ability.Figure)
	}
	if _, learned := s.Skills[travelSkill]; gift.Name == traditions.Discorporation && !learned {
		s.Skills[travelSkill] = max(1, w.Source.Roll(6)+bonus)
		w.Figured(w.Who, "", fmt.Sprintf("%s %d%%", travelSkill, s.Skills[travelSkill]))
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
	chaotic := s.IsAmong([]string{"chaos", "Thed"})
	for _, name := range s.Traditions {
		tradition, _ := traditions.Shelf.Get(s.Homebrew, name)
		if chaotic = chaotic || tradition.Chaotic; slices.Contains(tradition.ForbiddenAbilities, ability.Name) {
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
func Forget(w *working.Working, name string) error {
	if w.Sheet.Gift(name).Name == "" {
		return refusal.Newf("%s does not have %s.", w.Who.Name, name)
	}
	w.Sheet.Gifts = slices.DeleteFunc(w.Sheet.Gifts, func(gift sheet.Gift) bool { return gift.Name == name })
	w.Announce("%s forgets %s.", w.Who.Name, name)
	return nil
}

// needs refuses a shaman whose ability is missing or out of use.
func needs(s *sheet.Sheet, name string) error {
	switch gift := s.Gift(name); {
	case gift.Name == "":
		return refusal.Newf("That needs the shamanic ability of %s, which %s lacks. The GM gives one with /shaman ability.", name, s.Name)
	case gift.Level == 0:
		return refusal.Newf("%s cannot use %s now: a taboo is broken, or the fetch is too weak.", s.Name, name)
	default:
		return nil
	}
}

// Resurrect brings a dead shaman back with 1 hit point, for a point of Power.
func Resurrect(w *working.Working) error {
	s := w.Sheet
	if !s.Dead {
		return refusal.Newf("%s is not dead.", w.Who.Name)
	}
	if w.Who.ID != 0 && !w.ByGM {
		return refusal.Newf("How long that takes is the GM's to say. Wait until the fight is over.")
	}
	if err := cmp.Or(needs(s, traditions.SelfResurrection), w.Sacrifice(1)); err != nil {
		return err
	}
	damage := s.HitPoints() - 1
	s.Dead, s.Down, s.Shocked, s.Wounds, s.Bleeding, s.Treated = false, false, false, nil, nil, nil
	s.SetWound(core.General, damage)
	w.Announce("%s returns to life.", w.Who.Name)
	w.Figured(w.Who, "", harm.Left(s))
	return nil
}

// Worship is a lone shaman's ceremony: a point of Power, and a chance of the magic points times the affinity's level.
func Worship(w *working.Working, points, worshippers int) error {
	if err := cmp.Or(w.Undisturbed(), needs(w.Sheet, traditions.SpiritAffinity), spend(w, points), w.Sacrifice(1)); err != nil {
		return err
	}
	if !w.Try(table.Ability{Name: "Worship", Level: points*w.Sheet.Gift(traditions.SpiritAffinity).Level + worshippers}).Succeeded() {
		return w.Fail("The spirit does not answer %s's worship.", w.Who.Name)
	}
	w.Announce("The spirit accepts %s's worship.", w.Who.Name)
	return nil
}
