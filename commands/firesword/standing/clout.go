package standing

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// stranger is who is asked when the command names nobody.
const stranger = "a stranger"

var (
	requestOption = option.OneOf("request", "How much you ask: minor (d10, the default), major (d20), huge (d30) or impossible",
		string(politics.Minor), string(politics.Major), string(politics.Huge), string(politics.Impossible))
	askedOption   = partyOption("with", "The person or institution that you ask")
	skillOption   = option.Suggested("skill", "One relevant skill to try first, for +1, +2 or +3", commands.Among(roster.Abilities))
	borrowOption  = option.Suggested("borrow", "A character who has lent you their influence there", suggestCharacter)
	combineOption = partyOption("combine", "A second institution whose influence you add, if the GM agrees")
	rankOption    = option.Number("their_status", "GM: nobody becomes the client of someone of lower status", 0, sheet.MaxFTE)
)

var cloutCommand = &commands.Command{
	Name: "standing clout", Description: "Ask something of a person or an institution, and pay what it costs",
	Example: "/standing clout request:major with:House Chakad skill:rhetoric",
	Options: forCharacter(requestOption, askedOption, skillOption, attempt.ModifierOption, borrowOption, combineOption,
		amongOption, rankOption, commands.NewOption),
	Access: commands.Players, Mode: commands.Rolls, Run: dealing.OfPlayed(runClout),
}

type cloutData struct {
	standingData
	Granted bool `json:"granted"`
	Die     int  `json:"die"`
}

// readPool returns the influence that the command draws on. Another's needs their player's word.
func readPool(a *act) (pool politics.Pool, err error) {
	with, unclear := business.With(a, withOption)
	pool.With = cmp.Or(with, stranger)
	pool.Cults, pool.StatusOf = cultsOf(a, with), statusFinder(a)
	pool.Combined, err = business.With(a, combineOption)
	if unclear != nil || err != nil || !a.Has(borrowOption) {
		return pool, cmp.Or(unclear, err)
	}
	pool.Lender, err = dealing.Find(a, a.Text(borrowOption))
	if err != nil {
		return pool, err
	}
	if !a.Controls(pool.Lender.Character.Owner) && sheet.Of(pool.Lender).Tie(pool.With).LentTo != a.Who.Name {
		return pool, refusal.Newf("%s has not lent that influence. Their player can, with /standing lend with:%s to:%s character:%[1]s",
			pool.Lender.Name, pool.With, a.Who.Name)
	}
	return pool, nil
}

func statusFinder(a *act) func(string) *int {
	return func(name string) *int { return statusOf(a, name) }
}

func readRequest(a *act) (request politics.Request, err error) {
	request.Pool, err = readPool(a)
	if err != nil {
		return request, err
	}
	request.Size, request.Among = cmp.Or(politics.Size(a.Text(requestOption)), politics.Minor), politics.Circle(a.Text(amongOption))
	request.Other, request.Status = sheetOf(a, request.With), statusOf(a, request.With)
	if request.Other == a.Who {
		return request, refusal.Newf("%s needs someone else to ask.", a.Who.Name)
	}
	request.Owed = request.Other != nil && politics.Serves(sheet.Of(request.Other), a.Who.Name)
	if request.Other != nil && !a.Controls(request.Other.Character.Owner) {
		// A player's roll changes no sheet but their own.
		request.Other = nil
	}
	// Someone without a name counts as of no status, and so never becomes a patron.
	if a.Has(rankOption) || !a.Has(askedOption) {
		request.Status = new(a.Number(rankOption, 0))
	}
	request.Skill, err = readSkill(a)
	return request, cmp.Or(a.Reserve(rankOption), err)
}

// readSkill returns nil if no skill is tried first.
func readSkill(a *act) (*table.Attempt, error) {
	if !a.Has(skillOption) && a.Has(attempt.ModifierOption) {
		return nil, refusal.Newf("A modifier changes the skill's roll, so give a skill too.")
	}
	if !a.Has(skillOption) {
		return nil, nil
	}
	attempts, err := attempt.Attempts(a.Context, a.Who, a.Text(skillOption))
	if err != nil {
		return nil, err
	}
	if len(attempts) > 1 || attempts[0].Ability.IsBare() {
		return nil, refusal.Newf("Only one of %s's own skills can be tried (p. 109), as in skill:rhetoric.", a.Who.Name)
	}
	return &attempts[0], nil
}

func runClout(a *act) (commands.Reply, error) {
	request, err := readRequest(a)
	if err != nil {
		return commands.Reply{}, err
	}
	answer, err := request.Make(a.Rite, a.Who)
	if answer.Checks > 0 {
		a.Say("%s", banking.Charge(a.Context, a.Who.Character, answer.Checks, "a small service in return"))
	}
	if !isStatusAlone(answer.Clout) {
		a.Account = slices.Insert(a.Account, 1, table.Step{Who: a.Who, Figures: describeClout(answer.Clout, "")})
	}
	a.Actors = []*table.Combatant{a.Who}
	reply, err := conclude(a, err)
	dealing := politics.Dealing{With: request.With, Among: request.Among, Cults: request.Cults}
	data := cloutData{standingData: standingOf(a.Sheet, dealing), Granted: answer.Granted, Die: answer.Face}
	data.Clout = new(answer.Clout.Sum(politics.OnClout))
	reply.Data = commands.DataOf(data)
	return reply, err
}
