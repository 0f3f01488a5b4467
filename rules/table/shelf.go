package table

import (
	"fmt"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/table/names"
)

// An Entry is what everything in a game's data begins with.
type Entry struct {
	Name string `toml:"name"`
	// Also lists its other names.
	Also []string `toml:"also,omitempty"`
	// Page is 0 in a campaign's own entry.
	Page int `toml:"page,omitempty"`
	// Chapter takes the place of Page in a book that has no page numbers.
	Chapter string `toml:"chapter,omitempty"`
	Summary string `toml:"summary,omitempty"`
	// Secret keeps a campaign's own entry out of its players' look-up and autocomplete. A file can leave it to the shelf.
	Secret *bool `toml:"secret,omitempty"`
}

// IsSecret reports whether only the GM may look the entry up.
func (e Entry) IsSecret() bool { return e.Secret != nil && *e.Secret }

func (e *Entry) retitle(heading Entry) { *e = heading }

// Heading makes a type that embeds an Entry fit for a Shelf.
func (e Entry) Heading() Entry { return e }

// Shelved is any type that embeds an Entry.
type Shelved interface{ Heading() Entry }

// A Shelf is one kind of a game's data. A campaign can add entries of its own, or replace the book's by name.
type Shelf[T Shelved] struct {
	// Kind is the name of the list in a data file.
	Kind string
	book func() *volume[T]
	// bound spares each command of a busy campaign the decoding of its entries.
	bound *lru.Cache[edition, *volume[T]]
}

// mostBound is how many campaigns' versions of one shelf stay in memory.
const mostBound = 64

// An edition is a campaign's own entries, as one kind of reader sees them.
type edition struct {
	text      string
	concealed bool
}

// NewShelf returns a shelf of embedded data: TOML files that each hold the one list.
func NewShelf[T Shelved](kind string, files ...string) *Shelf[T] {
	// It fails only for a size below 1.
	bound, _ := lru.New[edition, *volume[T]](mostBound)
	return &Shelf[T]{Kind: kind, bound: bound, book: sync.OnceValue(func() *volume[T] {
		var entries []T
		for _, file := range files {
			entries = append(entries, MustLoad[map[string][]T](file)[kind]...)
		}
		return bind(entries)
	})}
}

// All lists the entries. Callers must not change them.
func (s *Shelf[T]) All(own *Homebrew) []T { return s.volume(own).entries }

// Names lists the entries' first names. Callers must not change the list.
func (s *Shelf[T]) Names(own *Homebrew) []string { return s.volume(own).names }

// Get returns the entry that has this name among its names, in any case or spacing.
func (s *Shelf[T]) Get(own *Homebrew, name string) (entry T, found bool) {
	v := s.volume(own)
	at, found := v.places[name]
	if !found {
		at, found = v.places[names.Fold(name)]
	}
	if found {
		entry = v.entries[at]
	}
	return entry, found
}

// Match returns the entry that query means. What is the singular of the kind, for a refusal.
func (s *Shelf[T]) Match(own *Homebrew, what, query string) (T, error) {
	name, err := names.Match(what, query, s.volume(own).names, s.volume(own).others)
	entry, _ := s.Get(own, name)
	return entry, err
}

// Own lists the campaign's own entries.
func (s *Shelf[T]) Own(own *Homebrew) []T {
	if !own.has(s.Kind) {
		return nil
	}
	var lists map[string][]T
	// The text was checked as it came in. Should it be damaged, the book still serves.
	if toml.Unmarshal([]byte(own.Load(s.Kind)), &lists) != nil {
		return nil
	}
	return slices.DeleteFunc(lists[s.Kind], func(entry T) bool { return own.concealed && entry.Heading().IsSecret() })
}

// SetOwn replaces the campaign's own entries.
func (s *Shelf[T]) SetOwn(own *Homebrew, entries []T) error {
	text, err := toml.Marshal(map[string][]T{s.Kind: entries})
	if err != nil {
		return fmt.Errorf("encode %s: %w", s.Kind, err)
	}
	own.Save(s.Kind, string(text))
	if delete(own.volumes, s.Kind); !own.has(s.Kind) {
		own.Kinds = append(slices.Clip(own.Kinds), s.Kind)
	}
	return nil
}

func (s *Shelf[T]) volume(own *Homebrew) *volume[T] {
	if !own.has(s.Kind) {
		return s.book()
	}
	if v, ok := own.volumes[s.Kind].(*volume[T]); ok {
		return v
	}
	key := edition{own.Load(s.Kind), own.concealed}
	v, ok := s.bound.Get(key)
	if !ok {
		v = s.bindWith(s.Own(own))
		s.bound.Add(key, v)
	}
	if own.volumes == nil {
		own.volumes = map[string]bound{}
	}
	own.volumes[s.Kind] = v
	return v
}

func (s *Shelf[T]) bindWith(entries []T) *volume[T] {
	added := bind(entries)
	for _, entry := range s.book().entries {
		if _, replaced := added.places[names.Fold(entry.Heading().Name)]; !replaced {
			entries = append(entries, entry)
		}
	}
	v := bind(entries)
	v.added = len(added.entries)
	return v
}

// bound is a volume of any type.
type bound interface{ isVolume() }

type volume[T Shelved] struct {
	// entries start with those that a campaign has added.
	entries       []T
	added         int
	names, others []string
	// places has each name as written and as folded. An earlier entry keeps a name that a later one shares.
	places map[string]int
}

func (*volume[T]) isVolume() {}

func bind[T Shelved](entries []T) *volume[T] {
	v := &volume[T]{entries: entries, places: make(map[string]int, 2*len(entries))}
	for _, entry := range entries {
		v.names, v.others = append(v.names, entry.Heading().Name), append(v.others, entry.Heading().Also...)
	}
	for at, entry := range slices.Backward(entries) {
		for _, name := range append([]string{entry.Heading().Name}, entry.Heading().Also...) {
			v.places[name], v.places[names.Fold(name)] = at, at
		}
	}
	return v
}
