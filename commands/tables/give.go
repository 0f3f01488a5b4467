package tables

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/item"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// waiting returns the haul that a control names, or else the channel's last.
func waiting(c *commands.Context) (*handout, error) {
	haul := &handout{}
	if c.Has(loot.HaulOption) {
		if !loot.Hauls.Load(c.Tx, c.Text(loot.HaulOption), &haul.Haul) || len(haul.Results) == 0 {
			return nil, refusal.Newf("That roll was undone, or is older than the last %d. /table with its face gives it again.", loot.MostHauls)
		}
		return haul, nil
	}
	for _, number := range slices.Backward(loot.Numbers(c)) {
		if haul = (&handout{}); loot.Hauls.Peek(c.Tx, commands.Key(number), &haul.Haul) && haul.Channel == c.Channel && len(haul.Results) > 0 {
			return &handout{*loot.Hauls.Get(c.Tx, commands.Key(number))}, nil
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
	if c.Has(loot.SeemsOption) {
		return commands.Reply{}, refusal.Newf("Say who gets it too, as in /table character:NAME seems:%s.", c.Text(loot.SeemsOption))
	}
	if c.Has(ofOption) {
		return commands.Reply{}, refusal.Newf("Say who gets it too, as in /table character:NAME of:%s.", c.Text(ofOption))
	}
	reply := commands.Whisper(markup.Boldf("Who gets %s?", haul.Results[places[0]].Label()))
	haul.offer(c, &reply, places[0]+1)
	return reply, nil
}

// left lists the places of the results that the command means, and that nobody has yet.
func (h *handout) left(c *commands.Context) (places []int, err error) {
	only := c.Number(loot.ResultOption, 0) - 1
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
func (h *handout) give(c *commands.Context, rolled commands.Reply) (commands.Reply, error) {
	places, err := h.left(c)
	if err != nil {
		return commands.Reply{}, err
	}
	s := scene.Load(c)
	who, hand := s.Blank(), func(prize table.Prize) (table.Account, error) { return stow(c, s, prize) }
	who.Name, who.Side = economy.StashName, table.Party
	if !loot.MeansStash(c, c.Text(takerOption)) {
		if who, err = s.Find(c.Text(takerOption)); err != nil {
			return commands.Reply{}, err
		}
		hand = func(prize table.Prize) (table.Account, error) {
			return loot.Give(c, s.Fight, who, &prize)
		}
	}
	var account table.Account
	for _, at := range places {
		result := &h.Results[at]
		result.GivenTo, result.Of = who.Name, c.Text(ofOption)
		if err := loot.Disguise(c, &result.Prize); err != nil {
			return commands.Reply{}, err
		}
		if result.Seems != nil && c.Has(ofOption) {
			c.KeepArgsPrivate()
		}
		given, err := hand(result.Prize)
		if account.Add(given); err != nil {
			return commands.Reply{}, err
		}
	}
	h.Save(c)
	if !h.Secret {
		reply := item.Granted(c, s, who, account, rolled.Text, false)
		reply.Data = h.data()
		return reply, nil
	}
	return h.tellGift(c, s, who, account, rolled.Text)
}

// tellGift tells the table who got what of a secret haul, and nothing of the roll, if the command made one.
func (h *handout) tellGift(
	c *commands.Context, s *scene.Scene, who *table.Combatant, account table.Account, roll string,
) (commands.Reply, error) {
	if c.Flag(secretOption, false) || who.Offstage() {
		reply := item.Granted(c, s, who, account, roll, true)
		reply.Data = h.data()
		return reply, nil
	}
	reply := item.Granted(c, s, who, account, "", false)
	if roll == "" {
		wentElsewhere := func(result loot.Result) bool { return result.GivenTo != who.Name }
		given := &handout{loot.Haul{Results: slices.DeleteFunc(slices.Clone(h.Results), wentElsewhere)}}
		reply.Data = given.data()
		return reply, nil
	}
	err := c.Post(c.Channel, reply.Message)
	reply.Record.ForGM = commands.Lines(roll, cmp.Or(reply.Record.ForGM, reply.Record.Public))
	reply.Text, reply.Private, reply.Data = commands.Lines(roll, reply.Text), true, h.data()
	return reply, err
}
