package sheetfile

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/width"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// These match folded text.
var (
	heading = regexp.MustCompile(`^\pL*(skills|characteristics|attributes|stats|statistics|` +
		`abilities|details|basics|general|info|equipment|gear|languages|sorcery)(average)?$`)
	belongings  = regexp.MustCompile(`(equipment|gear)$`)
	labelHeader = regexp.MustCompile(`^(field|key|label|name|(skill|stat|field)(s|name)?|characteristics?|` +
		`attributes?|ability|trait|item|property)$`)
	valueHeader = regexp.MustCompile(`^(skill)?(values?|levels?|scores?|ratings?|percent|rank|total)$`)
	groupHeader = regexp.MustCompile(`^(section|category|group|type|kind)$`)
	totalLabel  = regexp.MustCompile(`^(grand|sub)?(totals?|sum)$`)
)

func is(words *regexp.Regexp, text string) bool { return words.MatchString(names.Fold(text)) }

var (
	numeric = regexp.MustCompile(`^[+-]?\d[\d.,' \x{a0}\x{202f}]*%?$`)
	// Three digits after a point could be thousands or a fraction, so they stay, for the field to refuse.
	wholeNumber = regexp.MustCompile(`^([+-]?(?:\d+|[1-9]\d{0,2}(?:[,' \x{a0}\x{202f}]\d{3})+))(?:[.,]00?)?\s*%?$`)
	groupMarks  = regexp.MustCompile(`[^\d+-]`)
)

func narrow(text string) string { return strings.ReplaceAll(width.Fold.String(text), "−", "-") }

func isNumber(text string) bool { return numeric.MatchString(narrow(text)) }

// plainNumber respells 17.0, 65% and 1,500 as whole numbers. Anything else stays as it is.
func plainNumber(text string) string {
	if found := wholeNumber.FindStringSubmatch(text); found != nil {
		return groupMarks.ReplaceAllString(found[1], "")
	}
	return text
}

// evenCase respells CULT LORE (VIJETA) and cult lore (vijeta). Mixed case is someone's choice, and stays.
func evenCase(label string) string {
	base, speciality, _ := strings.Cut(label, "(")
	titled := cases.Title(language.Und).String
	if base == strings.ToUpper(base) {
		label = titled(base) + label[len(base):]
	}
	if speciality == strings.ToUpper(speciality) || speciality == strings.ToLower(speciality) {
		label = strings.TrimSuffix(label, speciality) + titled(speciality)
	}
	return label
}

// A vocabulary is the labels that a game knows, folded. Only those of fields lead to a field with a name.
type vocabulary struct {
	labels          map[string]table.Field
	characteristics *table.CharacteristicSet
	// others are the game's OtherLabels, and asides the labels that isAside knows.
	others map[string]string
	asides []string
}

func vocabularyOf(sheet table.Sheet) vocabulary {
	known := map[string]table.Field{}
	for _, name := range sheet.StandardSkills() {
		known[names.Fold(name)] = table.Field{}
	}
	for _, field := range table.Fields(sheet) {
		known[names.Fold(field.Name)] = field
	}
	return vocabulary{labels: known, characteristics: table.CharacteristicsOf(sheet), others: sheet.SheetFeatures().OtherLabels}
}

func (v vocabulary) field(label string) table.Field { return v.labels[names.Fold(v.usual(label))] }

func (v vocabulary) has(label string) bool {
	_, known := v.labels[names.Fold(v.usual(table.BaseSkill(narrow(label))))]
	_, characteristic := v.characteristics.Find(label)
	_, raw := RawKey(label)
	return known || characteristic || raw
}

// maxNameWords is the most in a label that a text may start with.
const maxNameWords = 3

func (v vocabulary) startsWithLabel(text string) bool {
	words := strings.FieldsFunc(firstWords.FindString(text), unicode.IsSpace)
	for count := 1; count <= min(len(words), maxNameWords); count++ {
		if v.has(strings.Join(words[:count], " ")) {
			return startsWithLetter(strings.TrimLeft(text, ornaments))
		}
	}
	return false
}

// isUnit reports a word that people put after its number, as in "250 sp" or "15 HP".
func (v vocabulary) isUnit(word string) bool {
	_, isOther := v.others[names.Fold(word)]
	return isOther || (v.field(word).Name != "" && !v.field(word).List)
}

// usual is usualLabel, with the game's own other words.
func (v vocabulary) usual(label string) string {
	return cmp.Or(v.others[names.Fold(label)], usualLabel(label))
}

// usualLabel gives a sheet's own word for the others that people use.
func usualLabel(label string) string { return cmp.Or(otherLabels[names.Fold(label)], label) }

var otherLabels = map[string]string{
	"character": table.NameField, "charactername": table.NameField,
	"mp": "Magic Points", "armour": "Armor", "weapon": "Weapons", "title": "Titles", "race": table.SpeciesField,
}
