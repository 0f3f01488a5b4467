package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table/names"
)

// An Origin is whose a stored spell is: its deity, and the Cult Lore of whoever cast it into the item (p. 154).
type Origin struct {
	Spell string `json:"spell" toml:"spell"`
	Deity string `json:"deity,omitempty" toml:"deity,omitempty"`
	Lore  int    `json:"lore,omitempty" toml:"lore,omitzero"`
}

// OriginOf is that of the first stored casting of a spell. It has only the spell's name if no more is known.
func (f *Find) OriginOf(spell string) Origin {
	if at := slices.IndexFunc(f.Origins, func(origin Origin) bool { return origin.Spell == spell }); at >= 0 {
		return f.Origins[at]
	}
	return Origin{Spell: spell}
}

// Unstore takes one casting out of the item, which can be filled again once it is empty.
func (f *Find) Unstore(origin Origin) {
	if at := slices.Index(f.Stored, origin.Spell); at >= 0 {
		f.Stored = slices.Delete(f.Stored, at, at+1)
	}
	if at := slices.Index(f.Origins, origin); at >= 0 {
		f.Origins = slices.Delete(f.Origins, at, at+1)
	}
	f.Filled = len(f.Stored) > 0
}

// storedPrayers are the points of a deity's Prayer that the item can give back now.
func (f *Find) storedPrayers(deity string) (ready []Origin) {
	for _, origin := range f.Origins {
		if f.Filled && origin.Spell == spells.Prayer && names.Same(origin.Deity, deity) {
			ready = append(ready, origin)
		}
	}
	return ready
}
