package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// swordDrawn marks a champion who has loosed the episode's volley (p. 61).
const swordDrawn = "Sword drawn"

// loadVolley makes the plan one casting for each target, if it is a champion's volley.
func (p *plan) loadVolley() error {
	if !p.Spell.Volley || len(p.Targets) <= 1 || !p.sheet.Holds("", sheet.Champion) {
		return nil
	}
	if slices.Contains(p.sheet.Effects.Names(), swordDrawn) {
		return refusal.Newf("%s has cast several at once in this episode already. Name one target.", p.Caster.Name)
	}
	p.shots = len(p.Targets)
	return nil
}

// loose rolls and pays for each casting of a volley by itself. The best roll stands for all.
func (p *plan) loose(source dice.Source) (all table.Cast, err error) {
	for at, target := range p.Targets {
		shot := *p
		shot.Targets, shot.shots = []*table.Combatant{target}, 0
		cast, err := shot.cast(source)
		if err != nil {
			return all, err
		}
		if at == 0 || cast.Roll.Compare(all.Roll) > 0 {
			all.Roll = cast.Roll
		}
		all.Account.Add(cast.Account)
		all.Affected = append(all.Affected, cast.Affected...)
		all.Resisted = append(all.Resisted, cast.Resisted...)
		all.Cost += cast.Cost
	}
	return all, p.sheet.Effects.Add(table.Effect{Name: swordDrawn, Until: table.Expiry{Episode: true}})
}
