package casting_test

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// rolls checks the effective skill and the value of a roll. A failure has the value 0 here.
func rolls(who role, skill string, shown faces, effective, value int, tags ...string) step {
	return func(s *stage) {
		s.draws(shown, func(source dice.Source) {
			roll := skills.Roll(table.Attempt{Ability: sheet.Of(who(s)).Ability(skill, tags...)}, source)
			s.expect("effective "+skill, roll.Effective, effective)
			s.expect("the value of "+skill, valueOf(&roll), value)
		})
	}
}

func valueOf(roll *table.Roll) int {
	if roll == nil || !roll.Succeeded() {
		return 0
	}
	return roll.Value
}

// despite checks Ann's effective skill in a situation.
func despite(skill, situation string, penalty, effective int) step {
	return func(s *stage) {
		attempt := table.Attempt{
			Ability: sheet.Of(s.ann).Ability(skill), Modifiers: table.Modifiers{}.With(table.OnSkill, situation, penalty),
		}
		s.expect(skill+" with "+situation, attempt.Begin().Effective, effective)
	}
}

// A result is a blow in figures: the values of its rolls, what got through, and whether that dropped the defender.
type result struct {
	attack, parry, through int
	down                   bool
}

// strikes has one of the two attack the other. The dice are the attack, the parry, the damage and the die to stay up.
func strikes(who role, weapon string, shown faces, want result) step {
	return func(s *stage) {
		strike := table.Strike{Attacker: who(s), Defender: s.bob, Manner: table.Manner{Weapon: weapon}, Free: true}
		if strike.Attacker == s.bob {
			strike.Defender = s.ann
		}
		s.draws(shown, func(source dice.Source) {
			account, err := s.game.Attack(s.fight, strike, source)
			s.must(err)
			blow := account[slices.IndexFunc(account, func(step table.Step) bool { return step.Blow != nil })].Blow
			got := result{attack: valueOf(blow.Attack), parry: valueOf(blow.Parry), through: blow.Through, down: blow.Incapacitated}
			if got != want {
				s.Errorf("%s on %v gives %+v, want %+v", weapon, shown, got, want)
			}
		})
	}
}

// hits checks what got through of each of the last spell's hits.
func hits(want ...int) step {
	return func(s *stage) {
		var got []int
		for _, step := range s.last.Account {
			if step.Blow != nil && step.Blow.Hit {
				got = append(got, step.Blow.Through)
			}
		}
		if !slices.Equal(got, want) {
			s.Errorf("%v got through, want %v", got, want)
		}
	}
}

// has checks the sum of an aspect that another chapter reads.
func has(who role, aspect table.Aspect, want int, tags ...string) step {
	return func(s *stage) {
		modifiers := sheet.Of(who(s)).Modifiers(tags...)
		s.expect(string(aspect), modifiers.Sum(aspect), want)
		if !modifiers.Has(aspect) {
			s.Errorf("%s has no %s on %v", who(s).Name, aspect, tags)
		}
	}
}

// bears checks the names of all of someone's effects.
func bears(who role, want ...string) step {
	return func(s *stage) {
		if got := who(s).Effects().Names(); !slices.Equal(got, want) {
			s.Errorf("%s bears %q, want %q", who(s).Name, got, want)
		}
	}
}

// barred checks which deeds someone is forbidden.
func barred(who role, want ...string) step {
	return func(s *stage) {
		got := slices.DeleteFunc(slices.Clone(everything),
			func(deed string) bool { return !sheet.Of(who(s)).Modifiers(deed).Has(table.Forbid) })
		if !slices.Equal(got, want) {
			s.Errorf("%s is forbidden %q, want %q", who(s).Name, got, want)
		}
	}
}

var everything = []string{"attack", "missile", "cast", "parry", "move"}

func holds(who role, claim string, test func(*sheet.Sheet) bool) step {
	return func(s *stage) {
		if !test(sheet.Of(who(s))) {
			s.Errorf("%s: it is not so that %s", who(s).Name, claim)
		}
	}
}

func isDown(who role, down bool) step {
	return holds(who, "they are as up or down as expected", func(own *sheet.Sheet) bool { return own.Down == down })
}

func is(who role, condition sheet.Condition) step {
	return holds(who, "they are "+string(condition), func(own *sheet.Sheet) bool { return own.Condition == condition })
}

func magicPoints(who role, want int) step {
	return func(s *stage) { s.expect("magic points", sheet.Of(who(s)).MagicPoints(), want) }
}
