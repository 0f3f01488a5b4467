package sorcery

import (
	"slices"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/table"
)

const stationRule = "Only an apprentice or an adept has manipulations beyond Intensity."

// checkStation keeps the advanced manipulations to sorcerers. The GM's own creatures have what their figures give.
// Older sheets record no apprenticeship, so the GM is only told of someone who has the aptitude for one.
func (d *design) checkStation() error {
	advanced := slices.ContainsFunc(d.shaping.Called(), func(art manipulation.Art) bool { return art != manipulation.Intensity })
	switch {
	case !advanced || d.Sheet.IsSorcerer() || d.Caster.Side != table.Party || d.IsGranted():
	case !isApt(d.Sheet):
		return d.Unmet("%s %s is neither on the sheet, and lacks their Magic modifier of %+d%%.", stationRule, d.Caster.Name, LeastAptitude)
	default:
		d.Lines = append(d.Lines, stationRule)
	}
	return nil
}

// referStation repeats the warning of a price as the spell is paid for, since nothing is judged of one that is resisted.
func referStation(p *casting.Plan) {
	if !slices.Contains(p.Lines, stationRule) {
		return
	}
	paid := p.Paid
	p.Paid = func(a *casting.Act) {
		if paid != nil {
			paid(a)
		}
		a.AskGM("%s /character set field:adept yes makes %s one.", stationRule, a.Caster.Name)
	}
}
