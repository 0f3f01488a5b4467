package scene

import (
	"maps"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// bringIntoSight numbers those whom the players see for the first time, also in the account of how that came about.
// An NPC in plain sight has been met.
func (s *Scene) bringIntoSight(account table.Account) {
	replacements := map[string]string{}
	for _, each := range s.Combatants {
		replacements[each.Name] = each.Name
		if person := each.Character; person != nil && !each.Hidden && !person.IsKnown() {
			person.SetMet(true)
		}
	}
	renamed := s.Sight()
	if len(renamed) == 0 {
		return
	}
	maps.Copy(replacements, renamed)
	for at := range account {
		step := &account[at]
		step.Text, step.Figures = names.Substitute(step.Text, replacements), names.Substitute(step.Figures, replacements)
		if step.Blow == nil {
			continue
		}
		for i, remark := range step.Blow.Remarks {
			step.Blow.Remarks[i] = names.Substitute(remark, replacements)
		}
	}
}
