package runequest

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// whom has a form ask who is meant, where its command would otherwise take the GM's active character.
var whom = commands.Insist(roster.Option.Name)

// gmPanel is what the game adds to the GM's pages.
var gmPanel = &commands.Family{Name: commands.PlayName, Parts: []commands.Part{
	panel.Part(panel.Patient, 10, offerTreatments),
	panel.Errands(panel.Reward, 10,
		panel.Errand{Label: "Magic item", Command: "item grant", Options: []string{whom, "of", "amount", "seems"}},
		panel.Errand{Label: "Spell", Command: "magic grant", Options: []string{whom, "count", "deity", "points"}},
		panel.Errand{Label: "POW gain roll", Command: "checks power"},
	),
	panel.Errands(panel.World, 800,
		panel.Errand{Label: "Temple", Command: "cult temple"},
		panel.Errand{Label: "Standing in a cult", Command: "cult standing", Options: []string{whom, "cult"}},
		panel.Errand{Label: "What a spell senses", Command: "cult sense", Options: []string{whom, "spell", "lying"}},
		panel.Errand{Label: "Shaman's ability", Command: "shaman ability", Options: []string{whom, "level", "forget"}},
		panel.Errand{Label: "Possess", Command: "spirit possess", Options: []string{"spirit", "power", "covert"}},
		panel.Errand{Label: "Expel a spirit", Command: "spirit expel"},
	),
}}

func offerTreatments(p *panel.Panel) {
	if sheet.Of(p.Who).Dead {
		p.Offer(p.Run("Spare", ward.DeathName, ward.SpareOption.IsSet()))
		return
	}
	if patient := ward.In(p.C, p.Scene); len(patient.Where([]*table.Combatant{p.Who}, ward.IsAiling)) > 0 {
		p.Offer(panel.Main(p.Run("Heal it all", "heal cure")), p.Ask("Heal some", "heal cure", commands.Insist("points"), "location"))
	}
	death := p.Run("Dies", ward.DeathName)
	death.Grave = true
	p.Offer(p.Ask("Damage", "heal injury"), p.Ask("Poison", "heal poison"), p.Ask("Disease", "heal disease"))
	p.Offer(p.Ask("Fatigue", "heal fatigue"), death)
}
