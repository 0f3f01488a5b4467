package gm

import (
	"cmp"
	"slices"

	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// addAftermath shows what wounds leave for the GM to settle: a death, or an episode that waits for its healers.
func addAftermath(p *panel.Panel) {
	w := ward.In(p.C, p.Scene)
	for _, who := range w.Where(p.Scene.Party(), ward.IsDoomed) {
		p.Say(markup.Bold(who.Name)+" is dead by the dice, unless you overrule them.", ward.Verdicts(p.C, p.Scene, who)...)
	}
	if pause := ward.Episodes.Get(p.C.Tx, p.C.Channel).Pause; pause != 0 && !p.Scene.Fighting() {
		p.Say("Healers may act now. Ending the episode makes the recovery rolls, and ends its spells.", ward.EndButton(pause))
	}
}

var healPage = panel.Page{Name: "heal", Under: panel.GM, ForGM: true, Draw: drawHeal}

func drawHeal(p *panel.Panel) error {
	w := ward.In(p.C, p.Scene)
	p.Card.Heading = "Heal or harm"
	everyone := w.Active()
	slices.SortStableFunc(everyone, func(a, b *table.Combatant) int { return w.DataOf(b).Urgency - w.DataOf(a).Urgency })
	health := func(who *table.Combatant) string { return describeHealth(w, who) }
	line := func(who *table.Combatant) string { return prose.Dotted(markup.Bold(who.Name), health(who)) }
	p.Say(cmp.Or(listUpTo(maxListed, w.Where(table.CharactersAmong(everyone), ward.IsAiling), line), "Everyone is well."))
	p.SpreadMenu(menuOfPeople("Whom", panel.Patient, everyone, health))
	offerEpisodeEnd(p)
	return nil
}

func describeHealth(w ward.Ward, who *table.Combatant) string {
	patient := w.DataOf(who)
	return markup.Clean(prose.Dotted(patient.Condition, prose.Dotted(patient.Notes...)))
}

func offerEpisodeEnd(p *panel.Panel) {
	if !p.Scene.Fighting() {
		p.Offer(p.Run("End the episode", ward.EpisodeName))
	}
}

// patientPage gets its treatments from the game.
var patientPage = panel.Page{
	Name: panel.Patient, Under: healPage.Name, ForGM: true, OfOne: true, Stays: true,
	Draw: func(p *panel.Panel) error {
		p.Card.Heading = markup.Clean(p.Who.Name)
		p.Say(describeHealth(ward.In(p.C, p.Scene), p.Who))
		return nil
	},
}
