package checks

import (
	"fmt"
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// aims lists the titles that the character can aim at.
func (h holder) aims() []table.Entry {
	if careers := h.c.Game.Features().Careers; careers != nil {
		return careers.Aims(h.Sheet)
	}
	return nil
}

func titleNames(titles []table.Entry) []string {
	return prose.Each(titles, func(title table.Entry) string { return title.Name })
}

// takeAim puts the title that the command names into the plan.
func (h holder) takeAim() (err error) {
	query := h.c.Text(aimOption)
	if query == "" {
		return nil
	}
	if strings.EqualFold(query, table.None) {
		h.Bank.Plan.Aim = ""
		return nil
	}
	aims := h.aims()
	if len(aims) == 0 {
		return refusal.Newf("There is no title for %s to aim at. A cult has some for its members.", h.Name())
	}
	for _, title := range aims {
		if _, isOtherName := names.Exact(query, title.Also); isOtherName {
			query = title.Name
		}
	}
	h.Bank.Plan.Aim, err = names.Match("title to aim at", query, titleNames(aims))
	return err
}

func (h holder) describeAim() string {
	aim, skills := markup.Bold(h.Bank.Plan.Aim), h.Aimed()
	switch {
	case h.Bank.Plan.Aim == "":
		return ""
	case len(skills) == 0:
		return fmt.Sprintf("The aim is %s, for which no skill needs raising now.", aim)
	default:
		return fmt.Sprintf("The aim is %s, so Suggest favors %s.", aim, prose.And(skills))
	}
}
