package casting

import (
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// nearPower is how far a POW can be from the viewer's, and still look like it.
const nearPower = 5

// Sense turns on someone each spell of sensing that the character has up. Detect Truth counts only if they are lying.
func Sense(r *sheet.Rite, other *table.Combatant, lying bool) error {
	own, s := r.Sheet.Modifiers(), sheet.Of(other)
	if own.Has(spells.SecondSight) {
		r.Announce("Second Sight: %s %s.", other.Name, aura(s, r.Sheet.Characteristic(table.Power)))
	}
	if own.Has(spells.SoulSight) {
		r.Announce("Soul Sight: %s %s, has %d magic points, bears %s of spells, and is %s.",
			other.Name, aura(s, r.Sheet.Characteristic(table.Power)), s.MagicPoints(), Points(pointsBorne(s)), devotion(s))
	}
	for _, detection := range own.Of(spells.Detection) {
		wards, through := Pierce(r.Who, other, detection.Amount, r.Source)
		if through {
			r.Announce("%s can point to %s.", detection.Name, other.Name)
		} else {
			r.Announce("%s can tell that %s is in range, but not where.", detection.Name, other.Name)
		}
		r.Add(wards)
	}
	if own.Has(spells.Truth) {
		hear(r, other, lying)
	}
	if len(r.Account) == 0 {
		return refusal.Newf("%s has no Detect, Detect Truth, Second Sight or Soul Sight up.", r.Who.Name)
	}
	return nil
}

func hear(r *sheet.Rite, speaker *table.Combatant, lying bool) {
	if !lying {
		r.Announce("Detect Truth shows nothing, unless %s lies: add lying:true.", speaker.Name)
		return
	}
	roll := core.Overcome("Magic points", r.Sheet.MagicPoints(), sheet.Of(speaker).Characteristic(table.Power), r.Source)
	r.Failed = !roll.Succeeded()
	if r.Failed {
		r.Announce("Detect Truth: %s's lie goes unnoticed.", speaker.Name)
	} else {
		r.Announce("Detect Truth: %s glows darkly to the god's initiates.", speaker.Name)
	}
	r.Rolled(r.Who, roll)
}

func aura(s *sheet.Sheet, viewer int) string {
	switch gap := s.Characteristic(table.Power) - viewer; {
	case !s.Has(table.Power):
		return "has no aura"
	case gap > nearPower:
		return "has much more POW"
	case gap < -nearPower:
		return "has much less POW"
	default:
		return fmt.Sprintf("has a POW within %d of the viewer's", nearPower)
	}
}

func pointsBorne(s *sheet.Sheet) (points int) {
	for _, effect := range s.Effects {
		points += effect.Magic.Points
	}
	return points
}

func devotion(s *sheet.Sheet) string {
	seen := "no initiate"
	for _, member := range s.Cults {
		if member.IsActive() {
			return "an active initiate"
		} else if member.Rank.Tier() > 0 {
			seen = "an inactive initiate"
		}
	}
	return seen
}

const (
	// A spell of up to faint points of battle magic takes a Scan to see, and one of up to plain is twice as easy.
	faint, plain = 4, 8
	// glaring is the chance of seeing a larger one in a fight.
	glaring = 95
)

// Notice finds whether the character sees the visible effects of a spell. Scanning is an action given to it in a fight.
func Notice(r *sheet.Rite, other *table.Combatant, spell spells.Spell, points int, scanning bool) {
	size, fighting := points, r.Who.InFight()
	if spell.Kind == spells.Divine.Kind {
		size *= spells.Divine.Weight
	}
	ability := r.Sheet.Ability("Scan")
	chance := core.Chance(ability, nil)
	switch {
	case size > plain && !fighting:
		r.Announce("%s cannot miss %s's %s.", r.Who.Name, other.Name, spell.Sized(points))
		return
	case size > plain:
		ability = table.Ability{Name: "Notice", Level: glaring}
	case size > faint && (scanning || !fighting):
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "a large spell", chance)
	case size <= faint && fighting && !scanning:
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "in a fight", core.Nearest(chance, 2)-chance)
	}
	roll := core.Roll(ability, nil, r.Source)
	verb := "notices"
	r.Failed = !roll.Succeeded()
	if r.Failed {
		verb = "does not notice"
	}
	r.Announce("%s %s %s's %s.", r.Who.Name, verb, other.Name, spell.Sized(points))
	r.Rolled(r.Who, roll)
}

// Disguise rolls a caster's Sleight, which hides the act of casting and not the spell's effects.
func Disguise(r *sheet.Rite, caster *table.Combatant) {
	roll := core.Roll(sheet.Of(caster).Ability("Sleight"), nil, r.Source)
	verb := "hides"
	if !roll.Succeeded() {
		verb = "does not hide"
	}
	r.Announce("%s %s the act of casting.", caster.Name, verb)
	r.Rolled(caster, roll)
}
