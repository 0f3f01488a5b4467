package quest

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	willName = "quest will"
	fame     = "fame"
)

var (
	useOption = option.Required(option.OneOf("use", "What the point does", table.WordsOf(quests.Uses...)...))
	forOption = &commands.Option{
		Name: "for", Description: "The skill, spell or terrain; for time, how long", Max: 60, Suggest: commands.Among(roster.Abilities),
	}
	targetOption  = option.Person("target", "Give the point to this quester, who uses it at once")
	againstOption = option.OneOf("against", "Will, where a miss loses a point; or fame", "will", fame)
	dieOption     = option.Number("die", "Its sides: 20 against will and 10 against fame, unless you say", 2, 100)
	// A button carries the will that its character has spent, so that a doubled press spends no more.
	spentOption = commands.Carried("spent")
)

var willCommand = &commands.Command{
	Name: willName, Description: "Spend a point of will, or give it to another quester",
	Example: "/quest will use:best of two for:Sword Attack",
	Options: options(useOption, forOption, targetOption, scene.ActorOption, spentOption), Access: commands.Players,
	Mode: commands.Rolls, Run: commands.Once(spentOption, acting(runWill)),
}

var resistCommand = &commands.Command{
	Name: "quest resist", Description: "Roll will or fame against terror, cold or the like", Example: "/quest resist against:fame",
	Options: options(againstOption, dieOption, scene.ActorOption), Access: commands.Players, Mode: commands.Rolls, Run: acting(runResist),
}

func runWill(v venture, who *table.Combatant) (commands.Reply, error) {
	beneficiary, err := v.a.FindOr(targetOption, who)
	if err != nil {
		return commands.Reply{}, err
	}
	wish := quests.Wish{Use: quests.Use(v.a.Text(useOption)), Spender: who, Beneficiary: beneficiary, Subject: v.a.Text(forOption)}
	var next []commands.Button
	switch part := v.Part(who.CharacterID); {
	case part != nil && v.a.Number(spentOption, part.Spent) != part.Spent:
		err = refusal.Newf("%s has spent will since that button was made. /quest will spends more.", who.Name)
	case wish.Use == quests.Learn && !v.a.IsGM():
		err = refusal.Newf("That takes the GM's leave (p. 128). They use /quest will use:learn character:%s for:NAME.", who.Name)
	case wish.Use == quests.Time:
		var span table.GameTime
		span, err = table.ParseSpan(cmp.Or(wish.Subject, "1 day"))
		if span > table.Day {
			err = refusal.Newf("A point of will makes at most a day pass.")
		}
		next = append(next, v.a.Scene.WaitButton(span))
	}
	if err == nil {
		err = v.Spend(v.a.Rite, wish)
	}
	return v.done(err, next...)
}

func runResist(v venture, who *table.Combatant) (commands.Reply, error) {
	trial := quests.Trial{Die: 20}
	if v.a.Text(againstOption) == fame {
		trial = quests.Trial{Die: 10, AgainstFame: true}
	}
	trial.Die = v.a.Number(dieOption, trial.Die)
	made, err := v.Undergo(v.a.Rite, who, trial)
	if err != nil {
		return commands.Reply{}, err
	}
	var next []commands.Button
	if part := v.Part(who.CharacterID); !made && trial.AgainstFame && part.Will(who) > 0 {
		next = append(next, v.timely("Spend will", willName,
			useOption.Is(string(quests.Resist)), roster.Ref(who.Character), spentOption.IsNumber(int64(part.Spent))))
	}
	reply, err := v.done(nil, next...)
	reply.Data = commands.DataOf(trialData{Made: made, questData: v.facts(false)})
	return reply, err
}

type trialData struct {
	questData
	Made bool `json:"made"`
}
