package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// assail resolves an attack that does no damage: a gaze, a howl or a song.
func (s *swing) assail(target *fighter) {
	assault, victims, attempt := *s.weapon.Assault, []*fighter{target}, s.attempt(target)
	if !s.builds(assault.Rounds) {
		return
	}
	if assault.FeedsOn != "" {
		s.feed(target, assault, attempt)
		return
	}
	if s.weapon.IsMissile() && target.sheet.Kind().Has(creatures.Ghostly) {
		// A howl or a gaze need not hit, so a ghost is no harder to reach (p. 137).
		attempt.Modifiers = table.Filter(attempt.Modifiers, func(m table.Modifier) bool { return m.Name != target.sheet.Species })
	}
	if assault.All {
		victims = s.hearers(target, assault)
	} else if assault.Self {
		victims = []*fighter{s.attacker}
	}
	opening := table.Step{Who: s.attacker.Combatant, Text: fmt.Sprintf("%s uses %s", s.attacker.Name, s.weapon.Name)}
	force := s.attacker.sureForce()
	if assault.Spell == "" && !assault.Sure {
		force = skills.Roll(attempt, s.dice("attack"))
		opening.Roll = &force
	}
	s.account = append(s.account, opening)
	for _, victim := range victims {
		if table.Ignores(s.source, victim.Combatant) {
			continue
		}
		source := s.dice(fmt.Sprint("assault", victim.ID))
		switch {
		case assault.Heard && victim.sheet.IsDeaf():
			s.account.Figured(victim.Combatant, victim.Name+" is unaffected", "deaf")
		case assault.Spell != "":
			s.castAssault(s.attacker, victim, assault, attempt, source)
		case !force.Succeeded():
		case assault.AtSight && !victim.meetsEyes(s.attacker):
			s.account.Figured(victim.Combatant, victim.Name+" is unaffected", "their eyes cannot meet")
		case assault.Boon:
			s.bestow(victim, assault)
		default:
			s.resist(s.attacker, victim, assault, force, source)
		}
	}
	// A ghost that keens stays to fight (p. 131).
	if assault.Final && !s.attacker.sheet.Kind().Has(creatures.Ghostly) {
		s.attacker.sheet.Down = true
		s.account = append(s.account, table.Step{Who: s.attacker.Combatant, Text: s.attacker.Name + " is gone", Outcome: true})
	}
}

// hearers lists those whom a wail reaches, enemies first.
func (s *swing) hearers(target *fighter, assault gear.Assault) []*fighter {
	wailer := s.attacker
	victims := s.where(func(f *fighter) bool { return f == target || (wailer.opposes(f) && !f.Hidden) })
	if assault.Friends {
		victims = append(victims, s.where(func(f *fighter) bool {
			isSummoner := slices.ContainsFunc(f.sheet.Spirits, func(spirit *sheet.Spirit) bool { return spirit.Name == wailer.Name })
			isInured := assault.Inures != "" && f.sheet.Species == wailer.sheet.Species
			return wailer.sidesWith(f) && f != wailer && f != target && !f.Hidden && !isInured && !isSummoner
		})...)
	}
	victims = slices.DeleteFunc(victims, func(f *fighter) bool {
		isBeyond := f != target && !wailer.reaches(f, s.weapon)
		return isBeyond || slices.Contains(f.sheet.Effects.Names(), assault.Inures)
	})
	if assault.Final {
		slices.SortStableFunc(victims, func(x, y *fighter) int { return wailer.Gap(x.Combatant) - wailer.Gap(y.Combatant) })
		victims = victims[:min(len(victims), wailer.sheet.Characteristics[table.Power])]
	}
	return victims
}

func (f *fighter) meetsEyes(other *fighter) bool {
	return f.beholds(other.Combatant) && other.beholds(f.Combatant)
}

func (f *fighter) sureForce() table.Roll {
	return table.Roll{Level: table.Success, Value: f.sheet.Characteristics[table.Power]}
}

// builds counts this round towards an assault that takes so many, and reports whether it now works. Outside a fight they pass at once.
func (s *swing) builds(rounds int) bool {
	f := s.attacker
	switch {
	case rounds <= 1 || s.Round == 0:
		return true
	case f.Round.Swings > 1:
		return false
	}
	f.KeptUp = (f.KeptUp + 1) % rounds
	if f.KeptUp > 0 {
		s.account.Figured(f.Combatant, fmt.Sprintf("%s uses %s: round %d of %d", f.Name, s.weapon.Name, f.KeptUp, rounds), "")
	}
	return f.KeptUp == 0
}

// castAssault resolves an assault that works as a spell.
func (a *arena) castAssault(from, victim *fighter, assault gear.Assault, attempt table.Attempt, source dice.Source) {
	spell, _ := spells.Shelf.Get(from.sheet.Homebrew, assault.Spell)
	act := casting.Act{
		Caster: from.Combatant, Spell: spell, Targets: []*table.Combatant{victim.Combatant},
		Ability: attempt.Ability, Modifiers: attempt.Modifiers, Backing: assault.Backing, Sure: assault.Sure,
		Innate: assault.Backing == 0 && !assault.Dispellable, Effect: assault.Force,
	}
	if assault.ByHitPoints {
		act.Effect = from.sheet.HitPoints
	}
	if assault.Sure {
		act.Ability = from.sheet.Ability(table.Power.Name())
	}
	if until, err := a.ParseDuration(assault.Lasts); err == nil {
		act.Until = &until
	}
	outcome, err := casting.Release(a.Fight, act, source)
	a.account.Add(outcome.Account)
	if err != nil {
		a.account.Say("%v", err)
	}
	if assault.AtSight {
		bindToSight(from, victim)
	}
	if assault.Inures != "" && slices.Contains(outcome.Resisted, victim.Combatant) {
		a.inflict(victim, table.Effect{Name: assault.Inures, Until: table.Expiry{Episode: true}})
	}
}
