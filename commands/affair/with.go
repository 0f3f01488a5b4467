package affair

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table/names"
)

// Acquaintances lists those with whom a character is likely to deal, their own ties first.
func Acquaintances(c *commands.Context, s *sheet.Sheet) (known []string) {
	var patrons []string
	for _, title := range s.HeldTitles() {
		patrons = append(patrons, title.Of)
	}
	for _, member := range s.Cults() {
		patrons = append(patrons, member.Deity)
	}
	listed := map[string]bool{}
	for _, name := range slices.Concat(s.TieNames(), patrons, s.FollowerNames(), politics.Institutions.Names(c.Homebrew), character.Everyone(c)) {
		if folded := names.Fold(name); !listed[folded] && name != "" && name != s.Name {
			listed[folded], known = true, append(known, name)
		}
	}
	return known
}

// With returns the acquaintance that an option means, or else the new name that it gives. It is empty if not given.
func (a *Affair) With(option *commands.Option) (string, error) {
	if !a.Has(option) {
		return "", nil
	}
	name, err := names.Match("name", a.Text(option), Acquaintances(a.Context, a.Sheet))
	if errors.Is(err, names.ErrUnknown) {
		a.WithholdSecrets()
		return names.Tidy("person or institution", a.Text(option))
	}
	return name, err
}
