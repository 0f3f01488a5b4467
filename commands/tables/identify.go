package tables

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func identify(c *commands.Context) (commands.Reply, error) {
	isStray := func(arg commands.Arg) bool {
		return arg.Name != loot.IdentifyOption.Name && arg.Name != takerOption.Name
	}
	if slices.ContainsFunc(c.Args, isStray) {
		return commands.Reply{}, refusal.Newf("Give identify alone, or with the character who has the thing.")
	}
	truths := loot.Unidentified.Get(c.Tx, records.Only)
	if len(*truths) == 0 {
		return commands.Reply{}, refusal.Newf("Nothing is unidentified. To hand something out so, add seems:NAME to /table or /item grant.")
	}
	name, err := names.Match("unidentified treasure", c.Text(loot.IdentifyOption), truths.Names())
	if err != nil {
		return commands.Reply{}, err
	}
	at := slices.Index(truths.Names(), name)
	truth := (*truths)[at]
	s := scene.Load(c)
	account, err := reveal(c, s, &truth)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(takerOption) && truth.Count > 0 {
		(*truths)[at] = truth
	} else {
		*truths = slices.Delete(*truths, at, at+1)
	}
	loot.Unidentified.Save(c.Tx, records.Only, truths)
	reply := s.Tell(nil, scene.Open, account)
	if len(account) == 0 {
		reply = commands.Whisper("Nobody has that any more, so it is off the list.", loot.Describe(truth)).OnlyForGM("")
	}
	return reply, nil
}

// holders lists where to look: with whom the command names, or else with everyone and in the stash.
func holders(c *commands.Context, s *scene.Scene) (all []taker, err error) {
	if c.Has(takerOption) {
		named, err := findTaker(c, s)
		return []taker{named}, err
	}
	for _, who := range s.Combatants {
		if who.Character == nil {
			all = append(all, taker{Combatant: who})
		}
	}
	for _, each := range roster.Enrolled(c) {
		all = append(all, taker{Combatant: s.Of(roster.Load(c, each.Key))})
	}
	return append(all, theStash(s)), nil
}

// reveal turns what looks like a treasure into the treasure. It counts the truth down by as many as it finds.
func reveal(c *commands.Context, s *scene.Scene, truth *table.Prize) (account table.Account, err error) {
	all, err := holders(c, s)
	if err != nil {
		return nil, err
	}
	look := *truth.Seems
	for _, holder := range all {
		if truth.Count == 0 && holder.takeBack(c, look, 1) > 0 {
			return nil, refusal.Newf("More things look like %s than you handed out. Say whose it is, with character.", look.Name)
		}
		found := *truth
		found.Count, found.Seems = holder.takeBack(c, look, truth.Count), nil
		if found.Count == 0 {
			continue
		}
		truth.Count -= found.Count
		given, err := holder.receive(c, s, found)
		if err != nil {
			return nil, err
		}
		given.Conclude("%s is identified", look.Name)
		given.Say("%s", found.Summary)
		if holder.ActsInSecret() {
			given.KeepSecret()
		}
		account.Add(given)
	}
	if c.Has(takerOption) && len(account) == 0 {
		return nil, refusal.Newf("%s has no %s. Leave out character to identify it wherever it is.", c.Text(takerOption), look.Name)
	}
	return account, nil
}
