package theism

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	illusorySubstance = "Illusory Substance"
	illusoryMotion    = "Illusory Motion"
	// stridePerPoint is the MV that a point of Illusory Motion gives.
	stridePerPoint = 3
)

// solidity is what Illusory Substance does to whoever walks into it.
var solidity = spells.Damage{Dice: "1d4", Each: true, Armor: spells.AllArmor}

func planMotion(p *casting.Plan) error {
	borne, _ := p.Sheet.Effects.Spell(illusorySubstance)
	p.Spell.Note = motionNote(p.Intensity, borne.Magic.Points)
	return nil
}

// motionNote gives the points that are matched with Substance the MV of one point. Fine work is at DEX × 3 for the first point.
func motionNote(motion, substance int) string {
	speed := motion
	if substance > 0 {
		speed = 1 + max(0, motion-substance)
	}
	return fmt.Sprintf("MV %d; fine work takes DEX × %d", stridePerPoint*speed, motion+2)
}

// planSubstance lets an illusion be cast where someone will walk into it.
func planSubstance(p *casting.Plan) error {
	if len(p.At) > 0 && p.At[0] != p.Caster {
		p.Spell.Damage = &solidity
	}
	return nil
}

// blend settles Substance that is cast together with Motion: it is slower, and has to strike to do damage.
func blend(parts []*casting.Plan) {
	var substance, motion *casting.Plan
	for _, part := range parts {
		switch part.Spell.Name {
		case illusorySubstance:
			substance = part
		case illusoryMotion:
			motion = part
		}
	}
	if substance != nil && motion != nil {
		substance.Spell.Damage, motion.Spell.Note = nil, motionNote(motion.Intensity, substance.Intensity)
	}
}

// walkInto has the character's Illusory Substance, whoever bears it, hurt someone who blunders into it.
func walkInto(r *sheet.Rite, victim *table.Combatant) error {
	points := 0
	for _, who := range append(r.Fight.Around(), r.Who) {
		for _, effect := range *who.Effects() {
			if effect.Magic.Spell == illusorySubstance && effect.Magic.Caster == r.Who.Name {
				points = max(points, effect.Magic.Points)
			}
		}
	}
	if points == 0 {
		return refusal.Newf("%s has no Warding up, and no Illusory Substance.", r.Who.Name)
	}
	collision := crossing
	collision.Name, collision.Damage = illusorySubstance, &solidity
	harmIntruder(r, victim, collision, points)
	r.Conclude("%s walks into %s's illusion.", victim.Name, r.Who.Name)
	return nil
}
