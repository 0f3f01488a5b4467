package combat

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Strain is so many metres of MV, each of which tells on the next roll against fatigue if it is used.
const Strain table.Aspect = "strain"

const (
	perMetre = -5
	winded   = "winded"
	// Ranged is the tag of a dodge by someone who shoots, or of a missile.
	Ranged = "ranged"
)

// strain notes the metres of magical speed that a walker has used to cover some paces.
func (w walker) strain(fight *table.Fight, paces int) {
	lent := w.sheet.Effects.BearingOn(Strain).Sum(Strain)
	used := min(lent, min(paces, w.stride)-(w.stride-lent))
	if used <= 0 {
		return
	}
	penalty := used * perMetre
	if old := table.First(w.sheet.Effects, func(effect table.Effect) bool { return effect.Name == winded }); old != nil {
		penalty = min(penalty, old.Modifiers.Sum(table.OnSkill))
	}
	// Someone who bears all the effects that a sheet can hold is spared this one.
	_ = w.sheet.Effects.Add(table.Effect{
		Name: winded, EndsOn: []string{core.Tiring}, Until: table.Expiry{Time: fight.Now + table.Hour},
		Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: penalty, On: []string{core.Tiring}}},
	})
}

// Stance spares whoever holds a missile weapon what a spell does to a dodge in melee.
func Stance(who *table.Combatant) []string {
	if f := fighterOf(who); len(f.sheet.Effects) > 0 {
		if held, _ := f.weaponOr(f.gripped()); held.Missile {
			return []string{Ranged}
		}
	}
	return nil
}

func (f fighter) dodgeTags() []string { return append([]string{core.Dodging}, Stance(f.Combatant)...) }
