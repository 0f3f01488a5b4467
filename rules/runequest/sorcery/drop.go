package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Keeps lists the spells that someone maintains or holds.
func Keeps(s *sheet.Sheet) (all []string) {
	for _, kept := range s.Kept {
		all = append(all, kept.Spell)
	}
	for _, held := range s.Ready() {
		all = append(all, held.Spells[0].Spell)
	}
	return names.Distinct(all)
}

func sized(spell string, intensity int) string { return fmt.Sprint(spell, " ", intensity) }

// keptSizes is Keeps with each Intensity, which tells two castings of one spell apart.
func keptSizes(s *sheet.Sheet) (all []string) {
	for _, kept := range s.Kept {
		all = append(all, sized(kept.Spell, kept.Intensity))
	}
	for _, held := range s.Ready() {
		all = append(all, held.Spells[0].String())
	}
	return all
}

// MatchKept returns the name of the maintained or held spell that is meant, with its Intensity if that was typed.
func MatchKept(s *sheet.Sheet, typed string) (string, error) {
	if name, isOne := names.Exact(typed, keptSizes(s)); isOne {
		return name, nil
	}
	return names.Match("maintained or held spell", typed, Keeps(s))
}

// findKept returns the maintained spell of that name, on the named bearer if there are several.
func findKept(r *sheet.Rite, spell, on string) (sheet.Kept, error) {
	var bearers []string
	all := table.Filter(r.Sheet.Kept, func(kept sheet.Kept) bool {
		return kept.Spell == spell || sized(kept.Spell, kept.Intensity) == spell
	})
	for _, kept := range all {
		bearer, _ := bearerOf(r.Fight, r.Who, kept)
		bearers = append(bearers, bearer.Name)
	}
	switch {
	case len(all) == 0:
		return sheet.Kept{}, refusal.Newf("%s does not maintain %s.", r.Who.Name, spell)
	case on == "" && len(names.Distinct(bearers)) > 1:
		return sheet.Kept{}, refusal.Newf("Say on whom, with target: %s.", names.Or(bearers))
	}
	name, err := names.Match("bearer of it", cmp.Or(on, bearers[0]), names.Distinct(bearers))
	return all[max(0, slices.Index(bearers, name))], err
}

// Drop ends a maintained spell, or lets a held one go. Vested Power comes back only to a Vessel that is at hand,
// unless it is the spell's token that is destroyed.
func Drop(r *sheet.Rite, spell, on string, byToken bool) error {
	s := r.Sheet
	kept, err := findKept(r, spell, on)
	held := slices.IndexFunc(s.Held, func(held sheet.Held) bool {
		return held.Spells[0].Spell == spell || held.Spells[0].String() == spell
	})
	switch {
	case err != nil && held >= 0 && (!byToken || s.Held[held].Token):
		letGo(s, held)
		r.Announce("%s lets %s go unused.", r.Who.Name, spell)
		return nil
	case err != nil:
		return err
	case byToken && !kept.Token:
		return refusal.Newf("That %s has no token.", spell)
	case !byToken:
		bearer, _ := bearerOf(r.Fight, r.Who, kept)
		touch, err := touchWithVessel(r.Who, bearer, kept)
		if err != nil {
			return err
		}
		r.Add(touch)
	}
	r.Add(stop(r.Fight, r.Who, kept))
	return nil
}

// CheckEnding holds the plain ending of a spell to the rule for one that a Vessel maintains.
func CheckEnding(fight *table.Fight, bearer *table.Combatant, spell table.Effect) (table.Account, error) {
	for _, keeper := range fight.Around() {
		if kept := table.First(sheet.Of(keeper).Kept, func(kept sheet.Kept) bool { return kept.Is(spell) }); kept != nil {
			return touchWithVessel(keeper, bearer, *kept)
		}
	}
	return nil, nil
}

func touchWithVessel(keeper, bearer *table.Combatant, kept sheet.Kept) (account table.Account, err error) {
	switch {
	case kept.Committed == 0:
	case keeper.Down():
		return nil, refusal.Newf("%s is down, and cannot will the spell to end until they are up again.", keeper.Name)
	case sheet.Of(keeper).VesselAway:
		return nil, refusal.Newf("That takes a touch of the Vessel, which is out of %s's reach.", keeper.Name)
	case bearer != keeper:
		account.AskGM("The Vessel has to touch %s for that.", bearer.Name)
	}
	return account, nil
}
