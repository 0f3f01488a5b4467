package relics

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table/names"
)

// Terms are the conditions of an enchantment, and the options of a binding.
type Terms struct {
	sheet.Conditions
	// Mine keeps it for its enchanter, and Area spreads it over a metre for each point of POW.
	Mine, Area bool
	// Release lets a spirit out unbroken, Share draws on its spells and magic points, and Sight lets it see.
	Release, Share, Sight bool
}

// ParseTerms reads a list such as "users Humakt; trigger when drawn; link Dead Crystal".
func ParseTerms(text string) (t Terms, err error) {
	flags := map[string]*bool{
		"mine": &t.Mine, "area": &t.Area, "merge": &t.Merged, "release": &t.Release, "share": &t.Share, "sight": &t.Sight,
	}
	for _, entry := range names.Split(text) {
		word, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.Replace(entry, ":", " ", 1)), " "), " ")
		word = strings.ToLower(word)
		switch flag := flags[word]; {
		case flag != nil && rest == "":
			*flag = true
		case rest != "" && slices.Contains([]string{"user", "users"}, word):
			t.Users = append(t.Users, strings.Split(rest, " or ")...)
		case rest != "" && slices.Contains([]string{"spares", "target"}, word):
			t.Spared = append(t.Spared, strings.Split(rest, " or ")...)
		case rest != "" && word == "trigger":
			t.Trigger = rest
		case rest != "" && word == "link":
			t.Link = rest
		default:
			return t, refusal.Newf("\"%.30s\" is no condition. They are: mine, users NAME, spares NAME, trigger WHEN, link RELIC, "+
				"merge and area; for a binding also release, share and sight.", entry)
		}
	}
	return t, nil
}

// Cost is a point of POW for each class of condition, and for a binding's share and sight.
func (t Terms) Cost() (power int) {
	for _, has := range []bool{t.Area, t.Trigger != "", t.Merged, t.Link != "", len(t.Spared) > 0, len(t.Users) > 0, t.Share, t.Sight} {
		if has {
			power++
		}
	}
	return power
}
