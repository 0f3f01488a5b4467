package sorcery

import (
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

func planDominate(p *casting.Plan) error {
	p.Holds = func(a *casting.Act, target *table.Combatant) bool {
		s := sheet.Of(target)
		least := core.RoundedUp(max(s.Characteristic(table.Power), a.Power), 2)
		return suffices(a, target, least, "It is too weak to master "+target.Name+".")
	}
	linked := p.Take("link")
	p.Shape = func(target *table.Combatant, effect *table.Effect) {
		if linked {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: combat.Pictured})
		}
		if s := sheet.Of(target); s.IsShaman() || s.Usurped() {
			effect.Modifiers, effect.Note = nil, "their fetch or their possessor is still free, and takes over"
		}
	}
	if len(p.At) == 1 && !casting.Fits(p.Spell, p.At[0]) {
		aimAtPossessor(p, p.At[0])
	}
	return nil
}

// aimAtPossessor turns a Dominate on the spirit in a body, which frees its host while the spell lasts.
// Whether a covert one is perceived is for the GM to say, by casting it.
func aimAtPossessor(p *casting.Plan, host *table.Combatant) {
	for _, possessor := range sheet.Of(host).Possessors {
		spirit := spirits.NewSpirit(p.Sheet.Homebrew, possessor.Name, max(1, possessor.Power))
		sheet.Of(spirit).Species = possessor.Species
		if (possessor.Covert && !p.ByGM) || !casting.Fits(p.Spell, spirit) {
			continue
		}
		p.Spell.Only, p.Spell.Judge = spells.Only{}, "The caster needs some unusual magic to perceive a possessor. "+p.Spell.Judge
		p.Redirect(func(*casting.Act) *table.Combatant { return spirit })
		p.Deed = func(a *casting.Act, _ *table.Combatant) {
			for _, effect := range *spirit.Effects() {
				effect.Modifiers, effect.Note = nil, "holds the spirit within"
				if !possessor.Covert {
					effect.Modifiers = table.Modifiers{{Aspect: sheet.Freed}}
				}
				if host.Effects().Add(effect) == nil {
					a.Tell(host, host.Name+" is free to act while it lasts.", "")
				}
			}
		}
		return
	}
}
