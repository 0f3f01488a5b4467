package magic

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Limits on a campaign's own cults, and on its schools.
const (
	maxOwn     = 50
	maxInList  = 80
	listLength = 2000
)

func listOption(name, description string) *commands.Option {
	return &commands.Option{Name: name, Description: description, Max: listLength}
}

// entryName checks a name that will stand in the brackets of skills, titles and spells.
func entryName(c *commands.Context, kind string, option *commands.Option) (string, error) {
	name, err := names.Tidy(kind, c.Text(option))
	if strings.ContainsAny(name, "(),;") || len(name) > names.MaxLength-len("School Lore ()") {
		err = refusal.Newf("A %s's name must be short enough for a skill, with no brackets, commas or semicolons.", kind)
	}
	return name, err
}

// editList replaces a list with the one that an option gives or, if that starts with a sign, changes it.
func editList(c *commands.Context, option *commands.Option, list *[]string, spell func(string) (string, error)) error {
	text := c.Text(option)
	if text == "" {
		return nil
	}
	*list = slices.Clone(*list)
	if !strings.ContainsAny(text[:1], "+-") {
		*list = nil
	}
	for _, entry := range names.Split(text) {
		if strings.EqualFold(entry, table.None) {
			continue
		}
		name, err := spell(strings.TrimLeft(entry, "+- "))
		if err != nil {
			return err
		}
		switch at, drops := slices.Index(*list, name), strings.HasPrefix(entry, "-"); {
		case drops && at < 0:
			return refusal.Newf("%s is not among the %s.", name, option.Name)
		case drops:
			*list = slices.Delete(*list, at, at+1)
		case at < 0:
			*list = append(*list, name)
		}
	}
	if len(*list) > maxInList {
		return refusal.Newf("%s can list at most %d entries.", option.Name, maxInList)
	}
	return nil
}

// spellSpeller keeps a name without a size, which means every size.
func spellSpeller(c *commands.Context, kind spells.Kind) func(string) (string, error) {
	return func(query string) (string, error) {
		spell, err := spells.Find(c.Homebrew, query)
		switch {
		case err != nil:
			return "", err
		case spell.Kind != kind:
			return "", refusal.Newf("%s is not a %s spell.", spell.Name, kind)
		case names.Same(query, spell.Family()):
			return spell.Family(), nil
		default:
			return spell.Name, nil
		}
	}
}

// skillSpeller lets a cult teach a skill that the game lacks. Listed are those that it teaches so far.
func skillSpeller(c *commands.Context, listed []string) func(string) (string, error) {
	blank := c.Game.NewSheet()
	known := slices.Concat(table.AbilityNames(blank))
	return func(query string) (string, error) {
		if field, err := table.FieldToWrite(c.Game, blank, query); err == nil {
			query = field.Name
			if slices.Contains(known, table.BaseSkill(query)) {
				return query, nil
			}
		}
		return names.Written("skill", query, slices.Concat(listed, known), c.MeansNew())
	}
}

func saveOwn[T table.Shelved](c *commands.Context, shelf *table.Shelf[T], entry T) error {
	others := shelf.OwnBut(c.Homebrew, entry.Heading().Name)
	if len(others) >= maxOwn {
		return refusal.Newf("A campaign has at most %d %s of its own.", maxOwn, shelf.Kind)
	}
	return shelf.SetOwn(c.Homebrew, append(others, entry))
}

func deleteOwn[T table.Shelved](c *commands.Context, shelf *table.Shelf[T], name string) (commands.Reply, error) {
	others := shelf.OwnBut(c.Homebrew, name)
	if len(others) == len(shelf.Own(c.Homebrew)) {
		return commands.Reply{}, refusal.Newf("This campaign has no entry of its own for %s.", name)
	}
	return commands.Sayf("The campaign's own entry for %s is deleted.", name), shelf.SetOwn(c.Homebrew, others)
}
