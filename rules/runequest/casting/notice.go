package casting

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// A spell of up to faint points of battle magic takes a Scan to see, and one of up to plain is twice as easy.
	faint, plain = 4, 8
	// glaring is the chance of seeing a larger one in a fight.
	glaring = 95
)

// Notice finds whether the character sees the visible effects of a spell. Scanning is an action given to it in a fight.
func Notice(r *sheet.Rite, other *table.Combatant, spell spells.Spell, points int, scanning bool) {
	size, fighting := points, r.Who.ID != 0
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
	if r.Failed = !roll.Succeeded(); r.Failed {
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
