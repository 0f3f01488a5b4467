package harm

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Outlast settles the wounds of someone whose Constitution an ending effect has raised, or whose death it has put off.
// They stay, and may now be too much.
func Outlast(who *table.Combatant, ending table.Effect) (account table.Account) {
	s := sheet.Of(who)
	raised := table.Effects{ending}.Bearing(string(table.Constitution)).Sum(core.OnCharacteristic) > 0
	if (!raised && !ending.Modifiers.Has(core.OnDeath)) || s.Dead || s.Damage() == 0 {
		return nil
	}
	after := *s
	after.Effects = table.Filter(s.Effects, func(effect table.Effect) bool { return effect.Name != ending.Name })
	isMortal := func(location core.Location) bool {
		return location.Kind.IsVital() && after.Wounds[location.Name] >= 2*after.HitPointsIn(location)
	}
	switch {
	case isPastSaving(&after) || slices.ContainsFunc(after.Anatomy().Locations, isMortal):
		s.Dead, s.Bleeding, s.Staunched = true, nil, nil
		account.Figured(who, who.Name+" dies of their wounds.", "")
	case after.Damage() >= after.HitPoints():
		account.Figured(who, who.Name+"'s wounds are now too much to stay conscious.", "")
	}
	return account
}
