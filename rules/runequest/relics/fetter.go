package relics

import (
	"fmt"

	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The STR that snaps a slave collar or bracelets.
const (
	bronzeSnaps = 50
	ironSnaps   = 75
)

func isFetter(relic sheet.Relic) bool {
	return relic.Modifiers.Has(table.Forbid) || relic.Modifiers.Has(spells.ResistanceCap)
}

// fasten reads who has put a fetter on, and its metal: "Maren, iron".
func fasten(fetter *sheet.Relic, of string) {
	for _, word := range names.Split(of) {
		if names.Same(word, "iron") {
			fetter.Iron = true
		} else if !names.Same(word, "bronze") {
			fetter.Fastener = fmt.Sprintf("%.60s", word)
		}
	}
}

// tune sets the POW and magic points that slave bracelets leave their wearer.
func tune(r *sheet.Rite, bracelets *sheet.Relic, power int) {
	bracelets.Power = power
	bracelets.Modifiers = table.Filter(bracelets.Modifiers, func(m table.Modifier) bool { return m.Aspect != spells.ResistanceCap })
	bracelets.Modifiers = append(bracelets.Modifiers, table.Modifier{Aspect: spells.ResistanceCap, Amount: power})
	r.Conclude("The bracelets on %s are tuned to POW %d.", r.Who.Name, power)
}

// unfetter is a round of someone's attempt to take a fetter off its wearer.
func unfetter(r *sheet.Rite, fetter sheet.Relic, by *table.Combatant) {
	if names.Same(fetter.Fastener, by.Name) {
		r.Sheet.Part(fetter.Name)
		r.Conclude("%s safely takes %s off %s.", by.Name, fetter.Name, r.Who.Name)
		return
	}
	needed := bronzeSnaps
	if fetter.Iron {
		needed = ironSnaps
	}
	r.Add(harm.InflictGeneral(r.Who, fetter.Name, harm.Damage("1d6", r.Source.Roll(6)), r.Source))
	if sheet.Of(by).Characteristic(table.Strength) < needed {
		r.Conclude("%s suffers for a round's attempt to remove %s, which takes STR %d to snap.", r.Who.Name, fetter.Name, needed)
		return
	}
	r.Sheet.Part(fetter.Name)
	r.Conclude("%s snaps %s, and %s suffers for it.", by.Name, fetter.Name, r.Who.Name)
}
