package transfer

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// resume brings the next waiting stage to this channel.
func resume(c *commands.Context) (commands.Reply, error) {
	var stages []stage
	if !c.IsGM() || !waiting.Load(c.Tx, records.Only, &stages) || len(stages) == 0 {
		return commands.Reply{}, refusal.Newf("/campaign import needs file: the one that /campaign export gave.")
	}
	if records.Fights.Peek(c.Tx, c.Channel, &table.Fight{}) {
		return commands.Reply{}, refusal.Newf("This channel has a fight going on. End it first, or use another of the campaign's channels.")
	}
	if err := setStage(c, stages); err != nil {
		return commands.Reply{}, err
	}
	headline := "Play from another of " + markup.Bold(c.Campaign.Name) + "'s old channels goes on here."
	return commands.Say(headline, describeWaiting(c)), nil
}

// setStage gives the first stage this channel, and leaves the others waiting.
func setStage(c *commands.Context, stages []stage) error {
	documents := slices.Clone(stages[0].Documents)
	for at, d := range documents {
		if d.Key != "" && d.Key[0] != '/' {
			return faulty(d, errNoChannel)
		}
		documents[at].Key = c.Channel + d.Key
	}
	if err := place(c, documents); err != nil {
		return err
	}
	c.Campaign.SetLegendary(c.Channel, stages[0].Legendary)
	c.SaveCampaign()
	if rest := stages[1:]; len(rest) > 0 {
		waiting.Save(c.Tx, records.Only, &rest)
	} else {
		waiting.Delete(c.Tx, records.Only)
	}
	return checkFight(c)
}

func describeWaiting(c *commands.Context) string {
	stages := *waiting.Get(c.Tx, records.Only)
	if len(stages) == 0 {
		return ""
	}
	fights := len(slices.DeleteFunc(slices.Clone(stages), func(s stage) bool { return !s.hasFight() }))
	return "Play from " + prose.Count(len(stages), "other channel") + " is waiting, with " + prose.Count(fights, "fight") +
		". To go on with the next, give a channel " + markup.Code("/campaign use") +
		" and then " + markup.Code("/campaign import") + " without a file."
}
