package magic

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/checks"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/refusal"
)

var (
	joinedOption = &commands.Option{Name: "cult", Description: "Which cult", Required: true, Suggest: commands.Among(cultNames)}
	rankOption   = &commands.Option{
		Name: "rank", Description: "Initiate, unless you say",
		Choices: []string{"adherent", "initiate", "priest", "devotee", "champion"},
	}
	renouncedOption = &commands.Option{Name: "cult", Description: "Which cult", Required: true, Suggest: deityOption.Suggest}
)

var joinCommand = &commands.Command{
	Name: "magic join", Description: "Join a cult: 1 Power for an initiate, 2 checks for an adherent", Example: "/magic join cult:Tanshar rank:adherent",
	Options: []*commands.Option{joinedOption, rankOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: acting((*act).join),
}

var renounceCommand = &commands.Command{
	Name: "magic renounce", Description: "Leave a cult, and lose the use of its spells", Example: "/magic renounce cult:Vijeta",
	Options: []*commands.Option{renouncedOption, actorOption}, Access: commands.Players, Mode: commands.Plays, Run: acting((*act).renounce),
}

func (a *act) join() (commands.Reply, error) {
	cult, err := a.cult(joinedOption)
	if err != nil {
		return commands.Reply{}, err
	}
	title, _ := titles.Shelf.Get(a.c.Homebrew, a.c.Text(rankOption))
	rank := cmp.Or(title.Name, sheet.Initiate)
	if rank != sheet.Adherent && rank != sheet.Initiate {
		return a.done(a.confer(rank, cult.Worships()))
	}
	if err = theism.Join(a.rite, a.who, cult, rank); err == nil && rank == sheet.Adherent {
		a.charge(theism.AdherenceChecks, "adherence")
	}
	return a.done(err)
}

func (a *act) confer(rank, deity string) error {
	if !a.c.IsGM() {
		return refusal.Newf("Only the GM can confer the rank of %s.", rank)
	}
	title, err := politics.FindTitle(a.sheet, rank, deity)
	if err != nil {
		return err
	}
	return politics.Appointment{Holding: title}.Make(a.rite, a.who)
}

// charge takes a price in checks from one who can have any.
func (a *act) charge(count int, what string) {
	if a.who.Character != nil {
		a.rite.Say("%s", checks.Charge(a.c, a.who.Character, count, what))
	}
}

func (a *act) renounce() (commands.Reply, error) {
	deity, err := a.deity(renouncedOption)
	if err != nil {
		return commands.Reply{}, err
	}
	// An office's pay and followers go with it.
	for _, title := range politics.Holdings(a.sheet) {
		if title.IsRank() && title.Of == deity && title.Name != sheet.Adherent && title.Name != sheet.Initiate {
			err = cmp.Or(err, politics.Revoke(a.rite, a.who, title))
		}
	}
	if a.sheet.Membership(deity).Rank != "" {
		theism.Renounce(a.rite, a.who, deity)
	}
	return a.done(err)
}
