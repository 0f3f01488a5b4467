// Package theism is divine magic, and a worshipper's life in a cult.
package theism

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	duration  = 15 * table.Minute
	extension = "Extension"
	// maxExtension is the last doubling that stays within a hundred years.
	maxExtension = 21
)

type Art struct{}

func (Art) Book() spells.Book { return spells.Divine }

func (Art) Known(caster *table.Combatant) []string { return casting.Held(caster, spells.Divine.Kind) }

// Plan implements casting.Art. A stackable spell is cast at its least, unless more points are asked for.
func (art Art) Plan(p *casting.Plan) error {
	holder := p.Holder()
	ready := holder.Ready(p.Spell.Name)
	// An item runs out, whoever holds it.
	granted := p.Skill > 0 || (p.IsGranted() && (p.Relic == nil || holder.Of(p.Spell.Name) == nil))
	switch {
	case p.Spell.Name == extension:
		return refusal.Newf("Extension is cast as part of another spell: /cast shield extension:1")
	case granted:
		ready = spells.MaxPoints
	case holder.Of(p.Spell.Name) == nil:
		return refusal.Newf("%s does not know %s. /magic learn teaches it, and the GM can /magic grant it.", p.Caster.Name, p.Spell.Name)
	case ready < p.Spell.Least():
		return usedUp(p)
	}
	if err := readPoints(p, ready); err != nil {
		return err
	}
	if err := art.Complete(p); err != nil {
		return err
	}
	if err := checkExtension(p, holder); err != nil && !granted {
		return err
	}
	p.Cost = p.Backing + p.Fuel
	p.Ranks = p.Sheet.DexterityRank() + p.Cost
	rollFor(p)
	if !granted {
		p.Paid = spending(holder, p)
	}
	return art.stack(p)
}

func usedUp(p *casting.Plan) error {
	for _, relic := range p.Sheet.Relics {
		if relic.Weekly && relic.Divine.Of(p.Spell.Name) != nil {
			return refusal.Newf("%s has used up %s. %s gives it again as the next week begins.", p.Caster.Name, p.Spell.Name, relic.Name)
		}
	}
	return refusal.Newf("%s has used up %s. /magic regain prays for it.", p.Caster.Name, p.Spell.Name)
}

func checkExtension(p *casting.Plan, holder *sheet.Holdings) error {
	if has := p.Sheet.DivineSource(extension, p.Extension).Ready(extension); p.Extension > has {
		return refusal.Newf("That takes %s of Extension, and %s has %d ready.", casting.Points(p.Extension), p.Caster.Name, has)
	}
	if p.Extension > 0 && p.Partner != nil && holder == &sheet.Of(p.Partner).Divine {
		return p.Unmet("Divine spells from different sources do not stack, so %s's spell takes no Extension here.", p.Partner.Name)
	}
	return nil
}

// readPoints reads the points of the spell, and the magic points that Heal Wound turns into hit points.
func readPoints(p *casting.Plan, most int) error {
	if heal := p.Spell.Heal; heal != nil && heal.Fueling {
		p.Fuel = cmp.Or(p.Effect, p.Points)
		if p.Fuel == 0 {
			p.Fuel = max(1, min(p.Spare(), healingNeeded(p)))
		}
		p.Points, p.Effect = 0, 0
	}
	if p.Spell.Variable {
		p.Points = cmp.Or(p.Points, p.Effect)
	}
	if err := p.Without("range", "ease"); err != nil {
		return err
	}
	return p.Size(p.Spell.Least(), most)
}

// rollFor leaves a spell automatic, unless it is a ritual or something such as iron hinders it.
func rollFor(p *casting.Plan) {
	hindrances := p.Sheet.Modifiers(append(p.Spell.AllTags(), core.Casting)...).Of(table.OnSkill)
	switch {
	case p.Spell.Ritual != "":
		p.Skilled(p.Sheet.Ability(p.Spell.Ritual, core.Casting))
	case hindrances.Sum(table.OnSkill)+p.Modifiers.Sum(table.OnSkill) < 0:
		p.Skilled(table.Ability{Name: p.Spell.Name, Level: core.Percentile, Modifiers: hindrances})
	}
}

// spending uses up the points of a spell that goes off, and those of a ritual however it goes.
func spending(holder *sheet.Holdings, p *casting.Plan) func(*casting.Act) {
	spell, points, extended := p.Spell, p.Intensity, p.Extension
	return func(a *casting.Act) {
		if !a.Roll.Succeeded() && spell.Ritual == "" {
			return
		}
		holder.Spend(spell.Name, points, false)
		figures := fmt.Sprintf("%s: %s left", spell.Name, casting.Points(holder.Ready(spell.Name)))
		s, bond := a.Sheet, sheet.Bond{Spell: spell.Name, Points: points, Until: a.Fight.Now + p.Lasts}
		if targets := p.Targets(); len(targets) == 1 && targets[0].Side == table.Party {
			bond.Bearer, bond.Extended = targets[0].Name, spell.Name
		}
		if p.Lasts > duration {
			s.Bonds = append(s.Bonds, bond)
		}
		if extended > 0 {
			source := s.DivineSource(extension, extended)
			source.Spend(extension, extended, false)
			bond.Spell, bond.Points = extension, extended
			s.Bonds = append(s.Bonds, bond)
			figures += fmt.Sprintf("; Extension: %d left", source.Ready(extension))
		}
		a.Figured(a.Caster, "", figures)
	}
}

func (Art) Complete(p *casting.Plan) error {
	p.Metres, p.Lasts = casting.DivineMetres, duration
	if p.Duration != "" {
		wanted, err := table.ParseSpan(p.Duration)
		if err != nil {
			return err
		}
		for p.Lasts<<p.Extension < wanted && p.Extension <= maxExtension {
			p.Extension++
		}
	}
	if p.Extension > 0 && (p.Spell.Timing == spells.Instant || p.Spell.Lasts != "") {
		return refusal.Newf("Extension works only on a spell that lasts 15 minutes, and %s does not.", p.Spell.Name)
	}
	if p.Extension > maxExtension {
		return refusal.Newf("A spell takes at most %d points of Extension.", maxExtension)
	}
	p.Lasts <<= p.Extension
	if procedure := procedures[p.Spell.Procedure]; procedure != nil {
		return procedure(p)
	}
	return nil
}
