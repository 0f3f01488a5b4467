package commands

import (
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Among suggests from a list that has the caller's own entries first.
func Among(candidates func(*Context) []string) func(*Context, string) []string {
	return func(c *Context, typed string) []string { return names.Suggest(typed, candidates(c), MaxSuggestions) }
}

// AmongShelf suggests the entries that the caller may know of.
func AmongShelf[T table.Shelved](shelf *table.Shelf[T]) func(*Context, string) []string {
	return Among(func(c *Context) []string { return shelf.Names(c.Homebrew) })
}

// AfterComma is Among for the last entry of a list. It leaves a number as it is.
func AfterComma(candidates func(*Context) []string) func(*Context, string) []string {
	return func(c *Context, typed string) []string {
		cut := strings.LastIndexByte(typed, ',') + 1
		if strings.ContainsAny(typed[cut:], "+-0123456789") {
			return []string{typed}
		}
		suggestions := Among(candidates)(c, typed[cut:])
		for i, name := range suggestions {
			suggestions[i] = strings.TrimSpace(typed[:cut] + " " + name)
		}
		return suggestions
	}
}

// AmongWith is Among for candidates that come from what open loads. It offers nothing where open refuses.
func AmongWith[Subject any](open func(*Context) (Subject, error), candidates func(Subject) []string) func(*Context, string) []string {
	return Among(func(c *Context) []string {
		subject, err := open(c)
		if err != nil {
			return nil
		}
		return candidates(subject)
	})
}
