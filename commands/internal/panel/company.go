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

// company lists those with whom the page's character can deal: the rest of their fight or, if they are in none, of the campaign.
func (p *Panel) company() []*table.Combatant {
	if p.Who.InFight() {
		return table.Filter(p.Scene.Visible(), func(who *table.Combatant) bool { return who != p.Who })
	}
	party := p.Scene.Party()
	return table.Filter(p.Scene.Everyone(), func(who *table.Combatant) bool {
		return who != p.Who && !who.InFight() && (who.Side == table.Foes || slices.Contains(party, who))
	})
}

// Friends are the others at hand on the character's side.
func (p *Panel) Friends() []*table.Combatant { return table.OnSide(p.company(), p.Who.Side) }

// Foes are those at hand on the other side who are up. The character's declared target comes first.
func (p *Panel) Foes() (foes []*table.Combatant) {
	for _, who := range table.OnSide(p.company(), p.Who.Side.Other()) {
		switch {
		case who.Down():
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
