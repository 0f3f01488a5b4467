package checks

import (
	"errors"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
	"lawspeaker/rules/table/names"
)

const (
	spendName     = "checks spend"
	maxListLength = 2000
)

var (
	skillsOption = &commands.Option{
		Name: "skills", Description: "One skill for each check, separated by commas", Max: maxListLength,
		Suggest: commands.AfterComma(skills),
	}
	replaceOption = &commands.Option{Name: "replace", Description: "Take back all of your earlier choices first", Type: commands.Flag}
	removeOption  = &commands.Option{
		Name: "remove", Description: "Skills to take your checks back from", Max: maxListLength, Suggest: commands.AfterComma(skills),
	}
	// keptPageOption keeps the panel on the page that a pick came from.
	keptPageOption = commands.Carried(pageOption.Name)
	pointsOption   = &commands.Option{
		Name: "points", Description: "Turn these checks into experience points instead of rolling them", Type: commands.Flag,
	}
)

var spendCommand = &commands.Command{
	Name: spendName, Description: "Choose the skills that your checks go into", Example: "/checks spend skills:hide, listen, ride",
	Options: []*commands.Option{skillsOption, roster.Option, replaceOption, removeOption, pointsOption, keptPageOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.With(openToLearn, holder.runSpend),
}

func (h holder) runSpend() (commands.Reply, error) {
	withdrawn, err := h.withdraw()
	if err != nil {
		return commands.Reply{}, err
	}
	wanted := names.Split(h.c.Text(skillsOption))
	if len(wanted) == 0 && withdrawn != "" {
		h.Save()
		return h.panel(withdrawn), nil
	}
	if err := h.allowSpending(len(wanted)); err != nil {
		return commands.Reply{}, err
	}
	if len(wanted) == 0 {
		return h.spendForm(), nil
	}
	chosen, err := h.FindAll(h.c.Text(skillsOption))
	if errors.Is(err, names.ErrUnknown) {
		err = refusal.Newf("%v Give one skill for each check, with commas between, as in /checks spend skills:hide, spot.", err)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	stakes := make([]table.Stake, len(chosen))
	for i, skill := range chosen {
		stakes[i] = table.Stake{Skill: skill, Point: h.c.Flag(pointsOption, false)}
	}
	if err := h.Choose(stakes...); err != nil {
		return commands.Reply{}, err
	}
	h.Save()
	return h.panel(h.describeChoice(chosen)), nil
}

func (h holder) describeChoice(chosen []string) string {
	return fmt.Sprintf("%s puts checks into %s.", h.Name(), strings.Join(chosen, ", "))
}

func (h holder) chosenSkills() []string {
	return names.Distinct(skillsOf(h.Bank.Choices()))
}

// withdraw takes back the choices that the command asks to, and says which.
func (h holder) withdraw() (string, error) {
	if h.c.Flag(replaceOption, false) {
		h.Bank.Withdraw(func(table.Stake) bool { return true })
		return h.Name() + "'s choices are taken back.", nil
	}
	var removed []string
	chosen := h.chosenSkills()
	for _, query := range names.Split(h.c.Text(removeOption)) {
		skill, err := names.Match("choice of yours", query, chosen)
		if err != nil {
			return "", err
		}
		h.Bank.Withdraw(func(stake table.Stake) bool { return stake.Skill == skill })
		removed = append(removed, skill)
	}
	return prose.Labelled("Taken back", removed), nil
}

func (h holder) allowSpending(count int) error {
	switch left := h.Spendable(); {
	case left == 0 && len(h.Bank.Choices()) > 0:
		return refusal.Newf("%s has no checks left to spend. To choose again, add replace:true.", h.Name())
	case left == 0:
		return refusal.Newf("%s has no checks left to spend. They come when a session ends.", h.Name())
	case count > left:
		return refusal.Newf("That is %d skills, and %s has %s to spend.", count, h.Name(), prose.Count(left, "check"))
	case h.c.Flag(pointsOption, false):
		return h.takesPoints()
	default:
		return nil
	}
}

func (h holder) takesPoints() error {
	_, err := h.Schooling()
	if err == nil && !h.c.Campaign.Settings.ExperiencePoints {
		return refusal.Newf("Experience points are off in this campaign. The GM can allow them in /campaign settings.")
	}
	return err
}

func (h holder) spendForm() commands.Reply {
	form := &commands.Form{
		Title: "Spend " + prose.Count(h.Spendable(), "check"), Route: h.route(spendName),
		Fields: []commands.FormField{{Option: skillsOption, Label: "Skills, separated by commas", Required: true}},
	}
	if h.c.Flag(pointsOption, false) {
		form.Title += " as experience points"
		form.Route = h.route(spendName, pointsOption.IsSet())
	}
	return commands.Reply{Private: true, Form: form}
}

const suggestName = "checks suggest"

var suggestCommand = &commands.Command{
	Name: suggestName, Description: "Spend the rest of your checks on your plan, then on what matters to your character",
	Example: "/checks suggest", Options: []*commands.Option{roster.Option}, Access: commands.Players, Mode: commands.Edits,
	Run: commands.With(openToLearn, holder.runSuggest),
}

func (h holder) runSuggest() (commands.Reply, error) {
	if err := h.allowSpending(1); err != nil {
		return commands.Reply{}, err
	}
	chosen := h.Suggest(learning.EverySession)
	if len(chosen) == 0 {
		return commands.Reply{}, refusal.Newf(
			"No skill on %s's sheet can take what is left. Name a new one, as in /checks spend skills:climb.", h.Name())
	}
	h.Save()
	return h.panel(describeSuggestions(h.Name()+" puts checks into", chosen)), nil
}
