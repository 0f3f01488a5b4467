package casting

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// The price of coming back (p. 76).
const (
	exhaustion = -10
	// safeSkill is the highest that the first day does not touch. Each further day reaches 2 lower.
	safeSkill = 20
	// soulDeparts is the number of episodes that have ended once the end of the death's own is past.
	soulDeparts = 2
	// soulLingers is the time that can pass before the end of that episode is past.
	soulLingers = table.Hour
	// fullMoonEnds is the close of a month's fifteenth day.
	fullMoonEnds = 15 * table.Day
)

// resurrect needs the soul summoned, against its Power, once the episode of the death is past.
func (w *work) resurrect(m *mark) bool {
	s := sheet.Of(m.Combatant)
	if !w.given && banishedAgainst(s, m.attack.Value) {
		w.tell(m.Combatant, "stays dead: the roll does not beat Banish Soul's.")
		return false
	}
	var delay table.GameTime
	if s.Death != nil {
		delay = w.fight.Now - s.Death.At
	}
	departed := delay >= soulLingers || (s.Death != nil && s.Death.Episodes >= soulDeparts)
	if departed && !w.given && !w.summons(m) {
		return false
	}
	revival, err := health.Revive(w.fight, m.Combatant)
	w.Account.Add(revival)
	if err != nil {
		w.Account.Say("%v", err)
		return false
	}
	s.Effects.Remove(isBanishment)
	for _, name := range s.SkillNames() {
		if left := faded(s.Skills[name], int(delay/table.Day)); left < s.Skills[name] {
			w.Account.Figured(m.Combatant, "", fmt.Sprintf("%s %d → %d", name, s.Skills[name], left))
			s.Skills[name] = left
		}
	}
	w.weaken(m.Combatant, w.fight.Now+table.Week, "")
	return true
}

// weaken leaves an effect of a group, which a cure may lift.
func (w *work) weaken(who *table.Combatant, until table.GameTime, group string) {
	weary := table.Effect{
		Name: "Back from the dead", Group: group, Until: table.Expiry{Time: until},
		Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: exhaustion, On: []string{"skill"}}},
	}
	if group == "" {
		// Endurance knows it by this name (pp. 63, 76).
		weary.Modifiers[0].Name = "exhausted by death"
	}
	if until > w.fight.Now && w.add(who, weary) {
		w.tell(who, "is at %d on all skills %s.", exhaustion, weary.Until)
	}
}

// rise brings back a bearer of Rebirth at the sunrise after the full moon (p. 77).
func rise(fight *table.Fight, who *table.Combatant, _ table.GameTime, _ dice.Source) table.Account {
	s := sheet.Of(who)
	if !s.Lifeless() && s.Condition != sheet.Dying {
		s.Effects.Remove(isBanishment)
	}
	rebirth, _ := castingRoll(s.Effects, spells.Rebirth)
	if s.Death == nil || !s.Modifiers().Has(spells.Rebirth) || banishedAgainst(s, rebirth) {
		return nil
	}
	died := s.Death.At
	dawn := (died+table.Month-fullMoonEnds)/table.Month*table.Month + fullMoonEnds
	if fight.Now < dawn {
		return nil
	}
	w := &work{fight: fight}
	// Someone with a Death is lifeless, which is all that Revive asks.
	w.Account, _ = health.Revive(fight, who)
	s.Down = false
	s.Effects.Remove(isBanishment)
	w.ended(who, s.Effects.Remove(func(effect table.Effect) bool { return effect.Modifiers.Has(spells.Rebirth) }))
	w.Account.AskGM("%s stays dead after all if it was old age or suicide, or if anything but fire ruined the body.", who.Name)
	if dawn-died > table.Day {
		w.weaken(who, dawn+table.Month, "reborn")
	}
	return w.Account
}

func (w *work) summons(m *mark) bool {
	call := w.attempt(sheet.Of(w.Caster).Ability("Summoning"), nil)
	w.Account.Rolled(w.Caster, call)
	if call.Succeeded() {
		soul := w.attempt(table.Ability{Name: table.Power.Name(), Level: sheet.Of(m.Combatant).Characteristics[table.Power]}, nil)
		w.Account.Rolled(m.Combatant, soul)
		if call.Beats(soul) {
			return true
		}
	}
	w.tell(m.Combatant, "does not answer the summons.")
	return false
}

// faded is what is left of a skill after so many days of death.
func faded(level, days int) int {
	for day := 1; day <= days && level > 0; day++ {
		spared := max(0, safeSkill+2-level) / 2
		level = max(0, level-max(0, day-spared))
	}
	return level
}
