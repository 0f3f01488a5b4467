package politics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// disgrace is the infamy at which a title is at risk.
const disgrace = 3

// A Holding is a title with the words that a sheet has for it.
type Holding struct {
	titles.Held
	Written string
}

// Holdings lists a character's titles. One without rules has only its words.
func Holdings(s *sheet.Sheet) []Holding {
	all := make([]Holding, len(s.Titles))
	for i, written := range s.Titles {
		all[i].Held, _ = titles.Read(s.Homebrew, written)
		all[i].Written = written
		all[i].Name = cmp.Or(all[i].Name, written)
	}
	return all
}

// FindTitle returns the title that query means, as a character would hold it. Of, if given, is its cult or patron.
func FindTitle(s *sheet.Sheet, query, of string) (Holding, error) {
	held, listed := titles.Read(s.Homebrew, query)
	var err error
	if !listed {
		name, _, _ := strings.Cut(table.BaseSkill(query), " of ")
		held.Title, err = titles.Shelf.Match(s.Homebrew, "title", name)
	}
	title := Holding{Held: held, Written: held.Name}
	title.Of = cmp.Or(of, held.Of)
	if title.IsRank() {
		title.Of = deityOf(s, title.Held)
	}
	if title.Of != "" && err == nil {
		title.Written, err = names.Tidy("title", title.Name+" ("+title.Of+")")
	}
	return title, err
}

func (h Holding) IsRank() bool { return slices.Contains(sheet.Ranks, h.Name) }

func (h Holding) isOf(patron string) bool { return h.Of != "" && names.Same(h.Of, patron) }

// HeldBy reports whether a character has the title, from the same cult or patron.
func (h Holding) HeldBy(s *sheet.Sheet) bool {
	if h.IsRank() {
		return s.Holds(h.Of, h.Name)
	}
	return slices.ContainsFunc(Holdings(s), func(held Holding) bool {
		return held.Name == h.Name && (h.Of == "" || held.isOf(h.Of) || (!h.Backed && !h.Befriends))
	})
}

// Serves reports whether a character is a patron's companion or vizier (pp. 118, 125).
func Serves(s *sheet.Sheet, patron string) bool {
	return slices.ContainsFunc(Holdings(s), func(title Holding) bool { return title.Backed && title.isOf(patron) })
}

// FaithServed is the one that a missionary's title names, or else the character's own (p. 122).
func FaithServed(s *sheet.Sheet) string {
	for _, title := range Holdings(s) {
		if title.Name == "Missionary" && title.Of != "" {
			return title.Of
		}
	}
	return s.Membership("").Deity
}

func teaches(s *sheet.Sheet) bool {
	return slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool { return title.Teaches })
}

// AfterLesson earns a guru a roll for influence, for a check spent on teaching a follower (p. 120).
func AfterLesson(trainer table.Sheet, student string) string {
	s := trainer.(*sheet.Sheet)
	if !teaches(s) || !slices.Contains(s.FollowerNames(), student) {
		return ""
	}
	s.Lately.Lessons++
	return "That earns a free roll with any follower in this session, by /standing influence."
}

// AtRisk lists the titles that a character's infamy lets the GM take away.
func AtRisk(s *sheet.Sheet) []Holding {
	fame := Fame(s).Sum(OnStatus)
	outweighs, leftOver := s.Infamy >= disgrace && fame < 2*s.Infamy, s.Infamy-fame/2 >= disgrace
	return slices.DeleteFunc(Holdings(s), func(title Holding) bool {
		return (!title.Disgraced || !outweighs) && (!title.NetInfamy || !leftOver)
	})
}

// Places is the title's retinue, with the grades that it has under one holder.
func (h Holding) Places(s *sheet.Sheet) []titles.Place {
	places := slices.Clone(h.Retinue)
	for i, place := range places {
		places[i].Grade = cmp.Or(place.Grade, max(1, s.Entitlement()-place.Below))
	}
	return places
}

// DescribePlaces words the retinue: "2 at FTE 6".
func (h Holding) DescribePlaces(s *sheet.Sheet) string {
	words := prose.Each(h.Places(s), func(place titles.Place) string { return fmt.Sprintf("%d at FTE %d", place.Count, place.Grade) })
	return strings.Join(words, " and ")
}
