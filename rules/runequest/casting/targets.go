package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (p *Plan) checkTargets() error {
	switch spell := p.Spell; {
	case spell.Hostile && len(p.At) == 0 && p.Power == 0:
		return refusal.Newf("%s needs a target, or power for one who has no sheet: /cast %s power:12", spell.Name, spell.Name)
	case spell.Reach == spells.Self && slices.ContainsFunc(p.At, func(target *table.Combatant) bool { return target != p.Caster }) &&
		!p.Free:
		return refusal.Newf("%s stays with its caster. Leave out target.", spell.Name)
	case spell.Spread == spells.ByArea || (p.Relic != nil && p.Relic.Radius > 0):
		p.MaxTargets = table.MaxCombatants
	case spell.Spread == spells.ByPoint:
		p.MaxTargets = max(p.MaxTargets, p.Intensity-spell.Least()+1)
	}
	if len(p.At) > p.MaxTargets {
		return refusal.Newf("That casting of %s reaches %s, not %d.", p.Spell.Name, prose.Count(p.MaxTargets, "target"), len(p.At))
	}
	for at, target := range p.Targets() {
		if slices.Index(p.Targets(), target) < at {
			return refusal.Newf("%s is named twice.", target.Name)
		}
		if err := cmp.Or(combat.CheckPresent(target), p.checkTarget(target), p.checkSight(target), p.checkSway(target)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) checkTarget(target *table.Combatant) error {
	s, reach := sheet.Of(target), p.Metres
	if p.Spell.Reach == spells.Touch {
		reach = armsLength
	}
	if gap := p.Caster.Gap(target); !p.Free && reach > 0 && gap > reach && target.InFight() && p.Caster.InFight() {
		return refusal.Newf("%s is %d m away, and %s reaches %d m.", target.Name, gap, p.Spell.Name, reach)
	}
	if p.isResistedBy(target) && p.Power == 0 && !s.Has(table.Power) && s.MagicPoints() == 0 {
		return refusal.Newf("%s has no POW on record. The GM can give it with power, or with /character set.", target.Name)
	}
	if p.Location != "" {
		if _, err := s.PlaceNamed(p.Location); err != nil {
			return err
		}
	}
	if tally := p.Spell.Tally; tally != nil && (tally.Repairs || tally.Scars) {
		return p.checkRepair(target)
	}
	if p.Spell.Weapon != "" {
		weapon, named := p.weaponOf(target)
		if named != "" && !p.mayBear(weapon) && !p.mayBearIfNamed(weapon) {
			return refusal.Newf("%s does not work on %s.", p.Spell.Name, weapon.Name)
		}
		p.Take(named)
		return p.checkCopies(weapon)
	}
	return nil
}

func (p *Plan) checkSight(target *table.Combatant) error {
	if p.Spell.Hostile && p.Spell.Reach != spells.Touch && !combat.Sees(p.Caster, target) {
		return p.Unmet("%s cannot see %s, to aim %s.", p.Caster.Name, target.Name, p.Spell.Name)
	}
	return nil
}

// checkSway keeps a servant's hostile spells from their master's side, and a drawn spirit's from all but the one who drew it.
func (p *Plan) checkSway(target *table.Combatant) error {
	if target == p.Caster && p.Spell.Modifiers.Has(core.Drawn) {
		return refusal.Newf("%s turns a spirit on its caster. Name that one with character.", p.Spell.Name)
	}
	if !p.Spell.Hostile || p.Free {
		return nil
	}
	if err := p.Fight.CheckLoyalty(p.Caster, target); err != nil {
		return p.Unmet("%v", err)
	}
	if lure := combat.DrawnBy(p.Caster); lure != "" && lure != target.Name {
		return p.Unmet("Draw has %s fight %s before anyone else.", p.Caster.Name, lure)
	}
	return nil
}

func (p *Plan) checkWords() error {
	if len(*p.words) > 0 {
		return refusal.Newf("%s has no use for with:%.40s. It can name a weapon of the target's, or one of the caster's relics.",
			p.Spell.Name, names.Or(*p.words))
	}
	return nil
}
