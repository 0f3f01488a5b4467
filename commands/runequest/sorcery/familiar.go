package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sorcery"
)

var (
	familiarOption = label("name", "What is to be the familiar")
	lacksOption    = &commands.Option{Name: "lacks", Description: "A creature's missing characteristics: 1 for an animal", Type: commands.Number, Min: 1, Max: 6}
	animalOption   = &commands.Option{Name: "power", Description: "An animal's own Power, as the GM gives it", Type: commands.Number, Min: 1, Max: 21}
	awayOption     = flag("away", "Whether it is more than 10 km off")
	releaseOption  = flag("release", "Free it from your service")
)

var familiarCommand = &commands.Command{
	Name: "sorcery familiar", Description: "Create or awaken a familiar, send it away or release it", Example: "/sorcery familiar name:Wand",
	Options: options(familiarOption, lacksOption, animalOption, awayOption, releaseOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting((*rite).familiar),
}

func (r *rite) familiar() error {
	c, familiar := r.c, r.Sheet.Familiar
	name, err := r.name(familiarOption, "")
	switch releases := c.Flag(releaseOption, false); {
	case err != nil:
		return err
	case name != "" && !releases && !c.Has(awayOption):
		return sorcery.MakeFamiliar(r.Rite, sorcery.Candidate{Name: name, Lacks: c.Number(lacksOption, 0), Power: c.Number(animalOption, 0)})
	case familiar == nil:
		return refusal.Newf("%s has no familiar. Name one, as in /sorcery familiar name:Wand", r.Who.Name)
	case releases:
		sorcery.ReleaseFamiliar(r.Rite)
	default:
		familiar.Away = c.Flag(awayOption, familiar.Away)
		r.Announce("%s", familiar)
	}
	return nil
}
