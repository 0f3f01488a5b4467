package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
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
		case assault.Spell != "":
			s.castAssault(s.attacker, victim, assault, attempt, source)
		case !force.Succeeded():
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
			return wailer.sidesWith(f) && f != target && !f.Hidden && f.sheet.Species != wailer.sheet.Species && !isSummoner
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

// resist has a victim withstand an assault, or suffer all that it brings.
func (a *arena) resist(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) {
	if victim.isProofAgainst(assault) {
		a.account.Figured(victim.Combatant, victim.Name+" is unaffected.", "")
		return
	}
	if assault.Force > 0 {
		force = table.Roll{Level: table.Success, Value: assault.Force}
	}
	effect := assault.Inflicts
	effect.Until = a.endOf(assault)
	if effect.Modifiers.Has(spells.Flees) {
		effect.Magic.Caster = by.Name
	}
	assault.Inflicts = effect
	if !a.withstands(by, victim, assault, force, source) && assault.Worse.Name != "" {
		worse := gear.Assault{Against: assault.Against, Unopposed: true, Inflicts: assault.Worse}
		worse.Inflicts.Until = table.Expiry{Round: max(1, a.Round)}
		a.withstands(by, victim, worse, force, source)
	}
	if assault.Disease != "" {
		health.Diseases.Pass(by.sheet.Homebrew, victim.sheet.Homebrew, assault.Disease)
		a.account.Add(health.Expose(a.Fight, victim.Combatant, assault.Disease, table.Day))
	}
}

// endOf is the episode's, for data that names no readable duration.
func (a *arena) endOf(assault gear.Assault) table.Expiry {
	until, err := a.ParseDuration(assault.Lasts)
	if err != nil {
		return table.Expiry{Episode: true}
	}
	return until
}

func (f *fighter) isProofAgainst(assault gear.Assault) bool {
	kind := f.sheet.Kind()
	isLifeless := slices.ContainsFunc([]creatures.Trait{creatures.Undead, creatures.Spirit, creatures.Elemental}, kind.Has)
	return (assault.Mental && kind.Has(creatures.Mindless)) || (assault.Humans && f.sheet.Species != "") || (assault.Living && isLifeless)
}

// rollAgainst is a victim's roll. One of Power in a contest has all that helps against a spell (p. 145).
func (a *arena) rollAgainst(by, victim *fighter, assault gear.Assault, source dice.Source) (table.Roll, table.Step) {
	step, plane := table.Step{Who: victim.Combatant}, *a.Fight
	plane.Difficulty = difficultyBetween(a.Difficulty, by, victim)
	if assault.Against == table.Power && !assault.Sure && !assault.Unopposed && assault.Modifier == 0 {
		roll, told := casting.Resist(&plane, victim.Combatant, assault.Mental, source)
		a.account.Add(told)
		return roll, step
	}
	var tags []string
	if assault.Mental {
		tags = []string{casting.ResistTag, casting.MindTag}
	}
	attempt := table.Attempt{
		Ability:   victim.sheet.Ability(assault.Against.Name(), tags...),
		Modifiers: table.Modifiers{}.With(table.OnSkill, "", assault.Modifier), Difficulty: plane.Difficulty,
	}
	rule := skills.Roll
	if assault.Flat {
		rule = rollFlat
	}
	roll := rule(attempt, source)
	step.Roll = &roll
	return roll, step
}

// rollFlat knows no fumble and no critical, and a 1 succeeds.
func rollFlat(attempt table.Attempt, source dice.Source) table.Roll {
	roll := attempt.Begin()
	roll.Value = source.Roll(20)
	roll.Faces = []int{roll.Value}
	if roll.Value <= roll.Effective {
		roll.Level = table.Success
	}
	return roll
}

func (a *arena) withstands(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) bool {
	roll, step := a.rollAgainst(by, victim, assault, source)
	withstood := !force.Beats(roll)
	if assault.Unopposed {
		withstood = roll.Succeeded()
	} else if assault.Sure {
		withstood = roll.Beats(force)
	}
	step.Text, step.Outcome = victim.Name+" withstands it", !withstood
	effect := assault.Inflicts
	switch {
	case withstood:
	case assault.Drops && victim.sheet.SpendLife():
		step.Text = victim.Name + " is struck down, and rises again"
	case assault.Drops:
		victim.sheet.Drop(0)
		step.Text = victim.Name + " is down"
	default:
		a.inflict(victim, effect)
		step.Text = fmt.Sprintf("%s: %s, %s", victim.Name, effect.Name, effect.Until)
	}
	a.account = append(a.account, step)
	if !withstood && effect.Note != "" {
		a.account.Say("%s", effect.Note)
	}
	return withstood
}
