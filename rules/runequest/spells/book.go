package spells

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

type Kind string

// A Book is the spells of one kind. Two books can each have a spell of the same name.
type Book struct {
	Kind  Kind
	Shelf *table.Shelf[Spell]
	// Weight is how many points of battle magic one of its points is worth, against defenses and dispelling.
	Weight int
}

var (
	//go:embed battle.toml
	battleTOML string
	//go:embed blessings.toml
	blessingsTOML string
	//go:embed spirit.toml
	spiritTOML string
	//go:embed divine.toml
	divineTOML string
	//go:embed rituals.toml
	ritualsTOML string
	//go:embed undescribed.toml
	undescribedTOML string
)

var (
	Battle = Book{
		Kind: "battle", Shelf: table.NewShelf[Spell]("battle_spells", spiritTOML, battleTOML, blessingsTOML, undescribedTOML), Weight: 1,
	}
	Divine = Book{Kind: "divine", Shelf: table.NewShelf[Spell]("divine_spells", divineTOML, ritualsTOML, undescribedTOML), Weight: 2}
)

// Get returns the spell that has exactly this among its names, followed by a subject if it takes one.
func (b Book) Get(own *table.Homebrew, name string) (Spell, bool) {
	spell, likeness := b.closest(own, name, b.Shelf.Get)
	return spell, likeness != unlike
}

// Named is Get for what someone has typed.
func (b Book) Named(own *table.Homebrew, name string) (Spell, bool) {
	spell, likeness := b.closest(own, name, b.Shelf.Named)
	return spell, likeness != unlike
}

// A likeness is how exactly a name fits a spell, best first.
type likeness int

const (
	byName likeness = iota
	byOtherName
	withSubject
	otherWithSubject
	unlike
)

func (b Book) closest(own *table.Homebrew, name string, find func(*table.Homebrew, string) (Spell, bool)) (Spell, likeness) {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()<>[]", r) })
	for cut := len(words); cut > 0; cut-- {
		head := strings.Join(words[:cut], " ")
		spell, found := find(own, head)
		if !found {
			continue
		}
		spell.Kind, spell.Base = b.Kind, spell.Name
		fit := byName
		if !names.Same(head, spell.Name) {
			fit = byOtherName
		}
		if cut == len(words) {
			return spell, fit
		}
		if spell, takes := spell.about(words[cut:]); takes {
			return spell, fit + withSubject
		}
	}
	return Spell{}, unlike
}

func (s Spell) about(words []string) (qualified Spell, takes bool) {
	words = slices.Clone(words)
	for at, word := range words {
		word = strings.ToLower(word)
		if word != "of" {
			words[at] = prose.Capital(word)
		}
	}
	s.Subject = strings.Join(words, " ")
	takes = s.Qualifier != "" && !strings.ContainsAny(s.Subject, "0123456789,;")
	key, isCharacteristic := table.CharacteristicNamed(s.Subject)
	// Restore CON is the divine spell, and not sorcery's for a substance.
	if isCharacteristic && s.Base == "Restore" {
		takes = false
	}
	if takes && len(s.Subjects) > 0 {
		if isCharacteristic {
			s.Subject = strings.Replace(string(key), string(table.Charm), "app", 1)
		}
		s.Subject, takes = names.Exact(s.Subject, s.Subjects)
	}
	s.Name += " " + s.Subject
	_, err := names.Tidy("spell", s.Name)
	return s, takes && err == nil
}

// A Count is how many of a book's spells the engine applies, how many it only tracks, and how many are bare names.
type Count struct{ Automated, Story, Undescribed int }

func (b Book) Census(own *table.Homebrew) (count Count) {
	for _, spell := range b.Shelf.All(own) {
		switch {
		case spell.Undescribed:
			count.Undescribed++
		case spell.IsAutomated():
			count.Automated++
		default:
			count.Story++
		}
	}
	return count
}
