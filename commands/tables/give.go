package tables

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/affair"
	"lawspeaker/commands/item"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// waiting returns the haul that a control names, or else the channel's last.
func waiting(c *commands.Context) (*Haul, error) {
	haul := &Haul{}
	if c.Has(haulOption) {
		if !Hauls.Load(c.Tx, c.Text(haulOption), haul) || len(haul.Results) == 0 {
			return nil, refusal.Newf("That roll was undone, or is older than the last %d. /table with its face gives it again.", mostHauls)
		}
		return haul, nil
	}
	for _, number := range slices.Backward(numbers(c)) {
		if haul = (&Haul{}); Hauls.Peek(c.Tx, commands.Key(number), haul) && haul.Channel == c.Channel && len(haul.Results) > 0 {
			return Hauls.Get(c.Tx, commands.Key(number)), nil
		}
	}
	return nil, refusal.Newf("Nothing has been rolled here yet. Roll first, as in /table loot.")
}

func giveWaiting(c *commands.Context) (commands.Reply, error) {
	haul, err := waiting(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(takerOption) {
		return haul.give(c, commands.Reply{})
	}
	places, err := haul.left(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(ofOption) {
		return commands.Reply{}, refusal.Newf("Say who gets it too, as in /table character:NAME of:%s.", c.Text(ofOption))
	}
	reply := commands.Whisper(markup.Boldf("Who gets %s?", haul.Results[places[0]].Label()))
	haul.offer(c, &reply, places[0]+1)
	return reply, nil
}

// left lists the places of the results that the command means, and that nobody has yet.
func (h *Haul) left(c *commands.Context) (places []int, err error) {
	only := c.Number(resultOption, 0) - 1
	if only >= len(h.Results) {
		return nil, refusal.Newf("That roll had %s.", prose.Count(len(h.Results), "result"))
	}
	for at, result := range h.Results {
		if result.GivenTo == "" && (only < 0 || only == at) {
			places = append(places, at)
		}
	}
	if given := h.Results[max(0, only)]; len(places) == 0 {
		return nil, refusal.Newf("%s has already gone to %s.", given.Label(), given.GivenTo)
	}
	return places, nil
}

// give hands over results, and tells of it below the reply so far.
func (h *Haul) give(c *commands.Context, rolled commands.Reply) (commands.Reply, error) {
	places, err := h.left(c)
	if err != nil {
		return commands.Reply{}, err
	}
	s := scene.Load(c)
	who, hand := s.Blank(), func(prize table.Prize) (table.Account, error) { return stow(c, s, prize) }
	who.Name, who.Side = economy.StashName, table.Party
	if !affair.MeansStash(c, c.Text(takerOption)) {
		if who, err = s.Find(c.Text(takerOption)); err != nil {
			return commands.Reply{}, err
		}
		hand = func(prize table.Prize) (table.Account, error) {
			return table.RewardsOf(c.Game).Give(s.Fight, who, prize, c.Dice)
		}
	}
	var account table.Account
	for _, at := range places {
		result := &h.Results[at]
		result.GivenTo, result.Of = who.Name, c.Text(ofOption)
		given, err := hand(result.Prize)
		if account.Add(given); err != nil {
			return commands.Reply{}, err
		}
	}
	h.save(c)
	reply := item.Granted(c, s, who, account, rolled.Text, h.Secret && c.Has(nameOption))
	reply.Data = h.data()
	return reply, nil
}
