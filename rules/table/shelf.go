package table

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/pelletier/go-toml/v2"

	"lawspeaker/rules/table/names"
)

// A Shelf is one kind of a game's data. A campaign can add entries of its own, or replace the book's by name.
type Shelf[T Shelved] struct {
	// Kind is the name of the list in a data file.
	Kind string
	book func() *volume[T]
	// bound spares each command of a busy campaign the decoding of its entries.
	bound *lru.Cache[edition, *volume[T]]
}

// NewShelf returns a shelf of embedded data: TOML files that each hold the one list.
func NewShelf[T Shelved](kind string, files ...string) *Shelf[T] {
	// It fails only for a size below 1.
	bound, _ := lru.New[edition, *volume[T]](maxBound)
	return &Shelf[T]{Kind: kind, bound: bound, book: sync.OnceValue(func() *volume[T] {
		var entries []T
		for _, file := range files {
			entries = append(entries, MustLoad[map[string][]T](file)[kind]...)
		}
		return bind(entries)
	})}
}

// All lists the entries. Callers must not change them.
func (s *Shelf[T]) All(own *Homebrew) []T { return s.played(own, s.listed(own).entries) }

// Names lists the entries' first names. Callers must not change the list.
func (s *Shelf[T]) Names(own *Homebrew) []string { return s.listed(own).names }

// Sorted is Names in alphabetical order.
func (s *Shelf[T]) Sorted(own *Homebrew) []string { return s.listed(own).sorted }

// Listed returns the one of All whose first name is the same as this, or nil. Callers must not change it.
func (s *Shelf[T]) Listed(own *Homebrew, name string) *T {
	v, folded := s.listed(own), names.Fold(name)
	if at, found := v.places[folded]; found && names.IsFolded(folded, v.names[at]) {
		return &v.entries[at]
	}
	return nil
}

// Get returns the entry that has this name among its names, in any case or spacing.
func (s *Shelf[T]) Get(own *Homebrew, name string) (entry T, found bool) {
	if shared := s.Shared(own, name); shared != nil {
		return *shared, true
	}
	return entry, false
}

// Shared is Get without the copy. It returns nil for none, and callers must not change the entry.
func (s *Shelf[T]) Shared(own *Homebrew, name string) *T {
	v := s.volume(own, own.dropsSecrets())
	at, found := v.place(name)
	switch {
	case found && at >= v.added:
		return &v.entries[at]
	case !own.has(s.Kind):
		return nil
	}
	open := s.volume(own, true).find(name)
	switch {
	case !found && own.Given == nil:
		return nil
	case !found:
		// A secret version may lack one of the other names of the entry that it replaces.
		return open
	case open != nil && v.entries[at].Heading().IsSecret() && !own.playsBy(s.Kind, v.entries[at]):
		return open
	case !own.admits(s.Kind, v.entries[at]) && open == nil:
		return nil
	default:
		return &v.entries[at]
	}
}

// Spelling is the first name of the entry that has this one. A name that none has stays as written.
func (s *Shelf[T]) Spelling(own *Homebrew, name string) string {
	entry, _ := s.Get(own, name)
	return cmp.Or(entry.Heading().Name, name)
}

// WithKeyword is the name of the first entry that has a keyword, or empty.
func (s *Shelf[T]) WithKeyword(own *Homebrew, word string) string {
	for _, entry := range s.listed(own).entries {
		if _, has := names.Exact(word, entry.Heading().Keywords); has {
			return entry.Heading().Name
		}
	}
	return ""
}

// Named is Get for what someone has typed: a player cannot have a secret entry by guessing its name.
func (s *Shelf[T]) Named(own *Homebrew, name string) (entry T, found bool) {
	s.noteMeant(own, name, name)
	entry, found = s.Get(own, name)
	if !found || !entry.Heading().IsSecret() {
		return entry, found
	}
	if guessed := own.whole().Guessed; guessed != nil && guessed(name, s.Kind, entry) && !s.isOpen(own, name) {
		return *new(T), false
	}
	return entry, found
}

func (s *Shelf[T]) noteMeant(own *Homebrew, words, name string) {
	if !own.has(s.Kind) || own.whole().Meant == nil {
		return
	}
	if entry := s.volume(own, false).find(name); entry != nil && (*entry).Heading().IsSecret() {
		own.whole().Meant(words, s.Kind, *entry)
	}
}

// isOpen reports whether players know a name.
func (s *Shelf[T]) isOpen(own *Homebrew, name string) bool {
	return s.volume(own, true).find(name) != nil
}

// Match returns the entry that query means. What is the singular of the kind, for a refusal.
func (s *Shelf[T]) Match(own *Homebrew, what, query string) (T, error) {
	// A secret is in no list, and takes its whole name.
	if entry, found := s.Named(own, query); found && entry.Heading().IsSecret() {
		return entry, nil
	}
	name, err := names.Match(what, query, s.listed(own).names, s.listed(own).others)
	s.noteMeant(own, query, name)
	entry, _ := s.Get(own, name)
	return entry, err
}

func (s *Shelf[T]) Own(own *Homebrew) []T {
	if !own.has(s.Kind) {
		return nil
	}
	return s.decode(edition{own.whole().Load(s.Kind), own.dropsSecrets()})
}

func (s *Shelf[T]) OwnBut(own *Homebrew, name string) []T {
	return slices.DeleteFunc(s.Own(own), func(entry T) bool { return entry.Heading().Name == name })
}

func (s *Shelf[T]) decode(e edition) []T {
	var lists map[string][]T
	// The text was checked as it came in. Should it be damaged, the book still serves.
	if toml.Unmarshal([]byte(e.text), &lists) != nil {
		return nil
	}
	return slices.DeleteFunc(lists[s.Kind], func(entry T) bool { return e.withoutSecrets && entry.Heading().IsSecret() })
}

func (s *Shelf[T]) SetOwn(own *Homebrew, entries []T) error {
	text, err := toml.Marshal(map[string][]T{s.Kind: entries})
	if err != nil {
		return fmt.Errorf("encode %s: %w", s.Kind, err)
	}
	own = own.whole()
	own.Save(s.Kind, string(text))
	own.volumes = nil
	if !own.has(s.Kind) {
		own.Kinds = append(slices.Clip(own.Kinds), s.Kind)
	}
	return nil
}

// AnyShelf is a Shelf as look-up and homebrew use it, whatever its type.
type AnyShelf interface {
	// List is the shelf's Kind.
	List() string
	Find(own *Homebrew, name string) (Shelved, bool)
	// Entries is All. Added is Own, which callers must not change.
	Entries(own *Homebrew) []Shelved
	Added(own *Homebrew) []Shelved
	// Stock is SetOwn, for entries of the shelf's type.
	Stock(own *Homebrew, entries []Shelved) error
	// Blank is an entry with nothing filled in.
	Blank() Shelved
	// Retitled returns an entry of the shelf's type under another heading.
	Retitled(entry Shelved, heading Entry) Shelved
}

func (s *Shelf[T]) List() string { return s.Kind }

func (s *Shelf[T]) Find(own *Homebrew, name string) (Shelved, bool) { return s.Get(own, name) }

func (s *Shelf[T]) Entries(own *Homebrew) []Shelved { return untyped(s.All(own)) }

func (s *Shelf[T]) Added(own *Homebrew) []Shelved {
	v := s.listed(own)
	return untyped(v.entries[:v.added])
}

func (s *Shelf[T]) Stock(own *Homebrew, entries []Shelved) error {
	typed := make([]T, len(entries))
	for i, entry := range entries {
		typed[i] = entry.(T)
	}
	return s.SetOwn(own, typed)
}

func (s *Shelf[T]) Blank() Shelved { return *new(T) }

func (s *Shelf[T]) Retitled(entry Shelved, heading Entry) Shelved {
	typed := entry.(T)
	any(&typed).(interface{ retitle(Entry) }).retitle(heading)
	return typed
}

func untyped[T Shelved](entries []T) []Shelved {
	list := make([]Shelved, len(entries))
	for i, entry := range entries {
		list[i] = entry
	}
	return list
}
