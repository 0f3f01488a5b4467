package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/divine"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What the GM can waive.
const (
	vacancy    = "vacancy"
	everything = "all"
)

// excommunicated and active are what /cult standing has besides the sheet's standings.
const (
	excommunicated = "excommunicated"
	active         = "active"
)

var (
	joinedOption   = &commands.Option{Name: "cult", Description: "Which cult", Required: true, Suggest: suggestCult}
	rankOption     = &commands.Option{Name: "rank", Description: "Initiate, unless you say", Choices: table.WordsOf(cults.Ranks...)}
	waiveOption    = &commands.Option{Name: "allow", Description: "GM: waive", Choices: []string{vacancy, everything}}
	goodwillOption = number("modifier", "GM: bonus", -100, 100)
	leftOption     = &commands.Option{Name: "cult", Description: "Which cult", Suggest: suggesting((*rite).ownCults)}
	deityOption    = &commands.Option{Name: "deity", Description: "Which god", Suggest: leftOption.Suggest}
	pietyOption    = number("modifier", "GM: to the multiplier", -3, 1)
	standingOption = &commands.Option{
		Name: "standing", Description: "What they now are", Required: true,
		Choices: []string{active, string(sheet.Inactive), string(sheet.Sacrilegious), excommunicated},
	}
)

var joinCommand = &commands.Command{
	Name: "magic join", Description: "Join a cult, or be tested for a higher rank", Example: "/magic join cult:Humakt rank:initiate",
	Options: []*commands.Option{joinedOption, rankOption, scene.ActorOption, waiveOption, goodwillOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: performing((*rite).join),
}

var renounceCommand = &commands.Command{
	Name: "magic renounce", Description: "Leave a cult", Example: "/magic renounce cult:Humakt",
	Options: []*commands.Option{leftOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays, Run: performing((*rite).renounce),
}

var interveneCommand = &commands.Command{
	Name: "magic intervene", Description: "Call for divine intervention", Example: "/magic intervene",
	Options: []*commands.Option{deityOption, scene.ActorOption, pietyOption}, Access: commands.Players, Mode: commands.Rolls, Run: performing((*rite).intervene),
}

var standingCommand = &commands.Command{
	Name: "cult standing", Description: "GM: make a worshipper inactive or sacrilegious, take them back, or cast them out", Example: "/cult standing standing:inactive character:Harsk",
	Options: []*commands.Option{standingOption, scene.ActorOption, leftOption}, Access: commands.GMs, Mode: commands.Edits, Run: performing((*rite).judge),
}

func (r *rite) ownCults() []string {
	return prose.Each(r.Sheet.Cults, func(member sheet.Membership) string { return member.Cult })
}

// member is the actor's place in the cult that an option names, or else in the first that hears them.
func (r *rite) member(option *commands.Option) (*sheet.Membership, error) {
	if len(r.Sheet.Cults) == 0 {
		return nil, refusal.Newf("%s belongs to no cult. See /magic join.", r.Who.Name)
	}
	if !r.c.Has(option) {
		return &r.Sheet.Cults[max(0, slices.IndexFunc(r.Sheet.Cults, sheet.Membership.IsActive))], nil
	}
	name, err := names.Match("cult of "+r.Who.Name+"'s", cults.Named(r.Sheet.Homebrew, r.c.Text(option)).Name, r.ownCults())
	return r.Sheet.Membership(name), err
}

func (r *rite) join() error {
	cult, err := cults.Shelf.Match(r.Sheet.Homebrew, "cult", r.c.Text(joinedOption))
	if err := cmp.Or(r.c.Reserve(waiveOption, goodwillOption), err); err != nil {
		return err
	}
	return divine.Join(r.Rite, divine.Petition{
		Cult: cult, Rank: cmp.Or(cults.Rank(r.c.Text(rankOption)), cults.Initiate), Bonus: r.c.Number(goodwillOption, 0),
		Vacant: r.c.Has(waiveOption), Waived: r.c.Text(waiveOption) == everything,
	})
}

func (r *rite) renounce() error {
	member, err := r.member(leftOption)
	if err != nil {
		return err
	}
	if !r.c.Has(leftOption) {
		return refusal.Newf("Name the cult to leave: /magic renounce cult:%s", member.Cult)
	}
	return divine.Leave(r.Rite, member)
}

func (r *rite) intervene() error {
	member, err := r.member(deityOption)
	if err := cmp.Or(r.c.Reserve(pietyOption), err); err != nil {
		return err
	}
	return divine.Intervene(r.Rite, *member, r.c.Number(pietyOption, 0))
}

func (r *rite) judge() error {
	member, err := r.member(leftOption)
	if err != nil {
		return err
	}
	switch standing := r.c.Text(standingOption); standing {
	case excommunicated:
		r.Conclude("%s is cast out of the cult of %s, and loses its divine magic.", r.Who.Name, member.Cult)
		divine.Excommunicate(r.Sheet, member.Cult)
		return nil
	case active:
		member.Standing = ""
	default:
		member.Standing = sheet.Standing(standing)
	}
	r.Conclude("%s is now %s.", r.Who.Name, member)
	return nil
}
