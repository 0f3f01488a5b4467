package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// patientsRank puts the hurt below what the table waits for.
const patientsRank = 12

// aidPages show a player who is hurt. Spells and each game's remedies are parts of the page.
var aidPages = panel.Pages(panel.Page{Name: panel.Aid, Under: panel.Top, Draw: drawAid})

var aidParts = []commands.Part{panel.Part(panel.Top, patientsRank, func(p *panel.Panel) {
	hurt := p.Patients()
	if len(hurt) > 0 && p.CanAct() && !p.Who.Down() {
		p.Say(markup.Clean(ward.Subject(hurt))+" in need of care.", p.Open("Heal", panel.Aid))
	}
})}

func drawAid(p *panel.Panel) error {
	patients := table.Map(p.Patients(), load(p.C).DataOf)
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "heal")
	p.Say(describe(patients))
	p.Card.SmallPrint = "Wounds also mend as the GM lets time pass. A potion is under Gear."
	return nil
}
