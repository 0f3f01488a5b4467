package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// An arena is a fight being worked on.
type arena struct {
	*table.Fight
	rules    Rules
	fighters []*fighter

	source  dice.Source
	account table.Account
}

func (r Rules) arena(fight *table.Fight, source dice.Source) *arena {
	all := make([]fighter, len(fight.Combatants))
	a := &arena{Fight: fight, rules: r, source: source, fighters: make([]*fighter, len(all))}
	for at, combatant := range fight.Combatants {
		all[at] = *fighterOf(combatant)
		a.fighters[at] = &all[at]
	}
	return a
}

// byID tries the place that the id gives, which is right until someone leaves, before it searches.
func (a *arena) byID(id int) *fighter {
	if id > 0 && id <= len(a.fighters) && a.fighters[id-1].ID == id {
		return a.fighters[id-1]
	}
	for _, f := range a.fighters {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// of also serves for someone who is not in the fight.
func (a *arena) of(combatant *table.Combatant) *fighter {
	if f := a.byID(combatant.ID); f != nil {
		return f
	}
	return fighterOf(combatant)
}

func (a *arena) where(meets func(*fighter) bool) []*fighter {
	return slices.DeleteFunc(slices.Clone(a.fighters), func(f *fighter) bool { return !meets(f) })
}

// opposes and sidesWith are false of anyone who is down.
func (f *fighter) opposes(other *fighter) bool { return other.Side != f.Side && !other.sheet.Down }
func (f *fighter) sidesWith(other *fighter) bool {
	return other != f && other.Side == f.Side && !other.sheet.Down
}

// target is Fight.TargetOf, without its search if the declared target is still up.
func (a *arena) target(f *fighter) *fighter {
	if declared := a.byID(f.Order.Target); declared != nil && !declared.sheet.Down {
		return declared
	}
	if picked := a.TargetOf(f.Combatant); picked != nil {
		return a.of(picked)
	}
	return nil
}

// nearestFriend is the closest who is up: by paces, then rank, then place in the list.
func (a *arena) nearestFriend(f *fighter) *fighter {
	friends := a.where(f.sidesWith)
	if len(friends) == 0 {
		return f
	}
	apart := func(other *fighter) int {
		places := max(f.ID-other.ID, other.ID-f.ID)
		if other.Back != f.Back {
			places += a.Joined
		}
		return places
	}
	return slices.MinFunc(friends, func(x, y *fighter) int {
		return cmp.Or(f.Gap(x.Combatant)-f.Gap(y.Combatant), apart(x)-apart(y))
	})
}

// engagedWith lists the enemies whom a fighter is trading blows with this round, or is about to.
func (a *arena) engagedWith(f *fighter) []*fighter {
	return a.where(func(enemy *fighter) bool {
		closing := enemy.Order.Target == f.ID && enemy.Order.Action.Attacks() && !enemy.wielded().IsMissile()
		inMelee := closing || slices.Contains(f.Round.Melee, enemy.ID)
		return inMelee && f.opposes(enemy) && !enemy.Hidden && f.Gap(enemy.Combatant) <= table.MeleeGap
	})
}

// beside lists the friends who are up and in sight, in the same rank and place as a fighter.
func (a *arena) beside(f *fighter) []*fighter {
	return a.where(func(other *fighter) bool {
		return f.sidesWith(other) && !other.Hidden && other.Back == f.Back && f.Gap(other.Combatant) <= table.MeleeGap
	})
}
