package spells

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Repertoire is a book, with the names of the spells in it that someone has.
type Repertoire struct {
	Book
	Known []string
}

// CutPoints splits "Bladesharp 4". The points are 0 if none are given.
func CutPoints(query string) (name string, points int) {
	query = strings.TrimSpace(query)
	name = strings.TrimRight(query, "0123456789")
	digits := query[len(name):]
	points, _ = strconv.Atoi(digits)
	if name == "" || points == 0 || len(digits) > 3 || digits[0] == '0' {
		return query, 0
	}
	return strings.TrimSpace(name), points
}

// Match returns the spell that query means: one that is known if it can be. "Conceal (battle)" chooses the book.
func Match(own *table.Homebrew, query string, among ...Repertoire) (Spell, error) {
	for _, one := range among {
		if name, chosen := strings.CutSuffix(strings.ToLower(query), "("+string(one.Kind)+")"); chosen {
			query, among = name, []Repertoire{one}
		}
	}
	spell, fit, has := best(own, query, among)
	if !has && fit == byOtherName {
		if other, known := knownAs(own, query, among); known {
			return other, nil
		}
	}
	if has || (fit <= byOtherName && spell.Qualifier == "") {
		return spell, nil
	}
	var known, listed, others []string
	for _, one := range among {
		known = append(known, one.Known...)
		for _, spell := range one.Shelf.All(own) {
			listed, others = append(listed, spell.Name), append(others, spell.Also...)
		}
	}
	if name, err := names.Match("spell", query, names.Distinct(known)); err == nil {
		if near, _, _ := best(own, name, among); fit == unlike || near.Base == spell.Base {
			return near, nil
		}
	}
	if fit != unlike {
		return spell, nil
	}
	name, err := names.Match("spell", query, names.Distinct(known), names.Distinct(listed), names.Distinct(others))
	spell, _, _ = best(own, name, among)
	return spell, err
}

// knownAs finds a known spell by a common name that another spell has too.
func knownAs(own *table.Homebrew, name string, among []Repertoire) (Spell, bool) {
	for _, one := range among {
		for _, known := range one.Known {
			spell, _ := one.Get(own, known)
			if _, shares := names.Exact(name, spell.Also); shares {
				return spell, true
			}
		}
	}
	return Spell{}, false
}

// MatchWhole is Match, but refuses a spell whose subject has been left out.
func MatchWhole(own *table.Homebrew, query string, among ...Repertoire) (Spell, error) {
	spell, err := Match(own, query, among...)
	if err != nil {
		return spell, err
	}
	return spell, spell.Whole()
}

// best prefers a spell that is known, then the closer likeness, then the earlier book.
func best(own *table.Homebrew, name string, among []Repertoire) (found Spell, fit likeness, has bool) {
	fit = unlike
	for _, one := range among {
		spell, its := one.closest(own, name, one.Shelf.Named)
		if known := its != unlike && slices.Contains(one.Known, spell.Name); (known && !has) || (known == has && its < fit) {
			found, fit, has = spell, its, known
		}
	}
	return found, fit, has
}

// Whole refuses a spell whose subject has been left out.
func (s Spell) Whole() error {
	switch {
	case s.Qualifier == "" || s.Subject != "":
		return nil
	case len(s.Subjects) > 0:
		return refusal.Newf("Say which: %s followed by %s.", s.Name, names.Or(s.Subjects))
	default:
		return refusal.Newf("There is a %s spell for each %s. Put that after its name.", s.Name, s.Qualifier)
	}
}

// Among reports whether a list names the spell, or all of those that share its Base.
func (s Spell) Among(own *table.Homebrew, book Book, list []string) bool {
	return s.Kind == book.Kind && slices.ContainsFunc(list, func(name string) bool {
		// Most names are plainly another spell's, which is quicker to see than to read them for a subject.
		if plain := book.Shelf.Shared(own, name); plain != nil && plain.Name != s.Base && plain.Name != s.Name {
			return false
		}
		listed, _ := book.Get(own, name)
		return listed.Name == s.Name || listed.Name == s.Base || (listed.Base == s.Base && slices.Contains(listed.Covered(), s.Subject))
	})
}
