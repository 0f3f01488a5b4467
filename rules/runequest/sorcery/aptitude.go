package sorcery

import (
	"strconv"
	"strings"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func planAptitude(p *casting.Plan) error {
	p.Shape = func(bearer *table.Combatant, effect *table.Effect) {
		whole := p.Spell.Each[0].At(p.Intensity).Amount
		if gain := effect.Modifiers.Sum(core.OnCharacteristic); gain > 0 && gain < whole {
			effect.Note = strings.Replace(effect.Note, strconv.Itoa(whole), strconv.Itoa(gain), 1) + ", at its limit of double"
		}
		sheet.FollowCharacteristic(bearer, effect)
	}
	return nil
}
