package theism

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// soundBody is the hit points that a corpse needs, and lingering the days for which its soul stays near.
	soundBody = 3
	lingering = 7
	// freshLoss is the time within which Regrow Limb works by the week, and not by the month.
	freshLoss = 10 * table.Minute
)

// healingNeeded is the damage that Heal Wound could mend in one casting. A player's spell learns nothing of a foe's.
func healingNeeded(p *casting.Plan) int {
	if len(p.Targets()) == 0 || (p.Targets()[0].Side != table.Party && !p.ByGM) {
		return 1
	}
	s := sheet.Of(p.Targets()[0])
	place, err := s.PlaceNamed(p.Location)
	if err != nil {
		place = harm.Worst(s)
	}
	if place == core.General {
		return s.Wounds[place]
	}
	return s.Wounds[place] + s.Wounds[core.General]
}

// noteMaimings dates the loss of a limb as the clock first moves on from it, and forgets that of one that is back.
func noteMaimings(s *sheet.Sheet, since table.GameTime) {
	for _, location := range s.Anatomy().Locations {
		loss := battle.LossOf(location.Name)
		if _, dated := s.Since(loss, since); !slices.Contains(s.Maimed, location.Name) {
			s.Forget(loss)
		} else if !dated {
			s.Note(loss, since)
		}
	}
}

// planRegrowth goes by the date on which the limb was lost, unless With says that the loss is fresh or old.
func planRegrowth(p *casting.Plan) error {
	fresh, old := p.Take("fresh"), p.Take("old")
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		limb, tenth := a.LostLimb(patient), table.Month
		if limb == "" {
			return
		}
		if len(patient.Effects().BearingOn(spells.Regrows, limb)) > 0 {
			a.Tell(patient, patient.Name+"'s "+limb+" is growing back already, and no faster for this.", "")
			return
		}
		if ago, _ := sheet.Of(patient).Since(battle.LossOf(limb), a.Fight.Now); fresh || (!old && ago <= freshLoss) {
			tenth = table.Week
		}
		missing := a.Draw("1d10", 1)
		p.Lasts = tenth * table.GameTime(missing)
		p.Shape = func(_ *table.Combatant, effect *table.Effect) { effect.Name += " (" + limb + ")" }
		a.Bear(patient, spells.Outcome{
			Modifiers: table.Modifiers{{Aspect: spells.Regrows, On: []string{limb}}}, Note: fmt.Sprintf("%d0%% to regrow", missing),
		})
	}
	return nil
}

// planRestoration gives back what the sheet knows to be lost. For any other loss it takes the GM's word.
func planRestoration(p *casting.Plan) error {
	key, _ := table.CharacteristicNamed(p.Spell.Subject)
	for _, patient := range table.OnSide(p.Targets(), table.Party) {
		if sheet.Of(patient).Lost[key] == 0 && !p.Waived {
			return p.Unmet("%s has no lost %s on record.", patient.Name, key.Name())
		}
	}
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s := sheet.Of(patient)
		before, points := s.Characteristics[key], min(a.Intensity, s.Lost[key])
		if s.Lost[key] == 0 && a.Waived && s.Has(key) {
			points = a.Intensity
		}
		if points == 0 {
			a.Tell(patient, patient.Name+" has no lost "+key.Name()+" on record.", "")
			return
		}
		s.Regain(key, points)
		a.Tell(patient, patient.Name+" regains "+key.Name(), fmt.Sprintf("%d → %d", before, before+points))
	}
	return nil
}

// planResurrection settles the spirit combat, whose rules the draft lacks, by the caster's first attack in it.
func planResurrection(p *casting.Plan) error {
	if len(p.Targets()) == 0 {
		return needsAnother(p)
	}
	days, err := daysDead(p, sheet.Of(p.Targets()[0]))
	if err != nil {
		return err
	}
	if target := p.Targets()[0]; target.Side == table.Party || p.ByGM {
		if err := checkRaisable(target); err != nil {
			return err
		}
	}
	if len(p.At) > 0 {
		if err := checkUnnoted(p, raised, "has been raised as one of the undead"); err != nil {
			return err
		}
	}
	p.Deed = func(a *casting.Act, body *table.Combatant) {
		s := sheet.Of(body)
		if body != a.Caster && checkRaisable(body) == nil {
			attack := a.Force + a.Sheet.Modifiers().Sum(spells.SpiritAttack)
			roll := core.Overcome("Magic points", attack, s.Characteristic(table.Power), a.Source)
			a.Account = append(a.Account, table.Step{Who: a.Keeper(body), Text: "Against the spirit", Roll: &roll})
			if !roll.Succeeded() {
				casting.LoseSoul(s, a.Fight.Now)
			}
		}
		if checkRaisable(body) != nil {
			a.Tell(body, body.Name+"'s soul does not return.", "")
			return
		}
		s.Dead, s.Bleeding, s.Shocked = false, nil, false
		s.Forget(died)
		a.Tell(body, body.Name+" lives again.", harm.Left(s))
		for _, key := range []table.Characteristic{table.Strength, table.Constitution, table.Dexterity, table.Charm} {
			if lost := a.Draw("1d3", days-1); lost > 0 {
				s.Tap(key, lost)
				a.Tell(body, "", fmt.Sprintf("%s −%d", core.Abbreviation(key), lost))
			}
		}
		for _, key := range wasted(s) {
			a.AskGM("That leaves no %s. Say whether the body can live without it.", core.Abbreviation(key))
		}
	}
	return nil
}

// wasted lists the characteristics of which nothing is left.
func wasted(s *sheet.Sheet) []table.Characteristic {
	return table.Filter(table.Characteristics, func(key table.Characteristic) bool { return s.Has(key) && s.Characteristics[key] == 0 })
}

func checkRaisable(body *table.Combatant) error {
	if err := casting.CheckRaisable(body); err != nil {
		return err
	}
	s := sheet.Of(body)
	if len(harm.Illnesses(s)) > 0 && len(wasted(s)) > 0 {
		return refusal.Newf("%s died of a disease, which must be cured first. The GM can use /heal cure character:%[1]s.", body.Name)
	}
	if s.HitPoints()-s.Damage() < soundBody {
		return refusal.Newf("%s's body must first be healed to %d hit points, and has %s.", body.Name, soundBody, harm.Left(s))
	}
	return nil
}
