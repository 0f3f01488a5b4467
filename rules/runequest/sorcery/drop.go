package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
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

// findKept returns the maintained spell of that name, on the named bearer if there are several.
func findKept(r *sheet.Rite, spell, on string) (sheet.Kept, error) {
	var bearers []string
	all := slices.DeleteFunc(slices.Clone(r.Sheet.Kept), func(kept sheet.Kept) bool { return kept.Spell != spell })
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
	held := slices.IndexFunc(s.Held, func(held sheet.Held) bool { return held.Spells[0].Spell == spell })
	switch {
	case err != nil && held >= 0 && !byToken:
		letGo(s, held)
		r.Announce("%s lets %s go unused.", r.Who.Name, spell)
		return nil
	case err != nil:
		return err
	case byToken && !kept.Token:
		return refusal.Newf("That %s has no token.", spell)
	case !byToken && kept.Committed > 0 && s.VesselAway:
		return refusal.Newf("That takes a touch of the Vessel, which is out of %s's reach.", r.Who.Name)
	}
	r.Add(stop(r.Fight, r.Who, kept))
	return nil
}
