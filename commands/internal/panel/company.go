package panel

import (
	"slices"

	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// The pages of a player's on which several families have parts.
const (
	Cast    = "cast"
	Aid     = "aid"
	Magic   = "magic"
	Spirits = "spirits"
)

// atHand lists those of a side with whom the page's character can deal: in their fight or, if they are in none, outside any.
func (p *Panel) atHand(side table.Side) []*table.Combatant {
	var all []*table.Combatant
	switch {
	case p.Who.InFight():
		all = p.Scene.Visible()
	case side == table.Party:
		all = p.Scene.Party()
	default:
		all = p.Scene.Everyone()
	}
	return table.Filter(all, func(who *table.Combatant) bool {
		isSelf := who == p.Who || (who.CharacterID != 0 && who.CharacterID == p.Who.CharacterID)
		fights := who.InFight() && p.C.Sees(who)
		return !isSelf && who.Side == side && fights == p.Who.InFight()
	})
}

// Friends are the others at hand on the character's side.
func (p *Panel) Friends() []*table.Combatant { return p.atHand(p.Who.Side) }

// Foes are those at hand on the other side who are still in play. The character's declared target comes first.
func (p *Panel) Foes() (foes []*table.Combatant) {
	for _, who := range p.atHand(p.Who.Side.Other()) {
		switch {
		case !who.InPlay():
		case who.InFight() && who.ID == p.Who.Order.Target:
			foes = slices.Insert(foes, 0, who)
		default:
			foes = append(foes, who)
		}
	}
	return foes
}

// Patients are those at hand in the party who are alive and not well, the most urgent first.
func (p *Panel) Patients() []*table.Combatant {
	health := table.HealthOf(p.C.Game)
	patients := table.Filter(append(p.Friends(), p.Who), func(who *table.Combatant) bool {
		return who.Character != nil && !who.ActsInSecret() && ward.IsAiling(health.Prognosis(p.Scene.Fight, who))
	})
	slices.SortStableFunc(patients, func(a, b *table.Combatant) int {
		return health.Prognosis(p.Scene.Fight, b).Urgency - health.Prognosis(p.Scene.Fight, a).Urgency
	})
	return patients
}

// IsCaster reports whether the character has any spell, ready or not.
func (p *Panel) IsCaster() bool {
	craft := table.SpellcraftOf(p.C.Game)
	if craft == nil {
		return false
	}
	own, _ := craft.Spells(p.Who)
	return len(own) > 0
}
