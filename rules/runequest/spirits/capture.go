package spirits

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// IsCatchable is true of a spirit that has no body to go back to.
func IsCatchable(who *table.Combatant) bool {
	s := sheet.Of(who)
	return s.IsSpirit() && !s.IsDiscorporate() && !s.Dead
}

// Capture traps in the fetch a spirit that has been met in play, and beaten.
func Capture(r *sheet.Rite, spirit *table.Combatant) error {
	s := sheet.Of(spirit)
	if err := cmp.Or(casting.Able(r.Who), maySearch(r, Quarry{Power: s.RestedPoints(), Trap: true})); err != nil {
		return err
	}
	if !isBeaten(spirit) {
		return refusal.Newf("%s must first be beaten. /spirit combat attacks it.", spirit.Name)
	}
	r.Sheet.Shed(beatenPrefix + spirit.Name)
	power := s.RestedPoints()
	return keep(r, sheet.Spirit{Name: spirit.Name, Power: power, Spent: power, Trapped: true, Knows: slices.Clone(s.Battle)})
}

// offerCapture tells a shaman how to trap the spirit that they have beaten.
func offerCapture(one, other *table.Combatant) (account table.Account) {
	shaman, spirit := one, other
	if isBeaten(one) {
		shaman, spirit = other, one
	}
	if isBeaten(spirit) && spirit.InFight() && IsCatchable(spirit) && sheet.Of(shaman).Gift(traditions.SpiritTrapping).Level > 0 {
		account.Say(howToTrap, shaman.Name, spirit.Name)
	}
	return account
}

const (
	howToTrap    = "%s can trap it: /shaman search spirit:%s trap:true"
	beatenPrefix = "Beaten: "
	// subdued is the POW of a summoned spirit that has been beaten.
	subdued table.Aspect = "subdued"
)

// keepBeaten keeps a summoned spirit before a shaman who can trap it, for an hour.
func keepBeaten(r *sheet.Rite, spirit *table.Combatant) {
	mark := table.Effect{
		Name: beatenPrefix + spirit.Name, Until: table.Expiry{Time: r.Now + table.Hour},
		Modifiers: table.Modifiers{{Aspect: subdued, Amount: sheet.Of(spirit).RestedPoints()}},
	}
	if r.Sheet.Gift(traditions.SpiritTrapping).Level > 0 && r.Sheet.Effects.Add(mark) == nil {
		r.Say(howToTrap, r.Who.Name, spirit.Name)
	}
}

// Beaten returns the summoned spirit of a name that a shaman has just beaten, or nil.
func Beaten(shaman *sheet.Sheet, name string) *table.Combatant {
	mark := table.First(shaman.Effects, func(effect table.Effect) bool { return names.Same(effect.Name, beatenPrefix+name) })
	if mark == nil || !mark.Modifiers.Has(subdued) {
		return nil
	}
	spirit := NewSpirit(shaman.Homebrew, strings.TrimPrefix(mark.Name, beatenPrefix), mark.Modifiers.Sum(subdued))
	sheet.Of(spirit).SetMagicPoints(0)
	return spirit
}

// remindOfRoom tells the GM what a shaman can no longer hold, now that their abilities have changed.
func remindOfRoom(r *sheet.Rite) {
	s := r.Sheet
	if excess := s.Battle.Total() - battle.Memory(s); excess > 0 {
		r.AskGM("%s has %s of battle magic beyond their memory. Say which go, with /magic remove.", r.Who.Name, casting.Points(excess))
	}
	trapped := table.Filter(s.Spirits, func(spirit sheet.Spirit) bool { return spirit.Trapped })
	if room := s.Gift(traditions.SpiritTrapping).Level; len(trapped) > room && !s.HasLostTrapping() {
		r.AskGM("%s's fetch now has room for %d of its spirits. Say which go, with /spirit dismiss.", r.Who.Name, room)
	}
}
