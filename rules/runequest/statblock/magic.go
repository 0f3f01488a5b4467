package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	bracketedPoints = regexp.MustCompile(`(?i)\s*\((\d{1,2})(?:\s?(?:pts?\.?|points?))?\)`)
	variableMark    = regexp.MustCompile(`(?i)\s*\(var(?:\.|iable)?\)`)
	romanPoints     = regexp.MustCompile(`\s(I{1,3}|IV|V|VI)$`)
	timesHeld       = regexp.MustCompile(`(?i)\s*\(?[x×]\s?(\d{1,2})\)?$`)
	spellJoint      = regexp.MustCompile(`(?i)(?:,\s*|\s)(?:and|plus)\s`)
	romanNumerals   = map[string]string{"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6"}
)

// spells respells "Heal (2 pts.)" and "Shield II", and says where it has taken one name for another.
func (r *reader) spells(line table.Line) *table.Translation {
	t, book := new(table.Translation), spells.Divine
	if names.Fold(line.Label) == "battlemagic" {
		book = spells.Battle
	}
	if table.IsBlank(line.Value) {
		return nil
	}
	for _, entry := range names.Split(spellJoint.ReplaceAllString(line.Value, ", ")) {
		entry = bracketedPoints.ReplaceAllString(variableMark.ReplaceAllString(entry, ""), " $1")
		entry = romanPoints.ReplaceAllStringFunc(entry, func(numeral string) string {
			return " " + romanNumerals[strings.TrimSpace(numeral)]
		})
		t.Set(line.Label, r.spell(book, entry, t))
	}
	return t
}

func (r *reader) spell(book spells.Book, entry string, t *table.Translation) string {
	times := 1
	if found := timesHeld.FindStringSubmatch(entry); found != nil {
		entry = strings.TrimSuffix(entry, found[0])
		_, times = spells.CutPoints("x " + found[1])
	}
	name, points := spells.CutPoints(entry)
	spell, err := spells.Match(r.own, name, spells.Repertoire{Book: book})
	if err != nil || strings.Contains(entry, "(") {
		return entry
	}
	if !names.Same(spell.Name, name) {
		t.Remark("I read \"%s\" as %s.", name, spell.Name)
	}
	points = cmp.Or(points, spell.Least()) * max(1, times)
	if book.Kind == spells.Battle.Kind && !spell.Variable && points != spell.Least() {
		t.Remark("%s has %s here, not %d.", spell.Name, prose.Count(spell.Least(), "point"), points)
		points = spell.Least()
	}
	return spell.Name + prose.Optional(" %d", points)
}

var (
	rankOfCult = regexp.MustCompile(`(?i)^(?:an? )?(lay member|initiate|acolyte|god[- ]?talker|(?:rune )?priest(?:ess)?|rune lord)` +
		` of ([^.]+)\.?`)
	otherRanks = map[string]cults.Rank{
		"godtalker": cults.Acolyte, "runepriest": cults.Priest, "priestess": cults.Priest, "runepriestess": cults.Priest,
		"laymember": cults.Lay, "runelord": cults.RuneLord,
	}
)

func rankCalled(word string) cults.Rank {
	return cmp.Or(otherRanks[names.Fold(word)], cults.Rank(strings.ToLower(word)))
}

// cults respells "Initiate of Orlanth".
func (r *reader) cults(list string) *table.Translation {
	t := new(table.Translation)
	for _, entry := range names.Split(list) {
		if found := rankOfCult.FindStringSubmatch(entry); found != nil {
			entry = prose.Bracketed(found[2], string(rankCalled(found[1])))
		}
		t.Set("Cults", entry)
	}
	return t
}

// membership is nil unless the words are a rank in a listed cult. Whatever else they say, such as a subcult, is kept.
func (r *reader) membership(text string) *table.Translation {
	found := rankOfCult.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	words := strings.Fields(found[2])
	for length := len(words); length > 0; length-- {
		if cult, listed := cults.Shelf.Get(r.own, strings.Join(words[:length], " ")); listed {
			t := new(table.Translation)
			t.Set("Cults", prose.Bracketed(cult.Name, string(rankCalled(found[1]))))
			if length < len(words) || found[0] != text {
				t.Keep("", text)
			}
			return t
		}
	}
	return nil
}
