package casting

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Died is the note on a sheet of when its character died.
const Died = "died"

// AtRest is the note of a funeral, after which the soul does not haunt.
const AtRest = "laid to rest"

const takenSoul = "soul taken"

// LoseSoul puts the soul of someone dead beyond recall: a god has taken it, it is in Solace, or it has been lost or bound.
func LoseSoul(s *sheet.Sheet, now table.GameTime) { s.Note(takenSoul, now) }

// CheckSoul refuses to call on the soul of someone who lives, or on one that is beyond recall.
func CheckSoul(body *table.Combatant) error {
	s := sheet.Of(body)
	if !s.Dead {
		return refusal.Newf("%s is not dead.", body.Name)
	}
	if _, taken := s.Since(takenSoul, 0); taken {
		return refusal.Newf("%s's soul is beyond recall.", body.Name)
	}
	return nil
}

// CheckSummonable refuses to summon, by name, someone dead whose soul is beyond recall.
func CheckSummonable(fight *table.Fight, name string) error {
	body := table.FirstAmong(fight.Around(), func(who *table.Combatant) bool { return names.Same(who.Name, name) && sheet.Of(who).Dead })
	if body == nil {
		return nil
	}
	return CheckSoul(body)
}

// CheckRaisable is CheckSoul for a return to life, which some gods forbid. Every way of raising the dead asks it.
func CheckRaisable(body *table.Combatant) error {
	if err := CheckSoul(body); err != nil {
		return err
	}
	if sheet.Of(body).FinalCult() != "" {
		return refusal.Newf("%s's soul is beyond recall.", body.Name)
	}
	return nil
}

// FightSpirit has a spirit attack the caster, to the end.
func (a *Act) FightSpirit(spirit *table.Combatant) {
	a.Add(a.rules.SpiritCombat(spirit, a.Caster, a.Source))
}
