package casting

import "lawspeaker/rules/table"

// numberCasting marks a spell on a building for all within, since each of a castle's resists dispelling by itself (p. 91).
func (w *work) numberCasting() {
	if w.Spell.Ward == 0 || w.Spell.Targets <= 1 {
		return
	}
	last := 0
	for _, bearer := range everyone(w.fight) {
		for _, effect := range *bearer.Effects() {
			last = max(last, effect.Magic.Serial)
		}
	}
	for _, bearer := range w.Affected {
		if effect := w.latestOn(bearer); effect != nil {
			effect.Magic.Serial = last + 1
		}
	}
}

// lowerCasting holds one such casting down for all within, until the episode ends.
func (w *work) lowerCasting(quarry table.Effect) {
	for _, bearer := range everyone(w.fight) {
		for _, effect := range borne(bearer) {
			if effect.Magic.Serial == quarry.Magic.Serial && effect.Magic.Caster == quarry.Magic.Caster {
				w.Account.Add(suppress(bearer, effect, table.Expiry{Episode: true}))
			}
		}
	}
}
