package table

// AnyShelf is a Shelf as look-up and homebrew use it, whatever its type.
type AnyShelf interface {
	// List is the shelf's Kind.
	List() string
	Find(own *Homebrew, name string) (Shelved, bool)
	// Entries is All, and Added is Own.
	Entries(own *Homebrew) []Shelved
	Added(own *Homebrew) []Shelved
}

// List implements AnyShelf.
func (s *Shelf[T]) List() string { return s.Kind }

// Find implements AnyShelf.
func (s *Shelf[T]) Find(own *Homebrew, name string) (Shelved, bool) { return s.Get(own, name) }

// Entries implements AnyShelf.
func (s *Shelf[T]) Entries(own *Homebrew) []Shelved { return untyped(s.All(own)) }

// Added implements AnyShelf.
func (s *Shelf[T]) Added(own *Homebrew) []Shelved { return untyped(s.Own(own)) }

func untyped[T Shelved](entries []T) []Shelved {
	list := make([]Shelved, len(entries))
	for i, entry := range entries {
		list[i] = entry
	}
	return list
}
