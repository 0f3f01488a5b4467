package purse

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
)

var showCommand = &commands.Command{
	Name: "purse show", Description: "See a character's silver, income, belongings and household, in private", Example: "/purse show",
	Options: []*commands.Option{roster.Option}, Access: commands.Players, Run: dealing.OfPlayed(runShow),
}

func runShow(a *act) (commands.Reply, error) {
	s := a.Sheet
	var retinues []string
	for _, title := range politics.Holdings(s) {
		if places := title.DescribePlaces(s); places != "" {
			retinues = append(retinues, fmt.Sprintf("%s keeps followers: %s.", title.Written, places))
		}
	}
	reply := commands.Whisper(
		prose.Dotted(markup.Bold(s.Name), markup.Bold(sheet.Coins(s.Silver))+" in the war chest"), describeLiving(s), describeLifestyle(s),
		commands.Block("Belongings", game.Lines(s.Goods)), list("Estates", s.Estates), list("Followers", s.Followers),
		commands.Lines(retinues...), describeCargo(s.Cargo),
	).With(trade.ShowButtons...)
	if s.Cargo != nil {
		reply = reply.With(marketButton(a))
	}
	reply.Data = game.Data(s, nil)
	return loot.Known(a.Context).Among(s.Goods.Names()).Annotate(reply), nil
}

func describeLiving(s *sheet.Sheet) string {
	grade := prose.Optional("%s, living as ", s.Station) + fmt.Sprintf("FTE %d", s.Grade())
	var invested, next string
	if s.Invested > 0 {
		invested = fmt.Sprintf("%s invested on top of FTE %d", sheet.Coins(s.Invested), s.Entitlement())
	}
	if s.Grade() < means.TopGrade {
		next = fmt.Sprintf("investing %s more reaches FTE %d", sheet.Coins(economy.Shortfall(s, s.Grade()+1)), s.Grade()+1)
	}
	return prose.Dotted(grade, "saves "+sheet.Coins(s.Savings())+" a session", invested, next)
}

func describeLifestyle(s *sheet.Sheet) string {
	if station, barbarian := means.Stations.Get(s.Homebrew, s.Station); barbarian {
		return prose.If(!station.IsSecret(), station.Summary)
	}
	return means.Lifestyle(s.Grade())
}

func describeCargo(cargo *sheet.Cargo) string {
	if cargo == nil {
		return ""
	}
	return prose.Dotted(markup.Bold("Trading run"), cargo.Name, "bought for "+sheet.Coins(cargo.Paid),
		prose.Count(cargo.Sessions, "session")+" on the road", "worth "+sheet.Coins(economy.Expected(cargo)))
}

func list[T fmt.Stringer](title string, entries []T) string {
	if len(entries) == 0 {
		return ""
	}
	return commands.Lines(markup.Bold(title), commands.Lines(prose.Strings(entries)...))
}
