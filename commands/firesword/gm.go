package firesword

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// whom has a form ask who is meant, where its command would otherwise take the GM's active character.
var whom = commands.Insist(roster.Option.Name)

// gmPanel is what the game adds to the GM's pages.
var gmPanel = &commands.Family{Name: commands.PlayName, Parts: []commands.Part{
	panel.Errands(panel.NPCs, 10, panel.Errand{
		Label: "New NPC", Command: "character npc", Options: []string{commands.Insist("archetype"), "name", "skill", "species", "cult"},
	}),
	panel.Part(panel.Patient, 10, offerTreatments),
	panel.Errands(panel.Reward, 10,
		panel.Errand{Label: "Silver or goods", Command: "purse grant", Options: []string{whom, "amount", "item", "count", "for"}},
		panel.Errand{Label: "Magic item", Command: "item grant", Options: []string{whom, "of", "amount", "seems"}},
		panel.Errand{Label: "Spell", Command: "magic grant", Options: []string{whom, "count", "deity"}},
		panel.Errand{Label: "Fame or influence", Command: "standing award", Options: []string{whom, "count", "with", "for"}},
		panel.Errand{Label: "Title", Command: "standing confer", Options: []string{whom, "of"}},
		panel.Errand{Label: "Land", Command: "purse estate", Options: []string{whom, "fte"}},
		panel.Errand{Label: "Spirit", Command: "spirit grant", Options: []string{whom, "bond", "name", "power"}},
	),
	panel.Errands(panel.World, 800,
		panel.Errand{Label: "Living standard", Command: "purse grade", Options: []string{whom}},
		panel.Errand{Label: "Patron or friend", Command: "standing relate", Options: []string{whom, "relation", "influence"}},
		panel.Errand{Label: "Institution", Command: "standing institution"},
		panel.Errand{Label: "Cult or temple", Command: "magic temple"},
		panel.Errand{Label: "Possess", Command: "spirit possess", Options: []string{"power", "form", "name"}},
		panel.Errand{Label: "Expel a spirit", Command: "spirit expel"},
	),
	panel.Errands(panel.Settings, 10,
		panel.Errand{Label: "Level of new characters", Command: "campaign level", Options: []string{commands.Insist("level")}},
		panel.Errand{Label: "A skill of your own", Command: "campaign skill", Options: []string{"talents", "kind", "summary", "remove"}},
	),
}}

func offerTreatments(p *panel.Panel) {
	p.AddMenu(p.C.AllowedChoices(commands.Menu{
		Prompt: "Set the condition", Route: p.Route("heal condition").Picking("condition"),
		Choices: commands.ChoicesOf(table.WordsOf(sheet.Conditions()...)),
	}))
	p.AddMenu(commands.Menu{
		Prompt: "Cure", Route: p.Route("heal cure").Picking("ailment"), Choices: commands.ChoicesOf(names.Distinct(health.Ailments(p.Who))),
	})
	p.Offer(p.C.Allowed(panel.Main(p.Run("Recovery roll", "heal roll")), p.Run("Roll an injury", "heal injury"))...)
	if !sheet.Of(p.Who).Lifeless() {
		p.Offer(p.Ask("Poison", "heal poison"), p.Ask("Disease", "heal disease"))
	}
	p.Offer(ward.Verdicts(p.C, p.Scene, p.Who)...)
}
