// Package battle is battle magic: the spells that cults and shamans teach, and that magic points fuel.
package battle

import (
	"cmp"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// usualTimes is the multiple of POW that gives the chance.
const usualTimes = 5

// Habits lets spells be marked as commonly or uncommonly used.
var Habits = table.Switch("common_spells", "Battle magic marked common is cast at POW × 6, and uncommon at POW × 4")

type Art struct{}

func (Art) Book() spells.Book { return spells.Battle }

func (Art) Known(caster *table.Combatant) []string { return casting.Held(caster, spells.Battle.Kind) }

// Plan implements casting.Art. A variable spell is cast at all the points that are known, unless fewer are asked for.
func (art Art) Plan(p *casting.Plan) error {
	held, err := holding(p)
	if err != nil {
		return err
	}
	p.Points = cmp.Or(p.Points, p.Effect)
	usual := held.Points
	if p.IsGranted() && held.Name == "" {
		usual = p.Spell.Least()
	}
	if err := p.Without("duration", "range", "ease", "extension"); err != nil {
		return err
	}
	if err := p.Size(usual, held.Points); err != nil {
		return err
	}
	times := usualTimes
	if Habits.IsOn(p.Sheet.Homebrew) && held.Is(sheet.Often) {
		times++
	} else if Habits.IsOn(p.Sheet.Homebrew) && held.Is(sheet.Seldom) {
		times--
	}
	p.Skilled(p.Sheet.Times(table.Power, times, append(p.Spell.AllTags(), core.Casting)...))
	if p.Spell.Ritual != "" {
		p.Skilled(p.Sheet.Ability(p.Spell.Ritual, core.Casting))
	}
	p.Cost = p.Intensity + p.Backing
	p.Ranks = p.Sheet.DexterityRank() + p.Cost
	if p.Take(sheet.NoFocus) || held.Is(sheet.NoFocus) {
		p.Ranks *= 2
		p.Ability.Modifiers = p.Ability.Modifiers.With(core.SkillShare, sheet.NoFocus, -50)
	}
	p.Price = func(level table.Level) int {
		if level == table.Failure {
			return 1
		}
		return p.Cost
	}
	p.Lines = []string{prose.Count(p.Cost, "magic point") + ", " + prose.Count(p.Ranks, "strike rank")}
	return art.Complete(p)
}

func (Art) Complete(p *casting.Plan) error {
	p.Metres, p.Lasts = casting.MetresPerPower*p.Sheet.Characteristic(table.Power), 5*table.Minute
	if procedure := procedures[p.Spell.Procedure]; procedure != nil {
		return procedure(p)
	}
	return nil
}

func holding(p *casting.Plan) (sheet.Holding, error) {
	switch held := p.Holder().Of(p.Spell.Name); {
	case p.Skill == 0 && !p.Sheet.Has(table.Power):
		return sheet.Holding{}, refusal.Newf("%s has no POW to cast with. The GM can give the chance with skill.", p.Caster.Name)
	case held != nil && (!p.IsGranted() || p.Points <= held.Points):
		return *held, nil
	case p.IsGranted():
		return sheet.Holding{Points: spells.MaxPoints}, nil
	default:
		return sheet.Holding{}, refusal.Newf("%s does not know %s. /magic learn teaches it, and the GM can /magic grant it.",
			p.Caster.Name, p.Spell.Name)
	}
}
