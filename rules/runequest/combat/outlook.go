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
	outlook.Allowed = attacker.allowBlow(fight, strike.Defender, weapon) == nil
	// All that anyone can see of the defender is where they are.
	seen := fighterOf(&table.Combatant{Own: sheet.New(r.Homebrew), State: r.NewState(), Position: strike.Defender.Position})
	s := swing{Manner: strike.Manner, fight: fight, attacker: attacker, defender: seen, weapon: weapon}
	s.assault = attacker.findAssault(weapon, seen)
	outlook.Attack = func(source dice.Source) table.Roll {
		s.source = source
		return s.rollAttack()
	}
	return outlook
}
