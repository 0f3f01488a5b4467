package spirits

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// UseTraps amends the plan of a Command, Control or Dominate. With no target, it succeeds on a spirit in the caster's trap.
// With one, it forces that spirit into an empty binding that the caster names.
func UseTraps(p *casting.Plan) {
	if !slices.Contains([]string{"Command", "Control", "Dominate"}, p.Spell.Base) {
		return
	}
	if len(p.At) == 0 && p.Power == 0 {
		aimAtTrapped(p)
		return
	}
	for _, word := range names.Split(p.With) {
		if trap := p.Sheet.Relic(word); trap != nil && trap.Kind == sheet.SpiritTrap && trap.Power == 0 && p.Deed == nil {
			p.Deed = func(a *casting.Act, spirit *table.Combatant) { bind(a, spirit, trap) }
		}
	}
}

// aimAtTrapped has the caster bear the spell, which the trap reads as its spirit is let out.
func aimAtTrapped(p *casting.Plan) {
	isOccupied := func(relic sheet.Relic) bool {
		return relic.Kind == sheet.SpiritTrap && relic.Power > 0 && p.Sheet.MayUse(relic)
	}
	if !slices.ContainsFunc(p.Sheet.Relics, isOccupied) {
		return
	}
	p.Spell.Hostile, p.Spell.Only, p.Spell.Modifiers, p.Spell.Each = false, spells.Only{}, nil, nil
	p.Spell.Note = "a trapped spirit obeys, and can be sent back to a trap that is whole"
	p.Spell.Judge = "The spirit must be of the spell's kind. " + p.Spell.Judge
	p.Holds, p.Shape = nil, nil
}

// bind forces a spirit into an empty binding enchantment. For Control, it must be stunned or out of magic points.
func bind(a *casting.Act, spirit *table.Combatant, trap *sheet.Relic) {
	s, named := sheet.Of(spirit), spirit.Own == nil || spirit.InFight()
	if a.Spell.Base == "Control" && stunOf(s) == 0 && s.MagicPoints() > 0 {
		return
	}
	if named && !s.IsSpirit() && !casting.HasMark(spirit, []string{"spirit", "elemental", "ghost", "wraith"}) {
		return
	}
	if trap.Capacity > 0 && s.RestedPoints() > trap.Capacity {
		a.Figured(a.Caster, spirit.Name+" is too great for the binding", prose.Optional("it holds POW %d at most", trap.Capacity))
		return
	}
	trap.Power, trap.Points = s.RestedPoints(), s.MagicPoints()
	trap.Battle, trap.Divine = slices.Clone(s.Battle), slices.Clone(s.Divine)
	a.Figured(a.Caster, spirit.Name+" is bound", trap.String())
	a.Add(a.Sheet.Taboos(traditions.Binding))
	if named {
		a.AskGM("Take %s out of play while it is in %s.", spirit.Name, trap.Name)
	} else {
		a.Sheet.Effects.Remove(isSummons)
	}
}
