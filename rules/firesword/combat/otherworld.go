package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// isApart reports whether one of the two has gone to the spirit plane, and the other has no part in it (pp. 134, 138).
func (f *fighter) isApart(other *fighter) bool {
	return (f.bears(creatures.Astral) && !other.sheet.MeetsSpirits()) || (other.bears(creatures.Astral) && !f.sheet.MeetsSpirits())
}

// bindToSight makes what a ghost has just left on a victim last only while it is seen (p. 136).
func bindToSight(ghost, victim *fighter) {
	for at, effect := range victim.sheet.Effects {
		if effect.Magic.Caster == ghost.Name {
			victim.sheet.Effects[at].Modifiers = append(slices.Clip(effect.Modifiers), table.Modifier{Aspect: creatures.WhileSeen})
		}
	}
}

func (f *fighter) beholds(other *table.Combatant) bool {
	return casting.Sees(f.Combatant, other) && !casting.IsBlind(f.Combatant)
}

// release ends the fears whose cause the fighter can no longer see (p. 136), and the grip of one who is down or gone (p. 137).
func (a *arena) release(f *fighter) []string {
	if !f.bears(creatures.WhileSeen) && !f.bears(aspects.Held) {
		return nil
	}
	return f.Effects().Remove(func(effect table.Effect) bool {
		cause := table.FirstAmong(a.Combatants, func(c *table.Combatant) bool { return c.Name == effect.Magic.Caster })
		isGone := cause == nil || cause.Down()
		if effect.Modifiers.Has(creatures.WhileSeen) {
			return isGone || cause.Hidden || !f.beholds(cause)
		}
		return isGone && effect.Magic.Caster != "" && effect.Modifiers.Has(aspects.Held)
	})
}

// settleSongs puts a song of the last round beyond dispelling (p. 145).
func (f *fighter) settleSongs() {
	for at := range f.sheet.Effects {
		if effect := &f.sheet.Effects[at]; effect.Modifiers.Has(creatures.Lured) {
			effect.Magic = table.Magic{}
		}
	}
}

// followSong is what comes of a song as the episode ends. Only the GM knows whether there is water (p. 145).
func followSong(who *table.Combatant) (account table.Account) {
	lured := who.Effects().Remove(func(effect table.Effect) bool { return effect.Modifiers.Has(creatures.Lured) })
	if len(lured) > 0 && !who.Down() {
		account.Announce("%s follows the undine's song", who.Name)
		account.AskGM("By a lake, a river or the sea they dive, and drown unless she gives them breath: "+
			"/heal condition character:%s condition:dead. Elsewhere: /heal disease character:%[1]s disease:Despair", who.Name)
	}
	return account
}

// bestow is an assault that nobody resists, since it is a help. An elemental helps one for each so many points that made it (p. 144).
func (s *swing) bestow(target *fighter, assault gear.Assault) {
	giver, gift := s.attacker, assault.Inflicts
	if assault.HitPointsEach > 0 {
		isGift := func(effect table.Effect) bool { return effect.Name == gift.Name && effect.Magic.Caster == giver.Name }
		helped := s.where(func(f *fighter) bool { return f != target && slices.ContainsFunc(f.sheet.Effects, isGift) })
		if most := (giver.sheet.HitPoints + giver.sheet.HitPointsLost) / assault.HitPointsEach; len(helped) >= most {
			s.account.Say("%s can do that for no more than %d.", giver.Name, most)
			return
		}
	}
	gift.Magic.Caster, gift.Until = giver.Name, s.endOf(assault)
	s.inflict(target, gift)
	s.account.Figured(target.Combatant, fmt.Sprintf("%s: %s, %s", target.Name, gift.Name, gift.Until), gift.Note)
}

// feed has a blood-drinker try to stop before a willing victim drops (pp. 139, 145).
func (s *swing) feed(victim *fighter, assault gear.Assault, attempt table.Attempt) {
	if !slices.Contains(victim.sheet.Effects.Names(), assault.FeedsOn) {
		s.account.Say("%s is not %s, and gives no blood.", victim.Name, assault.FeedsOn)
		return
	}
	roll := skills.Roll(attempt, s.dice("attack"))
	text := s.attacker.Name + " drinks from " + victim.Name + ", and stops in time"
	switch {
	case roll.Succeeded():
	case victim.sheet.SpendLife():
		text = s.attacker.Name + " cannot stop drinking, and " + victim.Name + " falls and rises again"
	default:
		victim.sheet.Drop(0)
		text = s.attacker.Name + " cannot stop drinking, and " + victim.Name + " is down"
	}
	s.account = append(s.account, table.Step{Who: s.attacker.Combatant, Text: text, Roll: &roll, Outcome: true})
}
