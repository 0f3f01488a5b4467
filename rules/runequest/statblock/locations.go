package statblock

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	locationsLabel = "Hit locations"
	// gap parts the cells of a table: in print, in Markdown, in CSV, or pasted with a cell to a line.
	gap   = `[\s|,;"]+`
	faces = `\(?\d{1,2}(?:\s?[-–—]\s?\d{1,2})?\)?`
	part  = `(?:(?:right|left|rt|lt|[rl][hfcm]?)\.?[ ]+)?(?:(?:hind|fore|front|rear|back|middle|cent(?:er|re))[ .]?)?` +
		`(?:leg|arm|wing|tail|head|chest|abd(?:omen|om|o)?|body|thorax|quarters?|q(?:tr)?s?)`
)

var (
	locationRow = regexp.MustCompile(`(?im)(?:^[ |]*` + faces + `[ \t|,;]+|\b\d\d[-–]\d\d[ \t]+)?\b(` + part + `)\b[.:]?` + gap +
		`(?:` + faces + `(?:` + gap + `|/)){0,2}(\d{1,2})\s?/\s?(\d{1,3}\b|[-–—])\*?`)
	locationHeader = regexp.MustCompile(`(?i)\b(?:(?:1?d20|hit)` + gap + `)?locations?(?:` + gap +
		`(?:\(?1?d20\)?|melee|missile|points|pts|(?:armou?r|ap)\s?/\s?hp)){1,5}`)
	liftedRow = regexp.MustCompile(`^(.+) (\d+)/(\d*)`)
)

// liftLocations gives one line for the whole table. The third edition prints its rows beside the characteristics.
func liftLocations(text string) (rest string, lifted []table.Line) {
	lifting := table.Lifting{Text: text}
	var rows []string
	first := 0
	for _, at := range locationRow.FindAllStringSubmatchIndex(text, table.MaxListed) {
		if number := lifting.Cut(at[0], at[1]); first == 0 {
			first = number
		}
		rows = append(rows, fmt.Sprintf("%s %s/%s", text[at[2]:at[3]], text[at[4]:at[5]], text[at[6]:at[7]]))
	}
	if len(rows) == 0 {
		return text, nil
	}
	headless := table.Lifting{Text: lifting.Rest()}
	for _, at := range locationHeader.FindAllStringIndex(headless.Text, -1) {
		headless.Cut(at[0], at[1])
	}
	return headless.Rest(), []table.Line{{Number: first, Label: locationsLabel, Value: strings.Join(rows, ", ")}}
}

var fullWords = map[string]string{
	"r": "right", "rt": "right", "l": "left", "lt": "left", "abd": "abdomen", "abdo": "abdomen", "abdom": "abdomen",
	"rh": "right hind", "lh": "left hind", "rf": "right fore", "lf": "left fore",
	"rc": "right middle", "lc": "left middle", "rm": "right middle", "lm": "left middle",
	"front": "fore", "rear": "hind", "back": "hind", "center": "middle", "centre": "middle",
	"q": "quarters", "qs": "quarters", "qtr": "quarters", "qtrs": "quarters", "quarter": "quarters",
	"hindquarter": "hindquarters", "forequarter": "forequarters", "hindq": "hindquarters", "foreq": "forequarters",
}

type location struct {
	name             string
	armor, hitPoints int
}

func parseLocations(text string) (rows []location) {
	for _, row := range names.Split(text) {
		found := liftedRow.FindStringSubmatch(row)
		if found == nil {
			return nil
		}
		words := titleWord.FindAllString(strings.ToLower(found[1]), -1)
		for at, word := range words {
			if full, is := fullWords[word]; is {
				words[at] = full
			}
		}
		armor, _ := strconv.Atoi(found[2])
		hitPoints, _ := strconv.Atoi(found[3])
		rows = append(rows, location{name: strings.Join(words, " "), armor: armor, hitPoints: hitPoints})
	}
	return rows
}

// anatomyFor is the sheet's own if that has all the rows, or else the smallest that does.
func (r *reader) anatomyFor(s *sheet.Sheet, rows []location) (core.Anatomy, error) {
	others := slices.SortedStableFunc(slices.Values(core.Anatomies.All(r.own)), func(a, b core.Anatomy) int {
		return len(a.Locations) - len(b.Locations)
	})
	for _, anatomy := range append([]core.Anatomy{s.Anatomy()}, others...) {
		isLacking := func(row location) bool {
			_, has := names.Exact(row.name, anatomy.Names())
			return !has
		}
		if !slices.ContainsFunc(rows, isLacking) {
			return anatomy, nil
		}
	}
	return core.Anatomy{}, refusal.Newf("No table of hit locations has all of these. The GM can add one with /campaign homebrew.")
}

func (r *reader) locations(s *sheet.Sheet, text string) (*table.Translation, error) {
	rows := parseLocations(text)
	if rows == nil {
		return nil, nil
	}
	anatomy, err := r.anatomyFor(s, rows)
	if err != nil {
		return nil, err
	}
	t, skin := new(table.Translation), s.Kind().Skin
	if anatomy.Name != s.Anatomy().Name {
		t.Set(sheet.AnatomyField, anatomy.Name)
	}
	var worn, differing []string
	for at, row := range rows {
		if slices.ContainsFunc(rows[:at], func(earlier location) bool { return earlier.name == row.name }) {
			return nil, refusal.Newf("The %s is listed twice, and a file holds one character.", row.name)
		}
		// The anatomy has every row.
		place, _ := anatomy.Match(row.name)
		// A block's armor includes the skin, which the species adds.
		if row.armor > skin {
			worn = append(worn, fmt.Sprint(place.Name, " ", row.armor-skin))
		}
		if ours := anatomy.ShareOf(s.HitPoints(), place); row.hitPoints > 0 && row.hitPoints != ours {
			differing = append(differing, fmt.Sprintf("%s %d, not %d", place.Name, ours, row.hitPoints))
		}
	}
	if len(worn) > 0 {
		t.Set("Armor", strings.Join(worn, ", "))
	}
	if slices.ContainsFunc(rows, func(row location) bool { return row.armor < skin }) {
		t.Remark("A %s's skin stops %d here, which is more than the block gives some locations.", s.Species, skin)
	}
	if len(differing) > 0 {
		t.Remark("A location's hit points follow from the whole body's: %s.", strings.Join(differing, "; "))
	}
	return t, nil
}

var armorPoints = regexp.MustCompile(`(?i)^(\d{1,2})[ -]?(?:points?|pts?\.?|ap)\b([^\d]*)$`)

// armor keeps a description as a note, where a table has given the points.
func (r *reader) armor(s *sheet.Sheet, text string) *table.Translation {
	t := new(table.Translation)
	_, err := core.ParseArmor(r.own, text, s.Anatomy())
	found := armorPoints.FindStringSubmatch(text)
	switch {
	case r.hasLocations && table.IsBlank(text):
	case r.hasLocations:
		t.Keep("Wears", text)
	case err != nil && found != nil:
		points, _ := strconv.Atoi(found[1])
		t.SetLevel("Armor", max(0, points-s.Kind().Skin))
		t.Keep("Wears", text)
	default:
		return nil
	}
	return t
}
