// Package business is what /purse and /standing share: those with whom a character has dealings.
package business

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table/names"
)

type act = scene.Act[*sheet.Sheet]

// Acquaintances lists those with whom a character is likely to deal, their own ties first.
func Acquaintances(c *commands.Context, s *sheet.Sheet) (known []string) {
	var patrons []string
	for _, title := range s.HeldTitles() {
		patrons = append(patrons, title.Of)
	}
	for _, member := range s.Cults() {
		patrons = append(patrons, member.Deity)
	}
	listed, institutions := map[string]bool{}, politics.Institutions.Names(c.Homebrew)
	for _, name := range slices.Concat(s.TieNames(), patrons, s.FollowerNames(), institutions, roster.Everyone(c)) {
		if folded := names.Fold(name); !listed[folded] && name != "" && name != s.Name {
			listed[folded] = true
			known = append(known, name)
		}
	}
	return known
}

// SuggestAcquaintance completes the name of one of the chosen character's.
func SuggestAcquaintance(c *commands.Context, typed string) []string {
	return dealing.FromSheet(func(s *sheet.Sheet) []string { return Acquaintances(c, s) })(c, typed)
}

// With returns the acquaintance that an option means, or else the new name that it gives. It is empty if not given.
func With(a *act, option *commands.Option) (string, error) {
	if !a.Has(option) {
		return "", nil
	}
	return Party(a, a.Text(option), Acquaintances(a.Context, a.Sheet))
}

// Party finds a person or an institution among some known ones. A command that could write a new name on the sheet
// has commands.NewOption, and asks about a near miss. Any other forgives it.
func Party(a *act, query string, known []string) (string, error) {
	const kind = "person or institution"
	for _, full := range []string{query, "House " + query} {
		if name, found := names.Exact(full, known); found {
			return name, nil
		}
	}
	if a.Catalog.Command(a.Command).Option(commands.NewOption.Name) != nil {
		a.WithholdSecrets()
		roster.Pin(a.Context, a.Who.Character)
		return names.Written(kind, query, known, a.MeansNew())
	}
	name, err := names.Match("name", query, known)
	if errors.Is(err, names.ErrUnknown) {
		a.WithholdSecrets()
		return names.Tidy(kind, query)
	}
	return name, err
}
