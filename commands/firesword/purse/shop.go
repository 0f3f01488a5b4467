package purse

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

var (
	libraryOption = option.Flag("library", "Have a scroll copied for nothing, as a vizier can")
	subjectOption = option.Suggested("skill", "GM: a scroll's skill, which gets a check for each one bought",
		commands.Among(roster.Abilities))
)

var buyCommand = game.BuyCommand(func(d *trade.Deal[*sheet.Sheet]) (commands.Reply, error) { return runBuy(&deal{d}) },
	subjectOption, libraryOption)

func runBuy(d *deal) (commands.Reply, error) {
	ware, err := d.Ware()
	if err := cmp.Or(d.Reserve(subjectOption), err); err != nil {
		return commands.Reply{}, err
	}
	listed, _ := means.Prices.Get(d.Homebrew, ware.Name)
	count := d.Number(trade.CountOption, 1)
	if d.Has(subjectOption) && (!listed.Scroll || count > banking.MaxAwarded) {
		return commands.Reply{}, refusal.Newf(
			"A skill goes with a scroll of at most %d checks, as in /purse buy item:common scroll skill:ride count:2.", banking.MaxAwarded)
	}
	if listed.Scroll && d.Flag(libraryOption, false) {
		if err := economy.Copy(d.Sheet, count*ware.Price); err != nil {
			return commands.Reply{}, err
		}
		// A copy has no value to be sold for.
		ware.Price = 0
		d.Say("A patron's clerks make the copy.")
	}
	d.Refer(listed.Entry)
	if d.Has(subjectOption) {
		return d.Purchase(ware, d.study)
	}
	if listed.Scroll {
		d.Say("The GM gives its checks with /checks award kind:scroll.")
	}
	return d.Purchase(ware, d.Deliver)
}

// study turns a scroll into its checks, in place of a belonging that could be sold again.
func (d *deal) study(_ wealth.Ware, count int) error {
	skill, err := banking.Of(d.Context, d.Who.Character).Find(d.Text(subjectOption))
	for given := 0; given < count && err == nil; given++ {
		_, err = banking.Of(d.Context, d.Who.Character).GrantNow(table.Stake{Skill: skill, Source: "scroll"}, 1)
	}
	d.Say("It gives %s in %s, one a session.", prose.Count(count, "check"), skill)
	return err
}
