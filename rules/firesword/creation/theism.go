package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

const (
	// usualCult is the one whose temple the book describes (p. 51).
	usualCult      = "Vijeta"
	ceremony       = "Ceremony"
	cultSkillsSlot = "{cult skills}"
	maxCults       = 2
	// maxCultSkills make, with Cult Lore and Ceremony, as many as any archetype has.
	maxCultSkills = 8
)

func (d *Draft) joinCults() error {
	typed := selection.Listed(d.choices.Cult)
	if len(typed) == 0 && d.Practices(Theism) {
		typed = []string{cmp.Or(d.Primary.Cult, d.Secondary.Cult, usualCult)}
	}
	if len(typed) > maxCults {
		return refusal.Newf("A new character is an initiate of at most %d cults.", maxCults)
	}
	for _, query := range typed {
		cult, err := cults.Shelf.Match(d.Sheet.Homebrew, "cult", query)
		if err != nil {
			return err
		}
		if title := sheet.Initiate + " (" + cult.Name + ")"; !slices.Contains(d.Sheet.Titles, title) {
			d.Cults, d.Sheet.Titles = append(d.Cults, cult), append(d.Sheet.Titles, title)
		}
	}
	return nil
}

// deity is the one that the archetypes' Cult Lore is of.
func (d *Draft) deity() string {
	if len(d.Cults) == 0 {
		return usualCult
	}
	return d.Cults[0].Worships()
}

func (d *Draft) selectCultSkills() error {
	if len(d.Cults) > 0 && slices.Contains(slices.Concat(d.Primary.Skills, d.Secondary.Skills), cultSkillsSlot) {
		var taught []string
		for _, name := range d.Cults[0].Skills {
			if name == skills.RideHorse {
				name = skills.Ride
			}
			if name != ceremony {
				taught = append(taught, d.specialised(name))
			}
		}
		favorites := slices.Concat(d.arms.melee(), []string{d.arms.missile}, handy)
		d.CultSkills = selection.Selection{Offered: selection.Favoring(favorites, taught), Max: maxCultSkills}
	}
	err := d.CultSkills.Take("cult skills", d.choices.CultSkills, d.CultSkills.Among("skill of this cult"))
	d.CultSkills.Fill(d.CultSkills.Max)
	return err
}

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
	chosen.Offered = selection.Favoring(handySpells, granted)
	var castings []spells.Spell
	left := chosen.Max
	for _, query := range selection.Listed(d.choices.Spells) {
		spell, err := spells.Find(own, query)
		if err != nil {
			return err
		}
		if err := d.Sheet.CheckKnowable(spell.Name); err != nil {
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
	return d.Sheet.CheckKnowable(name) == nil && slices.ContainsFunc(d.Cults, func(cult cults.Cult) bool {
		return cult.Offers(name) && d.Sheet.Qualifies(cult.Worships(), spell.Only)
	})
}
