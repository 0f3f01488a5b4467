package combat

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// Outlook implements table.Combat.
func (r Rules) Outlook(fight *table.Fight, strike table.Strike) table.Outlook {
	a := r.arena(fight, nil)
	attacker := a.of(strike.Attacker)
	outlook := table.Outlook{Struck: attacker.Round.Attacks}
	weapon, err := attacker.weapon(strike.Weapon)
	if err != nil {
		return outlook
	}
	outlook.Allowed = a.allow(strike, weapon) == nil
	if weapon.Die > 0 {
		// All that anyone can see of the defender is where they are.
		seen := &table.Combatant{
			Own: sheet.New(r.Homebrew), State: r.NewState(), Position: strike.Defender.Position, Mount: strike.Defender.Mount,
		}
		s := &swing{arena: a, Manner: strike.Manner, attacker: attacker, weapon: weapon}
		attempt := s.attempt(fighterOf(seen))
		outlook.Attack = func(source dice.Source) table.Roll { return skills.Roll(attempt, source) }
	}
	return outlook
}
