package table

import (
	"lawspeaker/rules/refusal"
)

// OutOfPlay keeps its bearer from their player while it lasts.
const OutOfPlay Aspect = "out of play"

// TakeOutOfPlay lays someone aside, for a reason such as "Mending". They can do nothing until that ends, or the GM removes it.
func TakeOutOfPlay(who *Combatant, reason string, until Expiry) (account Account) {
	for _, earlier := range *who.Effects() {
		// A second absence never shortens the first.
		if earlier.Name == reason {
			until.Sessions, until.Time = max(until.Sessions, earlier.Until.Sessions), max(until.Time, earlier.Until.Time)
		}
	}
	absence := Effect{Name: reason, Until: until, Modifiers: Modifiers{{Aspect: OutOfPlay}, {Aspect: Forbid}}}
	if err := who.Effects().Add(absence); err != nil {
		account.Figured(who, err.Error(), "")
		return account
	}
	account.Figured(who, who.Name+" is out of play "+until.String()+".", "")
	return account
}

// CheckInPlay refuses someone who has been taken out of play.
func (c *Combatant) CheckInPlay() error {
	for _, effect := range *c.Effects() {
		if effect.Modifiers.Has(OutOfPlay) {
			return refusal.Newf("%s is out of play %s (%s). The GM can remove that effect.", c.Name, effect.Until, effect.Name)
		}
	}
	return nil
}

// CountSession takes a session off each effect that waits for some, and ends those that wait for nothing more.
func CountSession(who *Combatant, now GameTime) Account {
	account := expire(who, func(end Expiry) bool { return end.Sessions == 1 && end.Time <= now })
	effects := *who.Effects()
	for at := range effects {
		effects[at].Until.Sessions = max(0, effects[at].Until.Sessions-1)
	}
	return account
}
