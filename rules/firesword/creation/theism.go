package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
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
	typed := listed(d.choices.Cult)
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
			if name != ceremony {
				taught = append(taught, d.specialised(name))
			}
		}
		favorites := slices.Concat(d.arms.melee(), []string{d.arms.missile}, handy)
		d.CultSkills = Selection{Offered: favoring(favorites, taught), Max: maxCultSkills}
	}
	err := d.CultSkills.take("cult skills", d.choices.CultSkills, d.CultSkills.among("skill of this cult"))
	d.CultSkills.fill(d.CultSkills.Max)
	return err
}
