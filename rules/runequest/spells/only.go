package spells

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Only holds the conditions of a casting. Whatever is left out is no condition.
type Only struct {
	// Caster must have one of these marks, and so must each Target, who can have none of NotTarget.
	// A mark is a species, a trait, a cult, a rank in one, a state such as "dead", or Subject. "priest+Humakt" needs both.
	Caster    []string `toml:"caster,omitempty"`
	Target    []string `toml:"target,omitempty"`
	NotTarget []string `toml:"not_target,omitempty"`
	// Weapon lists the tags, or words of a name, of which the weapon that bears it must have one.
	Weapon []string `toml:"weapon,omitempty"`
	// Where lists what must all hold of the place and the time.
	Where []Circumstance `toml:"where,omitempty"`
	// Most is the largest casting, in points.
	Most int `toml:"most,omitempty"`
	// ProvenIn lists the cults whose initiates learn it only on the GM's word that they have proved themselves.
	ProvenIn []string `toml:"proven_in,omitempty"`
}

// SubjectMark stands for the spell's own subject, such as the species of a Command.
const SubjectMark = "subject"

// A Circumstance is something about the place or the time of a casting.
type Circumstance string

const (
	// Sunlight needs day, and a sky that is not wholly clouded. Clouds needs more than half of it covered.
	Sunlight   Circumstance = "direct sunlight"
	Clouds     Circumstance = "more than half cloud"
	SeaSeason  Circumstance = "Sea Season"
	HolyGround Circumstance = "holy ground"
)

func (Circumstance) Words() []string { return table.WordsOf(Sunlight, Clouds, SeaSeason, HolyGround) }

func (o Only) Vet(v *table.Vetting) { v.Within("most", o.Most, 0, MaxPoints) }

// String words the conditions for look-up.
func (o Only) String() string {
	return prose.Dotted(prose.Labelled("Caster", o.Caster), prose.Labelled("Target", o.Target), prose.Labelled("Never on", o.NotTarget),
		prose.Labelled("Needs", o.Where), prose.Optional("At most %d points", o.Most),
		prose.Labelled("Initiates must first prove themselves to", o.ProvenIn))
}

// A Class is a subject that stands for several, such as "Game". A cult that lists it teaches the spell for each of its Members.
type Class struct {
	Name    string   `toml:"name"`
	Members []string `toml:"members"`
}

// Covered lists the spell's subject and, if that is a class, its members.
func (s Spell) Covered() []string {
	if at := slices.IndexFunc(s.Classes, func(class Class) bool { return names.Same(class.Name, s.Subject) }); at >= 0 {
		return append([]string{s.Subject}, s.Classes[at].Members...)
	}
	return []string{s.Subject}
}
