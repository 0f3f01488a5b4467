package affair

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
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
	for _, name := range slices.Concat(s.TieNames(), patrons, s.FollowerNames(), politics.Institutions.Names(c.Homebrew), roster.Everyone(c)) {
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
	return a.Party(a.Text(option), Acquaintances(a.Context, a.Sheet))
}

// Party finds a person or an institution among some known ones. A command that could write a new name on the sheet
// has commands.NewOption, and asks about a near miss. Any other forgives it.
func (a *Affair) Party(query string, known []string) (string, error) {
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
