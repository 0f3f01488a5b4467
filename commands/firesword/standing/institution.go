package standing

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const maxInstitutions = 100

var (
	nameOption   = option.Suggested("name", "Leave it out to list them", commands.AmongShelf(politics.Institutions))
	circleOption = option.OneOf("circle", "GM: what sort of people they are, where a title cares",
		append(table.WordsOf(politics.House, politics.Warriors, politics.Agents, politics.Foreign), table.None)...)
	statusOption = option.Number("status", "GM: its own status", 0, sheet.MaxFTE)
	removeOption = option.Flag("remove", "GM: forget it; influence with it stays")
)

// A heading is one line of an institution's short form (p. 106).
type heading struct {
	option *commands.Option
	label  string
	in     func(*politics.Institution) *string
}

func newHeading(label, description string, in func(*politics.Institution) *string) heading {
	return heading{option: &commands.Option{Name: strings.ToLower(label), Description: "GM: " + description}, label: label, in: in}
}

var headings = []heading{
	newHeading("Heraldry", "its badge", func(i *politics.Institution) *string { return &i.Heraldry }),
	newHeading("Aims", "what it wants", func(i *politics.Institution) *string { return &i.Aims }),
	newHeading("Ideology", "what it believes", func(i *politics.Institution) *string { return &i.Ideology }),
	newHeading("Contacts", "who speaks for it", func(i *politics.Institution) *string { return &i.Contacts }),
	newHeading("Resources", "what it has", func(i *politics.Institution) *string { return &i.Resources }),
	newHeading("Deity", "whose temple it is", func(i *politics.Institution) *string { return &i.Deity }),
}

var institutionCommand = &commands.Command{
	Name: "standing institution", Description: "See a house, temple or guild or, as the GM, describe one",
	Example: "/standing institution name:House Chakad",
	Options: append([]*commands.Option{nameOption}, editOptions()...), Access: commands.Players, Mode: commands.Edits,
	Run: dealing.OfAll(runInstitution),
}

func editOptions() (options []*commands.Option) {
	for _, each := range headings {
		options = append(options, each.option)
	}
	return append(options, circleOption, statusOption, removeOption)
}

func runInstitution(a *act) (commands.Reply, error) {
	known := politics.Institutions.Names(a.Homebrew)
	if slices.ContainsFunc(editOptions(), a.Has) {
		return editInstitution(a)
	}
	if !a.Has(nameOption) {
		reply := commands.Whisper(commands.Block("Institutions", known))
		reply.Data = commands.DataOf(map[string][]string{"institutions": known})
		return reply, nil
	}
	name, err := names.Match("institution", a.Text(nameOption), known)
	if err != nil {
		return commands.Reply{}, refusal.Newf("%v The GM adds one by giving its aims, or anything else about it.", err)
	}
	institution, _ := politics.Institutions.Get(a.Homebrew, name)
	return describeInstitution(institution), nil
}

func editInstitution(a *act) (commands.Reply, error) {
	name, err := names.Tidy("new institution", a.Text(nameOption))
	if err := cmp.Or(a.Reserve(editOptions()...), err); err != nil {
		return commands.Reply{}, err
	}
	institution, _ := politics.Institutions.Get(a.Homebrew, name)
	institution.Name, institution.Page = cmp.Or(institution.Name, name), 0
	own, others := politics.Institutions.Own(a.Homebrew), politics.Institutions.OwnBut(a.Homebrew, institution.Name)
	switch removing := a.Flag(removeOption, false); {
	case removing && len(others) == len(own):
		return commands.Reply{}, refusal.Newf("This campaign has no institution of its own called %s. Give the whole name.", name)
	case removing:
		return commands.Whisper(institution.Name + " is forgotten."), politics.Institutions.SetOwn(a.Homebrew, others)
	case len(others) >= maxInstitutions:
		return commands.Reply{}, refusal.Newf("A campaign holds at most %d institutions. Take one out with remove:true.", maxInstitutions)
	}
	for _, each := range headings {
		commands.SetIfGiven(a.Context, each.option, each.in(&institution), a.TextOrNone(each.option))
	}
	institution.Status = a.Number(statusOption, institution.Status)
	commands.SetIfGiven(a.Context, circleOption, &institution.Circle, politics.Circle(a.TextOrNone(circleOption)))
	return describeInstitution(institution), politics.Institutions.SetOwn(a.Homebrew, append(others, institution))
}

func describeInstitution(institution politics.Institution) commands.Reply {
	status := prose.Optional("status %d", institution.Status)
	lines := []string{prose.Dotted(markup.Bold(institution.Name), string(institution.Circle), status), institution.Summary}
	for _, each := range headings {
		if line := *each.in(&institution); line != "" {
			lines = append(lines, prose.Dotted(markup.Bold(each.label), line))
		}
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(struct {
		Name   string          `json:"name"`
		Circle politics.Circle `json:"circle"`
		Status int             `json:"status"`
	}{Name: institution.Name, Circle: institution.Circle, Status: institution.Status})
	return reply
}
