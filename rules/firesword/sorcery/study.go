package sorcery

import (
	"cmp"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// NewSpellSkill is where a spell starts (p. 85).
const NewSpellSkill = 4

// A Lesson is a week's work on a spell.
type Lesson struct {
	Spell spells.Spell
	// Research is without a book or a teacher, and needs a critical.
	Research bool
	// Difficulty is the GM's modifier for the spell.
	Difficulty int
	// Allowed is the GM's word, which opens a restricted spell and says that the last week of study is over.
	Allowed bool
}

// Study rolls Sorcery Lore for a spell (p. 85).
func Study(r *sheet.Rite, who *table.Combatant, l Lesson) (learned bool, err error) {
	s, name := sheet.Of(who), l.Spell.Name
	difficulty := table.Modifiers{}.With(table.OnSkill, "difficulty", l.Difficulty)
	attempt := table.Attempt{Ability: s.Ability("Sorcery Lore"), Modifiers: difficulty}
	if err := cmp.Or(ritual.Undisturbed(who), checkNew(s, name), l.check(s, r.Now), ritual.Practised(who, attempt)); err != nil {
		return false, err
	}
	s.StudiedUntil = r.Now + table.Week
	r.NoteTime(table.Week)
	needed := table.Success
	if l.Research {
		needed = table.Critical
	}
	if ritual.Try(r, who, attempt).Level < needed {
		r.Conclude("%s spends a week on %s in vain: it takes a %s.", who.Name, name, needed)
		return false, nil
	}
	r.Conclude("%s learns %s in a week, at skill %d.", who.Name, name, NewSpellSkill)
	if !l.Research {
		r.AskGM("It takes a book or a teacher, and for a rare spell your consent (p. 85).")
	}
	if fetch := s.Fetch(); fetch != nil {
		r.AskGM("%s may desert a shaman who takes up sorcery (p. 40).", fetch.Name)
	}
	return true, Teach(s, name)
}

func Teach(s *sheet.Sheet, spell string) error {
	if err := checkNew(s, spell); err != nil {
		return err
	}
	table.Rate(s, spell, NewSpellSkill)
	return nil
}

func checkNew(s *sheet.Sheet, spell string) error {
	if known, learned := s.SpellSkill(spell); learned {
		return refusal.Newf("%s already knows %s, at %d. Checks raise it, as any skill.", s.Name, known, s.Skills[known])
	}
	if len(s.Skills) >= table.MaxSkills {
		return table.ErrTooManySkills
	}
	return nil
}

func (l Lesson) check(s *sheet.Sheet, now table.GameTime) error {
	switch {
	case s.Holds("", sheet.Champion):
		return refusal.Newf("A champion takes no magic but their deity's.")
	case l.Allowed:
		return nil
	case !s.Qualifies("", l.Spell.Only):
		return refusal.Newf("%s is only for a %s. The GM can allow it.", l.Spell.Name, l.Spell.KeptFor())
	// A later date comes from another campaign's calendar.
	case now < s.StudiedUntil && s.StudiedUntil <= now+table.Week:
		return refusal.Newf("A spell takes a week, and %s is at the last one until %s. The GM moves /campaign time.",
			s.Name, s.StudiedUntil)
	}
	return nil
}

// knownSkill is what a character casts a spell with.
func knownSkill(s *sheet.Sheet, spell string) (table.Ability, error) {
	skill, known := s.SorcerySkill(spell)
	if !known {
		return table.Ability{}, refusal.Newf("%s does not know %s. See /magic learn.", s.Name, spell)
	}
	return s.Ability(skill, "cast", "sorcery", spell), nil
}
