// Package statblock reads a creature as chapter X of Fire and Sword prints one.
package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var Dialect = table.Dialect{
	Money: "Silver",
	NewReader: func(own *table.Homebrew) table.BlockReader {
		return &reader{own: own, ranges: map[string]creatures.Range{}}
	},
}

type reader struct {
	own     *table.Homebrew
	isBlock bool
	// kind has what a sheet has no place for, and ranges the levels of which it has the middle.
	kind   creatures.Creature
	ranges map[string]creatures.Range
	// lacks is how many characteristics the block left out.
	lacks int
}

var (
	marksBlock = regexp.MustCompile(`(?i)\b(?:attacks|parries)\s*:`)
	// The book runs its headings on in one paragraph, and at times forgets the colon after Armor.
	heading = regexp.MustCompile(`(?i:\b(characteristics|attacks|parries|armou?r|(?:size|speed)\s+class|(?:strength|speed)\s+modifier|` +
		`magic\s+resistance|hit\s+points|(?:(?:significant|typical|distinct)\s+)?abilities|innate\s+magic(?:al\s+talents)?|` +
		`poison|tactics|notes)\s*:)|\b(Armor)\s+\b`)
	endsSection = regexp.MustCompile(`\n\s*\n|\n\pL[\pL ]{0,24}:`)
	pageMark    = regexp.MustCompile(`\s*\[page \d+\]\s*`)
	brokenWord  = regexp.MustCompile(`(\pL)-\n(\p{Ll})`)
)

func (r *reader) Lift(text string) (rest string, lifted []table.Line) {
	if r.isBlock = marksBlock.MatchString(text); !r.isBlock {
		return text, nil
	}
	lifting := table.Lifting{Text: pageMark.ReplaceAllString(text, "\n")}
	text = lifting.Text
	headings := heading.FindAllStringSubmatchIndex(text, table.MaxListed)
	for index, at := range headings {
		end := len(text)
		if index+1 < len(headings) {
			end = headings[index+1][0]
		}
		if found := endsSection.FindStringIndex(text[at[1]:end]); found != nil {
			end = at[1] + found[0]
		}
		label := names.Spaced(strings.TrimRight(text[at[0]:at[1]], ": \n"))
		if names.Same(label, "characteristics") {
			lifting.Cut(at[0], at[1])
			continue
		}
		value := names.Spaced(brokenWord.ReplaceAllString(text[at[1]:end], "$1$2"))
		lifting.Lift(at[0], end, label, strings.Trim(value, " .,;"))
	}
	return lifting.Rest(), lifting.Lines
}

func (r *reader) Translate(of table.Sheet, line table.Line) (*table.Translation, error) {
	s, t := of.(*sheet.Sheet), new(table.Translation)
	isWhole := false
	switch label := names.Fold(line.Label); {
	case !r.isBlock:
		return nil, nil
	case label == "attacks":
		isWhole = r.attacks(line.Value, t)
	case label == "parries":
		isWhole = r.parries(line.Value, t)
	case label == "armor":
		isWhole = armor(line.Value, t)
	case label == "sizeclass":
		isWhole = sizeClass(line.Value, t)
	case label == "speedclass":
		isWhole = r.speedClass(line.Value)
	case label == "strengthmodifier":
		r.kind.Impact, _ = strconv.Atoi(signedNumber.FindString(strings.ReplaceAll(line.Value, "−", "-")))
		isWhole = line.Value == "0"
	case label == "magicresistance":
		isWhole = r.resistance(s, line.Value, t)
	case strings.HasSuffix(label, "abilities"):
		isWhole = r.abilities(line.Value, t)
	case label == "hitpoints" || label == "speedmodifier" || label == "poison" || strings.HasPrefix(label, "innatemagic"):
	default:
		return nil, nil
	}
	if !isWhole {
		t.Keep(line.Label, line.Value)
	}
	return t, nil
}

var (
	signedNumber = regexp.MustCompile(`[+-]?\d{1,2}\b`)
	armorPoints  = regexp.MustCompile(`(?i)\b(\d{1,2})\b(?: ?(?:points?|pts?)\b)?`)
	armorWeight  = regexp.MustCompile(`(?i)\b(?:(?:iron )?(?:light|medium|heavy)|none|leather)\b`)
	powerDice    = regexp.MustCompile(`(?i)\b\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2})?|\b\d{1,3}\b`)
)

// Each of these reports whether the sheet has all that the words say.

func armor(text string, t *table.Translation) (isWhole bool) {
	if found := armorPoints.FindStringSubmatch(text); found != nil {
		t.Set("Armor", found[1])
		return found[0] == text
	}
	weight := strings.ToLower(armorWeight.FindString(text))
	if weight != "" {
		t.Set("Armor", strings.Replace(weight, "leather", "light", 1))
	}
	return strings.EqualFold(weight, text)
}

func sizeClass(text string, t *table.Translation) (isWhole bool) {
	for _, size := range creatures.Sizes() {
		if strings.HasPrefix(names.Fold(text), names.Fold(string(size))) {
			t.Set("Size Class", string(size))
			return names.Same(text, string(size))
		}
	}
	return false
}

func (r *reader) speedClass(text string) (isWhole bool) {
	for _, speed := range r.kind.Speed.Words() {
		if strings.HasPrefix(names.Fold(text), names.Fold(speed)) && creatures.Speed(speed).Rank() != creatures.Speed("").Rank() {
			r.kind.Speed = creatures.Speed(speed)
		}
	}
	return names.Same(text, "human") || names.Same(text, "normal")
}

func (r *reader) resistance(s *sheet.Sheet, text string, t *table.Translation) (isWhole bool) {
	found := powerDice.FindString(text)
	level, err := table.Sum(found, nil)
	if _, given := s.Characteristics[table.Power]; err != nil || given {
		return false
	}
	r.kind.Power = strings.ToLower(strings.ReplaceAll(found, " ", ""))
	t.SetLevel(table.Power.Name(), level)
	return slices.Contains([]string{"", "pow"}, names.Fold(strings.Replace(text, found, "", 1)))
}

var ability = regexp.MustCompile(`^(\pL[^\d:{}]*?)[\s:.]*(` + levels + `)\s*([({].*)?$`)

func (r *reader) abilities(text string, t *table.Translation) (isWhole bool) {
	isWhole = !braced.MatchString(text)
	for _, entry := range names.Split(braced.ReplaceAllString(text, "")) {
		found := ability.FindStringSubmatch(strings.TrimPrefix(entry, "and "))
		if found != nil {
			r.learn(skills.Shelf.Spelling(r.own, found[1]), rangeOf(found[2]), t)
		}
		isWhole = isWhole && found != nil && found[3] == ""
	}
	return isWhole
}

// learn leaves a skill as it was first given, since the book repeats Dodge among the abilities.
func (r *reader) learn(skill string, level creatures.Range, t *table.Translation) {
	earlier, known := r.ranges[skill]
	switch {
	case !known:
		r.ranges[skill] = level
		t.SetLevel(skill, level.Pick(nil))
	case !slices.Equal(earlier, level):
		t.Remark("%s is given as %s and as %s. It has the first.", skill, earlier, level)
	}
}

func (r *reader) Close(of table.Sheet) (closing table.Translation) {
	if !r.isBlock {
		return closing
	}
	var unstated []string
	for _, key := range table.Characteristics {
		if _, given := of.Core().Characteristics[key]; !given {
			closing.Set(key.Name(), sheet.Unstated)
			unstated = append(unstated, strings.ToUpper(string(key)))
		}
	}
	if r.lacks = len(unstated); r.lacks > 0 {
		closing.Remark("A human's average of %s stands in for %s.", sheet.Unstated, strings.Join(unstated, ", "))
	}
	return closing
}
