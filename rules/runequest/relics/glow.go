package relics

import (
	"slices"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const glowEffect = "Red glow"

// glow lights a relic, which then serves as a Light does, or puts it out.
func glow(r *sheet.Rite, relic sheet.Relic) error {
	if r.Sheet.Bears(glowEffect) {
		r.Sheet.Shed(glowEffect)
		r.Conclude("%s's %s stops glowing.", r.Who.Name, relic.Name)
		return nil
	}
	r.Conclude("%s's %s glows red, and lights %d m around.", r.Who.Name, relic.Name, r.Sheet.Characteristic(table.Power))
	r.AskGM("Its bearer fights unhindered by darkness: lift that from others in its light. Using it again puts it out.")
	light, _ := spells.Battle.Get(r.Sheet.Homebrew, "Light")
	return r.Sheet.Effects.Add(table.Effect{Name: glowEffect, Modifiers: slices.Clone(light.Modifiers)})
}

// dim ends the glow of a relic that its owner no longer has.
func dim(who *table.Combatant) (account table.Account) {
	s := sheet.Of(who)
	if s.Bears(glowEffect) && !slices.ContainsFunc(s.Relics, func(relic sheet.Relic) bool { return relic.Glows }) {
		account.Ends(who, s.Effects.RemoveNamed(glowEffect))
	}
	return account
}
