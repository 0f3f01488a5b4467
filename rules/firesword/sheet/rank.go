package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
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

// Ranks lists them from the lowest.
var Ranks = []string{Adherent, Initiate, Priest, Devotee, Champion}

// A Membership is a character's highest rank in one cult.
type Membership struct {
	Deity string `json:"deity"`
	Rank  string `json:"rank"`
}

func (m Membership) String() string { return prose.Bracketed(m.Rank, m.Deity) }

// Initiated reports whether the member is more than an adherent.
func (m Membership) Initiated() bool { return m.Rank != "" && m.Rank != Adherent }

// Cults reads the character's memberships from their titles, the highest rank first.
func (s *Sheet) Cults() (all []Membership) {
	ranks := s.ranks()
	slices.SortStableFunc(ranks, func(a, b Membership) int {
		return slices.Index(Ranks, b.Rank) - slices.Index(Ranks, a.Rank)
	})
	for _, rank := range ranks {
		if !slices.ContainsFunc(all, func(higher Membership) bool { return names.Same(higher.Deity, rank.Deity) }) {
			all = append(all, rank)
		}
	}
	return all
}

// Membership has no rank if the character is not in the deity's cult. Without a deity, it is that of the main cult.
func (s *Sheet) Membership(deity string) Membership {
	for _, member := range s.Cults() {
		if deity == "" || names.Same(member.Deity, deity) {
			return member
		}
	}
	return Membership{Deity: deity}
}

// Holds reports whether the character has a title. A rank must be in the deity's cult, if one is given.
func (s *Sheet) Holds(deity, title string) bool {
	title = s.readTitle(title).Name
	if slices.Contains(Ranks, title) {
		return slices.ContainsFunc(s.ranks(), func(held Membership) bool {
			return held.Rank == title && (deity == "" || names.Same(held.Deity, deity))
		})
	}
	return slices.ContainsFunc(s.Titles, func(held string) bool { return names.Same(s.readTitle(held).Name, title) })
}

// Qualifies reports whether the character may have a deity's spell that is kept for some titles, or for "fame 5".
// A champion has all that a devotee has (p. 116).
func (s *Sheet) Qualifies(deity string, keptFor []string) bool { return s.Qualifier(deity)(keptFor) }

// Qualifier returns a Qualifies that remembers its answers, since most spells are kept for the same few titles.
func (s *Sheet) Qualifier(deity string) func(keptFor []string) bool {
	known := map[string]bool{}
	return func(keptFor []string) bool {
		return len(keptFor) == 0 || slices.ContainsFunc(keptFor, func(title string) bool {
			if _, asked := known[title]; !asked {
				known[title] = s.countsAs(deity, title)
			}
			return known[title]
		})
	}
}

func (s *Sheet) countsAs(deity, title string) bool {
	if figure, isFame := strings.CutPrefix(title, "fame "); isFame {
		fame, err := strconv.Atoi(figure)
		return err == nil && s.AwardedFame() >= fame
	}
	return s.Holds(deity, title) || (names.Same(title, Devotee) && (s.Holds(deity, Champion) || s.isLearnedIn(deity)))
}

// Enrol gives the character a rank. Their other ranks then name their deities too, so that none changes its meaning.
func (s *Sheet) Enrol(deity, rank string) error {
	s.rewriteRanks(func(held Membership) bool { return held.Rank != Adherent || !names.Same(held.Deity, deity) })
	if len(s.Titles) >= table.MaxListed {
		return refusal.Newf("A sheet holds at most %d titles.", table.MaxListed)
	}
	s.Titles = append(s.Titles, Membership{Deity: deity, Rank: rank}.String())
	for at, spell := range s.Spells {
		if spell.Lapsed && names.Same(s.DeityOf(spell), deity) {
			s.Spells[at].Spent, s.Spells[at].Lapsed = false, false
		}
	}
	return nil
}

// Leave takes away the character's ranks in a cult, with their pay.
func (s *Sheet) Leave(deity string) {
	s.rewriteRanks(func(held Membership) bool { return !names.Same(held.Deity, deity) })
	s.Vacate()
}

// NameDeities has each spell say who granted it, so that a change of ranks hands none to another cult.
func (s *Sheet) NameDeities() {
	for i, spell := range s.Spells {
		s.Spells[i].Deity = s.DeityOf(spell)
	}
}

func (s *Sheet) rewriteRanks(keep func(Membership) bool) {
	s.NameDeities()
	kept := []string{}
	for _, title := range s.Titles {
		if held, isRank := s.rank(title); !isRank {
			kept = append(kept, title)
		} else if keep(held) {
			kept = append(kept, held.String())
		}
	}
	s.Titles = kept
}

func (s *Sheet) ranks() (all []Membership) {
	if s.steady != nil {
		return slices.Clone(s.steady.ranks)
	}
	for _, title := range s.Titles {
		if held, isRank := s.rank(title); isRank {
			all = append(all, held)
		}
	}
	return all
}

func (s *Sheet) rank(title string) (Membership, bool) {
	switch held := s.readTitle(title); {
	case !slices.Contains(Ranks, held.Name):
		return Membership{}, false
	case held.Of == "":
		return Membership{Deity: s.patron(), Rank: held.Name}, true
	default:
		return Membership{Deity: s.deityNamed(held.Of), Rank: held.Name}, true
	}
}

// readTitle gives a title that has no rules its name as written.
func (s *Sheet) readTitle(title string) titles.Held {
	held, _ := titles.Read(s.Homebrew, title)
	held.Name = cmp.Or(held.Name, table.BaseSkill(title))
	return held
}

// blessingsOf are the spells that come with a rank (pp. 116, 119).
var blessingsOf = map[string][]string{Devotee: {"Bless III"}, Champion: {"Bless III", "Shield III"}}

// Permanent lists the magic that is up without anyone casting it: a devotee's or a champion's spells, and enchantments.
func (s *Sheet) Permanent() table.Effects { return s.permanent(s.HeldTitles()) }

func (s *Sheet) permanent(held []titles.Held) table.Effects {
	return slices.DeleteFunc(append(s.blessings(held), s.enchantments()...), func(effect table.Effect) bool {
		return slices.ContainsFunc(s.Effects, func(borne table.Effect) bool { return borne.Magic.Suppresses == effect.Name })
	})
}

func (s *Sheet) blessings(held []titles.Held) (effects table.Effects) {
	// Few have such a rank, and every roll would otherwise work out their cults.
	if !slices.ContainsFunc(held, func(title titles.Held) bool { return blessingsOf[title.Name] != nil }) {
		return nil
	}
	member := s.Membership("")
	for _, name := range blessingsOf[member.Rank] {
		if member.Rank == Champion && slices.Contains(s.Forfeited, table.Aspect(name)) {
			continue
		}
		spell, _ := spells.Shelf.Get(s.Homebrew, name)
		lore := s.Skills[s.CultLore(member.Deity)]
		effect := spell.Effect(spells.Working{Skill: lore, Source: member.Deity, CultSkills: s.CultSkills(member.Deity)})
		effect.Magic.Caster, effect.Magic.Power = s.Name, s.Characteristics[table.Power]
		effects = append(effects, effect)
	}
	return effects
}
