package combat

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Outlook implements table.Combat.
func (r Rules) Outlook(fight *table.Fight, strike table.Strike) table.Outlook {
	attacker := fighterOf(strike.Attacker)
	outlook := table.Outlook{Struck: attacker.Round.Attacks}
	weapon, err := attacker.weapon(strike.Weapon)
	if err != nil {
		return outlook
	}
	outlook.Allowed = attacker.allowBlow(fight, strike, weapon) == nil
	// All that anyone can see of the defender is where they are, and how they stand.
	seen := fighterOf(&table.Combatant{Own: sheet.New(r.Homebrew), State: r.NewState(), Position: strike.Defender.Position})
	s := swing{Manner: strike.Manner, fight: fight, attacker: attacker, defender: seen, weapon: weapon}
	s.assault, s.exposure = attacker.findAssault(weapon, seen), exposureOf(strike.Defender)
	outlook.Attack = func(source dice.Source) table.Roll {
		s.source = source
		return s.rollAttack()
	}
	return outlook
}
