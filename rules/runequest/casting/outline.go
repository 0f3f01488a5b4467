package casting

import (
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// usualLevels bounds the dials of backing, Extension, Duration and Range.
const usualLevels = 8

// Reserves implements table.Spellcraft.
func (Rules) Reserves(who *table.Combatant) string {
	return prose.Count(sheet.Of(who).MagicPoints(), "magic point")
}

// Outline implements table.Spellcraft.
func (r Rules) Outline(caster *table.Combatant, name string) table.Outline {
	r.Homebrew = sheet.Of(caster).Homebrew
	bare, _ := spells.CutPoints(name)
	spell, err := r.Find(caster, bare)
	if err != nil {
		return table.Outline{}
	}
	plan := &Plan{Invocation: table.Invocation{Caster: caster}, Spell: spell}
	outline := table.Outline{Spell: r.spelling(plan, name), Summary: spell.Summary, Dials: dialsOf(spell, sheet.Of(caster))}
	outline.Further = prose.Given(
		"with", prose.If(spell.Dispel != "", "against"), prose.If(spell.Heal != nil, "location"),
		prose.If(spell.Procedure == spells.Warding, "area"), "ceremony",
	)
	switch {
	case spell.Dispel != "":
		outline.Purpose = table.Dispelling
	case spell.Hostile:
		outline.Purpose = table.Harming
	case spell.Heal != nil:
		outline.Purpose = table.Healing
	}
	return outline
}

func dialsOf(spell spells.Spell, caster *sheet.Sheet) (dials []table.Dial) {
	if spell.Kind != spells.Battle.Kind && spell.Kind != spells.Divine.Kind {
		return sorceryDials()
	}
	if spell.Variable || (spell.Heal != nil && spell.Heal.Fueling) {
		dials = append(dials, table.CountingDial("points", "Points", 1, spells.MaxPoints))
	}
	if spell.Hostile {
		dials = append(dials, table.CountingDial("backing", "Backing", 0, usualLevels))
	}
	if spell.Weapon != "" {
		dials = append(dials, table.Dial{Option: "with", Title: "Weapon", Settings: core.WeaponNames(caster.Arms())})
	}
	return append(dials, table.CountingDial("extension", "Extension", 0, usualLevels))
}

func sorceryDials() []table.Dial {
	duration, reach := table.Dial{Option: "duration", Title: "Duration"}, table.Dial{Option: "range", Title: "Range"}
	for times := 1; times <= usualLevels; times++ {
		duration.Settings = append(duration.Settings, fmt.Sprintf("%d minutes", times*int(manipulation.BaseDuration/table.Minute)))
		reach.Settings = append(reach.Settings, manipulation.Distance(times*manipulation.BaseMetres))
	}
	arts := []string{table.None, "Ease", "Speed", "Hold", "Maintain", "Ease, Hold", "Speed, Hold", "Ease, Maintain", "Speed, Maintain"}
	return []table.Dial{
		table.CountingDial("points", "Intensity", 1, spells.MaxPoints), duration, reach,
		{Option: "with", Title: "Manipulations", Settings: arts},
	}
}

// stock words what a casting takes, out of what the caster has.
func (p *Plan) stock() string {
	var divine string
	if p.Spell.Kind == spells.Divine.Kind && !p.IsGranted() {
		divine = fmt.Sprintf("%d of %s ready", p.Intensity, Points(p.Holder().Ready(p.Spell.Name)))
	}
	magic := prose.If(p.Cost > 0, fmt.Sprintf("%d of %s", p.Cost, prose.Count(p.purse(), "magic point")))
	return prose.Dotted(divine, magic, prose.Optional("%d POW", p.Sacrifice))
}
