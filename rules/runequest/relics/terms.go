package relics

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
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

var barring = regexp.MustCompile(`(?i)^(not|no|except|(all|anyone|everyone) (but|except)) `)

// usersIn reads "Humakt or Orlanth", or "not Ysolde or Maren", which bars both.
func usersIn(text string) []string {
	mark := prose.If(barring.MatchString(text), sheet.Barred)
	return prose.Each(strings.Split(barring.ReplaceAllString(text, ""), " or "), func(name string) string { return mark + name })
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
			t.admit(rest)
		case rest != "" && slices.Contains([]string{"spares", "target"}, word):
			t.Spared = append(t.Spared, strings.Split(rest, " or ")...)
		case rest != "" && word == "trigger":
			t.Trigger = rest
		case rest != "" && word == "link":
			t.Link = rest
		default:
			return t, refusal.Newf("\"%.30s\" is no condition. They are: mine, users NAME, users not NAME, "+
				"users NAME for SPELL, spares NAME, trigger WHEN, link RELIC, link holder, "+
				"merge and area; for a binding also release, share and sight.", entry)
		}
	}
	return t, nil
}

// Cost is a point of POW for each class of condition, and for a binding's share and sight.
func (t Terms) Cost() (power int) {
	restricted := len(t.Users)+len(t.Limits) > 0
	for _, has := range []bool{t.Area, t.Trigger != "", t.Merged, t.Link != "", len(t.Spared) > 0, restricted, t.Share, t.Sight} {
		if has {
			power++
		}
	}
	return power
}

// admit reads a user condition, which with "for Truesword" is on that spell alone.
func (t *Terms) admit(text string) {
	users, spell, partial := strings.Cut(text, " for ")
	if partial {
		t.Limits = append(t.Limits, sheet.Limit{Spell: spell, Users: usersIn(users)})
	} else {
		t.Users = append(t.Users, usersIn(users)...)
	}
}

// limitsOn returns the work's conditions on single spells, but for those that neither it nor the relic has a spell for.
func (w Work) limitsOn(relic sheet.Relic) (limits []sheet.Limit) {
	held := slices.Concat(relic.Battle.Names(), relic.Divine.Names(), prose.Given(w.Spell.Name))
	for _, limit := range w.Limits {
		if spell, has := names.Exact(limit.Spell, held); has {
			limits = append(limits, sheet.Limit{Spell: spell, Users: limit.Users})
		}
	}
	return limits
}

// checkTerms refuses conditions that the item, as it is so far, cannot take.
func (w Work) checkTerms(s *sheet.Sheet, item sheet.Relic) error {
	linked := s.Relic(w.Link)
	fueled := len(item.Battle) > 0 || (w.Sort == Matrix && w.Spell.Kind == spells.Battle.Kind)
	switch {
	case w.Sort != Binding && (w.Release || w.Share || w.Sight):
		return refusal.Newf("Release, share and sight are for a binding.")
	case w.Sort == Restriction && w.Area:
		return refusal.Newf("A later condition can only restrict an enchantment. Give area as the enchantment itself is made.")
	case w.Link != "" && !names.Same(w.Link, sheet.HolderLink) && (linked == nil || !linked.HoldsPoints()):
		return refusal.Newf("%s has no crystal or spirit called \"%.40s\" to link it to.", s.Name, w.Link)
	case w.Trigger != "" && fueled && w.Link+item.Link == "":
		return refusal.Newf("Triggered battle magic needs magic points: add link holder, or link and the name of a crystal or a spirit.")
	case len(w.limitsOn(item)) < len(w.Limits):
		return refusal.Newf("%s holds no such spell for its users. Leave out \"for\" to restrict the whole item.", w.Item)
	default:
		return nil
	}
}
