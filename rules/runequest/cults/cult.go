// Package cults is the religions of the draft, and what each teaches at each rank and size of temple.
package cults

import (
	"embed"
	"slices"

	"lawspeaker/rules/table"
)

//go:embed *.toml
var pantheons embed.FS

var Shelf = table.NewShelf[Cult]("cults", texts("orlanth", "lunar", "praxian", "pavis", "yelm", "troll", "elf", "chaos")...)

func texts(files ...string) []string {
	for at, file := range files {
		// The files are part of the program, and a test counts their entries.
		text, _ := pantheons.ReadFile(file + ".toml")
		files[at] = string(text)
	}
	return files
}

// A Cult is one god's religion.
type Cult struct {
	table.Entry
	// Worshippers are those who commonly join it, and Duties what it asks of them.
	Worshippers string    `toml:"worshippers,omitempty"`
	Duties      string    `toml:"duties,omitempty"`
	Subcults    []Subcult `toml:"subcults,omitempty"`

	// Skills are matched by their words: "Attack" is any attack, and "Sword Attack" covers a broadsword's.
	Skills []string `toml:"skills"`
	// NotSkills are exceptions to those. OwnLanguage narrows Speak to a member's own. AlsoTrains are taught, but count in no test.
	NotSkills   []string `toml:"not_skills,omitempty"`
	OwnLanguage bool     `toml:"own_language,omitempty"`
	AlsoTrains  []string `toml:"also_trains,omitempty"`
	// Lore is its lore skill, if that does not bear its name.
	Lore string `toml:"lore,omitempty"`

	// Ranks are those that it has, if not all.
	Ranks []Rank `toml:"ranks,omitempty"`
	// Mastery is the level that an initiate needs in one of its skills, and Ordeal the multiple of POW that they must survive.
	Mastery int `toml:"mastery,omitempty"`
	Ordeal  int `toml:"ordeal,omitempty"`
	// Admits lists shaman and sorcerer, if they can be initiates and, unless it AdmitsOnlyInitiates, acolytes and priests.
	Admits              []string `toml:"admits,omitempty"`
	AdmitsOnlyInitiates bool     `toml:"admits_only_initiates,omitempty"`
	// Open is compatible with every other cult.
	Open       bool        `toml:"open,omitempty"`
	Conditions []Condition `toml:"conditions,omitempty"`
	// ShamanPriests ordains nobody else.
	ShamanPriests bool `toml:"shaman_priests,omitempty"`

	// CultMagic is taught up to 2, 4 or 6 points by rank, Specialties to 4, 6 or 8, and Lesser to 1, 2 or 4.
	CultMagic   []string `toml:"cult_magic,omitempty"`
	Specialties []string `toml:"specialties,omitempty"`
	Lesser      []string `toml:"lesser,omitempty"`
	// Spirit has shamans, who teach any common spell or ritual without those limits or, with OnlyListed, just its CultMagic.
	Spirit     bool `toml:"spirit,omitempty"`
	OnlyListed bool `toml:"only_listed,omitempty"`
	// InitiatesOnly is kept from lay members. Ceilings are the most that a member may know, and Gifts come free at initiation.
	InitiatesOnly []string `toml:"initiates_only,omitempty"`
	Ceilings      []string `toml:"ceilings,omitempty"`
	Gifts         []string `toml:"gifts,omitempty"`
	// Required is the battle magic that every initiate has to know. Sorcery is taught to members, whatever their school.
	Required []string `toml:"required,omitempty"`
	Sorcery  []string `toml:"sorcery,omitempty"`

	// Common adds all the common spells to Divine. OneUse are those that it never gives back.
	Common bool     `toml:"common,omitempty"`
	Divine []string `toml:"divine,omitempty"`
	OneUse []string `toml:"one_use,omitempty"`
	// LordSpells, if given, are all that its Rune Lords learn, and PriestSpells the only special ones that its priests do.
	LordSpells   []string `toml:"lord_spells,omitempty"`
	PriestSpells []string `toml:"priest_spells,omitempty"`
	// ShamanSpells, if given, are all that its shamans and priests learn.
	ShamanSpells []string `toml:"shaman_spells,omitempty"`
	// OneSpell has temples that each teach a single divine spell.
	OneSpell   bool        `toml:"one_spell,omitempty"`
	Associates []Associate `toml:"associates,omitempty"`

	// Forbids lists spells that its initiates may not use. A Peaceful one forbids all that do harm, and the study of weapons.
	Forbids  []string `toml:"forbids,omitempty"`
	Peaceful bool     `toml:"peaceful,omitempty"`
	// ForbidsSorcery adds to Forbids. Doubts are spells that only some uses make harmful, which the GM judges.
	ForbidsSorcery []string `toml:"forbids_sorcery,omitempty"`
	Doubts         []string `toml:"doubts,omitempty"`
	// ForbidsSubjects forbids every spell that is cast on or for one of them, as Animate Fire is.
	ForbidsSubjects []string `toml:"forbids_subjects,omitempty"`
	// BindsLay forbids those spells to its lay members too.
	BindsLay bool `toml:"binds_lay,omitempty"`
	// Final forbids resurrection. Chaotic lets its shamans hold opposed affinities.
	Final   bool   `toml:"final,omitempty"`
	Chaotic bool   `toml:"chaotic,omitempty"`
	Note    string `toml:"note,omitempty"`
}

// An Associate is a friendly cult, with the divine spells that it gives.
type Associate struct {
	Cult  string   `toml:"cult"`
	Gives []string `toml:"gives,omitempty"`
}

type Rank string

const (
	Lay      Rank = "lay member"
	Initiate Rank = "initiate"
	Acolyte  Rank = "acolyte"
	Priest   Rank = "priest"
	RuneLord Rank = "rune lord"
)

var Ranks = []Rank{Lay, Initiate, Acolyte, Priest, RuneLord}

func (Rank) Words() []string { return table.WordsOf(Ranks...) }

// Tier is 0 for a lay member, 1 for an initiate and 2 for anyone higher. An outsider's is -1.
func (r Rank) Tier() int { return min(slices.Index(Ranks, r), 2) }

// Named returns the cult of this name, or a bare one if there is none.
func Named(own *table.Homebrew, name string) Cult {
	cult, listed := Shelf.Named(own, name)
	if !listed {
		cult.Name = name
	}
	return cult
}

func (c Cult) Has(rank Rank) bool { return len(c.Ranks) == 0 || slices.Contains(c.Ranks, rank) }

// The callings that most cults do not admit.
const (
	Shaman   = "shaman"
	Sorcerer = "sorcerer"
)

// Allows reports whether a member of this rank can be a Shaman or a Sorcerer. No Rune Lord can.
func (c Cult) Allows(calling string, rank Rank) bool {
	switch {
	case rank.Tier() < Initiate.Tier():
		return true
	case rank == RuneLord, rank != Initiate && c.AdmitsOnlyInitiates:
		return false
	default:
		return slices.Contains(c.Admits, calling)
	}
}

// IsFriendOf reports whether either cult lists the other as an associate.
func (c Cult) IsFriendOf(other Cult) bool {
	lists := func(one Cult, name string) bool {
		return slices.ContainsFunc(one.Associates, func(friend Associate) bool { return friend.Cult == name })
	}
	return lists(c, other.Name) || lists(other, c.Name)
}
