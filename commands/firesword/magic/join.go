package magic

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
)

var (
	joinedOption = &commands.Option{Name: "cult", Description: "Which cult", Required: true, Suggest: suggestCult}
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
	title, err := politics.FindTitle(a.sheet, cmp.Or(a.c.Text(rankOption), sheet.Initiate), cult.Worships())
	if err = cmp.Or(err, a.admit(title)); err != nil {
		return commands.Reply{}, err
	}
	if err = (politics.Appointment{Holding: title}).Make(a.rite, a.who); err == nil && title.Checks > 0 {
		a.charge(title.Checks, "the title")
	}
	return a.done(err)
}

// admit holds the two lowest ranks to what their titles need. The rest are the GM's to confer, whatever is lacking.
func (a *act) admit(title politics.Holding) error {
	held, lacks := a.sheet.Membership(title.Of), title.Review(a.sheet).Lacks
	switch conferred := title.Name != sheet.Adherent && title.Name != sheet.Initiate; {
	case conferred && !a.c.IsGM():
		return refusal.Newf("Only the GM can confer the rank of %s.", title.Name)
	case conferred:
		return nil
	case held.Rank == title.Name || held.Initiated():
		return refusal.Newf("%s already has the title %s.", a.who.Name, held)
	case len(lacks) > 0:
		return refusal.Newf("To be %s, %s needs: %s. An adherent needs no skills: add rank:adherent.", title.Written, a.who.Name, strings.Join(lacks, "; "))
	default:
		return ritual.Undisturbed(a.who)
	}
}

// charge takes a price in checks from one who can have any.
func (a *act) charge(count int, what string) {
	if a.who.Character != nil {
		a.rite.Say("%s", banking.Charge(a.c, a.who.Character, count, what))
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
