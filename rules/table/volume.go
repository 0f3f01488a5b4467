package table

import (
	"slices"

	"lawspeaker/rules/table/names"
)

// maxBound is how many campaigns' versions of one shelf stay in memory.
const maxBound = 64

// An edition is a campaign's own entries, as one kind of reader sees them.
type edition struct {
	text           string
	withoutSecrets bool
}

// listed is the volume whose names the caller may be shown.
func (s *Shelf[T]) listed(own *Homebrew) *volume[T] {
	own = own.whole()
	return s.volume(own, own != nil && (own.withoutSecrets || own.ForPlayer))
}

func (s *Shelf[T]) volume(own *Homebrew, concealed bool) *volume[T] {
	if !own.has(s.Kind) {
		return s.book()
	}
	own = own.whole()
	if v, ok := own.volumes[view{s.Kind, concealed}].(*volume[T]); ok {
		return v
	}
	key := edition{own.Load(s.Kind), concealed}
	v, ok := s.bound.Get(key)
	if !ok {
		v = s.bindWith(s.decode(key))
		s.bound.Add(key, v)
	}
	if own.volumes == nil {
		own.volumes = map[view]bound{}
	}
	own.volumes[view{s.Kind, concealed}] = v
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
	v.hasVersions = slices.ContainsFunc(added.entries, func(entry T) bool {
		return entry.Heading().IsSecret() && s.book().find(entry.Heading().Name) != nil
	})
	return v
}

// bound is a volume of any type.
type bound interface{ isVolume() }

type volume[T Shelved] struct {
	// entries start with those that a campaign has added.
	entries       []T
	added         int
	names, others []string
	sorted        []string
	// places has each name as written and as folded. An earlier entry keeps a name that a later one shares.
	places map[string]int
	// hasVersions is set if a secret entry takes the place of one of the book's.
	hasVersions bool
}

func (*volume[T]) isVolume() {}

func (v *volume[T]) place(name string) (at int, found bool) {
	at, found = v.places[name]
	if !found {
		at, found = v.places[names.Fold(name)]
	}
	return at, found
}

func (v *volume[T]) find(name string) *T {
	if at, found := v.place(name); found {
		return &v.entries[at]
	}
	return nil
}

func bind[T Shelved](entries []T) *volume[T] {
	v := &volume[T]{entries: entries, places: make(map[string]int, 2*len(entries))}
	for _, entry := range entries {
		v.names, v.others = append(v.names, entry.Heading().Name), append(v.others, entry.Heading().Also...)
	}
	v.sorted = slices.Sorted(slices.Values(v.names))
	for at, entry := range slices.Backward(entries) {
		for _, name := range entry.Heading().allNames() {
			v.places[name], v.places[names.Fold(name)] = at, at
		}
	}
	return v
}
