package table

import "slices"

// Aspects of being seen. Unlike one who is Hidden, their bearer is known to the players.
const (
	// Invisible cannot be seen until its effect ends.
	Invisible Aspect = "invisible"
	// Overlooked is Invisible that lapses while its bearer does something dramatic, and for a round after.
	Overlooked Aspect = "overlooked"
	// SeesInvisible pierces both. Its tags are the name of the effect and its kind of magic.
	SeesInvisible Aspect = "sees invisible"
)

// Flies moves its bearer through the air, at its amount in the game's measure of speed or, with none, at their usual speed.
const Flies Aspect = "flies"

func (e *Effect) conceals() bool {
	return slices.ContainsFunc(e.Modifiers, func(m Modifier) bool { return m.Aspect == Invisible || m.Aspect == Overlooked })
}

// Sees reports whether no effect keeps another from the combatant's sight.
func (c *Combatant) Sees(other *Combatant) bool {
	effects := *other.Effects()
	for at := range effects {
		effect := &effects[at]
		if !effect.conceals() || c == other || slices.Contains(effect.SeenBy, c.Name) {
			continue
		}
		lapsed := slices.ContainsFunc(effects, func(e Effect) bool { return e.Magic.Suppresses == effect.Name })
		if !lapsed && len(c.Sheet().Influences().BearingOn(SeesInvisible, effect.Name, effect.Magic.Kind)) == 0 {
			return false
		}
	}
	return true
}

// SeeThrough records that the combatant has pierced one of another's effects, for as long as it lasts.
func (c *Combatant) SeeThrough(other *Combatant, name string) {
	effects := *other.Effects()
	for at := range effects {
		if effect := &effects[at]; effect.Name == name && !slices.Contains(effect.SeenBy, c.Name) {
			effect.SeenBy = append(slices.Clip(effect.SeenBy), c.Name)
		}
	}
}

// DrawEyes follows a dramatic act: whatever has the combatant Overlooked lapses through the next round.
func (f *Fight) DrawEyes(who *Combatant) Account {
	if !slices.ContainsFunc(*who.Effects(), func(effect Effect) bool { return effect.conceals() }) {
		return nil
	}
	return who.Expose(Overlooked, f.Round+1)
}

// Expose has whatever conceals the combatant by an aspect lapse until a round is over.
func (c *Combatant) Expose(aspect Aspect, round int) (account Account) {
	for _, effect := range slices.Clone(*c.Effects()) {
		if !effect.Modifiers.Has(aspect) {
			continue
		}
		lapse := Effect{Name: effect.Name + " suppressed", Until: Expiry{Round: round}, Magic: Magic{Suppresses: effect.Name}}
		if c.Effects().Add(lapse) == nil {
			account.Figured(c, c.Name+" is in plain sight "+lapse.Until.String()+".", "")
		}
	}
	return account
}
