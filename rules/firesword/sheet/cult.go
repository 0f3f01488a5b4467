package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// The titles that are ranks in a cult (pp. 113-123). The deity goes in brackets: "Initiate (Vijeta)".
const (
	Adherent = "Adherent"
	Initiate = "Initiate"
	Priest   = "Priest"
	Devotee  = "Devotee"
	Champion = "Champion"
	// Guru is no rank, but leads worship (p. 53).
	Guru = "Guru"
)

var lowestRankFirst = []string{Adherent, Initiate, Priest, Devotee, Champion}

// A Membership is a character's highest rank in one cult.
type Membership struct {
	Deity string `json:"deity"`
	Rank  string `json:"rank"`
}

// Initiated reports whether the member is more than an adherent.
func (m Membership) Initiated() bool { return m.Rank != "" && m.Rank != Adherent }

// Cults reads the character's memberships from their titles, the highest rank first.
func (s *Sheet) Cults() (all []Membership) {
	ranks := s.ranks()
	slices.SortStableFunc(ranks, func(a, b Membership) int {
		return slices.Index(lowestRankFirst, b.Rank) - slices.Index(lowestRankFirst, a.Rank)
	})
	for _, rank := range ranks {
		if !slices.ContainsFunc(all, func(higher Membership) bool { return same(higher.Deity, rank.Deity) }) {
			all = append(all, rank)
		}
	}
	return all
}

// Membership has no rank if the character is not in the deity's cult. Without a deity, it is that of the main cult.
func (s *Sheet) Membership(deity string) Membership {
	for _, member := range s.Cults() {
		if deity == "" || same(member.Deity, deity) {
			return member
		}
	}
	return Membership{Deity: deity}
}

// Holds reports whether the character has a title. A rank must be in the deity's cult, if one is given.
func (s *Sheet) Holds(deity, title string) bool {
	if title = s.titleName(title); slices.Contains(lowestRankFirst, title) {
		return slices.ContainsFunc(s.ranks(), func(held Membership) bool { return held.Rank == title && (deity == "" || same(held.Deity, deity)) })
	}
	return slices.ContainsFunc(s.Titles, func(held string) bool { return same(s.titleName(held), title) })
}

// Qualifies reports whether the character may have a deity's spell that is kept for some titles.
// A champion has all that a devotee has (p. 116).
func (s *Sheet) Qualifies(deity string, keptFor []string) bool {
	return len(keptFor) == 0 || slices.ContainsFunc(keptFor, func(title string) bool {
		return s.Holds(deity, title) || (same(title, Devotee) && s.Holds(deity, Champion))
	})
}

// NameCults writes the deity into each rank that leaves it out, so that a further cult cannot change its meaning.
func (s *Sheet) NameCults() {
	patron := s.patron()
	for i, title := range s.Titles {
		if rank := s.titleName(title); patron != "" && speciality(title) == "" && slices.Contains(lowestRankFirst, rank) {
			s.Titles[i] = rank + " (" + patron + ")"
		}
	}
}

// CultSkills lists the skills of a deity's cult, or of the main cult. A name without a speciality covers them all.
func (s *Sheet) CultSkills(deity string) []string {
	if deity = s.Membership(deity).Deity; deity == "" {
		return nil
	}
	return append(slices.Clip(cults.Of(s.Homebrew, deity).Skills), s.CultLore(deity))
}

// IsCultSkill reports whether a skill is among CultSkills.
func (s *Sheet) IsCultSkill(deity, skill string) bool {
	return slices.ContainsFunc(s.CultSkills(deity), func(listed string) bool { return same(listed, skill) || same(listed, table.BaseSkill(skill)) })
}

// CultLore is the name of a deity's lore as the sheet has it. One that names no deity serves for any.
func (s *Sheet) CultLore(deity string) string {
	lore := cults.LoreOf(deity)
	for name := range s.Skills {
		if name == cults.Lore {
			lore = name
		} else if strings.HasPrefix(name, cults.Lore) && same(s.deityNamed(speciality(name)), deity) {
			return name
		}
	}
	return lore
}

func (s *Sheet) ranks() (all []Membership) {
	for _, title := range s.Titles {
		if rank := s.titleName(title); slices.Contains(lowestRankFirst, rank) {
			deity := s.deityNamed(speciality(title))
			if deity == "" {
				deity = s.patron()
			}
			all = append(all, Membership{Deity: deity, Rank: rank})
		}
	}
	return all
}

// patron is whom a rank without a deity means: of the Cult Lores, one that has granted spells, and then the best.
func (s *Sheet) patron() string {
	var lores []string
	for name := range s.Skills {
		if strings.HasPrefix(name, cults.Lore+" (") {
			lores = append(lores, name)
		}
	}
	if len(lores) == 0 {
		return ""
	}
	granted := func(lore string) int {
		if slices.ContainsFunc(s.Spells, func(spell DivineSpell) bool { return spell.Own() && same(spell.Deity, speciality(lore)) }) {
			return 1
		}
		return 0
	}
	return s.deityNamed(speciality(slices.MaxFunc(lores, func(a, b string) int {
		return cmp.Or(granted(a)-granted(b), s.Skills[a]-s.Skills[b], strings.Compare(b, a))
	})))
}

func (s *Sheet) deityNamed(name string) string { return cults.Of(s.Homebrew, name).Worships() }

func (s *Sheet) titleName(title string) string {
	name := spelledAs(titles.Shelf, s)(table.BaseSkill(title))
	if at := slices.IndexFunc(lowestRankFirst, func(rank string) bool { return strings.EqualFold(rank, name) }); at >= 0 {
		return lowestRankFirst[at]
	}
	return name
}

// speciality is what a name has in brackets.
func speciality(name string) string {
	_, rest, _ := strings.Cut(name, "(")
	return strings.TrimSpace(strings.TrimSuffix(rest, ")"))
}

func same(a, b string) bool { return a == b || names.Fold(a) == names.Fold(b) }
