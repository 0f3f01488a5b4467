package spirit

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var showCommand = &commands.Command{
	Name: "spirit show", Description: "See a character's spirits and fetishes, in private", Example: "/spirit show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: scene.Acting(runShow),
}

// spiritData is someone's standing with spirits.
type spiritData struct {
	Power        int             `json:"power"`
	Spirits      []*sheet.Spirit `json:"spirits"`
	Fetishes     []sheet.Fetish  `json:"fetishes"`
	Bound        int             `json:"bound"`
	Limit        int             `json:"limit"`
	Discorporate bool            `json:"discorporate"`
	PossessedBy  []string        `json:"possessed_by"`
}

func possessors(who *table.Combatant, forGM bool) []*sheet.Possession {
	return slices.DeleteFunc(slices.Clone(sheet.Of(who).Possessions), func(p *sheet.Possession) bool { return !forGM && !p.Evident() })
}

func dataOf(who *table.Combatant, forGM bool) spiritData {
	own := sheet.Of(who)
	return spiritData{
		Power: own.Characteristics[table.Power], Spirits: append([]*sheet.Spirit{}, own.Spirits...),
		Fetishes: append([]sheet.Fetish{}, own.Fetishes...),
		Bound:    spirits.Bound(own), Limit: spirits.FetishLimit(own), Discorporate: spirits.IsDiscorporate(who),
		PossessedBy: possessorNames(possessors(who, forGM)),
	}
}

func runShow(a *act) (commands.Reply, error) {
	own, data := a.Sheet, dataOf(a.Who, a.IsGM())
	inUse := fmt.Sprintf("fetishes in use: %d of %d", data.Bound, data.Limit)
	lines := []string{prose.Dotted(markup.Bold(a.Who.Name), inUse, prose.If(data.Discorporate, "discorporate"))}
	for _, spirit := range own.Spirits {
		lines = append(lines, prose.Dotted(spirit.String(), spirits.Terms(own, spirit)))
	}
	for _, fetish := range own.Fetishes {
		lines = append(lines, "Empty fetish: "+fetish.String())
	}
	if len(lines) == 1 {
		lines = append(lines, "No spirits serve them. /spirit summon calls one, and the GM has /spirit grant.")
	}
	for _, p := range possessors(a.Who, a.IsGM()) {
		switch {
		case !p.Evident():
			lines = append(lines, "Possessed, unseen, by "+p.Describe())
		case a.IsGM():
			lines = append(lines, "Possessed by "+p.Describe())
		default:
			lines = append(lines, "Possessed by "+p.String())
		}
	}
	reply := commands.Whisper(append(lines, describeTactics(own.Tactics))...)
	reply.Data = commands.DataOf(data)
	for _, spirit := range own.Spirits {
		if spirit.Away != nil && spirit.Away.Until == (table.Expiry{}) || spirit.Bond == sheet.Pact && spirit.Called == 0 {
			reply = reply.With(a.Button("Summon "+spirit.Name, summonName, anyOption.Is(spirit.Name), buttonOption.IsSet()))
		}
	}
	return reply, nil
}
