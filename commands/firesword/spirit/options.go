package spirit

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	// buttonOption keeps an old button from doing something else, once its spirit has gone.
	buttonOption = &commands.Option{Name: "b", Type: commands.Flag, Internal: true}

	ownOption    = option.Required(option.Suggested("spirit", "Which of your spirits", scene.Suggesting(ownNames)))
	kindOption   = option.Required(option.Suggested("spirit", "The type of spirit", commands.Among(kindNames)))
	anyOption    = option.Required(option.Suggested("spirit", "One of your spirits, or a type of spirit", commands.Among(ownAndKindNames)))
	targetOption = option.Person("target", "On whom, if not yourself")
	victimOption = option.Required(option.Suggested(targetOption.Name, "Whom", targetOption.Suggest))

	nameOption  = option.Label("name", "The spirit's own name")
	powerOption = option.Number("power", "The spirit's Power, instead of rolling it", 1, table.MaxLevel).Kept(commands.SecretFromGM)
	sizeOption  = option.OneOf("size", "Roll the Power of a spirit of this size", kinds.SizeNames()...).Kept(commands.SecretFromGM)
	formOption  = &commands.Option{
		Name: "form", Description: "Which disease, curse or passion it brings, or which animal it is",
		Secrecy: commands.SecretFromGM,
		Suggest: commands.Among(func(c *commands.Context) []string {
			kind, _ := chosenKind(c)
			return kind.FormNames()
		}),
	}
	skillsOption = &commands.Option{
		Name: "skills", Description: "The spirit's skills, such as Hide 15, Spirit Combat 12",
		Secrecy: commands.SecretFromGM,
	}
	dieOption = &commands.Option{
		Name: "die", Description: "Its die for dominance and defeat, if not a d10", Type: commands.Number, Min: 2, Max: sheet.MaxSpiritDie,
		Secrecy: commands.SecretFromGM,
	}
	messageOption = &commands.Option{
		Name: "message", Description: "The dream that it brings, or the object of its passion", Max: 300,
		Secrecy: commands.SecretFromGM,
	}
)

var errGone = refusal.Newf("That spirit has gone.")

func kindNames(c *commands.Context) []string { return kinds.Shelf.Names(c.Homebrew) }

func ownNames(a *act) []string { return spirits.Names(a.Sheet) }

func ownAndKindNames(c *commands.Context) []string {
	a, err := scene.Begin[*sheet.Sheet](c)
	if err != nil {
		return kindNames(c)
	}
	return slices.Concat(ownNames(a), kindNames(c))
}

func chosenKind(c *commands.Context) (kinds.Kind, error) {
	return kinds.Shelf.Match(c.Homebrew, "type of spirit", c.Text(kindOption))
}

// describedBeing reads the options that describe a new spirit. Its Power is 0 if it is left to the dice.
func describedBeing(c *commands.Context) (being sheet.Being, kind kinds.Kind, err error) {
	kind, err = chosenKind(c)
	if err != nil {
		return being, kind, err
	}
	being = sheet.Being{Name: c.Text(nameOption), Power: c.Number(powerOption, 0), Form: c.Text(formOption), Die: c.Number(dieOption, 0)}
	being.Skills, err = parseSkills(c.Text(skillsOption))
	return being, kind, err
}

// stranger returns the spirit that the GM's options describe, with its Power drawn.
func stranger(c *commands.Context) (*sheet.Possession, error) {
	being, kind, err := describedBeing(c)
	if err != nil {
		return nil, err
	}
	if err := spirits.Draw(&being, kind, c.Text(sizeOption), c.Dice); err != nil {
		return nil, err
	}
	unseen := kind.Possesses == kinds.Dominant || kind.Possesses == kinds.Associate
	p := &sheet.Possession{Being: being, Known: !unseen, Message: c.Text(messageOption)}
	return p, p.Tidy(c.Homebrew)
}

// parseSkills reads "Hide 15, Spirit Combat 12".
func parseSkills(text string) (map[string]int, error) {
	skills := map[string]int{}
	for _, entry := range names.Split(text) {
		cut := strings.LastIndexByte(entry, ' ')
		if cut < 0 {
			return nil, refusal.Newf("Give each skill with its level, such as Hide 15, and not \"%.30s\".", entry)
		}
		level, err := table.ParseNumber("A skill's level", entry[cut+1:], table.MaxLevel)
		if err != nil {
			return nil, err
		}
		skills[strings.TrimSpace(entry[:cut])] = level
	}
	return skills, nil
}
