package standing

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const virtueName = "standing virtue"

var (
	causeOption    = option.Required(partyOption("with", "A person, an institution or a cause; for a champion, divine favor"))
	borrowerOption = option.Required(option.Suggested("to", "Who may use it and spend it until the session ends; none takes it back",
		suggestCharacter))
	affairOption = option.Flag("affair", "After a successful Seduction: three checks for a sure point")
	// heldOption is the virtue that was held when a button was made.
	heldOption = commands.Carried("held")
)

var influenceCommand = &commands.Command{
	Name: "standing influence", Description: "Give up a check, once a session, to roll for a point of influence",
	Example: "/standing influence with:House Chakad", Options: forCharacter(causeOption, affairOption, commands.NewOption),
	Access: commands.Players, Mode: commands.Rolls, Run: dealing.OfOwned(runInfluence),
}

var lendCommand = &commands.Command{
	Name: "standing lend", Description: "Let another character draw on your influence",
	Example: "/standing lend with:House Chakad to:Dalan",
	Options: forCharacter(withOption, borrowerOption), Access: commands.Players, Mode: commands.Edits, Run: dealing.OfOwned(runLend),
}

var favorCommand = &commands.Command{
	Name: "standing favor", Description: "At 15 influence, trade 10 for a favor; 12 if borrowed or combined",
	Example: "/standing favor with:House Chakad",
	Options: forCharacter(withOption, borrowOption, combineOption), Access: commands.Players, Mode: commands.Edits,
	Run: dealing.OfOwned(runFavor),
}

var virtueCommand = &commands.Command{
	Name: virtueName, Description: "At 15 virtue, trade 10 for a point of fame", Example: "/standing virtue",
	Options: forCharacter(heldOption), Access: commands.Players, Mode: commands.Edits,
	Run: commands.Once(heldOption, dealing.OfOwned(runVirtue)),
}

func runInfluence(a *act) (commands.Reply, error) {
	merit := politics.Influence
	if names.Same(a.Text(causeOption), string(politics.DivineFavor)) {
		merit = politics.DivineFavor
	}
	with, err := business.With(a, causeOption)
	if err != nil {
		return commands.Reply{}, err
	}
	if a.Flag(affairOption, false) {
		return investInAffair(a, with)
	}
	cost, err := politics.Cultivate(a.Rite, a.Who, merit, with)
	if cost > 0 && err == nil {
		err = banking.Pay(a.Context, a.Who.Character, cost, string(merit))
		a.Say("It takes a check.")
	}
	hintAtFavor(a, with)
	return conclude(a, err)
}

// affairChecks buy a point of influence with a lover (p. 18).
const affairChecks = 3

func investInAffair(a *act, with string) (commands.Reply, error) {
	if err := banking.Pay(a.Context, a.Who.Character, affairChecks, "an affair"); err != nil {
		return commands.Reply{}, err
	}
	err := politics.Award{Merit: politics.Influence, Count: 1, With: with, Outright: true}.Give(a.Rite, a.Who)
	a.Say("It takes %d checks.", affairChecks)
	a.AskGM("It holds only if a Seduction roll has made %s a lover (p. 18).", with)
	hintAtFavor(a, with)
	return conclude(a, err)
}

func hintAtFavor(a *act, with string) {
	if a.Sheet.Tie(with).Influence >= politics.TradeAt {
		a.Say("That is enough for a favor: /standing favor with:%s", with)
	}
}

func runLend(a *act) (commands.Reply, error) {
	with, err := business.With(a, withOption)
	if err != nil {
		return commands.Reply{}, err
	}
	tie := a.Sheet.Tie(with)
	if tie.Influence <= 0 {
		return commands.Reply{}, refusal.Newf("%s has no influence with %s to lend.", a.Who.Name, with)
	}
	if strings.EqualFold(a.Text(borrowerOption), table.None) {
		tie.LentTo = ""
		a.Announce("%s's influence with %s is their own again.", a.Who.Name, with)
		return conclude(a, a.Sheet.SetTie(tie))
	}
	borrower, err := dealing.Find(a, a.Text(borrowerOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := roster.MayGive(a.Context, a.Who.Character); err != nil {
		return commands.Reply{}, err
	}
	tie.LentTo = borrower.Name
	a.Announce("%s may draw on %s's influence with %s until the session ends.", borrower.Name, a.Who.Name, with)
	a.Say("Add borrow:%s to /standing clout, or to /standing favor, which spends it.", a.Who.Name)
	return conclude(a, a.Sheet.SetTie(tie))
}

func runFavor(a *act) (commands.Reply, error) {
	pool, err := readPool(a)
	if err == nil {
		err = pool.BuyFavor(a.Rite, a.Who)
	}
	return conclude(a, err)
}

func virtueButton(a *act) commands.Button {
	return dealing.Button(a, "Trade virtue for fame", virtueName, heldOption.IsNumber(int64(a.Sheet.Virtue)))
}

func runVirtue(a *act) (commands.Reply, error) {
	if s := a.Sheet; a.Number(heldOption, s.Virtue) != s.Virtue {
		return commands.Reply{}, refusal.Newf("%s's virtue has changed since that button was made. Use /standing virtue.", s.Name)
	}
	return conclude(a, politics.TradeVirtue(a.Rite, a.Who))
}
