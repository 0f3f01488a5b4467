// Package relics is RuneQuest's magic items: those that are found, those that are enchanted, and their use.
package relics

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

//go:embed relics.toml
var relicsTOML string

var Shelf = table.NewShelf[Stock]("relics", relicsTOML)

const maxValue = 100_000

// Stock is a sort of item.
type Stock struct {
	table.Entry
	Kind sheet.RelicKind `toml:"kind"`
	// Power is the dice for a typical one's POW, potency or capacity.
	Power string `toml:"power,omitempty"`
	// Value is the lunars that it sells for, and ValuePerPoint what each point of its strength or its spells adds.
	Value         int `toml:"value,omitempty"`
	ValuePerPoint int `toml:"value_per_point,omitempty"`
	// Spell is what it holds: "Truesword 1". If it is Weekly, that comes back by itself.
	Spell  string `toml:"spell,omitempty"`
	Weekly bool   `toml:"weekly,omitempty"`
	// Modifiers work for its bearer, and so does Each for every point of Power.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Each      []spells.Scaled `toml:"each,omitempty"`
	// Favored are further modifiers for a bearer whom it Favors, by name, species or cult.
	Favors  []string        `toml:"favors,omitempty"`
	Favored table.Modifiers `toml:"favored,omitempty"`
	// Weapon is the line of the weapon that it is. A Personal one answers only to whom it was made for.
	Weapon   string `toml:"weapon,omitempty"`
	Personal bool   `toml:"personal,omitempty"`
	// Lunar gives no spell under the dark moon. One that Glows lights as many metres as its user has POW.
	Lunar bool `toml:"lunar,omitempty"`
	Glows bool `toml:"glows,omitempty"`
	// Seems is what players take it for.
	Seems *table.Look `toml:"seems,omitempty"`
	// A rune metal adds Hardening percent to armor points and Crushing to a blunt weapon's damage, and is the Bane of some.
	Hardening int      `toml:"hardening,omitempty"`
	Crushing  int      `toml:"crushing,omitempty"`
	Bane      []string `toml:"bane,omitempty"`
	// Thin is what armor of it has beyond bronze when beaten to half the ENC, if it can be.
	Thin *int `toml:"thin,omitempty"`
}

func (s Stock) Figures(*table.Homebrew) []string {
	return prose.Given(prose.Optional("Typical strength: %s", s.Power), prose.Dotted(
		prose.Optional("sells for %d lunars", s.Value), prose.Optional("%d lunars a point", s.ValuePerPoint),
	))
}

func (s Stock) Vet(v *table.Vetting) {
	table.OneOf(v, "kind", s.Kind, sheet.RelicKinds...)
	v.Dice("power", s.Power)
	v.Within("value", s.Value, 0, maxValue)
	v.Within("value_per_point", s.ValuePerPoint, 0, maxValue)
	v.Within("modifiers", len(s.Modifiers)+len(s.Each), 0, table.MaxListed)
	if _, err := core.ParseWeapon(v.Own, s.Weapon); err != nil && s.Weapon != "" {
		v.Failf("weapon", "has a mistake. %v", err)
	}
	if err := fill(v.Own, &sheet.Relic{}, s.Spell, nil); err != nil {
		v.Failf("spell", "must be a spell and its points, such as \"Bladesharp 2\"")
	}
}

// Give hands someone an item. Of is its spells, its god, or the weapon or armor that it is. Power is 0 to draw it.
func (s Stock) Give(to *sheet.Sheet, of string, power int, source dice.Source) (*sheet.Relic, error) {
	if power == 0 && s.Power != "" {
		// The dice were checked with the entry.
		power, _ = table.Sum(s.Power, source)
	}
	relic := sheet.Relic{
		Name: s.Name, Kind: s.Kind, Power: power, Weekly: s.Weekly, Modifiers: slices.Clone(s.Modifiers),
		Favors: s.Favors, Favored: s.Favored, Weapon: s.Weapon, Lunar: s.Lunar, Glows: s.Glows,
	}
	for _, each := range s.Each {
		relic.Modifiers = append(relic.Modifiers, each.At(power))
	}
	if s.Personal {
		relic.Maker = fmt.Sprintf("%.60s", cmp.Or(of, to.Name))
	}
	if err := s.fit(to, &relic, of, source); err != nil {
		return nil, err
	}
	return to.Keep(relic)
}

// fit makes of a relic what its kind takes from Give's "of".
func (s Stock) fit(to *sheet.Sheet, relic *sheet.Relic, of string, source dice.Source) error {
	switch s.Kind {
	case sheet.LivingCrystal:
		if of != "" {
			of, relic.CultOnly = strings.CutSuffix(of, " only")
			relic.Cult = cults.Named(to.Homebrew, of).Name
		}
	case sheet.Matrix, sheet.Truestone:
		relic.Power = 0
		if s.Kind == sheet.Matrix && s.Spell+of == "" {
			return refusal.Newf("Say which spell it holds: of:Bladesharp 2")
		}
		if cult, isCult := cults.Shelf.Named(to.Homebrew, of); isCult && s.Kind == sheet.Truestone {
			return setTruestone(to.Homebrew, relic, cult, source)
		}
		return fill(to.Homebrew, relic, cmp.Or(s.Spell, of), source)
	case sheet.SpiritTrap:
		return setTrap(to.Homebrew, relic, of, source)
	case sheet.AlliedSpirit:
		return s.ally(to, relic, of, source)
	case sheet.Armoring:
		relic.Name, relic.Modifiers, relic.Object = "Armoring of "+of, armoring(to, of, relic.Power), of
		return needsObject(of)
	case sheet.RuneMetal:
		relic.Name = s.Name + " " + of
		s.forge(to, relic, of)
		return needsObject(of)
	default:
		if isFetter(*relic) {
			fasten(relic, of)
		}
		if s.Modifiers.Has(core.Unbreakable) {
			relic.Name = strings.TrimSpace(s.Name + " " + of)
			s.forge(to, relic, of)
		}
	}
	return nil
}

// setTruestone draws the 1d10 spells of a stone that one of a cult's worshippers has filled.
func setTruestone(own *table.Homebrew, stone *sheet.Relic, cult cults.Cult, source dice.Source) error {
	var known []spells.Spell
	for _, name := range cult.Divine {
		if spell, listed := spells.Divine.Named(own, name); listed && spell.Whole() == nil {
			known = append(known, spell)
		}
	}
	if len(known) == 0 {
		return refusal.Newf("%s has no divine spell of its own. Name the spells: of:Shield 2, Truesword", cult.Name)
	}
	for range source.Roll(10) {
		spell := known[source.Roll(len(known))-1]
		if held := stone.Divine.Of(spell.Name); held != nil {
			held.Points += spell.Least()
		} else if err := stone.Divine.Add(sheet.Holding{Name: spell.Name, Points: spell.Least()}); err != nil {
			return err
		}
	}
	return nil
}

func (s Stock) ally(to *sheet.Sheet, relic *sheet.Relic, of string, source dice.Source) error {
	if relic.Power == 0 {
		return refusal.Newf("The draft gives no figures for the spirit. " +
			"Give its POW with amount, and its INT and spells with of:INT 12, Heal 2")
	}
	relic.Points, relic.Attuned = relic.Power, true
	to.Part(s.Name)
	if len(to.Cults) > 0 {
		relic.Cult = to.Cults[0].Cult
	}
	if err := fill(to.Homebrew, relic, of, source); err != nil {
		return err
	}
	if known := relic.Battle.Total(); relic.Intelligence > 0 && known > relic.Intelligence {
		return refusal.Newf("That is %d points of battle magic, and its INT holds %d.", known, relic.Intelligence)
	}
	return nil
}

// stockOf returns the sort of item that a relic is, or nil for one that someone has made or named.
func stockOf(own *table.Homebrew, relic sheet.Relic) *Stock {
	return table.First(Shelf.All(own), func(stock Stock) bool {
		return stock.Kind == relic.Kind && table.Look{Name: stock.Name}.IsCalled(relic.Name)
	})
}

func needsObject(of string) error {
	if of == "" {
		return refusal.Newf("Say which weapon, armor or location it is: of:Broadsword")
	}
	return nil
}

// typicalDie draws the points of a found matrix's spell.
var typicalDie = map[spells.Kind]int{spells.Divine.Kind: 3, spells.Battle.Kind: 4}

// fill puts spells into a relic. One that can be of any size, and is given none, draws a typical one.
func fill(own *table.Homebrew, relic *sheet.Relic, list string, source dice.Source) error {
	for _, line := range names.Split(list) {
		name, points := spells.CutPoints(line)
		if key, _ := table.CharacteristicNamed(name); key == table.Intelligence && points > 0 {
			relic.Intelligence = points
			continue
		}
		spell, err := spells.MatchWhole(own, name, spells.Repertoire{Book: spells.Divine}, spells.Repertoire{Book: spells.Battle})
		if err != nil {
			return err
		}
		if points == 0 && spell.Variable && source != nil && relic.Kind == sheet.Matrix {
			points = source.Roll(typicalDie[spell.Kind])
		}
		if err := relic.Holdings(spell.Kind).Add(sheet.Holding{Name: spell.Name, Points: max(points, spell.Least())}); err != nil {
			return err
		}
	}
	return nil
}
