package names

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
)

// maxLikely is how many known names a Doubt offers.
const maxLikely = 4

// A Doubt refuses to write a name that could be new, or a slip for a known one. Only its writer can say which.
type Doubt struct {
	Kind, Name string
	Likely     []string
	// Others are further names in the same request that are not known either.
	Others []string
}

func (d *Doubt) Error() string {
	lines := []string{fmt.Sprintf("\"%.60s\" would be a new %s, so nothing has changed yet.", d.Name, d.Kind)}
	if len(d.Likely) > 0 {
		lines = append(lines, fmt.Sprintf("If you mean %s, give that name in full.", Or(d.Likely)))
	}
	if len(d.Others) > 0 {
		lines = append(lines, fmt.Sprintf("Also new: %.300s.", strings.Join(d.Others, ", ")))
	}
	return strings.Join(append(lines, "To take it as written, repeat the command with new:true."), " ")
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
