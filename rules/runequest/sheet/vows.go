package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/table"
)

// Awakened is the date of a shaman's fetch.
const Awakened = "fetch awakened"

// CultAs returns a cult as it treats the character, with their subcults.
func (s *Sheet) CultAs(name string) cults.Cult {
	cult := cults.Named(s.Homebrew, name)
	if member := s.Membership(name); member != nil {
		return cult.Within(member.Subcults())
	}
	return cult
}

// IsCultSkill reports whether a cult counts one of the character's skills as its own.
func (s *Sheet) IsCultSkill(cult cults.Cult, skill string) bool {
	if !cult.OwnLanguage {
		return cult.Values(skill)
	}
	return cult.ValuesIn(s.SkillsByLevel(), skill)
}

// Sworn lists the cults of which the character is at least an initiate, in good standing.
func (s *Sheet) Sworn() []cults.Cult {
	return table.Map(table.Filter(s.Cults, Membership.IsActive), func(member Membership) cults.Cult { return s.CultAs(member.Cult) })
}

// MayFollow reports whether the character can be a shaman or a sorcerer, and hold a rank in a cult.
func (s *Sheet) MayFollow(calling string, cult cults.Cult, rank cults.Rank) bool {
	return cult.Allows(calling, rank) || (calling == cults.Sorcerer && rank != cults.RuneLord && s.Faith().Theist)
}

// CheckCalling refuses to make a shaman or a sorcerer of someone whose cult or sect rules that out, or a sorcerer of an elf.
func (s *Sheet) CheckCalling(calling string) error {
	if calling == cults.Sorcerer && s.ShunsSorcery() {
		return refusal.Newf("No elf is a sorcerer. The GM can make an exception by writing a master on their sheet.")
	}
	if err := s.CheckOtherFaith(); err != nil && calling == cults.Shaman {
		return err
	}
	for _, member := range s.Cults {
		cult, listed := cults.Shelf.Named(s.Homebrew, member.Cult)
		if listed && member.IsActive() && !s.MayFollow(calling, cult, member.Rank) {
			return refusal.Newf("%s is %s, and so may not become a %s. /magic renounce leaves the cult.", s.Name, member, calling)
		}
	}
	return nil
}

// ShunsSorcery is true of an elf, unless the GM has made a sorcerer of them.
func (s *Sheet) ShunsSorcery() bool {
	return slices.Contains(s.Kind().Traits, "elf") && !s.IsSorcerer()
}

// KnownSex reads the sheet's free text, unless the species settles it. It is empty if neither tells.
func (s *Sheet) KnownSex() cults.Sex { return sexNamed(cmp.Or(s.Kind().Sex, s.Sex)) }

func sexNamed(text string) cults.Sex {
	switch word := strings.ToLower(text); {
	case word == creatures.Sexless:
		return creatures.Sexless
	case slices.Contains([]string{"f", "female", "woman"}, word):
		return cults.Female
	case slices.Contains([]string{"m", "male", "man"}, word):
		return cults.Male
	default:
		return ""
	}
}

func freeSpellDue(cult string) string { return "free spell from " + cult }

// EarnFreeSpell notes the cult spell that comes with an office.
func (s *Sheet) EarnFreeSpell(cult string, now table.GameTime) { s.Note(freeSpellDue(cult), now) }

// TakeFreeSpell uses up a cult spell that is owed: one for an acolyte, and one a year for a priest or a Rune Lord.
// Someone who began play in office has had that year's.
func (s *Sheet) TakeFreeSpell(cult string, now table.GameTime) (owed bool) {
	member := s.Membership(cult)
	if member == nil || !member.IsActive() {
		return false
	}
	yearly := member.Rank == cults.Priest || member.Rank == cults.RuneLord
	overdue, dated := s.Since(freeSpellDue(cult), now)
	if !dated {
		overdue = now - table.Year
	}
	if overdue < 0 || (!dated && !yearly) {
		return false
	}
	s.Forget(freeSpellDue(cult))
	if yearly {
		s.Note(freeSpellDue(cult), now-overdue+table.Year)
	}
	return true
}
