package battle

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// tenRounds is how long a severed limb can be put back.
const tenRounds = 2 * table.Minute

// LossOf names the date on which a limb was lost.
func LossOf(limb string) string { return "lost the " + limb }

// Severings date the loss of a limb in a fight to its round.
var Severings = table.Hooks{
	Phase: core.RoundEnd,
	Resolve: func(fight *table.Fight, _ dice.Source) table.Account {
		for _, who := range fight.Combatants {
			s := sheet.Of(who)
			for _, limb := range s.Maimed {
				if _, dated := s.Since(LossOf(limb), fight.Now); !dated {
					s.Dates = append(s.Dates, sheet.Date{Event: LossOf(limb), At: fight.Now, Round: roundOfMinute(fight)})
				}
			}
		}
		return nil
	},
}

func roundOfMinute(fight *table.Fight) int { return max(0, fight.Round-1)%core.RoundsInMinute + 1 }

// isFresh leaves the last minute to the GM, unless a fight has counted the rounds.
func isFresh(a *casting.Act, patient *table.Combatant, limb string) bool {
	ago, _ := sheet.Of(patient).Since(LossOf(limb), a.Fight.Now)
	loss := table.First(sheet.Of(patient).Dates, func(date sheet.Date) bool { return date.Event == LossOf(limb) })
	isCounted := loss != nil && loss.Round > 0 && patient.InFight()
	switch {
	case a.Waived || ago < tenRounds:
	case ago == tenRounds && isCounted && roundOfMinute(a.Fight) <= loss.Round:
	case ago == tenRounds && !isCounted:
		a.AskGM("The %s has been off for about 10 rounds. If it is more, /undo this.", limb)
	default:
		a.Tell(patient, "The "+limb+" has been off for more than 10 rounds, and will not take.", "")
		return false
	}
	return true
}

// rejoining is the points of Heal that can put a limb back.
const rejoining = 6

// Rejoin turns a healing spell of some least size, given with "limb", to one that has just been severed, in place of any damage.
func Rejoin(p *casting.Plan, least int, firstAid bool) error {
	if !p.Take("limb") {
		return nil
	}
	if p.Enhanced() < least {
		return refusal.Newf("Rejoining a limb takes %s %d.", p.Spell.Name, least)
	}
	p.Spell.Heal = nil
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s, limb := sheet.Of(patient), a.LostLimb(patient)
		if limb == "" || !isFresh(a, patient, limb) {
			return
		}
		if firstAid {
			roll := core.Roll(a.Sheet.Ability("First Aid"), nil, a.Source)
			a.Rolled(a.Caster, roll)
			if !roll.Succeeded() {
				a.Tell(patient, "The "+limb+" does not take.", "")
				return
			}
		}
		s.Maimed = slices.DeleteFunc(s.Maimed, func(other string) bool { return other == limb })
		s.Forget(LossOf(limb))
		a.Tell(patient, patient.Name+"'s "+limb+" is rejoined, and still has to heal.", "")
	}
	return nil
}
