package checks

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/rules/refusal"
)

func trainWithCult(c *commands.Context) (commands.Reply, error) {
	holder, err := openToLearn(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if _, err := holder.Schooling(); err != nil {
		return commands.Reply{}, err
	}
	if !c.Has(taughtOption) {
		return holder.offerLessons()
	}
	skill, err := holder.Find(c.Text(taughtOption))
	if err != nil {
		return commands.Reply{}, err
	}
	bonus, err := holder.TrainWithCult(skill)
	if err != nil {
		return commands.Reply{}, err
	}
	holder.Save()
	reply := holder.panel(fmt.Sprintf("%s gives a check to the cult's duties, and puts another into %s with %+d.", holder.Name(), skill, bonus))
	reply.Data = commands.DataOf(trainData{skill, bonus})
	return reply, nil
}

func (h holder) offerLessons() (commands.Reply, error) {
	lessons := h.CultLessons()
	if len(lessons) == 0 {
		return commands.Reply{}, refusal.Newf("No cult can train %s now. To teach someone, use /checks train skill:ride student:Dalan.", h.Name())
	}
	reply := commands.Whisper("Your cult will train one of its skills. That takes two checks: one for its duties, and one to roll with a bonus.")
	reply.AddMenu(commands.Menu{Prompt: "Skill to train", Route: h.route(trainName, taughtOption.Is("")), Choices: choicesOf(lessons)})
	return reply.With(commands.Button{Label: "Back", Route: h.route(banking.ShowName)}), nil
}
