package casting

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// usualRounds and usualPrayers bound the dials of those manipulations.
const (
	usualRounds  = 10
	usualPrayers = 5
)

// Reserves implements table.Spellcraft. Only sorcery uses magic points.
func (Rules) Reserves(who *table.Combatant) string {
	s := sheet.Of(who)
	return prose.If(s.UsesMagicPoints(), sorcery.MagicPoints(s.MagicPoints()))
}

// Outline implements table.Spellcraft.
func (r Rules) Outline(caster *table.Combatant, name string) table.Outline {
	spell, err := r.find(caster, name)
	if err != nil {
		return table.Outline{}
	}
	outline := table.Outline{Spell: spell.Name, Summary: spell.Summary, Dials: dialsOf(spell), Further: furtherOf(spell)}
	switch {
	case spell.Dispel != nil:
		outline.Purpose = table.Dispelling
	case spell.IsHostile():
		outline.Purpose = table.Harming
	case spell.Cure != nil:
		outline.Purpose = table.Healing
	}
	return outline
}

func dialsOf(spell spells.Spell) []table.Dial {
	if spell.Kind == spells.Divine {
		return []table.Dial{
			table.CountingDial("effect", "Castings", 1, spell.MaxEffect()), table.CountingDial("prayer", "Prayer", 0, usualPrayers),
			{Option: "range", Title: "Range", Settings: []string{"short bow", "long bow", "vision"}},
		}
	}
	duration := table.Dial{Option: "duration", Title: "Duration", Settings: append(sorcery.DurationNames(), indefinite)}
	if spell.RoundCost > 0 {
		duration = table.CountingDial("duration", "Rounds", 1, usualRounds)
	}
	// Touch costs no less than a short bow's range.
	reach := table.Dial{Option: "range", Title: "Range", Settings: sorcery.RangeNames()[1:]}
	return []table.Dial{table.CountingDial("effect", "Effect", 1, spell.MaxEffect()), duration, reach}
}

func furtherOf(spell spells.Spell) []string {
	isSorcery := spell.Kind == spells.Sorcery
	return prose.Given(
		prose.If(spell.Dispel != nil || spell.Cure != nil, "against"), prose.If(spell.TakesWith() || spell.Needs.Any(), "with"),
		prose.If(isSorcery, "area"), prose.If(isSorcery, "subtlety"), prose.If(isSorcery, "ceremony"),
	)
}
