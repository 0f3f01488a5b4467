package casting

import (
	"regexp"
	"slices"
	"strconv"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Take reports whether With has a word, and counts it as understood.
func (p *Plan) Take(word string) bool {
	return p.take(func(given string) bool { return names.Same(given, word) })
}

var numeral = regexp.MustCompile(`\d{1,4}`)

// TakeNumber is Take for a word that comes with a number: "3 days", or "siz 15".
func (p *Plan) TakeNumber(word string) (number int, given bool) {
	given = p.take(func(entry string) bool {
		digits, rest := numeral.FindString(entry), names.Fold(numeral.ReplaceAllString(entry, ""))
		if digits == "" || (rest != names.Fold(word) && rest+"s" != names.Fold(word)) {
			return false
		}
		// The pattern admits only numbers that fit.
		number, _ = strconv.Atoi(digits)
		return true
	})
	return number, given
}

func (p *Plan) take(wanted func(string) bool) bool {
	before := len(*p.words)
	*p.words = slices.DeleteFunc(*p.words, wanted)
	return len(*p.words) < before
}

// Without refuses some options of /cast, by name.
func (p *Plan) Without(options ...string) error {
	given := map[string]bool{
		"effect": p.Effect > 0, "duration": p.Duration != "", "range": p.Range != "", "ease": p.Ease != nil, "extension": p.Extension > 0,
		"area": p.Area > 0, "subtlety": p.Subtlety > 0, "prayer": p.Prayer > 0, "against": p.Against != "", "location": p.Location != "",
	}
	if at := slices.IndexFunc(options, func(option string) bool { return given[option] }); at >= 0 {
		return refusal.Newf("%s is a %s spell, and has no use for %s. Leave that out.", p.Spell.Name, p.Spell.Kind, options[at])
	}
	return nil
}
