package magic

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/option"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
)

var (
	joinedOption    = option.Required(option.Suggested("cult", "Which cult", suggestCult))
	rankOption      = option.OneOf("rank", "Initiate, unless you say", "adherent", "initiate", "priest", "devotee", "champion")
	renouncedOption = option.Required(option.Suggested("cult", "Which cult", deityOption.Suggest))
)

var joinCommand = &commands.Command{
	Name: "magic join", Description: "Join a cult: 1 Power for an initiate, 2 checks for an adherent",
	Example: "/magic join cult:Tanshar rank:adherent",
	Options: []*commands.Option{joinedOption, rankOption, actorOption}, Access: commands.Players, Mode: commands.Rolls, Run: doing(runJoin),
}

var renounceCommand = &commands.Command{
	Name: "magic renounce", Description: "Leave a cult, and lose the use of its spells", Example: "/magic renounce cult:Vijeta",
	Options: []*commands.Option{renouncedOption, actorOption}, Access: commands.Players, Mode: commands.Plays, Run: doing(runRenounce),
}

func runJoin(a *act) error {
	cult, err := findCult(a, joinedOption)
	if err != nil {
		return err
	}
	title, err := politics.FindTitle(a.Sheet, cmp.Or(a.Text(rankOption), sheet.Initiate), cult.Worships())
	if err != nil {
		return err
	}
	if err := admit(a, title); err != nil {
		return err
	}
	err = politics.Appointment{Holding: title}.Make(a.Rite, a.Who)
	if err == nil && title.Checks > 0 {
		charge(a, title.Checks, "the title")
	}
	return err
}

// admit holds the two lowest ranks to what their titles need. The rest are the GM's to confer, whatever is lacking.
func admit(a *act, title politics.Holding) error {
	held, lacks := a.Sheet.Membership(title.Of), title.Review(a.Sheet).Lacks
	switch conferred := title.Name != sheet.Adherent && title.Name != sheet.Initiate; {
	case conferred && !a.IsGM():
		return refusal.Newf("Only the GM can confer the rank of %s.", title.Name)
	case conferred:
		return nil
	case held.Rank == title.Name || held.Initiated():
		return refusal.Newf("%s already has the title %s.", a.Who.Name, held)
	case len(lacks) > 0 && title.Name == sheet.Adherent:
		return refusal.Newf("To be %s, %s needs: %s.", title.Written, a.Who.Name, strings.Join(lacks, "; "))
	case len(lacks) > 0:
		return refusal.Newf("To be %s, %s needs: %s. An adherent needs no skills: add rank:adherent.",
			title.Written, a.Who.Name, strings.Join(lacks, "; "))
	default:
		return ritual.Undisturbed(a.Who)
	}
}

// charge takes a price in checks from one who can have any.
func charge(a *act, count int, what string) {
	if a.Who.Character != nil {
		a.Say("%s", banking.Charge(a.Context, a.Who.Character, count, what))
	}
}

func runRenounce(a *act) error {
	deity, err := findDeity(a, renouncedOption)
	if err != nil {
		return err
	}
	// An office's pay and followers go with it.
	for _, title := range politics.Holdings(a.Sheet) {
		if title.IsRank() && title.Of == deity && title.Name != sheet.Adherent && title.Name != sheet.Initiate {
			if err := politics.Revoke(a.Rite, a.Who, title); err != nil {
				return err
			}
		}
	}
	if rank := a.Sheet.Membership(deity).Rank; rank != "" {
		theism.Renounce(a.Rite, a.Who, deity, rank)
	}
	return nil
}
