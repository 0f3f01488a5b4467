package names

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// ErrUnknown is in the error of a Match that found nothing, as opposed to too much.
var ErrUnknown = errors.New("unknown name")

const maxListed = 12

// A likeness tests a candidate against a folded query.
type likeness func(query, candidate string) bool

var closestFirst = []likeness{IsFolded, isPrefix, startsWord, isTypo}

// Match returns the one candidate that query means. Closer likenesses win, and
// among equally close ones an earlier tier does: a sheet's skills before the book's.
func Match(kind, query string, tiers ...[]string) (string, error) {
	folded := Fold(query)
	for _, like := range closestFirst {
		for _, tier := range tiers {
			var found []string
			for _, candidate := range tier {
				if folded != "" && like(folded, candidate) && sameNumber(folded, candidate) {
					found = append(found, candidate)
				}
			}
			if len(found) == 1 {
				return found[0], nil
			}
			if len(found) > 1 {
				return "", refusal.Newf("\"%s\" could be %s. Type more of the name.", query, Or(found))
			}
		}
	}
	return "", unknown(kind, query, slices.Concat(tiers...))
}

// Pick is Match for things, whose names are given in the same order. Of namesakes it returns the first.
func Pick[T any](kind, query string, things []T, names []string) (picked T, err error) {
	name, err := Match(kind, query, names)
	if err != nil {
		return picked, err
	}
	return things[slices.Index(names, name)], nil
}

// Suggest returns the candidates that a half-typed query could become, closest first.
func Suggest(query string, candidates []string, most int) []string {
	folded := Fold(query)
	found := make([]string, 0, min(most, len(candidates)))
	take := func(candidate string) {
		if !slices.Contains(found, candidate) {
			found = append(found, candidate)
		}
	}
	if folded == "" {
		for at := 0; at < len(candidates) && len(found) < most; at++ {
			take(candidates[at])
		}
		return found
	}
	// Every likeness but a typo has the query somewhere in the name, and few names do.
	var near []string
	for _, candidate := range candidates {
		if holds(folded, candidate) || isTypo(folded, candidate) {
			near = append(near, candidate)
		}
	}
	for _, like := range closestFirst {
		for _, candidate := range near {
			if len(found) < most && like(folded, candidate) {
				take(candidate)
			}
		}
	}
	return found
}

// Resembles reports whether Suggest would offer a candidate for a query, which is already folded.
func Resembles(folded, candidate string) bool {
	return slices.ContainsFunc(closestFirst, func(like likeness) bool { return like(folded, candidate) })
}

// Or lists alternatives in a sentence, up to a length that fits a phone.
func Or(choices []string) string {
	switch last := len(choices) - 1; {
	case last <= 0:
		return strings.Join(choices, "")
	case last >= maxListed:
		return fmt.Sprintf("%s or %d more", strings.Join(choices[:maxListed-1], ", "), last+2-maxListed)
	default:
		return strings.Join(choices[:last], ", ") + " or " + choices[last]
	}
}

type unknownError struct{ error }

func (e unknownError) Unwrap() []error { return []error{e.error, ErrUnknown} }

func unknown(kind, query string, candidates []string) error {
	advice := ""
	if len(candidates) > 0 && len(candidates) <= maxListed {
		advice = " Try " + Or(candidates) + "."
	}
	return unknownError{refusal.Newf("There is no %s called \"%.60s\".%s", kind, query, advice)}
}

func isPrefix(query, candidate string) bool {
	folded := foldInto(make([]byte, 0, MaxLength), candidate)
	return len(folded) >= len(query) && string(folded[:len(query)]) == query
}

func holds(query, candidate string) bool {
	return bytes.Contains(foldInto(make([]byte, 0, MaxLength), candidate), []byte(query))
}

func startsWord(query, candidate string) bool {
	for at, r := range candidate {
		if (r == ' ' || r == '-') && isPrefix(query, candidate[at:]) {
			return true
		}
	}
	return false
}

func isTypo(query, candidate string) bool {
	length := utf8.RuneCountInString(query)
	if length < 3 {
		return false
	}
	allowed := 1
	if length >= 10 {
		allowed = 2
	}
	folded := Fold(candidate)
	gap := length - utf8.RuneCountInString(folded)
	return max(gap, -gap) <= allowed && edlib.OSADamerauLevenshteinDistance(query, folded) <= allowed
}

// sameNumber keeps "Ork 1" from ever meaning Ork 2 or Ork 10.
func sameNumber(query, candidate string) bool {
	number := digits(query)
	return number == "" || number == digits(candidate)
}

func digits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

const maxLikely = 4

// A Doubt refuses to write a name that could be new, or a slip for a known one. Only its writer can say which.
type Doubt struct {
	Kind, Name string
	Likely     []string
	// Others are further names in the same request that are not known either.
	Others []string
}

func (d *Doubt) Error() string {
	return prose.Join(" ", fmt.Sprintf("\"%.60s\" would be a new %s, so nothing has changed yet.", d.Name, d.Kind),
		prose.Optional("If you mean %s, give that name in full.", Or(d.Likely)),
		prose.Optional("Also new: %.300s.", strings.Join(d.Others, ", ")),
		"To take it as written, repeat the command with new:true.")
}

// Unwrap makes a Doubt a refusal.
func (d *Doubt) Unwrap() error { return refusal.Newf("%s", d.Error()) }

// Likely lists the known names that Match could take a query for, closest first.
func Likely(query string, known []string) []string {
	folded := Fold(query)
	alike := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !sameNumber(folded, name) })
	return Suggest(query, alike, maxLikely)
}

// Written is Match for a write that could bring a new name, where a guess would change the wrong thing.
// A name that only resembles a known one is a Doubt, unless its writer has said that it is new.
func Written(kind, query string, known []string, isNew bool) (string, error) {
	if name, found := Exact(query, known); found {
		return name, nil
	}
	name, err := Tidy(kind, query)
	if err != nil || isNew {
		return name, err
	}
	if likely := Likely(name, known); len(likely) > 0 {
		return "", &Doubt{Kind: kind, Name: query, Likely: likely}
	}
	return name, nil
}
