package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	// missing is the percentage of the location that it is on which has yet to grow back.
	missing table.Aspect = "missing"
	// grown is the hours of Intensity that have gone towards the next 1%.
	grown table.Aspect = "grown"

	hoursInWeek = int(table.Week / table.Hour)
)

// planRegenerate starts a lost limb growing, if it cannot be rejoined. A d100 of it is missing, unless an earlier casting has rolled that.
func planRegenerate(p *casting.Plan) error {
	if err := battle.Rejoin(p, 1, false); err != nil {
		return err
	}
	rejoin := p.Deed
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s := sheet.Of(patient)
		maimed := len(s.Maimed)
		if rejoin != nil {
			rejoin(a, patient)
		}
		if maimed == 0 || len(s.Maimed) < maimed {
			return
		}
		limb := a.LostLimb(patient)
		if limb == "" {
			return
		}
		forgetRegrown(s)
		lost := s.Effects.Bearing(limb).Sum(missing)
		if lost == 0 {
			lost = a.Source.Roll(core.Percentile)
			// On a sheet too full to bear it, the GM is still told how long it takes.
			_ = s.Effects.Add(regrowing(limb, lost, 0))
		}
		needed := table.GameTime(core.RoundedUp(lost, a.Intensity)) * table.Week
		a.Tell(patient, "The "+limb+" needs "+needed.Span()+" of it", fmt.Sprintf("%d%% is missing", lost))
	}
	return nil
}

func regrowing(limb string, percent, hours int) table.Effect {
	return table.Effect{
		Name: "Regrowing " + limb, Note: fmt.Sprintf("%d%% to go", percent),
		Modifiers: table.Modifiers{
			{Aspect: missing, Amount: percent, On: []string{limb}}, {Aspect: grown, Amount: hours, On: []string{limb}},
		},
	}
}

// regrow grows 1% for each week of each Intensity that the patient has borne in the time that has just passed.
func regrow(patient *table.Combatant, since, now table.GameTime) (account table.Account) {
	s := sheet.Of(patient)
	forgetRegrown(s)
	hours := hoursRegenerated(s, since, now)
	if hours == 0 || s.Dead {
		return nil
	}
	for _, limb := range slices.Clone(s.Maimed) {
		record := s.Effects.Bearing(limb)
		total := record.Sum(grown) + hours
		switch left := record.Sum(missing) - total/hoursInWeek; {
		case !record.Has(missing):
		case left > 0:
			// It takes the place of the old record.
			_ = s.Effects.Add(regrowing(limb, left, total%hoursInWeek))
		default:
			s.Maimed = slices.DeleteFunc(s.Maimed, func(other string) bool { return other == limb })
			account.Figured(patient, patient.Name+"'s "+limb+" has grown back.", "")
		}
	}
	forgetRegrown(s)
	return account
}

// hoursRegenerated is the hours that a Regenerate has lasted, times its Intensity. Only the best one counts.
func hoursRegenerated(s *sheet.Sheet, since, now table.GameTime) (most int) {
	for _, effect := range s.Effects {
		end := now
		if effect.Until.Time > 0 {
			end = min(now, effect.Until.Time)
		}
		if effect.Magic.Spell == "Regenerate" {
			most = max(most, effect.Magic.Points*int(end/table.Hour-since/table.Hour))
		}
	}
	return most
}

// forgetRegrown drops the record of a limb that is whole again.
func forgetRegrown(s *sheet.Sheet) {
	s.Effects.Remove(func(effect table.Effect) bool {
		lost, has := effect.Modifiers.Find(missing)
		return has && !slices.ContainsFunc(lost.On, func(limb string) bool { return slices.Contains(s.Maimed, limb) })
	})
}
