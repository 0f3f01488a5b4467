package table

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

// List implements AnyShelf.
func (s *Shelf[T]) List() string { return s.Kind }

// Find implements AnyShelf.
func (s *Shelf[T]) Find(own *Homebrew, name string) (Shelved, bool) { return s.Get(own, name) }

// Entries implements AnyShelf.
func (s *Shelf[T]) Entries(own *Homebrew) []Shelved { return untyped(s.All(own)) }

// Added implements AnyShelf.
func (s *Shelf[T]) Added(own *Homebrew) []Shelved {
	v := s.listed(own)
	return untyped(v.entries[:v.added])
}

// Stock implements AnyShelf.
func (s *Shelf[T]) Stock(own *Homebrew, entries []Shelved) error {
	typed := make([]T, len(entries))
	for i, entry := range entries {
		typed[i] = entry.(T)
	}
	return s.SetOwn(own, typed)
}

// Blank implements AnyShelf.
func (s *Shelf[T]) Blank() Shelved { return *new(T) }

// Retitled implements AnyShelf.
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
