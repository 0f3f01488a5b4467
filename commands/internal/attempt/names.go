package attempt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	// operand finds where a name can stand inside dice.
	operand    = regexp.MustCompile(`(?:^|[-+*/(,<>=×÷−;#]|\[\[)\s*`)
	wordBreaks = regexp.MustCompile(`[^\pL\d]+`)
)

// named reads "hide", or "culture lore as rhetoric".
func (r reader) named(name string) (table.Attempt, error) {
	parts := wordAs.Split(name, 2)
	if len(parts) == 1 || r.isLearned(name) {
		ability, err := r.ability(name)
		return table.Attempt{Ability: ability}, err
	}
	ability, err := r.ability(parts[0])
	if err != nil {
		return table.Attempt{}, err
	}
	penalty, err := r.rules.StandIn(ability.Name, parts[1])
	ability.Modifiers = slices.Concat(ability.Modifiers, table.Modifiers{{Name: penalty.Name, Aspect: table.StandsIn}})
	return table.Attempt{Ability: ability, Modifiers: table.Modifiers{penalty}}, err
}

func (r reader) ability(name string) (table.Ability, error) {
	if standard := r.rules.Spelling(name); standard != name && !r.isLearned(name) {
		name = standard
	}
	if r.anySpeciality {
		if best, learned := r.sheet.Core().BestOf(name); learned {
			return r.sheet.Ability(best), nil
		}
	}
	return table.FindAbility(r.sheet, name)
}

func (r reader) isLearned(name string) bool {
	if r.sheet == nil {
		return false
	}
	_, learned := r.sheet.Core().Learned(name)
	return learned
}

// skills lists every whole name of a skill: as on the sheet, without its speciality, and as in the book.
func (r reader) skills() []string {
	all := r.sheet.Core().SkillNames()
	for _, name := range all {
		if base := table.BaseSkill(name); base != name {
			all = append(all, base)
		}
	}
	return append(all, r.sheet.StandardSkills()...)
}

// isWhole reports whether a name is a skill's or a characteristic's, in full.
func (r reader) isWhole(name string) bool {
	if r.sheet == nil {
		return table.IsCharacteristic(r.game.NewSheet(), name)
	}
	if table.IsCharacteristic(r.sheet, name) || r.isLearned(name) {
		return true
	}
	_, is := names.Exact(name, r.skills())
	return is
}

// number gives the value of a name inside dice. Of several specialities, the best counts.
func (r reader) number(name string) (int64, bool) {
	if level, found := table.NumberNamed(r.sheet, name); found {
		// A spell may have changed it.
		if found, ok := table.CharacteristicsOf(r.sheet).Find(name); ok {
			level = int64(r.sheet.Ability(found.Name).Level)
		}
		return level, true
	}
	if derived, found := r.rules.Derived(r.sheet, name); found {
		return int64(derived), true
	}
	skill, found := r.sheet.Core().BestOf(name)
	if !found {
		skill, found = names.Exact(name, r.sheet.StandardSkills())
	}
	if !found {
		return 0, false
	}
	return int64(r.sheet.Ability(skill).Level), true
}

// joinNames makes one word of each skill's name that stands where a number could, since dice know only words.
func (r reader) joinNames(what string) string {
	return replaceOperands(what, r.skills(), func(name string) string { return strings.Trim(wordBreaks.ReplaceAllString(name, "_"), "_") })
}

// withFormulas writes out the dice that follow from a sheet, such as a damage bonus.
func (r reader) withFormulas(what string) string {
	formulasOf := r.sheet.SheetFeatures().Formulas
	if formulasOf == nil {
		return what
	}
	for _, formula := range formulasOf(r.sheet) {
		what = replaceOperands(what, formula.Names, func(name string) string { return "(" + formula.Dice + ")[" + name + "]" })
	}
	return what
}

// replaceOperands changes each of some names that stands where a number could. Of two that start alike, the longer counts.
func replaceOperands(what string, candidates []string, replacement func(name string) string) string {
	body := what[:dice.CommentStart(what)]
	longestFirst := slices.SortedFunc(slices.Values(candidates), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var replaced strings.Builder
	done := 0
	for _, before := range operand.FindAllStringIndex(body, -1) {
		start := before[1]
		at := slices.IndexFunc(longestFirst, func(name string) bool { return start >= done && startsWithWord(body[start:], name) })
		if at >= 0 {
			replaced.WriteString(body[done:start] + replacement(longestFirst[at]))
			done = start + len(longestFirst[at])
		}
	}
	return replaced.String() + what[done:]
}

// startsWithWord lets an x follow, as in "fast talkx2".
func startsWithWord(text, word string) bool {
	if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(text[len(word):])
	return !unicode.IsLetter(next) || next == 'x'
}
