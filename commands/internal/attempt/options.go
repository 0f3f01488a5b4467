package attempt

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The options of /roll that other commands take too.
var (
	WhatOption = &commands.Option{
		Name: "what", Description: "Dice, a skill or several joined by or, a characteristic, a macro, or a number as a skill level",
		Required: true, Max: 1000, Suggest: suggestWhat, Takes: commands.AnyText,
	}
	// SkillModifierOption is ModifierOption with the circumstances of single skills.
	SkillModifierOption = &commands.Option{
		Name: ModifierOption.Name, Description: ModifierOption.Description, Suggest: commands.AfterComma(suitedModifiers),
		Takes: commands.AnyText,
	}
	ActorOption      = &commands.Option{Name: roster.Option.Name, Description: scene.ActorOption.Description, Suggest: suggestActor}
	DifficultyOption = &commands.Option{
		Name: "difficulty", Description: "The die: easy d10, normal d20 or heroic d30",
		Choices: []string{string(table.Easy), string(table.Normal), string(table.Heroic)},
	}
	BonusOption   = &commands.Option{Name: "bonus", Description: "A bonus to the die and to overcome, such as +1/+5"}
	AgainstOption = &commands.Option{
		Name: "against", Description: "An opposing skill level, or a character and their skill",
		Suggest: suggestOpponent, Secrecy: commands.SecretFromGM, Takes: commands.AnyText,
	}
	ResistanceOption = &commands.Option{
		Name: "resistance", Description: "A resistance to overcome", Type: commands.Number, Max: table.MaxLevel,
	}
	NoteOption  = &commands.Option{Name: "note", Description: "What the roll is for"}
	TimesOption = &commands.Option{
		Name: "times", Description: "Roll it several times", Type: commands.Number, Min: 1, Max: dice.MaxRepeats,
	}
	SecretOption = &commands.Option{
		Name: "secret", Description: "Who may see it: me alone, the gm and me, or blind for the GM alone",
		Choices: []string{"me", "gm", "blind"}, Secrecy: commands.Secret,
	}
	GameOption = &commands.Option{
		Name: "game", Description: "Whose rules roll a bare level, outside a campaign: fire-and-sword or runequest",
		Suggest: commands.Among((*commands.Context).GameIDs),
	}

	// SkillOptions are the terms of a skill roll.
	SkillOptions = []*commands.Option{SkillModifierOption, DifficultyOption, BonusOption, AgainstOption, ResistanceOption}
	// SavedOptions are those that a macro can hold besides what to roll.
	SavedOptions = append(slices.Clip(SkillOptions), ActorOption, TimesOption, SecretOption, NoteOption)
)

func suggestActor(c *commands.Context, typed string) []string {
	if !c.IsGM() {
		return roster.Option.Suggest(c, typed)
	}
	return scene.ActorOption.Suggest(c, typed)
}

func suggestWhat(c *commands.Context, typed string) []string {
	// Offering a skill for what is already dice would get it picked by accident.
	if parsePlain(typed) != nil {
		return []string{typed}
	}
	var own, unlearned []string
	if actor, err := findActor(c); err == nil {
		own, unlearned = table.AbilityNames(actor.Sheet())
	}
	// After an "or" or an "as", only the last skill is completed.
	joints := append(wordOr.FindAllStringIndex(typed, -1), wordAs.FindAllStringIndex(typed, -1)...)
	if len(joints) > 0 {
		cut := slices.MaxFunc(joints, slices.Compare)[1]
		last := names.Suggest(typed[cut:], slices.Concat(own, unlearned), commands.MaxSuggestions)
		for i, name := range last {
			last[i] = typed[:cut] + name
		}
		return last
	}
	return names.Suggest(typed, slices.Concat(UsableMacros(c).Names(), own, unlearned), commands.MaxSuggestions)
}

// suitedModifiers lists the modifiers by name, first those for the skill that has been typed.
func suitedModifiers(c *commands.Context) []string {
	typed := c.Text(WhatOption)
	if skill, err := names.Match("skill", table.BaseSkill(typed), c.Game.NewSheet().StandardSkills()); err == nil {
		typed = skill
	}
	suited, others := table.SkillRulesOf(c.Game).Circumstances(typed)
	return situationNames(slices.Concat(suited, c.Game.Features().Situations, others))
}
