package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

const (
	human        = "human"
	impactFrom   = 29
	maxHitPoints = 100_000
)

// Body is what a character is, and what they fight with.
type Body struct {
	// Species is an entry of the bestiary, or empty for a human.
	Species  string   `json:"species,omitempty" toml:"species,omitempty"`
	Features []string `json:"features,omitempty" toml:"features,omitempty"`
	// SizeClass is set where it is not that of the species.
	SizeClass creatures.Size `json:"size_class,omitempty" toml:"size_class,omitempty"`
	// HitPoints are what an elemental or an animated object has left. Nobody else has any.
	HitPoints int `json:"hit_points,omitempty" toml:"hit_points,omitempty"`
	// HitPointsLost are the rest of those that it was made with.
	HitPointsLost int `json:"hit_points_lost,omitempty" toml:"-"`

	// Pack counts those of its kind that hunt together in its fight.
	Pack int `json:"pack,omitempty" toml:"-"`

	Weapons []string    `json:"weapons" toml:"weapons"`
	Shield  gear.Shield `json:"shield" toml:"shield"`
	Armor   gear.Armor  `json:"armor" toml:"armor"`
}

// humankind is the entry of a character without a species, or whose species is no longer listed.
var humankind creatures.Creature

// Kind is the entry of the character's species, which callers must not change. A human's is empty.
func (s *Sheet) Kind() *creatures.Creature {
	switch {
	case s.Species == "":
		return &humankind
	case s.steady != nil:
		return s.steady.kind
	}
	return cmp.Or(creatures.Shelf.Shared(s.Homebrew, s.Species), &humankind)
}

func (s *Sheet) Size() creatures.Size {
	if shape, changed := s.Passing(aspects.OnSize); changed {
		return creatures.SizeAt(shape.Amount)
	}
	return cmp.Or(s.SizeClass, s.Kind().Size)
}

// Passing finds the latest effect's modifier of an aspect. It gathers no other influences, so every blow can afford it.
func (s *Sheet) Passing(aspect table.Aspect) (table.Modifier, bool) {
	for at := range slices.Backward(s.Effects) {
		if modifier, has := s.Effects[at].Modifiers.Find(aspect); has {
			return modifier, true
		}
	}
	return table.Modifier{}, false
}

// Nature lists the tags of whatever is aimed at the character: their species and traits, and "monster" as p. 72 means it.
func (s *Sheet) Nature() (tags []string) {
	if s.steady != nil {
		return s.steady.nature
	}
	if s.Species != "" {
		tags = append(tags, s.Species)
	}
	for _, trait := range s.Kind().Traits {
		tags = append(tags, string(trait))
	}
	tags = append(tags, s.marks()...)
	if len(s.Features) > 0 || creatures.Huge.Above(s.Size()) == 0 {
		tags = append(tags, "monster")
	}
	return tags
}

// MeetsSpirits is true of a spirit, and of whoever deals with them directly.
func (s *Sheet) MeetsSpirits() bool {
	return s.Kind().Has(creatures.Spirit) || s.Modifiers().Has(creatures.TouchesSpirits)
}

// marks are the tags that a name, an effect or an item gives.
func (s *Sheet) marks() (tags []string) {
	for _, mark := range creatures.Marks {
		isMark := func(effect table.Effect) bool { return strings.EqualFold(effect.Name, mark) }
		if strings.EqualFold(strings.TrimRight(s.Name, " 0123456789"), mark) || slices.ContainsFunc(s.Effects, isMark) {
			tags = append(tags, mark)
		}
	}
	if slices.ContainsFunc(s.Items, func(item Item) bool { return len(item.Effects.BearingOn(creatures.DarkVision)) > 0 }) {
		tags = append(tags, string(creatures.DarkVision))
	}
	return tags
}

// Impact is the melee damage bonus: of a big, strong human (p. 31), or of the species.
func (s *Sheet) Impact() int {
	if s.Species == "" && s.Characteristics[table.Strength]+s.Characteristics[table.Size] >= impactFrom {
		return 1
	}
	return s.Kind().Impact
}

func (s *Sheet) DemonicFeatures() (features []creatures.Feature) {
	for _, name := range s.Features {
		if feature, listed := creatures.Features.Get(s.Homebrew, name); listed {
			features = append(features, feature)
		}
	}
	return features
}

// Inborn lists the attacks of the character's species and features, whether or not they carry the weapons.
func (s *Sheet) Inborn() []creatures.Attack {
	attacks := slices.Clip(s.Kind().Attacks)
	for _, feature := range s.DemonicFeatures() {
		if feature.Attack != nil {
			attacks = append(attacks, *feature.Attack)
		}
	}
	return attacks
}

// Weapon returns one by name, as this character's species has it.
func (s *Sheet) Weapon(name string) (weapon gear.Weapon, listed bool) {
	for _, attack := range s.Inborn() {
		if strings.EqualFold(attack.Name, name) {
			return attack.Complete(s.Homebrew), true
		}
	}
	return gear.WeaponNamed(s.Homebrew, name)
}

func (s *Sheet) unlistedWeapons() (notes []string) {
	for _, name := range s.Weapons {
		if weapon, listed := s.Weapon(name); !listed {
			notes = append(notes, fmt.Sprintf("%s is not in the book: it strikes like a sword, with %s.", name, weapon.Skill))
		}
	}
	return notes
}

func (s *Sheet) bodyFields() []table.Field {
	return []table.Field{
		{Name: "Species", Value: s.Species, Guard: table.SetByGM, Set: func(value string) error {
			s.Species = ""
			if table.IsBlank(value) || strings.EqualFold(value, human) {
				return nil
			}
			kind, err := creatures.Shelf.Match(s.Homebrew, "species", value)
			s.Species = kind.Name
			return err
		}},
		s.featuresField(),
		table.ChoiceField("Size Class", &s.SizeClass, table.SetByGM, append([]creatures.Size{""}, creatures.Sizes()...)...),
		table.RareNumberField("Hit Points", &s.HitPoints, maxHitPoints, table.SetByGM),
		s.weaponsField(),
		table.ChoiceField("Shield", &s.Shield, table.Open, gear.Shields...),
		{Name: "Armor", Value: s.Armor.String(), Set: func(value string) (err error) {
			s.Armor, err = gear.ParseArmor(value)
			return err
		}},
	}
}

// Invisibility hides nobody on the spirit plane (p. 95): those who are there have SpiritSight, and a Hide from them is Unveiled.
var (
	SpiritSight = table.Modifier{Name: "spirit sight", Aspect: table.SeesInvisible, On: []string{"Invisibility"}}
	Unveiled    = table.Modifier{Name: "spirit sight", Aspect: skills.Unsure, On: []string{"Hide"}, Cancels: SpiritSight.On}
)

func (s *Sheet) bodyInfluences() (effects table.Effects) {
	kind := s.Kind()
	if len(kind.Modifiers) > 0 {
		effects = append(effects, table.Effect{Name: kind.Name, Modifiers: kind.Modifiers})
	}
	if kind.Has(creatures.Spirit) {
		effects = append(effects, table.Effect{Name: kind.Name, Modifiers: table.Modifiers{SpiritSight}})
	}
	for _, feature := range s.DemonicFeatures() {
		effects = append(effects, table.Effect{Name: feature.Name, Modifiers: feature.Modifiers})
	}
	return append(effects, s.surroundings()...)
}

func spelledAs[T table.Shelved](shelf *table.Shelf[T], s *Sheet) func(string) string {
	return func(name string) string { return shelf.Spelling(s.Homebrew, name) }
}

// facing has someone hide in earnest from an opponent who sees through Invisibility.
func facing(_, other table.Sheet, ability table.Ability) table.Modifiers {
	if ability.Name == "Hide" && len(other.Influences().BearingOn(table.SeesInvisible, SpiritSight.On...)) > 0 {
		return table.Modifiers{Unveiled}
	}
	return nil
}
