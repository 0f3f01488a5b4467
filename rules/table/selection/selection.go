// Package selection is the lists that a player picks from in making a character.
package selection

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Selection is a choice of several things. It is empty where the character has none to make.
type Selection struct {
	// Offered has the most useful first.
	Offered, Taken []string
	// Max is how many can be taken or, of spells that have a size, how many points.
	Max int
}

// Take reads the player's list. Find turns each entry into a name.
func (s *Selection) Take(what, choice string, find func(query string) (string, error)) error {
	typed := Listed(choice)
	if len(typed) > s.Max {
		return refusal.Newf("This character can choose %d %s, not %d.", s.Max, what, len(typed))
	}
	for _, query := range typed {
		name, err := find(query)
		if err != nil {
			return err
		}
		if _, twice := names.Exact(name, s.Taken); twice {
			return refusal.Newf("%s is listed twice. Keep one.", name)
		}
		s.Taken = append(s.Taken, name)
	}
	return nil
}

// Among finds a name among those that are offered.
func (s *Selection) Among(kind string) func(string) (string, error) {
	return func(query string) (string, error) { return names.Match(kind, query, s.Offered) }
}

// Fill takes the first of what is offered, until there are so many.
func (s *Selection) Fill(count int) {
	s.Taken = Union(s.Taken, s.Offered)
	s.Taken = s.Taken[:min(count, len(s.Taken))]
}

// Listed splits a choice. One that is left out, or is "none", lists nothing.
func Listed(choice string) []string {
	if table.IsBlank(choice) {
		return nil
	}
	return names.Split(choice)
}

// Union joins lists in order, without repeats or blanks.
func Union(lists ...[]string) (joined []string) {
	for _, name := range slices.Concat(lists...) {
		if name != "" && !slices.Contains(joined, name) {
			joined = append(joined, name)
		}
	}
	return joined
}

// Favoring moves those of some favorites that a list has to its front.
func Favoring(favorites, list []string) []string {
	return slices.DeleteFunc(Union(favorites, list), func(name string) bool { return !slices.Contains(list, name) })
}
