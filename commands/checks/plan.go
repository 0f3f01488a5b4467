package checks

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	prioritiesOption = &commands.Option{
		Name: "skills", Description: `Skills in order of priority, separated by commas, or "none" to drop the plan`,
		Max: maxListLength, Suggest: commands.AfterComma(skills),
	}
	autoOption = &commands.Option{
		Name: "auto", Description: "Roll as soon as a session ends, instead of after three days", Type: commands.Flag,
	}
	planFillOption = &commands.Option{
		Name: "suggest", Description: "Let Suggest spend what your skills leave, instead of banking it", Type: commands.Flag,
	}
	aimOption = &commands.Option{
		Name: "aim", Description: `A title whose skills Suggest should favor, or "none"`,
		Suggest: commands.AmongWith(open, func(h holder) []string { return titleNames(h.aims()) }),
	}
)

const planName = "checks plan"

var planCommand = &commands.Command{
	Name: planName, Description: "Keep a standing list of skills, aim at a title, and have your checks rolled for you",
	Example: "/checks plan skills:hide, listen, ride auto:true",
	Options: []*commands.Option{prioritiesOption, autoOption, planFillOption, roster.Option, aimOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.With(open, holder.runPlan),
}

type planData struct {
	Skills  []string `json:"skills"`
	Auto    bool     `json:"auto"`
	Suggest bool     `json:"suggest"`
	Aim     string   `json:"aim"`
}

func (h holder) runPlan() (commands.Reply, error) {
	plan := &h.Bank.Plan
	if list := h.c.Text(prioritiesOption); strings.EqualFold(list, table.None) {
		*plan = table.Plan{Aim: plan.Aim}
	} else if len(names.Split(list)) > 0 {
		skills, err := h.FindAll(list)
		if err != nil {
			return commands.Reply{}, err
		}
		plan.Skills = skills
	}
	if err := h.takeAim(); err != nil {
		return commands.Reply{}, err
	}
	plan.AtOnce, plan.Fill = h.c.Flag(autoOption, plan.AtOnce), h.c.Flag(planFillOption, plan.Fill)
	switch {
	case len(plan.Skills) > table.MaxPlanned:
		return commands.Reply{}, refusal.Newf("A plan lists at most %d skills.", table.MaxPlanned)
	case plan.AtOnce && !plan.Exists():
		return commands.Reply{}, refusal.Newf("Say what to roll, as in /checks plan skills:hide, spot auto:true, or add suggest:true.")
	}
	if h.c.Has(prioritiesOption) || h.c.Has(autoOption) || h.c.Has(planFillOption) || h.c.Has(aimOption) {
		h.Save()
	}
	reply := commands.Whisper(h.describePlan())
	if h.c.Back == planPageName {
		// That page, which the reply stands on top of, has the rest.
		reply.Text = h.Name() + "'s plan is changed."
	}
	reply.Data = commands.DataOf(planData{Skills: append([]string{}, plan.Skills...), Auto: plan.AtOnce, Suggest: plan.Fill, Aim: plan.Aim})
	if h.Bank.Left() > 0 {
		reply = reply.With(commands.Button{Label: "See checks", Route: h.route(banking.ShowName)})
	}
	return reply, nil
}

func (h holder) describePlan() string { return commands.Lines(h.describeRolling(), h.describeAim()) }

func (h holder) describeRolling() string {
	plan := h.Bank.Plan
	if !plan.Exists() {
		example := markup.Code("/checks plan skills:hide, spot")
		return fmt.Sprintf("%s has no plan that rolls checks. Make one with %s.", markup.Bold(h.Name()), example)
	}
	when, rest := "three days after a session ends, unless you roll first", "Checks that are left over stay banked."
	if plan.AtOnce {
		when = "as soon as a session ends"
	}
	if plan.Fill {
		rest = "Suggest spends any other checks."
	}
	return commands.Lines(fmt.Sprintf("%s's plan is rolled %s.", markup.Bold(h.Name()), when), prose.Labelled("In order", plan.Skills),
		rest)
}
