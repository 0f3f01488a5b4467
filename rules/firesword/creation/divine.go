package creation

import (
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

const (
	leastDivineMagic = 5
	belowBenchmark   = 2
)

var handySpells = []string{"Healing", "Black Blade of Death", "Shield II", "Greater Healing", "Bless I", spells.Prayer}

// selectDivineSpells spends a theist's points on spells that their cults give to initiates (p. 26).
func (d *Draft) selectDivineSpells() error {
	switch kind := d.Sheet.Kind(); {
	case kind.Has(creatures.Godless) && given(d.choices.Spells):
		return refusal.Newf("No %s knows divine magic (p. %d). Give spells:none, or choose another species.", kind.Name, kind.Page)
	case len(d.Cults) == 0 && given(d.choices.Spells):
		return refusal.Newf("Divine spells come from a cult: add one, such as cult:%s. A Sorcerer's spells go in sorcery.", usualCult)
	case len(d.Cults) == 0 || kind.Has(creatures.Godless):
		return nil
	}
	own, chosen := d.Sheet.Homebrew, &d.DivineSpells
	chosen.Max = leastDivineMagic
	if d.choices.Benchmark != nil {
		chosen.Max = min(max(leastDivineMagic, d.choices.Benchmark.DivineMagic-belowBenchmark), sheet.MaxSpells)
	}
	granted := slices.DeleteFunc(spells.Names(own, spells.Divine), func(name string) bool { return !d.isGranted(name) })
	chosen.Offered = favoring(handySpells, granted)
	var castings []spells.Spell
	left := chosen.Max
	for _, query := range listed(d.choices.Spells) {
		spell, err := spells.Find(own, query)
		if err != nil {
			return err
		}
		if !slices.Contains(chosen.Offered, spell.Name) {
			return refusal.Newf("%s does not give %s to an initiate. Try %s.", d.Cults[0].Name, spell.Name, names.Or(chosen.Offered))
		}
		castings = append(castings, spell)
		left -= price(spell)
	}
	if left < 0 {
		return refusal.Newf("Those spells cost %d points, and this character has %d (p. 26).", chosen.Max-left, chosen.Max)
	}
	for _, spell := range d.spendRest(castings, left) {
		chosen.Taken = append(chosen.Taken, spell.Name)
		d.Sheet.Spells = append(d.Sheet.Spells, sheet.DivineSpell{Name: spell.Name})
	}
	return nil
}

// spendRest adds spells while points are left. It tries each spell, in any size, once before any twice.
func (d *Draft) spendRest(castings []spells.Spell, left int) []spells.Spell {
	for at, name := range slices.Repeat(d.DivineSpells.Offered, left+1) {
		spell, _ := spells.Shelf.Get(d.Sheet.Homebrew, name)
		known := slices.ContainsFunc(castings, func(other spells.Spell) bool { return other.Family() == spell.Family() })
		if price(spell) <= left && (!known || at >= len(d.DivineSpells.Offered)) {
			castings = append(castings, spell)
			left -= price(spell)
		}
	}
	return castings
}

// price is a point even for a campaign's own spell that states none.
func price(spell spells.Spell) int { return max(1, spell.Cost) }

func (d *Draft) isGranted(name string) bool {
	spell, _ := spells.Shelf.Get(d.Sheet.Homebrew, name)
	return slices.ContainsFunc(d.Cults, func(cult cults.Cult) bool {
		return cult.Offers(name) && d.Sheet.Qualifies(cult.Worships(), spell.Only)
	})
}
