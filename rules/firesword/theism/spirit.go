package theism

import (
	"cmp"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SacrificeBy has someone's cult spirit give up Power that it has gained, for a spell of its own (p. 54).
// It rolls the better of its Cult Lore and its Power, as it does to cast.
func SacrificeBy(r *sheet.Rite, master *table.Combatant, spirit *sheet.Spirit, o Offering) (learned bool, err error) {
	s, spell := sheet.Of(master), o.Spell
	o.Temple = o.templeFor(s)
	// The master's favor is not the spirit's.
	o.Spell.Favors = 0
	if err := cmp.Or(ritual.Undisturbed(master), checkGround(&o.Temple, &spell), o.checkPermission(s), o.checkGrowth(spirit)); err != nil {
		return false, err
	}
	figures := s.FiguresOf(spirit)
	ability := figures.Ability(table.Power.Name())
	if lore, _ := figures.BestOf(cults.Lore); figures.Skills[lore] > ability.Level {
		ability = figures.Ability(lore)
	}
	deity := o.Temple.Worships()
	if !ritual.Try(r, &table.Combatant{Name: spirit.Name, Side: master.Side, Own: figures}, o.attempt(ability)).Succeeded() {
		r.Conclude("%s does not grant %s. %s loses no Power.", deity, spell.Name, spirit.Name)
		return false, nil
	}
	spirit.Power -= spell.Cost
	spirit.Spells = append(spirit.Spells, spell.Name)
	r.Conclude("%s gains %s from %s, and has Power %d.", spirit.Name, spell.Name, deity, spirit.Power)
	o.askGM(r)
	return true, nil
}

func (o Offering) checkGrowth(spirit *sheet.Spirit) error {
	switch left := spirit.Power - o.Spell.Cost; {
	case len(spirit.Spells) >= table.MaxListed:
		return refusal.Newf("%s holds at most %d spells.", spirit.Name, table.MaxListed)
	case spirit.FirstPower == 0 && o.Permission == "":
		return refusal.Newf("%s's first Power is not on record. If it has grown enough, the GM can add allow:suitable.", spirit.Name)
	case left < max(1, spirit.FirstPower):
		return refusal.Newf("%s cannot go below the Power that it came with, and has %d. Raise that with /checks spend %[1]s: Power.",
			spirit.Name, spirit.Power)
	}
	return nil
}
