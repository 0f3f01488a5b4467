package homebrew

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// maxValues keeps decoding quick. It is a few times what a whole bestiary has.
const maxValues = 20_000

// formatOf is a struct with a list for each shelf.
func formatOf(shelves []table.Listing) reflect.Type {
	fields := make([]reflect.StructField, len(shelves))
	for i, listing := range shelves {
		fields[i] = reflect.StructField{
			Name: fmt.Sprint("Shelf", i), Type: reflect.SliceOf(reflect.TypeOf(listing.Shelf.Blank())),
			Tag: reflect.StructTag(fmt.Sprintf("toml:%q", listing.Shelf.List())),
		}
	}
	return reflect.StructOf(fields)
}

// read decodes a file, and checks only its form.
func read(shelves []table.Listing, text string) (items []Item, err error) {
	if strings.Count(text, "=")+strings.Count(text, "[") > maxValues {
		return nil, refusal.Newf("That file has more than %d values. Send it in parts.", maxValues)
	}
	format := formatOf(shelves)
	lines, lists := outlineOf(text, format), reflect.New(format)
	if err := toml.Unmarshal([]byte(text), lists.Interface()); err != nil {
		lines.problems = append(lines.problems, explain(err))
	}
	for i, listing := range shelves {
		for at, entry := range lists.Elem().Field(i).Seq2() {
			items = append(items, Item{Listing: listing, Entry: entry.Interface().(table.Shelved), lineOf: func(field string) int {
				return lines.lineOf(join(fmt.Sprint(listing.Shelf.List(), ".", at.Int()), field))
			}})
		}
	}
	return items, refuse(lines.problems)
}

func explain(err error) problem {
	p := problem{line: 1, reason: strings.TrimPrefix(err.Error(), "toml: ")}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		p.line, _ = mistake.Position()
		if key := mistake.Key(); len(key) > 0 {
			p.field = key[len(key)-1]
		}
	}
	switch {
	case strings.HasPrefix(p.reason, "cannot "):
		p.reason = "holds the wrong kind of value. Numbers are whole and bare, words and dice go in quotes, and lists in [ ]"
	case p.field != "":
		p.reason = "cannot be read: " + p.reason
	default:
		p.reason = "this is not TOML: " + p.reason
	}
	return p
}

const maxShown = 8

// A problem is one mistake. Its line is 0 in an entry that the campaign already has.
type problem struct {
	line                 int
	entry, field, reason string
}

var listPosition = regexp.MustCompile(`\.\d+\b`)

func (p problem) String() string {
	where := prose.Join(", ", prose.Optional("Line %d", p.line), prose.Optional("%.80s", p.entry))
	what := fmt.Sprintf("%.80s %.400s", listPosition.ReplaceAllString(p.field, ""), p.reason)
	return where + ": " + strings.TrimSpace(what) + "."
}

// refuse lists the first few problems, by line. Without any it is nil.
func refuse(problems []problem) error {
	if len(problems) == 0 {
		return nil
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	lines := prose.Strings(problems[:min(len(problems), maxShown)])
	if len(problems) > maxShown {
		lines = append(lines, "There are more.")
	}
	return refusal.Newf("%s", strings.Join(lines, "\n"))
}
