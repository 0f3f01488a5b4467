package quest

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	endName          = "quest end"
	success, failure = "success", "failure"
)

var (
	outcomeOption    = option.OneOf("outcome", "Success, unless a compulsion was refused or you say", success, failure)
	fameOption       = option.Number(fame, "Fame points of a legendary quest", 0, 20)
	forgivenOption   = option.Flag("forgiven", "Take back the infamy of leaving: yes after a success, unless you say")
	reinstatedOption = option.Flag("reinstated", "Give back the offices that were lost")
	willOption       = option.Number("will", "Will alone: for deeds under another name, or to take some", -20, 20)
)

var awardCommand = &commands.Command{
	Name: "quest award", Description: "Give one quester fame for a scene, or will for unsung deeds",
	Example: "/quest award character:Priscus fame:1",
	Options: options(scene.ActorOption, fameOption, willOption), Access: commands.GMs, Mode: commands.Plays, Run: concerning(runAward),
}

var endCommand = &commands.Command{
	Name: endName, Description: "Conclude the quest, with a fame point each for a success", Example: "/quest end outcome:success",
	Options: options(outcomeOption, fameOption, forgivenOption, reinstatedOption), Access: commands.GMs, Mode: commands.Plays,
	Run: commands.Once(stepOption, questing(runEnd), outcomeOption),
}

func runAward(v venture, who *table.Combatant) (commands.Reply, error) {
	part, err := v.Of(who)
	points, will := v.a.Number(fameOption, 0), v.a.Number(willOption, 0)
	if !v.a.Has(fameOption) && !v.a.Has(willOption) {
		points = 1
	}
	switch {
	case err != nil:
		return commands.Reply{}, err
	case points == 0 && will == 0:
		return commands.Reply{}, refusal.Newf("That gives nothing. Give fame or will, as in /quest award character:%s fame:1.", who.Name)
	case points > 0:
		err = politics.Award{Merit: politics.QuestFame, Count: points, Deed: "a part in " + v.Name}.Give(v.a.Rite, who)
	}
	part.Spent += min(max(0, -will), part.Will(who))
	part.Extra += max(0, will)
	if points > 0 {
		politics.ReferFavor(v.a.Rite, who)
	}
	v.a.Figured(who, who.Name+"'s will changes", quests.WillWords(part.Will(who))+" left")
	return v.done(err)
}

func (v venture) endings() []commands.Button {
	failed := v.timely("GM: end in failure", endName, outcomeOption.Is(failure))
	if v.Doomed {
		return []commands.Button{failed}
	}
	return []commands.Button{v.timely("GM: end in success", endName, outcomeOption.Is(success)), failed}
}

func runEnd(v venture) (commands.Reply, error) {
	party := v.party()
	ending := quests.Ending{
		Succeeded:  v.a.Text(outcomeOption) == success || (!v.a.Has(outcomeOption) && !v.Doomed),
		Reinstated: v.a.Flag(reinstatedOption, false),
	}
	if ending.Succeeded {
		ending.Fame = 1
	}
	ending.Fame, ending.Forgiven = v.a.Number(fameOption, ending.Fame), v.a.Flag(forgivenOption, ending.Succeeded)
	if err := v.Conclude(v.a.Rite, party, ending); err != nil {
		return commands.Reply{}, err
	}
	Quests.Delete(v.a.Tx, v.a.Channel)
	outcome := failure
	if ending.Succeeded {
		outcome = success
	}
	sitting.Highlight(v.a.Context, table.QuestTold, v.Name+" ended in "+outcome)
	v.leavePlane()
	if !ending.Succeeded {
		return v.report(), nil
	}
	if v.Vision {
		v.a.Say("A quester may give a point of Power for a fetch (p. 40).")
		return v.report().With(v.fetches(party)...), nil
	}
	v.a.Say("The GM may add relics with /item grant, and influence or the title of champion with /standing. " +
		"Influence and friends that were lost on the way stay lost.")
	return v.report(), nil
}

// fetches are the GM's leave, for each who saw the vision through and has none.
func (v venture) fetches(party []*table.Combatant) (buttons []commands.Button) {
	for _, who := range party {
		if _, err := v.Of(who); err == nil && sheet.Of(who).Fetch() == nil && who.Side == table.Party {
			route := commands.To("spirit fetch", roster.Ref(who.Character))
			buttons = append(buttons, commands.Button{Label: "Fetch for " + who.Name, Route: route})
		}
	}
	return buttons
}
