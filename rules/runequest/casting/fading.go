package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// ranOut begins the name of the date on which an active spell came to its end.
const ranOut = "ran out: "

// Endings lift at a round's end the spells that lingered for it, and note the active spells that can be renewed as they run out.
var Endings = table.Hooks{
	Phase: core.RoundEnd,
	Resolve: func(fight *table.Fight, _ dice.Source) (account table.Account) {
		for _, who := range fight.Combatants {
			account.Add(Fade(who))
		}
		return account
	},
	TimePasses: func(fight *table.Fight, who *table.Combatant, _ table.GameTime, _ dice.Source) (account table.Account) {
		s := sheet.Of(who)
		s.Dates = slices.DeleteFunc(s.Dates, func(date sheet.Date) bool {
			return strings.HasPrefix(date.Event, ranOut) && date.At != fight.Now
		})
		for _, spell := range s.Effects {
			isActive := harm.NeedsConcentration(spell) || spell.Modifiers.Has(spells.Sustained)
			if !isActive || spell.Until.Time != fight.Now || spell.Magic.Points == 0 {
				continue
			}
			isCaster := func(other *table.Combatant) bool { return other.Name == spell.Magic.Caster }
			caster := cmp.Or(table.FirstAmong(fight.Around(), isCaster), who)
			sheet.Of(caster).Note(renewal(spell.Magic.Spell, spell.Magic.Points), fight.Now)
			account.Figured(caster, caster.Name+" can cast "+spell.Magic.Spell+" again at once, with no roll.", "")
		}
		return account
	},
}

func renewal(spell string, points int) string { return fmt.Sprint(ranOut, spell, " ", points) }

// hasJustRunOut is true of an active spell in the minute of its end.
func (p *Plan) hasJustRunOut() bool {
	_, noted := p.Sheet.Since(renewal(p.Spell.Name, p.Intensity), 0)
	return noted
}

// Fade ends the effects that have only lingered since their event.
func Fade(who *table.Combatant) (account table.Account) {
	isFading := func(effect table.Effect) bool { return effect.Fading }
	if slices.ContainsFunc(*who.Effects(), isFading) {
		account.Ends(who, who.Effects().Remove(isFading))
	}
	return account
}
