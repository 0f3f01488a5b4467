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

// armoring is for a weapon, armor or a location. The points of any other object are the table's to keep.
func armoring(s *sheet.Sheet, object string, points int) table.Modifiers {
	if weapon := weaponNamed(s, object); weapon != nil {
		return table.Modifiers{{Aspect: table.ParryArmor, Amount: points, On: []string{weapon.Name}}}
	}
	if location, has := names.Exact(object, s.Anatomy().Names()); has {
		return table.Modifiers{{Aspect: table.OnArmor, Amount: points, On: []string{location}}}
	}
	if covered := s.LocationsUnder(object); len(covered) > 0 {
		return table.Modifiers{{Aspect: table.OnArmor, Amount: points, On: covered}}
	}
	return nil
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

func isOfOtherMetal(s *sheet.Sheet, object, metal string) bool {
	item := cmp.Or(weaponNamed(s, object), &core.Weapon{Entry: table.Entry{Name: object}})
	return casting.NamesOtherMetal(*item, metal)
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
	tag := bearer.ArmorTag(plain)
	if weapon := weaponNamed(bearer, object); weapon != nil {
		tag = weapon.Name
		add(table.ParryArmor, core.Nearest(weapon.ArmorPoints*s.Hardening, core.Percentile), weapon.Name)
		add(table.OnDamage, s.Crushing, weapon.Name+"+blunt")
		for _, victim := range s.Bane {
			add(core.Bane, 1, weapon.Name+"+"+victim)
		}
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

// forge makes a relic the metal of an object. What that adds to armor is figured by the sheet, from what is worn.
func (s Stock) forge(bearer *sheet.Sheet, relic *sheet.Relic, object string) {
	relic.Modifiers, relic.Object, relic.Hardening = s.metal(bearer, object), object, s.Hardening
	if plain, thin := strings.CutPrefix(strings.ToLower(object), "thin "); thin && s.Thin != nil {
		relic.Object, relic.Hardening, relic.Thin = plain, 0, *s.Thin
	}
}

// lights are the spells of light that lack the tag.
var lights = []string{"Call Light", "Lantern", "Sunbright"}

var metres = regexp.MustCompile(`\d{1,4} m\b`)

// Brighten doubles a spell of light that With puts on enchanted gold.
func Brighten(p *casting.Plan) {
	if p.With == "" || (!p.Spell.Is("light") && !slices.Contains(lights, p.Spell.Base)) {
		return
	}
	at := slices.IndexFunc(names.Split(p.With), func(word string) bool {
		return isGold(p.Sheet, word) || (len(p.At) > 0 && isGold(sheet.Of(p.At[0]), word))
	})
	if at < 0 {
		return
	}
	p.Take(names.Split(p.With)[at])
	p.Spell.Note = strings.Replace(p.Spell.Note, "strength {1}", "strength {2}", 1)
	p.Spell.Note = strings.TrimPrefix(twiceAsFar(p.Spell.Note)+", doubled by the gold", ", ")
	p.Spell.Judge = twiceAsFar(p.Spell.Judge)
}

// isGold reports whether a word names something of enchanted gold, or armor that is gold wherever it covers.
func isGold(s *sheet.Sheet, word string) bool {
	var gilded []string
	for _, relic := range s.Relics {
		if !relic.Modifiers.Has(core.Brightens) {
			continue
		}
		if strings.Contains(names.Fold(relic.Name), names.Fold(word)) {
			return true
		}
		gilded = append(gilded, s.LocationsUnder(relic.Object)...)
	}
	_, isWorn := names.Exact(s.ArmorTag(word), append(names.Split(s.Armor.String()), core.AllArmor))
	covered := s.LocationsUnder(word)
	return isWorn && len(covered) > 0 && !slices.ContainsFunc(covered, func(place string) bool { return !slices.Contains(gilded, place) })
}

func twiceAsFar(text string) string {
	return metres.ReplaceAllStringFunc(text, func(distance string) string {
		// The pattern admits only numbers that fit.
		length, _ := strconv.Atoi(strings.TrimSuffix(distance, " m"))
		return strconv.Itoa(2*length) + " m"
	})
}
