package magic

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
)

// What the GM can waive.
const (
	vacancy    = "vacancy"
	everything = "all"
)

var (
	joinedOption   = option.Required(option.Suggested("cult", "Which cult", worship.SuggestCult))
	rankOption     = option.OneOf("rank", "Initiate, unless you say", table.WordsOf(cults.Ranks...)...)
	waiveOption    = option.OneOf("allow", "GM: waive", vacancy, everything)
	goodwillOption = option.Number("modifier", "GM: bonus", -100, 100)
	deityOption    = option.Suggested("deity", "Which god", worship.CultOption.Suggest)
	pietyOption    = option.Number("modifier", "GM: to the multiplier", -3, 1)
)

var joinCommand = &commands.Command{
	Name: "magic join", Description: "Join a cult, or be tested for a higher rank", Example: "/magic join cult:Humakt rank:initiate",
	Options: []*commands.Option{joinedOption, rankOption, scene.ActorOption, waiveOption, goodwillOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: worship.Performing(join),
}

var renounceCommand = &commands.Command{
	Name: "magic renounce", Description: "Leave a cult", Example: "/magic renounce cult:Humakt",
	Options: []*commands.Option{worship.CultOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: worship.Performing(renounce),
}

var interveneCommand = &commands.Command{
	Name: "magic intervene", Description: "Call for divine intervention", Example: "/magic intervene",
	Options: []*commands.Option{deityOption, scene.ActorOption, pietyOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: worship.Performing(intervene),
}

func join(a *act) error {
	if err := a.Reserve(waiveOption, goodwillOption); err != nil {
		return err
	}
	if cult, subcult := theism.FindSubcult(a.Sheet, a.Text(joinedOption)); subcult != nil {
		return theism.JoinSubcult(a.Rite, cult, *subcult, a.Text(waiveOption) == everything)
	}
	cult, err := cults.Shelf.Match(a.Sheet.Homebrew, "cult", a.Text(joinedOption))
	if err != nil {
		return err
	}
	return theism.Join(a.Rite, theism.Petition{
		Cult: cult, Rank: cmp.Or(cults.Rank(a.Text(rankOption)), cults.Initiate), Bonus: a.Number(goodwillOption, 0),
		Vacant: a.Has(waiveOption), Waived: a.Text(waiveOption) == everything,
	})
}

func renounce(a *act) error {
	if cult, subcult := theism.FindSubcult(a.Sheet, a.Text(worship.CultOption)); subcult != nil {
		return theism.LeaveSubcult(a.Rite, cult, *subcult)
	}
	member, err := worship.Member(a, worship.CultOption)
	if err != nil {
		return err
	}
	if !a.Has(worship.CultOption) {
		return refusal.Newf("Name the cult to leave: /magic renounce cult:%s", member.Cult)
	}
	return theism.Leave(a.Rite, member)
}

func intervene(a *act) error {
	member, err := worship.Member(a, deityOption)
	if err := cmp.Or(a.Reserve(pietyOption), err); err != nil {
		return err
	}
	return theism.Intervene(a.Rite, *member, a.Number(pietyOption, 0))
}
