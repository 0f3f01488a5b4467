// Package cults is the deities of Fire and Sword and their temples (pp. 49-52).
package cults

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Lore is the skill that casts a deity's spells. The deity is its speciality.
const Lore = "Cult Lore"

// A Cult is the worship of one deity. An entry with a Deity is a temple with ways of its own.
type Cult struct {
	table.Entry
	Deity string `toml:"deity,omitempty"`
	// Pantheon is empty for the campaign's usual one.
	Pantheon string   `toml:"pantheon,omitempty"`
	Skills   []string `toml:"skills,omitempty"`
	// Spells and Forbidden can name a spell without its size, and then mean every size.
	Spells    []string `toml:"spells,omitempty"`
	Forbidden []string `toml:"forbidden,omitempty"`
	// Shrine has only Sanctify I on its ground, and so teaches only spells of one point (p. 53).
	Shrine bool `toml:"shrine,omitempty"`
	// Meditates lets Meditation stand in for the ceremony of regaining (pp. 16, 53).
	Meditates bool `toml:"meditates,omitempty"`
}

//go:embed cults.toml
var cultsTOML string

var Shelf = table.NewShelf[Cult]("cults", cultsTOML)

// Of returns a deity's cult. One that the shelf lacks has a name and nothing else.
func Of(own *table.Homebrew, deity string) Cult {
	cult, _ := Shelf.Named(own, deity)
	cult.Name = cmp.Or(cult.Name, deity)
	return cult
}

func LoreOf(deity string) string { return Lore + " (" + deity + ")" }

func (c Cult) Worships() string { return cmp.Or(c.Deity, c.Name) }

// Offers takes Cure Specific Disease on the list to mean each disease's Cure (p. 60).
func (c Cult) Offers(spell string) bool {
	if strings.HasPrefix(spell, "Cure ") && lists(c.Spells, "Cure Specific Disease") {
		if entry, _ := spells.Shelf.Get(nil, spell); entry.Cure != nil && entry.Cure.Disease {
			return true
		}
	}
	return lists(c.Spells, spell)
}

// LacksSorcery is false of a cult that lists no skills, since any skill is then its own.
func (c Cult) LacksSorcery(own *table.Homebrew) bool {
	return len(c.Skills) > 0 && !slices.ContainsFunc(c.Skills, func(skill string) bool {
		spell, _ := spells.Shelf.Get(own, skill)
		return spell.Kind == spells.Sorcery
	})
}

func (c Cult) Forbids(spell string) bool { return lists(c.Forbidden, spell) }

func lists(entries []string, spell string) bool {
	family := spells.Spell{Entry: table.Entry{Name: spell}}.Family()
	return slices.ContainsFunc(entries, func(entry string) bool {
		return strings.EqualFold(entry, spell) || strings.EqualFold(entry, family)
	})
}

func (c Cult) Vet(v *table.Vetting) {
	spells.VetNames(v, "spells", c.Spells)
	spells.VetNames(v, "forbidden", c.Forbidden)
}
