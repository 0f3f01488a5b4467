package homebrew

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	maxText    = 500
	maxMembers = 200
	// headroom is how far beyond the book's greatest figure a price or a range may go.
	headroom = 100
)

// signed are the keys that can be negative whether or not the book's ever are.
var signed = []string{"amount", "plus", "modifier", "impact", "bonus", "save", "lethality"}

// A usage is how the book's own data fills each field. It gives every shelf its bounds without knowing its type.
type usage struct {
	shelves         []table.Listing
	words           map[reflect.Type][]string
	least, greatest map[slot]int64
}

// usages keeps each game's, by the format of its files.
var usages sync.Map

func usageOf(shelves []table.Listing) usage {
	if known, found := usages.Load(formatOf(shelves)); found {
		return known.(usage)
	}
	u := usage{shelves, map[reflect.Type][]string{}, map[slot]int64{}, map[slot]int64{}}
	for _, listing := range shelves {
		part{Value: reflect.ValueOf(listing.Aspects)}.walk(u.learn)
		for _, entry := range listing.Shelf.Entries(nil) {
			part{Value: reflect.ValueOf(entry)}.walk(u.learn)
		}
	}
	usages.Store(formatOf(shelves), u)
	return u
}

func (u usage) learn(p part) {
	switch {
	case p.CanInt():
		u.least[p.slot], u.greatest[p.slot] = min(u.least[p.slot], p.Int()), max(u.greatest[p.slot], p.Int())
	case isWord(p) && !slices.Contains(u.words[p.Type()], p.String()):
		u.words[p.Type()] = append(u.words[p.Type()], p.String())
	}
}

// isWord reports whether a value is one of a fixed few: text of a type of its own, which does not vet itself.
func isWord(p part) bool {
	return p.Kind() == reflect.String && p.Len() > 0 && p.Type() != reflect.TypeFor[string]() &&
		!p.Type().Implements(reflect.TypeFor[table.Vetted]())
}

// vet checks an entry and each part of it. A field has at most one fault.
func (u usage) vet(item Item, own *table.Homebrew) (faults []table.Fault) {
	part{Value: reflect.ValueOf(item.Entry)}.walk(func(p part) {
		v := &table.Vetting{Own: own, Shelf: item.Shelf, Shelves: u.shelves}
		if vetted, ok := p.Interface().(table.Vetted); u.bound(v, p) && ok {
			vetted.Vet(v)
		}
		for _, fault := range v.Faults {
			fault.Field = join(p.path, fault.Field)
			if len(faults) < maxShown && !slices.ContainsFunc(faults, func(other table.Fault) bool { return other.Field == fault.Field }) {
				faults = append(faults, fault)
			}
		}
	})
	return faults
}

// bound reports whether a value is within the bounds of its kind.
func (u usage) bound(v *table.Vetting, p part) bool {
	switch {
	case p.CanInt():
		least, most := 0, table.MaxLevel
		if greatest := int(u.greatest[p.slot]); greatest > headroom {
			most = headroom * greatest
		}
		if u.least[p.slot] < 0 || slices.Contains(signed, p.slot.key) {
			least = -most
		}
		v.Within("", int(p.Int()), least, most)
	case p.CanFloat() && !(p.Float() >= 0 && p.Float() <= table.MaxLevel*table.MaxLevel):
		v.Failf("", "must be from 0 to a million")
	case (p.Kind() == reflect.Slice || p.Kind() == reflect.Map) && p.Len() > maxMembers:
		v.Failf("", "has more than %d members", maxMembers)
	case p.Kind() != reflect.String:
	case utf8.RuneCountInString(p.String()) > maxText:
		v.Failf("", "is longer than %d characters", maxText)
	case strings.ContainsFunc(p.String(), names.IsControl):
		v.Failf("", "holds a line break, a tab or another control character")
	case isWord(p):
		u.boundWord(v, p)
	}
	return len(v.Faults) == 0
}

func (u usage) boundWord(v *table.Vetting, p part) {
	var words []string
	if worded, ok := p.Interface().(table.Worded); ok {
		words = worded.Words()
	}
	for _, word := range u.words[p.Type()] {
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	if len(words) > 0 && !slices.Contains(words, p.String()) {
		v.Failf("", "cannot be %.60q. Try %s", p.String(), nearest(p.String(), words))
	}
}
