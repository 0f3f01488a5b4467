package checks

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const trainName = "checks train"

var (
	taughtOption  = &commands.Option{Name: "skill", Description: "The skill to train", Suggest: commands.Among(skills)}
	studentOption = &commands.Option{
		Name: "student", Description: "Whom to teach, for one of your checks. Leave it out to be trained by your cult",
		Suggest: commands.Among(roster.Everyone),
	}
	levelOption = &commands.Option{
		Name: "level", Description: "GM: the skill of a trainer who has no sheet", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
	heroOption = &commands.Option{
		Name: "hero", Description: "GM: the trainer is a hero or a god, and can teach beyond 20", Type: commands.Flag,
	}
)

var trainCommand = &commands.Command{
	Name: trainName, Description: "Give up a check to train another character, or to be trained by your cult",
	Example: "/checks train skill:sword attack student:Dalan",
	Options: []*commands.Option{taughtOption, studentOption, roster.Option, levelOption, heroOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runTrain,
}

type trainData struct {
	Skill string `json:"skill"`
	Bonus int    `json:"bonus"`
}

func runTrain(c *commands.Context) (commands.Reply, error) {
	byGM := c.Has(levelOption) || c.Has(heroOption)
	switch {
	case byGM && !c.IsGM():
		return commands.Reply{}, refusal.Newf("Only the GM can give a trainer's level, or say that they are a hero.")
	case !byGM && !c.Has(studentOption):
		return commands.With(openToLearn, holder.trainWithCult)(c)
	case !c.Has(studentOption) || !c.Has(taughtOption):
		return commands.Reply{}, refusal.Newf("Say what to teach and to whom, as in /checks train skill:ride student:Dalan.")
	}
	pupil, err := roster.Find(c, c.Text(studentOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if pupil.NPC && !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only the GM can have %s trained.", pupil.Name())
	}
	student := holderOf(c, pupil)
	lesson, trainer, err := student.findLesson()
	if err != nil {
		return commands.Reply{}, err
	}
	bonus, err := student.Attend(lesson)
	if err != nil {
		return commands.Reply{}, err
	}
	who, earned := "A trainer teaches", ""
	if trainer != nil {
		who = trainer.Name() + " trains"
	}
	if trainer != nil && !trainer.NPC {
		if err := banking.Pay(c, trainer, 1, "training"); err != nil {
			return commands.Reply{}, err
		}
		who = trainer.Name() + " gives up a check to train"
		earned = rewardTrainer(c, trainer, pupil)
	}
	student.Save()
	reply := commands.Sayf("%s %s, whose next check in %s has %s.%s", who, pupil.Name(), lesson.Skill, markup.Boldf("%+d", bonus), earned)
	reply.Data, reply.Private = commands.DataOf(trainData{Skill: lesson.Skill, Bonus: bonus}), pupil.NPC
	return reply.With(banking.PanelButton(pupil)), nil
}

// rewardTrainer returns a sentence to add, if the lesson earns its trainer anything.
func rewardTrainer(c *commands.Context, trainer, pupil *table.Character) string {
	reward := c.Game.Features().AfterLesson
	if reward == nil {
		return ""
	}
	earned := reward(trainer.Sheet, pupil.Name())
	if earned != "" {
		records.Characters.Save(c.Tx, commands.Key(trainer.ID), trainer)
	}
	return prose.Optional(" %s", earned)
}

// findLesson returns what the command would teach this student, and the trainer if they have a sheet.
func (h holder) findLesson() (lesson table.Lesson, trainer *table.Character, err error) {
	c := h.c
	lesson = table.Lesson{Level: c.Number(levelOption, 0), Hero: c.Flag(heroOption, false)}
	if c.Has(levelOption) {
		lesson.Skill, err = h.Find(c.Text(taughtOption))
		return lesson, nil, err
	}
	teacher, err := openToLearn(c)
	if err != nil {
		return lesson, nil, err
	}
	if teacher.Character.ID == h.Character.ID {
		return lesson, nil, refusal.Newf("%s needs someone else as a trainer. For a cult's training, leave out student.", h.Name())
	}
	ability, err := table.FindAbility(teacher.Sheet, c.Text(taughtOption))
	if err != nil {
		return lesson, nil, err
	}
	if ability.Unlearned || ability.Characteristic {
		return lesson, nil, refusal.Newf("%s is not a skill that %s has learned, and so can teach.", ability.Name, teacher.Name())
	}
	lesson.Skill, lesson.Level = ability.Name, ability.Level
	if spelled, known := names.Exact(ability.Name, h.Known()); known {
		lesson.Skill = spelled
	}
	return lesson, teacher.Character, nil
}

func (h holder) trainWithCult() (commands.Reply, error) {
	if _, err := h.Schooling(); err != nil {
		return commands.Reply{}, err
	}
	if !h.c.Has(taughtOption) {
		return h.offerLessons()
	}
	skill, err := h.Find(h.c.Text(taughtOption))
	if err != nil {
		return commands.Reply{}, err
	}
	bonus, err := h.TrainWithCult(skill)
	if err != nil {
		return commands.Reply{}, err
	}
	h.Save()
	reply := h.panel(fmt.Sprintf("%s gives a check to the cult's duties, and puts another into %s with %+d.", h.Name(), skill, bonus))
	reply.Data = commands.DataOf(trainData{Skill: skill, Bonus: bonus})
	return reply, nil
}

func (h holder) offerLessons() (commands.Reply, error) {
	lessons := h.CultLessons()
	if len(lessons) == 0 {
		return commands.Reply{}, refusal.Newf("No cult can train %s now. To teach someone, use /checks train skill:ride student:Dalan.",
			h.Name())
	}
	reply := commands.Whisper("Your cult will train one of its skills. " +
		"That takes two checks: one for its duties, and one to roll with a bonus.")
	reply.AddMenu(commands.Menu{Prompt: "Skill to train", Route: h.route(trainName, taughtOption.Is("")), Choices: choicesOf(lessons)})
	return reply.With(commands.Button{Label: "Back", Route: h.route(banking.ShowName)}), nil
}
