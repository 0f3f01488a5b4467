// Package standing is /standing: status, influence, clout and titles.
package standing

import (
	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var Families = []*commands.Family{{
	Name: "standing", Description: "Status, fame, influence, favors, clout and titles",
	Pages: pages, Parts: []commands.Part{morePart},
	Commands: []*commands.Command{
		showCommand, cloutCommand, influenceCommand, lendCommand, favorCommand, virtueCommand,
		awardCommand, relateCommand, introduceCommand, institutionCommand, titleCommand, conferCommand, giftsCommand, revokeCommand,
	},
}}

var (
	withOption  = option.Required(partyOption("with", "A person, an institution or a cause"))
	amongOption = option.OneOf("among", "What sort of people they are, where a title cares", politics.Circle("").Words()...)
)

var suggestCharacter = commands.Among(roster.Everyone)

type act = scene.Act[*sheet.Sheet]

// partyOption names someone with whom a character deals.
func partyOption(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Suggest: business.SuggestAcquaintance, Takes: commands.AnyText}
}

// conclude saves an act, unless it has failed, and tells it. No player can undo it.
func conclude(a *act, err error) (commands.Reply, error) {
	if err != nil {
		return commands.Reply{}, err
	}
	reply := dealing.Report(a)
	reply.Data = commands.DataOf(standingOf(a.Sheet, politics.Dealing{}))
	return reply, nil
}

// sheetOf returns the character of exactly this name, or nil.
func sheetOf(a *act, name string) *table.Combatant {
	if _, exists := names.Exact(name, roster.Everyone(a.Context)); !exists {
		return nil
	}
	// The name is on the roster, and so is found.
	found, _ := dealing.Find(a, name)
	return found
}

// statusOf is that of a character or an institution, if it is known.
func statusOf(a *act, name string) *int {
	if other := sheetOf(a, name); other != nil {
		return new(politics.Status(sheet.Of(other), politics.Dealing{}).Sum(politics.OnStatus))
	}
	if institution, _ := politics.Institutions.Named(a.Homebrew, name); institution.Status > 0 {
		return &institution.Status
	}
	return nil
}

// cultsOf are those of one of the party. An NPC's may be a secret, so the GM gives them with among.
func cultsOf(a *act, name string) []sheet.Membership {
	if other := sheetOf(a, name); other != nil && !other.Character.NPC {
		return sheet.Of(other).Cults()
	}
	return nil
}

// forCharacter adds the option that chooses whose standing it is.
func forCharacter(options ...*commands.Option) []*commands.Option {
	return append(options, roster.Option)
}
