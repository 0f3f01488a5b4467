package relics

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// weaponNamed returns the carried weapon of that name, or else the listed one, or nil.
func weaponNamed(s *sheet.Sheet, object string) *core.Weapon {
	if carried := table.First(s.Arms(), func(weapon core.Weapon) bool { return names.Same(weapon.Name, object) }); carried != nil {
		return carried
	}
	if listed, is := core.Weapons.Named(s.Homebrew, object); is {
		return &listed
	}
	return nil
}

// A cover is the armor that an object gives one location.
type cover struct {
	location string
	points   int
}

// armorNamed reads "armor" for all that is worn, or the name of a suit or a piece. The tag is empty for anything else.
func armorNamed(s *sheet.Sheet, object string) (tag string, covers []cover) {
	piece, listed := core.PieceNamed(s.Homebrew, object)
	if names.Same(object, core.AllArmor) {
		piece.Name = core.AllArmor
	}
	for _, location := range s.Anatomy().Locations {
		if listed && piece.IsOn(location) {
			covers = append(covers, cover{location.Name, piece.Points})
		} else if piece.Name == core.AllArmor && s.Worn(location) > 0 {
			covers = append(covers, cover{location.Name, s.Worn(location)})
		}
	}
	return piece.Name, covers
}

// armoring is for a weapon, armor or a location. The points of any other object are the table's to keep.
func armoring(s *sheet.Sheet, object string, points int) table.Modifiers {
	if weapon := weaponNamed(s, object); weapon != nil {
		return table.Modifiers{{Aspect: table.ParryArmor, Amount: points, On: []string{weapon.Name}}}
	}
	if location, has := names.Exact(object, s.Anatomy().Names()); has {
		return table.Modifiers{{Aspect: table.OnArmor, Amount: points, On: []string{location}}}
	}
	if covered := locationsUnder(s, object); len(covered) > 0 {
		return table.Modifiers{{Aspect: table.OnArmor, Amount: points, On: covered}}
	}
	return nil
}

// locationsUnder names those that some armor covers. A piece need not say of what it is made.
func locationsUnder(s *sheet.Sheet, object string) (covered []string) {
	if part, listed := core.SuitParts.Get(s.Homebrew, object); listed {
		piece := core.Piece{Covers: part.Covers}
		return core.Anatomy{Locations: table.Filter(s.Anatomy().Locations, piece.IsOn)}.Names()
	}
	_, covers := armorNamed(s, object)
	for _, each := range covers {
		covered = append(covered, each.location)
	}
	return covered
}

// encOf is the ENC of a weapon, a piece of armor, or all the metal that is worn. It is 0 for any other object.
func encOf(s *sheet.Sheet, object string) (enc int) {
	if weapon := weaponNamed(s, object); weapon != nil {
		return weapon.ENC
	}
	if piece, listed := core.PieceNamed(s.Homebrew, object); listed {
		return piece.ENC
	}
	for _, piece := range s.Armor.Pieces(s.Homebrew) {
		if piece.Metal && names.Same(object, core.AllArmor) {
			enc += piece.ENC
		}
	}
	return enc
}

// metal is for a weapon or armor, which can be "thin".
func (s Stock) metal(bearer *sheet.Sheet, object string) (all table.Modifiers) {
	add := func(aspect table.Aspect, amount int, on string) {
		if amount != 0 {
			all = append(all, table.Modifier{Aspect: aspect, Amount: amount, On: []string{on}})
		}
	}
	plain, thin := strings.CutPrefix(strings.ToLower(object), "thin ")
	thin = thin && s.Thin != nil
	tag, covers := armorNamed(bearer, plain)
	if weapon := weaponNamed(bearer, object); weapon != nil {
		tag = weapon.Name
		add(table.ParryArmor, core.Nearest(weapon.ArmorPoints*s.Hardening, core.Percentile), weapon.Name)
		add(table.OnDamage, s.Crushing, weapon.Name+"+blunt")
		for _, victim := range s.Bane {
			add(core.Bane, 1, weapon.Name+"+"+victim)
		}
	}
	for _, each := range covers {
		points := core.Nearest(each.points*s.Hardening, core.Percentile)
		if thin {
			points = *s.Thin
		}
		add(table.OnArmor, points, each.location)
	}
	if thin && tag != "" {
		add(core.OnWeight, -core.Percentile/2, tag)
	}
	for _, property := range s.Modifiers {
		if object != "" {
			property.On = []string{cmp.Or(tag, object)}
			all = append(all, property)
		}
	}
	return all
}

// lights are the spells of light that lack the tag.
var lights = []string{"Call Light", "Lantern", "Sunbright"}

var metres = regexp.MustCompile(`\d{1,4} m\b`)

// Brighten doubles a spell of light that With puts on enchanted gold.
func Brighten(p *casting.Plan) {
	if p.With == "" || (!p.Spell.Is("light") && !slices.Contains(lights, p.Spell.Base)) {
		return
	}
	isGold := func(word string) bool {
		return slices.ContainsFunc(p.Sheet.Relics, func(relic sheet.Relic) bool {
			return relic.Modifiers.Has(core.Brightens) && strings.Contains(names.Fold(relic.Name), names.Fold(word))
		})
	}
	at := slices.IndexFunc(names.Split(p.With), isGold)
	if at < 0 {
		return
	}
	p.Take(names.Split(p.With)[at])
	doubled := metres.ReplaceAllStringFunc(p.Spell.Note, func(distance string) string {
		// The pattern admits only numbers that fit.
		length, _ := strconv.Atoi(strings.TrimSuffix(distance, " m"))
		return strconv.Itoa(2*length) + " m"
	})
	p.Spell.Note = strings.TrimPrefix(doubled+", doubled by the gold", ", ")
}
