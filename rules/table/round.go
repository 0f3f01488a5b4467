package table

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
)

// MeleeGap is how far apart those in melee can stand.
const MeleeGap = 1

// Stage names the present part of the round: "melee phase", or one that is counted, as "strike rank 7".
func (f *Fight) Stage() string {
	if strings.ContainsAny(f.Phase, "0123456789") {
		return f.Phase
	}
	return f.Phase + " phase"
}

// OpenRound begins the next round, and ends the effects that lasted through this one.
func (f *Fight) OpenRound() (account Account) {
	ended := f.Round
	f.Round, f.Phase = ended+1, DeclarePhase
	for _, each := range f.Combatants {
		each.Ready = false
		account.Ends(each, each.Effects().EndRound(ended))
	}
	return account
}

// LastsRounds reports whether an effect's duration is counted in the rounds of a fight.
func (e Effect) LastsRounds() bool { return e.Until.Round > 0 }

// EndRound removes the effects that lasted through a round, and returns their names.
func (e *Effects) EndRound(round int) []string {
	return e.Remove(func(effect Effect) bool { return effect.LastsRounds() && effect.Until.Round <= round })
}

// Ends tells that some of a combatant's effects are over.
func (a *Account) Ends(who *Combatant, effects []string) {
	for _, name := range effects {
		a.Figured(who, who.Name+": "+who.Shown(name)+" ends.", "")
	}
}

// Shown is the name of an effect as everyone may hear it. The size of a foe's spell is one of their figures.
func (c *Combatant) Shown(effect string) string {
	if c.Side == Party {
		return effect
	}
	return withoutSize(effect)
}

func withoutSize(spell string) string { return strings.TrimRight(spell, " 0123456789") }

// Corrected returns a strike as the GM has since said that it should have been.
func (f *Fight) Corrected(key string, strike Strike) Strike {
	correction := f.Corrections[key]
	if target := f.Combatant(correction.Target); target != nil {
		strike.Defender = target
	}
	if correction.Modifiers != nil {
		strike.Modifiers = *correction.Modifiers
	}
	return strike
}

// IsScreened reports whether someone stands behind a front rank that is fit to fight and in sight.
func (f *Fight) IsScreened(who *Combatant) bool {
	return who.Back && slices.ContainsFunc(f.Combatants, func(c *Combatant) bool {
		return c.Side == who.Side && !c.Back && !c.Hidden && c.Morale == "" && c.CanFight()
	})
}

// CheckRank keeps melee off the back rank while the front holds, in a strict campaign.
func (f *Fight) CheckRank(target *Combatant, missile bool) error {
	if f.Settings.Strict && !missile && f.IsScreened(target) {
		return refusal.Newf("This campaign is strict: %s stands behind the front rank, out of reach of melee.", target.Name)
	}
	return nil
}

// TargetOf is the declared one while they are up. After that the attacker picks another, and keeps to them: one who can
// fight and be seen, in the front rank, the nearest, the least pressed, and their own attacker. It is nil if no enemy is in sight.
func (f *Fight) TargetOf(attacker *Combatant) (best *Combatant) {
	declared := f.Combatant(attacker.Order.Target)
	if declared != nil && !declared.Down() && f.CheckLoyalty(attacker, declared) == nil &&
		(attacker.Picked != declared.ID || !attacker.Overlooks(declared)) {
		return declared
	}
	if attacker.IsCommanded() {
		return nil
	}
	var bestMerits [5]int
	for _, enemy := range f.Combatants {
		if enemy.Side == attacker.Side || enemy.Hidden || enemy.HasQuit() {
			continue
		}
		gap := max(MeleeGap, attacker.Gap(enemy))
		merits := [...]int{0, worse(enemy.Back), gap, f.attackersOf(enemy), worse(enemy.Order.Target != attacker.ID)}
		isBest := func() bool { return best == nil || slices.Compare(merits[:], bestMerits[:]) < 0 }
		// Only one who could be chosen has their sheet consulted.
		if !isBest() || enemy.Down() || enemy.isBodiless() || f.isLeftAlone(attacker, enemy) {
			continue
		}
		merits[0] = worse(enemy.State.Unable(enemy) != "" || !attacker.Sees(enemy) || attacker.Spares(enemy))
		if isBest() {
			best, bestMerits = enemy, merits
		}
	}
	if best != nil {
		attacker.Order.Target, attacker.Picked = best.ID, best.ID
	}
	return best
}

// Spares reports whether the combatant holds another to be inviolate.
func (c *Combatant) Spares(other *Combatant) bool {
	inviolate := other.Sheet().SheetFeatures().Inviolate
	return inviolate != nil && inviolate(other.Sheet(), c.Sheet())
}

// Overlooks reports whether the combatant takes no notice of another.
func (c *Combatant) Overlooks(other *Combatant) bool {
	unnoticed := other.Sheet().SheetFeatures().Unnoticed
	return unnoticed != nil && unnoticed(other.Sheet(), c.Sheet())
}

func (c *Combatant) isBodiless() bool {
	bodiless := c.Sheet().SheetFeatures().Bodiless
	return bodiless != nil && bodiless(c.Sheet())
}

func (f *Fight) attackersOf(target *Combatant) (count int) {
	for _, each := range f.Combatants {
		if each.Order.Target == target.ID && each.Order.Action.Attacks() && !each.Down() {
			count++
		}
	}
	return count
}

func worse(is bool) int {
	if is {
		return 1
	}
	return 0
}
