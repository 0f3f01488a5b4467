package combat

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/health"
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
	if assault.All {
		// Whoever has once heard a wail has nothing more to fear from it (p. 131).
		victims = s.where(func(f *fighter) bool {
			reached := f == target || (s.attacker.opposes(f) && !f.Hidden)
			return reached && f.faces(s.attacker)
		})
	}
	if assault.Final {
		slices.SortStableFunc(victims, func(x, y *fighter) int { return s.attacker.Gap(x.Combatant) - s.attacker.Gap(y.Combatant) })
		victims = victims[:min(len(victims), s.attacker.sheet.Characteristics[table.Power])]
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
		if assault.Spell != "" {
			s.castAssault(s.attacker, victim, assault, attempt, source)
		} else if force.Succeeded() {
			s.resist(s.attacker, victim, assault, force, source)
		}
	}
	if assault.Final {
		s.attacker.sheet.Down = true
		s.account = append(s.account, table.Step{Who: s.attacker.Combatant, Text: s.attacker.Name + " is gone", Outcome: true})
	}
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
		Ability: attempt.Ability, Modifiers: attempt.Modifiers, Innate: assault.Backing == 0, Backing: assault.Backing, Sure: assault.Sure,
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
}

// faces records that the fighter has met another's terror, and reports whether it is for the first time.
func (f *fighter) faces(other *fighter) bool {
	first := !slices.Contains(f.Faced, other.ID)
	if first {
		f.Faced = append(f.Faced, other.ID)
	}
	return first
}

// meetAuras has two who close for the first time each resist whatever surrounds the other.
func (a *arena) meetAuras(one, other *fighter) {
	for _, pair := range [][2]*fighter{{one, other}, {other, one}} {
		victim, bearer := pair[0], pair[1]
		aura := bearer.sheet.Kind().Aura
		for _, feature := range bearer.sheet.DemonicFeatures() {
			aura = cmp.Or(aura, feature.Aura)
		}
		if aura == nil || victim.unable() != "" || victim.sheet.Kind().Has(creatures.Undead) || bearer.sheet.Down || !victim.faces(bearer) {
			continue
		}
		source := table.DiceFor(a.source, fmt.Sprint(bearer.ID, ">", victim.ID), "aura")
		attempt := table.Attempt{Ability: bearer.sheet.Ability(table.Power.Name()), Difficulty: a.Difficulty}
		if aura.Spell != "" {
			a.castAssault(bearer, victim, *aura, attempt, source)
			continue
		}
		force := bearer.sureForce()
		if !aura.Unopposed && !aura.Sure {
			force = skills.Roll(attempt, source)
			a.account = append(a.account, table.Step{Who: bearer.Combatant, Text: bearer.Name + " looms over " + victim.Name, Roll: &force})
		}
		if force.Succeeded() {
			a.resist(bearer, victim, *aura, force, source)
		}
	}
}

// resist has a victim withstand an assault, or suffer all that it brings.
func (a *arena) resist(by, victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) {
	if (assault.Mental && victim.sheet.Kind().Has(creatures.Mindless)) || a.withstands(victim, assault, force, source) {
		return
	}
	if assault.Worse.Name != "" {
		worse := gear.Assault{Against: assault.Against, Unopposed: true, Inflicts: assault.Worse, Lasts: assault.Lasts}
		a.withstands(victim, worse, force, source)
	}
	if assault.Disease != "" {
		health.Diseases.Pass(by.sheet.Homebrew, victim.sheet.Homebrew, assault.Disease)
		a.account.Add(health.Expose(a.Fight, victim.Combatant, assault.Disease, table.Day))
	}
}

func (a *arena) withstands(victim *fighter, assault gear.Assault, force table.Roll, source dice.Source) bool {
	var tags []string
	if assault.Mental {
		tags = []string{"resist", "mind"}
	}
	roll := skills.Roll(table.Attempt{
		Ability:   victim.sheet.Ability(assault.Against.Name(), tags...),
		Modifiers: table.Modifiers{}.With(table.OnSkill, "", assault.Modifier), Difficulty: a.Difficulty,
	}, source)
	withstood := !force.Beats(roll)
	if assault.Unopposed {
		withstood = roll.Succeeded()
	} else if assault.Sure {
		withstood = roll.Beats(force)
	}
	step := table.Step{Who: victim.Combatant, Text: victim.Name + " withstands it", Roll: &roll, Outcome: !withstood}
	switch {
	case withstood:
	case assault.Drops:
		victim.sheet.Drop(0)
		step.Text = victim.Name + " is down"
	default:
		effect := assault.Inflicts
		// Data that names no readable duration lasts the episode.
		var err error
		effect.Until, err = a.ParseDuration(assault.Lasts)
		if err != nil {
			effect.Until.Episode = true
		}
		a.inflict(victim, effect)
		step.Text = fmt.Sprintf("%s: %s, %s", victim.Name, effect.Name, effect.Until)
	}
	a.account = append(a.account, step)
	return withstood
}
