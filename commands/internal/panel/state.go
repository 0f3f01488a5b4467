package panel

import (
	"fmt"

	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

// Chance words the exact chance that a roll succeeds. It is empty for no roll.
func Chance(roll func(dice.Source) table.Roll) string {
	if roll == nil {
		return ""
	}
	rolls, err := exact.Roll(func(source dice.Source) (table.Roll, error) { return roll(source), nil })
	if err != nil {
		return ""
	}
	return chart.Percent(dice.Settled(rolls.Levels().Success()))
}

// State says in a line how someone is: their condition, magic points and the spells that are up on them.
func (p *Panel) State(who *table.Combatant) string {
	prognosis := table.HealthOf(p.C.Game).Prognosis(p.Scene.Fight, who)
	parts := []string{prognosis.Condition}
	if who.Down() && !prognosis.Dead {
		// Someone whose injury has yet to be rolled is no worse than healthy, which would mislead.
		parts = []string{markup.Bold("down"), prose.If(prognosis.Urgency > 0, prognosis.Condition)}
	}
	if vitals := who.Sheet().SheetFeatures().Vitals; vitals != nil {
		now := vitals(who.Sheet())
		parts = append(parts, fmt.Sprintf("%d of %d hit points", now.Left, now.HitPoints))
	}
	if craft := table.SpellcraftOf(p.C.Game); craft != nil {
		parts = append(parts, craft.Reserves(who), prose.Optional("%s up", markup.Clean(prose.And(craft.Borne(who).Names()))))
	}
	return prose.Dotted(parts...)
}

// CanAct reports whether the caller says what the page's character does. While they are possessed, only the GM does.
func (p *Panel) CanAct() bool { return p.C.IsGM() || !p.Who.IsPossessed() }
