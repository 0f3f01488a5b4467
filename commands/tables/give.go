package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// waiting returns the haul that a control names, or else the channel's last.
func waiting(c *commands.Context) (*loot.Haul, error) {
	if c.Has(loot.HaulOption) {
		haul := loot.Hauls.Get(c.Tx, c.Text(loot.HaulOption))
		if len(haul.Results) == 0 {
			return nil, refusal.Newf("That roll was undone, or is older than the last %d. /table with its face gives it again.",
				loot.MaxHauls)
		}
		return haul, nil
	}
	for _, number := range slices.Backward(loot.Numbers(c)) {
		var haul loot.Haul
		if loot.Hauls.Peek(c.Tx, commands.Key(number), &haul) && haul.Channel == c.Channel && len(haul.Results) > 0 {
			return loot.Hauls.Get(c.Tx, commands.Key(number)), nil
		}
	}
	return nil, refusal.Newf("Nothing has been rolled here yet. Roll first, as in /table loot.")
}

// showWaiting shows the GM a haul that was rolled without a word, such as an encounter's loot.
func showWaiting(c *commands.Context) (commands.Reply, error) {
	haul, err := waiting(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if _, err := left(c, haul); err != nil {
		return commands.Reply{}, err
	}
	reply := tell(c, haul, false)
	offer(c, haul, &reply, 0)
	return reply.OnlyForGM(""), nil
}

func giveWaiting(c *commands.Context) (commands.Reply, error) {
	haul, err := waiting(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(takerOption) {
		reply, err := give(c, haul, "")
		reply.Spent, reply.Answers = true, []*commands.Option{takerOption}
		return reply, err
	}
	places, err := left(c, haul)
	if err != nil {
		return commands.Reply{}, err
	}
	for _, option := range []*commands.Option{loot.SeemsOption, ofOption} {
		if c.Has(option) {
			return commands.Reply{}, refusal.Newf("Say who gets it too, as in /table character:NAME %s:%s.", option.Name, c.Text(option))
		}
	}
	reply := commands.Whisper(markup.Boldf("Who gets %s?", haul.Results[places[0]].Label()))
	offer(c, haul, &reply, places[0]+1)
	return reply, nil
}

// left lists the places of the results that the command means, and that nobody has yet.
func left(c *commands.Context, h *loot.Haul) (places []int, err error) {
	only := c.Number(loot.ResultOption, 0) - 1
	if only >= len(h.Results) {
		return nil, refusal.Newf("That roll had %s.", prose.Count(len(h.Results), "result"))
	}
	for at, result := range h.Results {
		if result.GivenTo == "" && (only < 0 || only == at) {
			places = append(places, at)
		}
	}
	if len(places) == 0 {
		given := h.Results[max(0, only)]
		return nil, refusal.Newf("%s has already gone to %s.", given.Label(), given.GivenTo)
	}
	return places, nil
}

// give hands over results, and tells of it below the roll, if the command made one.
func give(c *commands.Context, h *loot.Haul, roll string) (commands.Reply, error) {
	places, err := left(c, h)
	if err != nil {
		return commands.Reply{}, err
	}
	s := scene.Load(c)
	to, err := findTaker(c, s)
	if err != nil {
		return commands.Reply{}, err
	}
	var account table.Account
	for _, at := range places {
		result := &h.Results[at]
		result.GivenTo, result.Of = to.Name, c.Text(ofOption)
		if err := loot.Disguise(c, &result.Prize); err != nil {
			return commands.Reply{}, err
		}
		if result.Seems != nil && c.Has(ofOption) {
			c.KeepArgsPrivate()
		}
		given, err := to.receive(c, s, result.Prize)
		if err != nil {
			return commands.Reply{}, err
		}
		account.Add(given)
	}
	h.Save(c)
	if h.Secret && c.Flag(secretOption, false) {
		account.KeepSecret()
	}
	reply := loot.Granted(c, s, to.Combatant, account)
	if h.Secret && !reply.Private {
		return withSecretRoll(c, h, reply, to.Name, roll)
	}
	reply.Text = commands.Lines(roll, reply.Text)
	if reply.Private {
		reply = reply.OnlyForGM("The GM dealt with something in secret.")
	} else {
		reply.Record.Public = commands.Lines(roll, reply.Record.Public)
	}
	reply.Data = dataOf(h)
	return reply, nil
}

// withSecretRoll tells the table who got what of a secret haul, and the roll to the GM alone.
func withSecretRoll(c *commands.Context, h *loot.Haul, reply commands.Reply, taker, roll string) (commands.Reply, error) {
	if roll == "" {
		wentElsewhere := func(result loot.Result) bool { return result.GivenTo != taker }
		reply.Data = dataOf(&loot.Haul{Results: slices.DeleteFunc(slices.Clone(h.Results), wentElsewhere)})
		return reply, nil
	}
	err := c.Post(c.Channel, reply.Message)
	reply.Record.ForGM = commands.Lines(roll, cmp.Or(reply.Record.ForGM, reply.Record.Public))
	reply.Text, reply.Private, reply.Data = commands.Lines(roll, reply.Text), true, dataOf(h)
	return reply, err
}

const maxButtons = 5

// offer adds the controls that give one result or, with 0, all that are left.
func offer(c *commands.Context, h *loot.Haul, reply *commands.Reply, result int) {
	takers := commands.Menu{Prompt: "GM: give to", Route: h.Route(result, takerOption.Is(""))}
	for _, who := range scene.Load(c).Party() {
		takers.Choices = append(takers.Choices, commands.Choice{Label: who.Character.Name(), Value: roster.Ref(who.Character).Value})
	}
	isCrowd := len(takers.Choices) > maxButtons
	if len(takers.Choices) > 1 && c.Stash() != nil {
		takers.Choices = append(takers.Choices, commands.Choice{Label: wealth.StashName, Value: loot.StashWord})
	}
	if isCrowd {
		reply.AddMenu(takers)
	} else {
		for _, taker := range takers.Choices {
			reply.Buttons = append(reply.Buttons, h.Button(taker.Label, takerOption.Is(taker.Value), result))
		}
	}
	if result > 0 || len(h.Results) == 1 {
		return
	}
	single := commands.Menu{Prompt: "GM: give just one", Route: h.Route(0, loot.ResultOption.Is(""))}
	for at := range h.Results {
		label := fmt.Sprintf("%d. %s", at+1, shown(h, at).Label())
		single.Choices = append(single.Choices, commands.Choice{Label: label, Value: strconv.Itoa(at + 1)})
	}
	reply.AddMenu(single)
}
