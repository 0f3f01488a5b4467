package creation

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// sparePoints put an adventurer above the average of their species.
const sparePoints = 14

// A span is what a characteristic's dice can give.
type span struct{ least, usual, most int }

type lowFaces struct{}

func (lowFaces) Roll(int) int { return 1 }

func (d *Draft) spans() (map[table.Characteristic]span, error) {
	human, _ := creatures.Shelf.Get(d.own, creatures.Human)
	spans := map[table.Characteristic]span{}
	for _, key := range table.Characteristics {
		notation := cmp.Or(d.Species.Whole(d.own).Characteristics[key], human.Characteristics[key])
		least, err := table.Sum(notation, lowFaces{})
		if err != nil {
			return nil, fmt.Errorf("%s's %s: %w", d.Species.Name, key.Name(), err)
		}
		most := table.Highest(notation)
		spans[key] = span{least: least, usual: (least + most) / 2, most: most}
	}
	return spans, nil
}

// shareCharacteristics starts each at its average, sets those that were typed, and shares out what is over or short.
func (d *Draft) shareCharacteristics() error {
	spans, err := d.spans()
	if err != nil {
		return err
	}
	typed := sheet.New(d.own)
	typed.Characteristics, typed.Skills = map[table.Characteristic]int{}, map[string]int{}
	if err := sheetfile.SetAll(typed, d.choices.Characteristics); err != nil {
		return err
	}
	if len(typed.Skills) > 0 {
		return refusal.Newf("%s is no characteristic. Write them as in STR 14, DEX 12.", typed.SkillNames()[0])
	}
	levels := map[table.Characteristic]int{}
	d.Points, d.Sheet.Characteristics = sparePoints, levels
	left := sparePoints
	for _, key := range table.Characteristics {
		level, given := typed.Characteristics[key]
		if !given {
			level = spans[key].usual
		}
		if span := spans[key]; level < span.least || level > span.most {
			return refusal.Newf("A %s's %s is from %d to %d, not %d.", d.Species.Name, core.Abbreviation(key), span.least, span.most, level)
		}
		levels[key] = level
		d.Points += spans[key].usual
		left -= level - spans[key].usual
	}
	open := func(keys []table.Characteristic) []table.Characteristic {
		return slices.DeleteFunc(slices.Clone(keys), typed.Has)
	}
	if left > 0 {
		left = share(left, open(d.Occupation.Favors), levels, spans)
	}
	left = share(left, open(table.Characteristics), levels, spans)
	if left < 0 && !d.terms.ByGM {
		return refusal.Newf("That takes %d points, and a %s has %d.", d.Points-left, d.Species.Name, d.Points)
	}
	return nil
}

// share adds points to some characteristics in turn or, below 0, takes them. It returns those that found no room.
func share(points int, keys []table.Characteristic, levels map[table.Characteristic]int, spans map[table.Characteristic]span) int {
	for moved := true; moved; {
		moved = false
		for _, key := range keys {
			step := cmp.Compare(points, 0)
			if level := levels[key] + step; step != 0 && level >= spans[key].least && level <= spans[key].most {
				levels[key], points, moved = level, points-step, true
			}
		}
	}
	return points
}
