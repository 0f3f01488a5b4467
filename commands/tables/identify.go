package tables

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// An identification turns what looks like a treasure into the treasure, wherever it has gone.
type identification struct {
	c     *commands.Context
	scene *scene.Scene
	// truth counts those that are still to be found.
	truth   *table.Prize
	account table.Account
}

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
	i := &identification{c: c, scene: scene.Load(c), truth: &truth}
	if c.Has(takerOption) {
		err = i.withOne(c.Text(takerOption))
	} else {
		err = i.everywhere()
	}
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(takerOption) && truth.Count > 0 {
		(*truths)[at] = truth
	} else {
		*truths = slices.Delete(*truths, at, at+1)
	}
	loot.Unidentified.Save(c.Tx, records.Only, truths)
	reply := i.scene.Report(i.account)
	switch {
	case len(i.account) == 0:
		return commands.Whisper("Nobody has that any more, so it is off the list.", loot.Describe(truth)).OnlyForGM(""), nil
	case explain.Teller{}.Account(i.account) == "":
		return reply.InFullForGM(""), nil
	default:
		return reply, nil
	}
}

func (i *identification) withOne(holder string) (err error) {
	if loot.MeansStash(i.c, holder) {
		err = i.inStash()
	} else {
		err = i.withNamed(holder)
	}
	if err == nil && len(i.account) == 0 {
		return refusal.Newf("%s has no %s. Leave out character to identify it wherever it is.", holder, i.truth.Seems.Name)
	}
	return err
}

func (i *identification) withNamed(holder string) error {
	who, err := i.scene.Find(holder)
	if err != nil {
		return err
	}
	return i.with(who)
}

func (i *identification) everywhere() error {
	holders := slices.DeleteFunc(slices.Clone(i.scene.Combatants), func(who *table.Combatant) bool { return who.Character != nil })
	for _, each := range roster.Enrolled(i.c) {
		holders = append(holders, i.scene.Of(roster.Load(i.c, each.Key)))
	}
	for _, who := range holders {
		if err := i.with(who); err != nil {
			return err
		}
	}
	return i.inStash()
}

func (i *identification) with(who *table.Combatant) error {
	prize, err := i.takeFrom(who.Sheet())
	if prize.Count == 0 {
		return err
	}
	given, err := loot.Give(i.c, i.scene.Fight, who, &prize)
	told := i.tell(prize, given)
	if who.Offstage() {
		told.Conceal()
	}
	i.account.Add(told)
	return err
}

// takeFrom takes the looks off a sheet, and returns the prize that they truly are.
func (i *identification) takeFrom(holder table.Sheet) (table.Prize, error) {
	prize := *i.truth
	if prize.Count == 0 && i.c.Game.TakeBack(holder, *prize.Seems, 1) > 0 {
		return prize, refusal.Newf("More things look like %s than you handed out. Say whose it is, with character.", prize.Seems.Name)
	}
	prize.Count, prize.Seems = i.c.Game.TakeBack(holder, *prize.Seems, prize.Count), nil
	i.truth.Count -= prize.Count
	return prize, nil
}

func (i *identification) tell(prize table.Prize, given table.Account) table.Account {
	given.Conclude("%s is identified", i.truth.Seems.Name)
	given.Say("%s", prize.Summary)
	return given
}
