package purse

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

const (
	// usualFollower is the grade of a soldier or a manservant, and usualEstate that of a knight's land (p. 102).
	usualFollower = 5
	usualEstate   = 9
)

var (
	hiredOption     = &commands.Option{Name: "name", Description: "Their name, or what they are", Required: true}
	wageOption      = gradeOption("Their grade: 5, or that of the title's place, unless you say")
	supporterOption = option.Suggested("by", "The title that keeps them or, for the GM, an estate. Otherwise you put up the capital",
		dealing.FromSheet(supporters))
	servingOption = option.Required(option.Suggested("name", "One of your followers", dealing.FromSheet((*sheet.Sheet).FollowerNames)))
	landOption    = option.Required(option.Suggested("name", "The estate", dealing.FromSheet((*sheet.Sheet).EstateNames)))
	yieldOption   = gradeOption("The grade at which it keeps its holder; for a new estate, 9 unless you say")
	removeOption  = option.Flag("remove", "Take it away, with the followers that it keeps")
)

var hireCommand = &commands.Command{
	Name: "purse hire", Description: "Take on followers, kept by a title, an estate or your own capital",
	Example: "/purse hire name:Maid fte:3",
	Options: []*commands.Option{hiredOption, wageOption, trade.CountOption, supporterOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runHire),
}

var dismissCommand = &commands.Command{
	Name: "purse dismiss", Description: "Let followers go, and get back any capital that kept them", Example: "/purse dismiss name:Maid",
	Options: []*commands.Option{servingOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runDismiss),
}

var estateCommand = &commands.Command{
	Name: "purse estate", Description: "Give a character land, or take it away",
	Example: "/purse estate name:Redhill fte:9 character:Priscus",
	Options: []*commands.Option{landOption, yieldOption, removeOption, roster.Option},
	Access:  commands.GMs, Mode: commands.Edits, Run: ofOwned(runEstate),
}

func supporters(s *sheet.Sheet) []string { return slices.Concat(s.Titles, s.EstateNames()) }

func runHire(d *deal) (commands.Reply, error) {
	follower := sheet.Follower{Name: d.Text(hiredOption), Count: d.Number(trade.CountOption, 1), Grade: d.Number(wageOption, usualFollower)}
	if d.Has(supporterOption) {
		if err := d.support(&follower); err != nil {
			return commands.Reply{}, err
		}
	}
	account, err := economy.Hire(d.Who, follower)
	d.Add(account)
	return d.Close(err, "")
}

// support finds a follower's place under a title or on an estate.
func (d *deal) support(follower *sheet.Follower) (err error) {
	follower.By, err = names.Match("title or estate", d.Text(supporterOption), supporters(d.Sheet))
	if err != nil {
		return err
	}
	at := slices.Index(d.Sheet.Titles, follower.By)
	switch {
	case at < 0 && !d.IsGM():
		return refusal.Newf("The GM says whom an estate can keep. To pay for followers yourself, leave out by.")
	case at >= 0 && (!d.IsGM() || !d.Has(wageOption)):
		follower.Grade, err = economy.Vacancy(d.Sheet, politics.Holdings(d.Sheet)[at], follower.Count, d.Number(wageOption, 0))
	}
	return err
}

func runDismiss(d *deal) (commands.Reply, error) {
	account, err := economy.Dismiss(d.Who, d.Text(servingOption))
	d.Add(account)
	return d.Close(err, "")
}

func runEstate(d *deal) (commands.Reply, error) {
	s := d.Sheet
	if d.Flag(removeOption, false) {
		name, err := names.Match("estate", d.Text(landOption), s.EstateNames())
		s.Estates = slices.DeleteFunc(s.Estates, func(held sheet.Estate) bool { return held.Name == name })
		d.Add(s.Disband(name))
		d.AskGM("By law land cannot be sold, and a sale is taken for a sign of ruin.")
		return d.Close(err, "%s no longer holds %s, and lives at FTE %d.", s.Name, name, s.Grade())
	}
	at := slices.IndexFunc(s.Estates, func(held sheet.Estate) bool { return names.Same(held.Name, d.Text(landOption)) })
	if at < 0 {
		at = len(s.Estates)
		if err := s.AddEstate(sheet.Estate{Name: d.Text(landOption), Grade: usualEstate}); err != nil {
			return commands.Reply{}, err
		}
	}
	estate := &s.Estates[at]
	estate.Grade = d.Number(yieldOption, estate.Grade)
	d.Say("Its followers are added with /purse hire by:%s.", estate.Name)
	return d.Close(nil, "%s holds %s, and lives at FTE %d.", s.Name, estate.Name, s.Grade())
}
