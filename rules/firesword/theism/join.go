package theism

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// AdherenceChecks is what becoming an adherent costs (p. 113).
const AdherenceChecks = 2

// An initiate needs so many cult skills at this level, and Cult Lore and Ceremony too (p. 121).
const (
	initiateSkills = 5
	initiateLevel  = 10
)

// Join makes a character an adherent of a cult or, if they qualify, an initiate for 1 Power.
func Join(r *ritual.Rite, who *table.Combatant, cult cults.Cult, rank string) error {
	s, deity := sheet.Of(who), cult.Worships()
	if held := s.Membership(deity); held.Rank == rank || held.Initiated() {
		return refusal.Newf("%s already has the title %s.", who.Name, held)
	}
	if main := s.Membership(""); main.Rank == sheet.Devotee || main.Rank == sheet.Champion {
		return refusal.Newf("%s has the title %s, and can join no other cult.", who.Name, main)
	}
	power, before := 0, s.Characteristics[table.Power]
	if rank == sheet.Initiate {
		power = 1
	}
	if lacks := lacksForInitiation(s, deity); rank == sheet.Initiate && len(lacks) > 0 {
		return refusal.Newf("To be an initiate of %s, %s needs %s. Anyone can join with rank:adherent.", deity, who.Name, strings.Join(lacks, "; "))
	}
	if err := cmp.Or(ritual.Undisturbed(who), ritual.Afford(who, power), s.Enrol(deity, rank)); err != nil {
		return err
	}
	ritual.Sacrifice(who, power)
	r.Conclude("%s is now %s.", who.Name, sheet.Membership{Deity: deity, Rank: rank})
	r.TellPower(who, before)
	return nil
}

func lacksForInitiation(s *sheet.Sheet, deity string) (lacks []string) {
	for _, skill := range []string{s.CultLore(deity), ceremony} {
		if level := s.Ability(skill).Level; level < initiateLevel {
			lacks = append(lacks, fmt.Sprintf("%s %d (has %d)", skill, initiateLevel, level))
		}
	}
	mastered := 0
	for skill, level := range s.Skills {
		if level >= initiateLevel && s.IsCultSkill(deity, skill) {
			mastered++
		}
	}
	if mastered < initiateSkills {
		lacks = append(lacks, fmt.Sprintf("%d cult skills at %d (has %d)", initiateSkills, initiateLevel, mastered))
	}
	for _, title := range []string{"Adept", "Shaman"} {
		if s.Holds("", title) {
			lacks = append(lacks, "to give up the title "+title)
		}
	}
	return lacks
}

// Renounce ends a membership. The deity's spells stay spent until the character returns (pp. 113, 121).
func Renounce(r *ritual.Rite, who *table.Combatant, deity string) {
	s := sheet.Of(who)
	s.Leave(deity)
	for at, spell := range s.Spells {
		if spell.Own() && s.DeityOf(spell) == deity {
			s.Spells[at].Spent = true
		}
	}
	r.Conclude("%s renounces %s.", who.Name, deity)
	r.Say("Its spells count as spent, and only a member can regain them.")
}
