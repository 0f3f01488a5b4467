package cult

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/sheet"
)

var (
	hasOption = &commands.Option{
		Name: "focus", Description: "Whether you have its focus; without one it takes twice as long, at half the chance",
		Type: commands.Flag,
	}
	habitOption = &commands.Option{
		Name: "use", Description: "How often you cast it, under the setting common_spells",
		Choices: []string{sheet.Often, "usual", sheet.Seldom},
	}
)

var focusCommand = &commands.Command{
	Name: "cult focus", Description: "Say whether a battle magic spell has its focus, or how often you use it",
	Example: "/cult focus spell:Heal focus:false",
	Options: []*commands.Option{worship.KnownOption, hasOption, habitOption, scene.ActorOption}, Access: commands.Players,
	Mode: commands.Edits, Run: worship.Performing(focus),
}

func focus(a *act) error {
	spell, _, err := worship.Spell(a, worship.KnownOption)
	switch habit := a.Text(habitOption); {
	case err != nil:
		return err
	case a.Has(hasOption) == (habit != ""):
		return refusal.Newf("Give one of focus and use: /cult focus spell:%s focus:false", spell.Name)
	case habit == sheet.Often || habit == sheet.Seldom:
		return battle.Mark(a.Rite, spell, habit, sheet.Often, sheet.Seldom)
	case habit != "":
		return battle.Mark(a.Rite, spell, "", sheet.Often, sheet.Seldom)
	case a.Flag(hasOption, true):
		return battle.Mark(a.Rite, spell, "", sheet.NoFocus)
	default:
		return battle.Mark(a.Rite, spell, sheet.NoFocus, sheet.NoFocus)
	}
}
