package politics

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Aspects of a place in society, which a title, a spell or an item can bear. Their tags are Circles.
const (
	OnStatus table.Aspect = "status"
	OnClout  table.Aspect = "clout"
	// OnCloutDie changes the die of a request, on which low is good.
	OnCloutDie table.Aspect = "clout die"
	// OnInfluence is influence that counts in clout and cannot be spent.
	OnInfluence table.Aspect = "influence"
	// OnFame is fame that lasts only as long as its effect.
	OnFame table.Aspect = "fame"
	// FameDoubled counts up to so many points of awarded fame twice (p. 97).
	FameDoubled table.Aspect = "fame doubled"
)

const (
	richAbove = 9
	// A skill is famous from 25, and again at every 5 more.
	famousAbove, famousStep = 20, 5
	remarkable              = 18
)

// leastClients are the counts at which clients are worth one more point.
var leastClients = []int{1, 4, 10, 21}

// Fame lists what a character is famous for, as terms of their status (p. 108).
func Fame(s *sheet.Sheet) table.Modifiers {
	terms := table.Modifiers{}.With(OnStatus, "fame", s.Fame).With(OnStatus, "fame of legendary quests", s.QuestFame)
	doubled := doubledFame(s)
	terms = terms.With(OnStatus, doubled.Name, doubled.Amount)
	terms = terms.With(OnStatus, "fame of former offices", s.Modifiers().Sum(OnFame))
	for _, title := range eachOnce(s.HeldTitles()) {
		terms = terms.With(OnStatus, "fame as "+title.Name, title.Fame)
	}
	if learned := s.SkillNames(); len(learned) > 0 {
		best := slices.MaxFunc(learned, func(a, b string) int { return s.Skills[a] - s.Skills[b] })
		terms = terms.With(OnStatus, fmt.Sprintf("fame for %s %d", best, s.Skills[best]), max(0, s.Skills[best]-famousAbove)/famousStep)
	}
	return terms
}

// EffectiveFame is awarded fame, with what a spell doubles of it (p. 97).
func EffectiveFame(s *sheet.Sheet) int { return s.AwardedFame() + doubledFame(s).Amount }

func doubledFame(s *sheet.Sheet) table.Modifier {
	doubling, _ := s.Modifiers().Find(FameDoubled)
	doubling.Amount = min(doubling.Amount, s.AwardedFame())
	return doubling
}

// Status lists the terms of a character's status in a dealing (pp. 107-108).
func Status(s *sheet.Sheet, d Dealing) (terms table.Modifiers) {
	station, barbarian := means.Stations.Get(s.Homebrew, s.Station)
	isNoble := s.Noble || station.Noble || len(s.Estates) > 0
	atHome := !slices.Contains(d.tags(s, titles.Held{}), string(Foreign))
	if isNoble && atHome {
		terms = terms.With(OnStatus, "noble", 1)
	}
	terms = slices.Concat(terms, bearing(s, d, OnStatus), Fame(s)).With(OnStatus, "infamy", -s.Infamy)
	if !barbarian && atHome {
		terms = terms.With(OnStatus, fmt.Sprintf("rich, at FTE %d", s.Grade()), max(0, s.Grade()-richAbove))
	}
	clients := s.Clients
	for _, tie := range s.Ties {
		if tie.Relation == sheet.Client {
			clients++
		}
	}
	worth, _ := slices.BinarySearch(leastClients, clients+1)
	return slices.Concat(terms.With(OnStatus, "clients", worth), presence(s))
}

// presence is what characteristics add. All but Charm count once between them.
func presence(s *sheet.Sheet) (terms table.Modifiers) {
	term := func(key table.Characteristic, level, amount int) {
		terms = terms.With(OnStatus, fmt.Sprintf("%s %d", key.Name(), level), amount)
	}
	charm := s.Charm()
	term(table.Charm, charm, min(2, max(0, charm-remarkable+2)))
	for _, key := range table.Characteristics {
		if key != table.Charm && s.Characteristics[key] >= remarkable {
			term(key, s.Characteristics[key], 1)
			break
		}
	}
	return terms
}

// bearing gathers the modifiers of an aspect from titles, and from all else on the sheet.
// Of a title that is held twice, the one that bears most counts.
func bearing(s *sheet.Sheet, d Dealing, aspect table.Aspect) (found table.Modifiers) {
	for _, title := range s.HeldTitles() {
		if title.Name == sheet.Champion && slices.Contains(s.Forfeited, aspect) {
			continue
		}
		amount := table.Effects{{Modifiers: title.Standing}}.Bearing(d.tags(s, title)...).Sum(aspect)
		if at := slices.IndexFunc(found, func(earlier table.Modifier) bool { return earlier.Name == title.Name }); at >= 0 {
			found[at].Amount = max(found[at].Amount, amount)
		} else {
			found = found.With(aspect, title.Name, amount)
		}
	}
	return append(found, s.Modifiers(d.tags(s, titles.Held{})...).Of(aspect)...)
}

func eachOnce(held []titles.Held) (once []titles.Held) {
	for _, title := range held {
		if !slices.ContainsFunc(once, func(earlier titles.Held) bool { return earlier.Name == title.Name }) {
			once = append(once, title)
		}
	}
	return once
}

// maxBacking is the most that a patron's standing adds (pp. 118, 125).
const maxBacking = 6

// Clout lists the terms of a character's clout, before any skill is rolled (p. 109).
func Clout(who *table.Combatant, pool Pool, among Circle) table.Modifiers {
	s, d := sheet.Of(who), pool.dealing(among)
	terms := table.Modifiers{}.With(OnClout, string(OnStatus), Status(s, d).Sum(OnStatus))
	own := bearing(s, d, OnInfluence).Sum(OnInfluence)
	rate, borrowed := perPoint, 0
	for _, each := range pool.shares(who) {
		switch {
		case each.owner != who:
			borrowed = each.held()
		case each.with == pool.With && forsworn(s, d), each.with != pool.With && forsworn(s, Dealing{With: each.with}):
		default:
			own += each.held()
		}
	}
	if pool.Combined != "" {
		own += borrowed
		rate, borrowed = perBorrowed, 0
	}
	terms = terms.With(OnClout, fmt.Sprintf("influence %d", own), own/rate)
	terms = terms.With(OnClout, fmt.Sprintf("borrowed influence %d", borrowed), borrowed/perBorrowed)
	for _, title := range Holdings(s) {
		patron := Dealing{With: title.Of}
		if title.isOf(pool.With) {
			patron = d
		}
		if title.Backed && (!title.Dependent || !title.isOf(pool.With)) && !forsworn(s, patron) {
			terms = terms.With(OnClout, title.Written, min(maxBacking, pool.backing(s, title)/2))
		}
	}
	return slices.Concat(terms, bearing(s, d, OnClout))
}

// forsworn reports whether a champion has given up the clout of a tie, as they must with all but their cult (p. 117).
func forsworn(s *sheet.Sheet, d Dealing) bool {
	return slices.ContainsFunc(Holdings(s), func(title Holding) bool {
		return title.Name == sheet.Champion && !slices.Contains(d.tags(s, title.Held), string(OwnCult))
	})
}
