package skill

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const maxOwn = 100

var (
	nameOption    = option.Required(option.Suggested("name", "A new skill, or one to change", suggestName))
	talentsOption = &commands.Option{Name: "talents", Description: "Its characteristics, such as dex, int; or none"}
	kindOption    = option.OneOf("kind", "The rules that it shares with others",
		append([]string{table.None}, table.WordsOf(skills.Kinds...)...)...)
	heroicOption   = option.Flag("heroic", "Its checks are at -5")
	categoryOption = option.OneOf("category", "Where it is listed", skills.Categories...)
	summaryOption  = &commands.Option{Name: "summary", Description: "What it is for"}
	removeOption   = option.Flag("remove", "Take it out, or go back to the book's")
)

var ownCommand = &commands.Command{
	Name: "campaign skill", Description: "Add, change or remove a skill of this campaign's own",
	Example: "/campaign skill name:Falconry talents:dex, cha",
	Options: []*commands.Option{nameOption, talentsOption, kindOption, heroicOption, categoryOption, summaryOption, removeOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runOwn,
}

// suggestName keeps a new name first, so that one like it is not picked by accident.
func suggestName(c *commands.Context, typed string) []string {
	known := suggestSkill(c, typed)
	if _, exact := names.Exact(typed, known); exact || strings.TrimSpace(typed) == "" {
		return known
	}
	return append([]string{typed}, known...)
}

func runOwn(c *commands.Context) (commands.Reply, error) {
	if c.Flag(removeOption, false) {
		return removeOwn(c)
	}
	name, err := tidyName(c.Text(nameOption))
	if err != nil {
		return commands.Reply{}, err
	}
	skill, listed := skills.Lookup(c.Homebrew, name)
	if err := edit(c, &skill); err != nil {
		return commands.Reply{}, err
	}
	own := skills.Shelf.OwnBut(c.Homebrew, skill.Name)
	if len(own) >= maxOwn {
		return commands.Reply{}, refusal.Newf("A campaign holds at most %d skills of its own. Take one out with remove:true.", maxOwn)
	}
	reply, news := describe(skill), "Added a skill."
	if listed {
		news = "Changed a skill."
	}
	reply.Text = commands.Lines(news, reply.Text)
	return reply, skills.Shelf.SetOwn(c.Homebrew, append(own, skill))
}

func tidyName(typed string) (string, error) {
	name, err := names.Tidy("skill", typed)
	if err == nil && !skills.IsPlainName(name) {
		return "", refusal.Newf(
			"\"%s\" would be read as dice, a characteristic or a speciality. Name a skill with plain words, such as Falconry.", name)
	}
	return name, err
}

// edit changes what the options name, and leaves the rest.
func edit(c *commands.Context, skill *skills.Skill) (err error) {
	if c.Has(talentsOption) {
		skill.Talents, err = parseTalents(c.Text(talentsOption))
	}
	commands.SetIfGiven(c, kindOption, &skill.Kind, skills.Kind(c.TextOrNone(kindOption)))
	skill.Page, skill.Heroic = 0, c.Flag(heroicOption, skill.Heroic)
	skill.Category, skill.Summary = cmp.Or(c.Text(categoryOption), skill.Category), cmp.Or(c.Text(summaryOption), skill.Summary)
	if table.IsBlank(skill.Summary) {
		skill.Summary = ""
	}
	return err
}

func parseTalents(text string) (talents []table.Characteristic, err error) {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, word := range strings.FieldsFunc(strings.ToLower(text), isGap) {
		switch key, known := table.CharacteristicNamed(word); {
		case known && !slices.Contains(talents, key):
			talents = append(talents, key)
		case !known && !slices.Contains([]string{table.None, "and", "or"}, word):
			return nil, refusal.Newf(
				"\"%.30s\" is not a characteristic. Talents are some of str, int, con, dex, pow, cha and siz, or none.", word)
		}
	}
	return talents, nil
}

func removeOwn(c *commands.Context) (commands.Reply, error) {
	own := prose.Each(skills.Shelf.Own(c.Homebrew), func(skill skills.Skill) string { return skill.Name })
	name, err := names.Match("skill of this campaign's own", c.Text(nameOption), own)
	if err != nil {
		return commands.Reply{}, err
	}
	news := " is out of the skill table. Those who have learned it keep their levels."
	if _, inBook := skills.Shelf.Get(nil, name); inBook {
		news = " is as the book has it again."
	}
	return commands.Say(markup.Bold(name) + news), skills.Shelf.SetOwn(c.Homebrew, skills.Shelf.OwnBut(c.Homebrew, name))
}
