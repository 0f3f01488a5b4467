package creation

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

const (
	usualSpirits = 2
	maxSpirits   = 4
)

var handySpirits = []string{"Healing Spirit", "Ghost", "Animal Spirit", "Ancestor Spirit"}

// SpiritTypes lists those that a new shaman can have in a fetish.
func SpiritTypes(own *table.Homebrew) (all []string) {
	for _, kind := range kinds.Shelf.All(own) {
		if !slices.ContainsFunc([]kinds.Trait{kinds.Unbound, kinds.Aloof, kinds.Vile}, kind.Has) {
			all = append(all, kind.Name)
		}
	}
	return selection.Favoring(handySpirits, all)
}

// selectSpirits gives a shaman one to four (p. 26). Each is small, of average Power, and has a fetish.
func (d *Draft) selectSpirits() error {
	if !d.Practices(Shamanism) {
		if given(d.choices.Spirits) || given(d.choices.Tradition) {
			return refusal.Newf("Only a Shaman starts with spirits or a tradition. Add archetype:Shaman or secondary:Shaman.")
		}
		return nil
	}
	s, chosen, size := d.Sheet, &d.Spirits, kinds.Sizes[0]
	*chosen = selection.Selection{Offered: SpiritTypes(s.Homebrew), Max: min(maxSpirits, spirits.FetishLimit(s))}
	if err := chosen.Take("spirits", d.choices.Spirits, chosen.Among("spirit for a new shaman")); err != nil {
		return err
	}
	if len(chosen.Taken) == 0 {
		chosen.Fill(min(usualSpirits, chosen.Max))
	}
	power, err := table.Sum(size.Power, nil)
	for _, name := range chosen.Taken {
		being := sheet.Being{Type: name, Power: min(power, s.FetishHolds(sheet.LargestFetish))}
		s.Spirits = append(s.Spirits, &sheet.Spirit{Being: being, Size: size.Name})
	}
	return err
}
