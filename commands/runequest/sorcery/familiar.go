package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sorcery"
)

var (
	familiarOption = option.Label("name", "What is to be the familiar")
	lacksOption    = option.Number("lacks", "A creature's missing characteristics: 1 for an animal", 1, 6)
	animalOption   = option.Number("power", "An animal's own Power, as the GM gives it", 1, 21)
	awayOption     = option.Flag("away", "Whether it is more than 10 km off")
	releaseOption  = option.Flag("release", "Free it from your service")
)

var familiarCommand = &commands.Command{
	Name: "sorcery familiar", Description: "Create or awaken a familiar, send it away or release it",
	Example: "/sorcery familiar name:Wand",
	Options: option.WithActor(familiarOption, lacksOption, animalOption, awayOption, releaseOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls, Run: magician.Performing(keepFamiliar),
}

func keepFamiliar(a *act) error {
	familiar, releases := a.Sheet.Familiar, a.Flag(releaseOption, false)
	name, err := option.Name(a.Context, familiarOption, "")
	switch {
	case err != nil:
		return err
	case name != "" && !releases && !a.Has(awayOption):
		candidate := sorcery.Candidate{Name: name, Lacks: a.Number(lacksOption, 0), Power: a.Number(animalOption, 0)}
		return sorcery.MakeFamiliar(a.Rite, candidate)
	case familiar == nil:
		return refusal.Newf("%s has no familiar. Name one, as in /sorcery familiar name:Wand", a.Who.Name)
	case releases:
		sorcery.ReleaseFamiliar(a.Rite)
	default:
		familiar.Away = a.Flag(awayOption, familiar.Away)
		a.Announce("%s", familiar)
	}
	return nil
}
