package creation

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
	// Max is how many can be taken or, of divine spells, how many points.
	Max int
}

// take reads the player's list. Find turns each entry into a name.
func (s *Selection) take(what, choice string, find func(query string) (string, error)) error {
	typed := listed(choice)
	if len(typed) > s.Max {
		return refusal.Newf("This character can choose %d %s, not %d (p. 26).", s.Max, what, len(typed))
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

func (s *Selection) among(kind string) func(string) (string, error) {
	return func(query string) (string, error) { return names.Match(kind, query, s.Offered) }
}

// fill takes the first of what is offered, until there are so many.
func (s *Selection) fill(count int) {
	s.Taken = union(s.Taken, s.Offered)
	s.Taken = s.Taken[:min(count, len(s.Taken))]
}

// given is false for a choice that is left out, or is "none".
func given(choice string) bool { return !table.IsBlank(choice) }

func listed(choice string) []string {
	if !given(choice) {
		return nil
	}
	return names.Split(choice)
}

// union joins lists in order, without repeats or blanks.
func union(lists ...[]string) (joined []string) {
	for _, name := range slices.Concat(lists...) {
		if name != "" && !slices.Contains(joined, name) {
			joined = append(joined, name)
		}
	}
	return joined
}

// favoring moves those of some favorites that a list has to its front.
func favoring(favorites, list []string) []string {
	return slices.DeleteFunc(union(favorites, list), func(name string) bool { return !slices.Contains(list, name) })
}
