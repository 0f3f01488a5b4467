package standing

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const maxAwarded = 100

var (
	meritOption = option.Required(option.OneOf("what", "Virtue, influence and divine favor are rolled for",
		table.WordsOf(politics.Merits...)...))
	countOption    = option.Number("count", "How many points or rolls, if not one; below 0 takes points away", -maxAwarded, maxAwarded)
	sourceOption   = partyOption("with", "Whose influence or favor, or the faith that has gained converts")
	deedOption     = &commands.Option{Name: "for", Description: "The deed, which goes on the sheet", Max: 100}
	outrightOption = option.Flag("points", "Give the points themselves, and not rolls for them")

	relationOption = option.OneOf("relation", "What they are to the character; a stranger becomes a friend unless you say",
		append(table.WordsOf(sheet.Relations...), table.None)...)
	refusedOption = option.Flag("refused", "Instead: the character has refused them what the tie obliges, and pays for that")
	customOption  = option.Number("influence", "The influence that it brings, if not the usual", 0, maxAwarded)

	writerOption    = option.Required(partyOption("from", "Who writes the letter"))
	addresseeOption = option.Required(partyOption("to", "The other part of their organization"))
)

var awardCommand = &commands.Command{
	Name: "standing award", Description: "Award fame, infamy, virtue, influence, favors, divine favor or converts",
	Example: "/standing award what:fame for:rescuing Dalan character:Priscus",
	Options: forCharacter(meritOption, countOption, sourceOption, deedOption, outrightOption, commands.NewOption),
	Access:  commands.GMs, Mode: commands.Edits, Run: dealing.OfOwned(runAward),
}

var relateCommand = &commands.Command{
	Name: "standing relate", Description: "Make someone family, a friend, a patron or a client, with the influence that brings",
	Example: "/standing relate with:Dalan relation:friend character:Priscus",
	Options: forCharacter(withOption, relationOption, customOption, refusedOption, commands.NewOption),
	Access:  commands.GMs, Mode: commands.Edits, Run: dealing.OfOwned(runRelate),
}

var introduceCommand = &commands.Command{
	Name: "standing introduce", Description: "A letter of introduction: the same influence elsewhere, less one point",
	Example: "/standing introduce from:First Legion to:Ninth Legion character:Priscus",
	Options: forCharacter(writerOption, addresseeOption, commands.NewOption),
	Access:  commands.GMs, Mode: commands.Edits, Run: dealing.OfOwned(runIntroduce),
}

func runAward(a *act) (commands.Reply, error) {
	with, err := business.With(a, sourceOption)
	award := politics.Award{
		Merit: politics.Merit(a.Text(meritOption)), Count: a.Number(countOption, 1), With: with, Deed: a.Text(deedOption),
		Outright: a.Flag(outrightOption, false),
	}
	if award.Merit == politics.Converts {
		award.With = cmp.Or(with, politics.FaithServed(a.Sheet))
	}
	switch {
	case err != nil:
	case award.Count == 0:
		err = refusal.Newf("A count of 0 would change nothing.")
	case award.Merit.NeedsTie() && award.With == "":
		err = refusal.Newf("Say whose, as in /standing award what:%s with:House Chakad.", award.Merit)
	default:
		err = award.Give(a.Rite, a.Who)
	}
	hintAtFavor(a, award.With)
	remind(a, award)
	reply, err := conclude(a, err)
	if award.Merit == politics.Infamy {
		reply = reply.With(riskButtons(a)...)
	}
	if award.Merit == politics.Virtue && a.Sheet.Virtue >= politics.TradeAt {
		reply = reply.With(virtueButton(a))
	}
	return reply, err
}

// remind tells the GM what goes with fame and infamy (pp. 108, 116).
func remind(a *act, award politics.Award) {
	if award.Merit == politics.Infamy {
		a.Say("%s", describeRisk(a.Sheet))
	}
	if award.Count > 0 && (award.Merit == politics.AwardedFame || award.Merit == politics.Infamy) {
		a.AskGM("It is never awarded in the session of its deed, but in a later one.")
	}
	if award.Count > 0 && (award.Merit == politics.AwardedFame || award.Merit == politics.QuestFame) {
		politics.ReferFavor(a.Rite, a.Who)
	}
}

func runRelate(a *act) (commands.Reply, error) {
	with, err := business.With(a, withOption)
	if err != nil {
		return commands.Reply{}, err
	}
	relationship := politics.Relationship{With: with, Other: sheetOf(a, with), Relation: cmp.Or(a.Sheet.Tie(with).Relation, sheet.Friend)}
	if relationship.Other == a.Who {
		return commands.Reply{}, refusal.Newf("A relationship takes two. Name someone other than %s.", a.Who.Name)
	}
	if a.Flag(refusedOption, false) {
		return conclude(a, relationship.Deny(a.Rite, a.Who))
	}
	commands.SetIfGiven(a.Context, relationOption, &relationship.Relation, sheet.Relation(a.TextOrNone(relationOption)))
	if a.Has(customOption) {
		relationship.Influence = new(a.Number(customOption, 0))
	}
	return conclude(a, relationship.Form(a.Rite, a.Who))
}

func runIntroduce(a *act) (commands.Reply, error) {
	from, err := business.With(a, writerOption)
	to, unclear := business.With(a, addresseeOption)
	err = cmp.Or(err, unclear)
	if err == nil {
		err = politics.Introduce(a.Rite, a.Who, from, to)
	}
	return conclude(a, err)
}
