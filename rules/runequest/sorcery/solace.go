package sorcery

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const solace = "Solace"

// The effects that record, for one death, that the spell has been offered and tried.
const nearSolace, soughtSolace = "Near Solace", "Sought Solace"

// planSolace is cast as the caster dies.
func planSolace(p *casting.Plan) error {
	if !p.Sheet.Dead {
		return refusal.Newf("Solace is for the moment of death, and %s lives.", p.Caster.Name)
	}
	if p.Sheet.Bears(soughtSolace) {
		return refusal.Newf("%s has had the one try.", p.Caster.Name)
	}
	if ago, _ := p.Sheet.Since(casting.Died, p.Fight.Now); ago >= table.Hour && !p.Waived {
		return p.Unmet("Solace is for the moment of death, and %s died %s ago.", p.Caster.Name, ago.Span())
	}
	// It takes no time.
	p.Cost, p.Unhindered, p.Priced, p.Spell.Ritual = 0, true, false, ""
	p.Paid = func(a *casting.Act) {
		note := "the soul lingers"
		if a.Roll.Succeeded() {
			note = "in Solace in Glory, beyond resurrection or summoning"
			casting.LoseSoul(a.Sheet, a.Fight.Now)
		}
		a.Sheet.Shed(nearSolace)
		// On a sheet too full to bear it, the reply still tells.
		_ = a.Sheet.Effects.Add(table.Effect{Name: soughtSolace, Note: note})
		a.Figured(a.Caster, a.Caster.Name+": "+note+".", "")
	}
	return nil
}

func awaitsSolace(s *sheet.Sheet) bool {
	return s.Dead && s.Skills[solace] > 0 && !s.Bears(nearSolace) && !s.Bears(soughtSolace) && len(s.Effects) < table.MaxEffects
}

// offerSolace tells of the spell as someone who knows it dies. One who is brought back has another try next time.
func offerSolace(who *table.Combatant) (account table.Account) {
	s := sheet.Of(who)
	switch {
	case awaitsSolace(s) && s.Effects.Add(table.Effect{Name: nearSolace}) == nil:
		account.Figured(who, "", who.Name+" can cast Solace while dying: /cast Solace")
	case !s.Dead && s.Skills[solace] > 0:
		s.Shed(nearSolace)
		s.Shed(soughtSolace)
	}
	return account
}
