package table

import "lawspeaker/rules/refusal"

// Aspects that bend their bearer's will. The first two are towards the effect's Magic.Caster.
const (
	// Obeys does nothing unbidden, and never attacks the caster's side.
	Obeys Aspect = "obeys"
	// Charmed fights as they please, but never attacks the caster.
	Charmed Aspect = "charmed"
	// Amok attacks whoever is nearest, friend or foe.
	Amok Aspect = "amok"
)

// swayedBy returns the latest effect that gives the combatant one of those aspects, or nil.
func (c *Combatant) swayedBy(aspect Aspect) (latest *Effect) {
	effects := *c.Effects()
	for at := range effects {
		for place := range effects[at].Modifiers {
			if effects[at].Modifiers[place].Aspect == aspect {
				latest = &effects[at]
			}
		}
	}
	return latest
}

// IsCommanded reports whether the combatant obeys another, who need not be present.
func (c *Combatant) IsCommanded() bool { return c.swayedBy(Obeys) != nil }

// RunsAmok reports whether the combatant attacks whoever is nearest.
func (c *Combatant) RunsAmok() bool { return c.swayedBy(Amok) != nil }

// MasterOf returns the one in the fight whom a combatant obeys, or nil.
func (f *Fight) MasterOf(who *Combatant) *Combatant {
	command := who.swayedBy(Obeys)
	if command == nil {
		return nil
	}
	return FirstAmong(f.Combatants, func(c *Combatant) bool { return c != who && c.Name == command.Magic.Caster })
}

// Submit drops whatever a combatant was about, if they now obey or run amok. A rule calls it after it has added an effect.
func (c *Combatant) Submit(to Effect) {
	if to.Modifiers.Has(Obeys) || to.Modifiers.Has(Amok) {
		c.Order, c.Casting, c.Engaging, c.Picked = Order{Action: Defend, Assumed: true}, nil, 0, 0
	}
}

// CheckLoyalty refuses an attack on someone whom a command or a charm puts out of bounds.
func (f *Fight) CheckLoyalty(attacker, target *Combatant) error {
	if master := f.MasterOf(attacker); master != nil && master.Side == target.Side && master.Side != attacker.Side {
		return refusal.Newf("%s obeys %s, and will not attack %s.", attacker.Name, master.Name, target.Name)
	}
	if attacker.isCharmedBy(target) {
		return refusal.Newf("%s is under %s's spell, and will not attack them.", attacker.Name, target.Name)
	}
	return nil
}

func (c *Combatant) isCharmedBy(other *Combatant) bool {
	charm := c.swayedBy(Charmed)
	return charm != nil && charm.Magic.Caster == other.Name
}

// isLeftAlone is true of an enemy whom the rules do not pick: one who has charmed the attacker, obeys the attacker's side,
// or is overlooked.
func (f *Fight) isLeftAlone(attacker, enemy *Combatant) bool {
	master := f.MasterOf(enemy)
	return (master != nil && master.Side == attacker.Side) || attacker.isCharmedBy(enemy) || attacker.Overlooks(enemy)
}

// NearestTo is whoever of any side is up and nearest. Of several, it is the one already attacked, and then the first to have joined.
func (f *Fight) NearestTo(who *Combatant) (nearest *Combatant) {
	for _, other := range f.Combatants {
		if other == who || other.Hidden || !other.InPlay() {
			continue
		}
		if nearest == nil || who.Gap(other) < who.Gap(nearest) || (who.Gap(other) == who.Gap(nearest) && other.ID == who.Order.Target) {
			nearest = other
		}
	}
	return nearest
}
