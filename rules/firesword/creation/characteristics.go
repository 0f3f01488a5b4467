package creation

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Budget is the points for a human's characteristics, and the bounds of each (p. 25).
type Budget struct{ Points, Min, Max int }

var (
	usualBudget    = Budget{Points: 84, Min: 7, Max: 17}
	talentedBudget = Budget{Points: 88, Min: 8, Max: 18}
)

func (d *Draft) assignCharacteristics() error {
	kind, err := speciesNamed(d.Sheet.Homebrew, d.choices.Species)
	if err != nil {
		return err
	}
	if kind.Playable() {
		if given(d.choices.Characteristics) || d.IsPeasant() {
			return refusal.Newf("Only a human spends points on characteristics, or is a talented peasant. %s has dice for them (p. %d).",
				kind.Name, kind.Page)
		}
		d.Sheet.Species = kind.Name
		d.Sheet.Characteristics, err = d.luck.levelsOf(kind)
		return err
	}
	d.Budget = usualBudget
	if d.IsPeasant() {
		d.Budget = talentedBudget
	}
	d.Budget.Points += d.luck.roll()
	fixed, err := ParseLevels(d.choices.Characteristics)
	if err != nil {
		return err
	}
	if err := d.Budget.bound(fixed); err != nil {
		return err
	}
	if d.luck.Faces == nil {
		// Nothing can be said of the total before its dice are drawn.
		fixed = Levels{}
	}
	d.Sheet.Characteristics, err = d.Budget.spread(fixed, slices.Concat(d.Primary.Favors, d.Secondary.Favors))
	return err
}

func (b Budget) bound(fixed Levels) error {
	for _, key := range table.Characteristics {
		if level, isFixed := fixed[key]; isFixed && (level < b.Min || level > b.Max) {
			return refusal.Newf("%s must be from %d to %d, not %d (p. 25).", key.Name(), b.Min, b.Max, level)
		}
	}
	return nil
}

// ParseLevels reads all seven characteristics in the order of a sheet, or some of them by name: "str 17, dex 15".
func ParseLevels(text string) (Levels, error) {
	levels := Levels{}
	if !given(text) {
		return levels, nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;:=/·", r) })
	if len(words) == len(table.Characteristics) {
		for at, key := range table.Characteristics {
			words = slices.Insert(words, 2*at, string(key))
		}
	}
	for pair := range slices.Chunk(words, 2) {
		key, named := table.CharacteristicNamed(pair[0])
		level, err := strconv.Atoi(pair[len(pair)-1])
		if _, twice := levels[key]; !named || err != nil || twice {
			return nil, refusal.Newf("I cannot read \"%.60s\" as characteristics. "+
				"Name each once, as in \"str 17, dex 15\", and I spread the other points.", text)
		}
		levels[key] = level
	}
	return levels, nil
}

// spread spends what the fixed characteristics leave, and keeps each favored one a little ahead of the next.
func (b Budget) spread(fixed Levels, favors []table.Characteristic) (Levels, error) {
	levels, left := maps.Clone(fixed), b.Points
	var free []table.Characteristic
	for _, key := range table.Characteristics {
		if _, isFixed := fixed[key]; !isFixed {
			levels[key], free = b.Min, append(free, key)
		}
		left -= levels[key]
	}
	room := len(free) * (b.Max - b.Min)
	switch {
	case left < 0:
		return nil, refusal.Newf("Those characteristics need %d points, and you have %d. Lower them by %d.", b.Points-left, b.Points, -left)
	case left > room:
		return nil, refusal.Newf("Those characteristics leave %d of your %d points unspent. "+
			"Raise some, or leave one out for me to fill in.", left-room, b.Points)
	}
	const maxLead = 6
	need := func(key table.Characteristic) int {
		if rank := slices.Index(favors, key); rank >= 0 {
			return levels[key] - max(0, maxLead-rank)
		}
		return levels[key]
	}
	for range left {
		free = slices.DeleteFunc(free, func(key table.Characteristic) bool { return levels[key] == b.Max })
		levels[slices.MinFunc(free, func(x, y table.Characteristic) int { return need(x) - need(y) })]++
	}
	return levels, nil
}
