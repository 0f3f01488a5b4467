package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

const (
	// fixedRankDexterity breaks ties for a creature that has a strike rank in the place of Dexterity.
	fixedRankDexterity = 20
	// averageLevel stands in for a missing Dexterity or Size in strike ranks.
	averageLevel = 11
)

// Body is what a character is, and what they fight with.
type Body struct {
	// Species is an entry of the creatures, or empty for a human.
	Species string `json:"species,omitempty" toml:"species,omitempty"`
	// Shape is a table of hit locations, where it is not that of the species.
	Shape string `json:"body_shape,omitempty" toml:"body_shape,omitempty"`
	// Chaotic is for a creature of chaos whose species does not say so.
	Chaotic bool `json:"chaos,omitempty" toml:"chaos,omitempty"`
	// Features are entries of the chaotic features.
	Features []string `json:"chaotic_features,omitempty" toml:"chaotic_features,omitempty"`
	// Weapons are lines for core.ParseWeapon. A shield is one too.
	Weapons []string   `json:"weapons,omitempty" toml:"weapons,omitempty"`
	Armor   core.Armor `json:"armor,omitzero" toml:"armor,omitempty"`
	// Stride is MV, where it is not that of the species.
	Stride *int `json:"move,omitempty" toml:"move,omitempty"`

	// standIns are the characteristics that a creature just spawned has for want of its own.
	standIns map[table.Characteristic]int
	// notes are for the GM, about a creature just spawned.
	notes []string
}

// Kind is the entry of the character's species. A human's is empty.
func (s *Sheet) Kind() (kind creatures.Creature) {
	if s.cache != nil {
		return s.cache.kind
	}
	if s.Species != "" {
		kind, _ = creatures.Shelf.Get(s.Homebrew, s.Species)
	}
	kind.FixedIntelligence = kind.FixedIntelligence && !s.Bears(AwakenedMind)
	return kind
}

// AwakenedMind is the effect of a beast that has been given a normal INT.
const AwakenedMind = "Awakened mind"

// Nature lists the tags of whatever is aimed at the character.
func (s *Sheet) Nature() []string {
	nature := append([]string{cmp.Or(s.Species, creatures.Human)}, s.Kind().Traits...)
	if s.Chaotic || len(s.Features) > 0 {
		return append(nature, core.Chaos)
	}
	return nature
}

func (s *Sheet) Anatomy() core.Anatomy {
	if s.cache != nil {
		return s.cache.anatomy
	}
	kind := s.Kind()
	kind.Anatomy = cmp.Or(s.Shape, kind.Anatomy)
	if len(kind.Dragon) > 0 && kind.Anatomy == "" && s.hasWings() {
		return core.AnatomyNamed(s.Homebrew, wingedHumanoid)
	}
	return core.AnatomyNamed(s.Homebrew, kind.Anatomy)
}

// Has is false for a characteristic that an incomplete creature lacks.
func (s *Sheet) Has(key table.Characteristic) bool {
	_, given := s.Characteristics[key]
	return given
}

// Characteristic is its level with all modifiers. Whatever works out the sheet's influences must not call it, or it would recurse.
func (s *Sheet) Characteristic(key table.Characteristic) int {
	if !s.Has(key) {
		return 0
	}
	return max(0, s.Characteristics[key]+s.ModifiersOn(core.OnCharacteristic, string(key)).Sum(core.OnCharacteristic))
}

// Quickness is the Dexterity that orders those who act on one strike rank.
func (s *Sheet) Quickness() int {
	if !s.Has(table.Dexterity) && s.Kind().Rank > 0 {
		return fixedRankDexterity
	}
	return s.orAverage(table.Dexterity)
}

func (s *Sheet) orAverage(key table.Characteristic) int {
	if !s.Has(key) {
		return averageLevel
	}
	return s.Characteristic(key)
}

// DexterityRank is the strike rank from which missiles and spells start.
func (s *Sheet) DexterityRank() int {
	return core.Read(s.Homebrew, core.DexterityRank, s.Quickness()).Value
}

// MeleeRank is the strike rank to which a weapon adds its own.
func (s *Sheet) MeleeRank() int {
	return s.DexterityRank() + core.Read(s.Homebrew, core.SizeRank, s.orAverage(table.Size)).Value
}

// DamageBonus is the dice that a melee blow adds.
func (s *Sheet) DamageBonus() core.Step {
	if !s.Has(table.Strength) || !s.Has(table.Size) {
		return core.Step{}
	}
	return core.Read(s.Homebrew, core.DamageBonus, s.Characteristic(table.Strength)+s.Characteristic(table.Size))
}

// BonusWith is the damage bonus that a weapon gets: all of it in melee, dice of half the size if thrown, and none if shot.
func (s *Sheet) BonusWith(weapon core.Weapon) core.Step {
	bonus := s.DamageBonus()
	switch {
	case !weapon.Missile:
		return bonus
	case !weapon.Is(core.Thrown):
		return core.Step{}
	case bonus.Die == 0:
		bonus.Value /= 2
	default:
		bonus.Die = core.RoundedUp(bonus.Die, 2)
	}
	return bonus
}

// Move is MV, in paces a strike rank. It is a human's unless the sheet or the species makes it known.
func (s *Sheet) Move() (paces int, known bool) {
	paces, known = s.inbornMove()
	if s.Stride != nil {
		paces, known = *s.Stride, true
	}
	return max(0, paces+s.Modifiers(core.Moving).Sum(core.OnMove)), known
}

func (s *Sheet) inbornMove() (paces int, known bool) {
	kind := s.Kind()
	if kind.MoveDivisor > 0 {
		kind.Move = core.Nearest(s.Characteristic(table.Size)+s.Characteristic(table.Dexterity), kind.MoveDivisor)
	}
	human, _ := creatures.Shelf.Get(s.Homebrew, creatures.Human)
	return cmp.Or(kind.Move, human.Move), kind.Move > 0
}

func (s *Sheet) moveField() table.Field {
	field := table.OptionalNumberField("Move", &s.Stride, table.MaxLevel, table.Open)
	field.Implied = func() int {
		paces, _ := s.inbornMove()
		return paces
	}
	return field
}

func (s *Sheet) bodyFields() []table.Field {
	return []table.Field{
		{Name: "Species", Value: s.Species, Guard: table.SetByGM, Set: s.setSpecies},
		{Name: AnatomyField, Value: s.Shape, Guard: table.SetByGM, Set: s.setShape},
		{Name: "Weapons", Value: strings.Join(s.Weapons, ", "), List: true, Claims: core.HasWeaponFigures, Set: s.setWeapons},
		{Name: "Armor", Value: s.Armor.String(), List: true, Claims: s.isByLocation, Set: func(value string) (err error) {
			s.Armor, err = core.ParseArmor(s.Homebrew, value, s.Anatomy())
			s.SmotherWoad()
			s.Refit()
			return err
		}},
		s.moveField(),
		table.FlagField("Chaos", &s.Chaotic, table.SetByGM),
		s.featuresField(),
	}
}

// isByLocation reports whether an entry is a location with points, such as "head 5".
func (s *Sheet) isByLocation(entry string) bool {
	_, err := core.ParseArmor(s.Homebrew, strings.TrimPrefix(entry, core.General), s.Anatomy())
	return err == nil && entry != ""
}

func (s *Sheet) setSpecies(value string) error {
	s.Species = ""
	if table.IsBlank(value) {
		return nil
	}
	kind, err := creatures.Shelf.Match(s.Homebrew, "species", value)
	s.becomeA(kind.Whole(s.Homebrew))
	return err
}

const AnatomyField = "Body Shape"

func (s *Sheet) setShape(value string) error {
	s.Shape = ""
	if table.IsBlank(value) {
		return nil
	}
	anatomy, err := core.Anatomies.Match(s.Homebrew, "table of hit locations", value)
	s.Shape = anatomy.Name
	return err
}

func (s *Sheet) becomeA(species creatures.Creature) {
	if species.Name != creatures.Human {
		s.Species = species.Name
	}
	if species.Sex != "" {
		s.Sex = species.Sex
	}
}

func (s *Sheet) bodySections() []table.Section {
	if len(s.Characteristics) == 0 {
		return nil
	}
	return filled([]table.Section{
		{Title: "Strike Rank", Lines: []string{fmt.Sprintf("Dexterity %d, melee %d", s.DexterityRank(), s.MeleeRank())}},
		{Title: "Damage Bonus", Lines: []string{s.DamageBonus().String()}},
		{Title: "ENC", Lines: prose.Given(prose.Optional("%d", s.Encumbrance()))},
	}...)
}
