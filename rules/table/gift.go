package table

import (
	"bytes"
	"encoding/json"
	"slices"

	"lawspeaker/rules/table/names"
)

// Gifts are the secret versions that someone has been given, by kind and name.
type Gifts []string

// playsBy reports whether the view takes a secret version in place of the open entry.
func (h *Homebrew) playsBy(kind string, version Shelved) bool {
	if h.Given == nil {
		return true
	}
	key := secretKey(kind, version)
	return slices.Contains(*h.Given, key) || slices.Contains(h.whole().offered, key)
}

// Offer has a secret version apply from now on to each sheet that the command changes.
func (h *Homebrew) Offer(kind string, version Shelved) {
	if key := secretKey(kind, version); !slices.Contains(h.offered, key) {
		h.offered = append(h.offered, key)
	}
}

// add reports whether the gift is new.
func (g *Gifts) add(key string) bool {
	if slices.Contains(*g, key) {
		return false
	}
	*g = append(slices.Clip(*g), key)
	return true
}

// Give has a character play by a secret version. It reports whether they did not before.
func (c *Character) Give(kind string, version Shelved) bool {
	return !c.NPC && c.Given.add(secretKey(kind, version))
}

// Give has a sheet's view play by the secret version of this name, if there is one.
func (s *Shelf[T]) Give(to *Homebrew, name string) {
	if version, found := s.versionOf(to, name); found && to.Given != nil {
		to.Given.add(secretKey(s.Kind, version))
	}
}

// Pass is Give from someone who plays by the secret version, as when their venom takes hold.
func (s *Shelf[T]) Pass(from, to *Homebrew, name string) {
	if entry, _ := s.Get(from, name); entry.Heading().IsSecret() {
		s.Give(to, name)
	}
}

// versionOf returns the secret entry that takes this name from an open one.
func (s *Shelf[T]) versionOf(own *Homebrew, name string) (version T, found bool) {
	if !own.has(s.Kind) {
		return version, false
	}
	entry := s.volume(own, false).find(name)
	if entry == nil || !(*entry).Heading().IsSecret() || !s.isOpen(own, name) {
		return version, false
	}
	return *entry, true
}

// played puts the view's own version in the place of each entry that has two.
func (s *Shelf[T]) played(own *Homebrew, entries []T) []T {
	if own == nil || own.Given == nil || !own.has(s.Kind) || !s.volume(own, false).hasVersions {
		return entries
	}
	entries = slices.Clone(entries)
	for at, entry := range entries {
		if version, found := s.Get(own, entry.Heading().Name); found && names.Same(version.Heading().Name, entry.Heading().Name) {
			entries[at] = version
		}
	}
	return entries
}

func (c *Combatant) inheritGifts(master *Combatant) {
	if own := master.Sheet().Core().Homebrew; own != nil && own.Given != nil {
		c.Given = new(append(Gifts{}, *own.Given...))
	}
}

// LimitSecrets keeps from a stored creature's sheet the secret versions that its master has not been given.
func (c *Combatant) LimitSecrets() {
	if c.Given != nil && c.Own != nil {
		basics := c.Own.Core()
		basics.Homebrew = &Homebrew{base: basics.Homebrew.whole(), Given: c.Given}
	}
}

// acceptOffers gives a character what the GM has offered, if the command has changed their sheet.
func (c *Character) acceptOffers() {
	own := c.Sheet.Core().Homebrew
	if own == nil || own.loaded == nil || len(own.whole().offered) == 0 || bytes.Equal(own.loaded, encodeSheet(c.Sheet)) {
		return
	}
	for _, key := range own.whole().offered {
		c.Given.add(key)
	}
}

func encodeSheet(sheet Sheet) []byte {
	// A sheet always encodes.
	encoded, _ := json.Marshal(sheet)
	return encoded
}
