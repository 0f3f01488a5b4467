package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// steady caches a sheet's look-ups during a forecast, in which only blows change the sheet.
type steady struct {
	kind   *creatures.Creature
	nature []string
	ranks  []Membership
	// lasting are the influences of the parts that no blow changes.
	lasting table.Effects
	ratings map[string]*rating
}

// A rating is a skill or a characteristic before any modifier, with the tags of its rolls.
type rating struct {
	table.Ability
	tags []string
	// byCharm is true of an unlearned skill that has Charm for a talent.
	byCharm bool
}

// Steady promises that the sheet's species, skills, titles and belongings will stay as they are, which makes it much quicker to ask.
func (s *Sheet) Steady() {
	s.steady = nil
	kept := &steady{kind: s.Kind(), nature: slices.Clip(s.Nature()), ranks: s.ranks(), ratings: map[string]*rating{}}
	if !slices.ContainsFunc(s.Effects, suppresses) {
		kept.lasting, s.steady = slices.Clip(s.lastingInfluences()), kept
	}
}

func suppresses(effect table.Effect) bool { return effect.Magic.Suppresses != "" }

// rating is not kept for a characteristic, which a poison or a spirit can wear down.
func (s *Sheet) rating(name string) *rating {
	if s.steady != nil {
		if kept := s.steady.ratings[name]; kept != nil {
			return kept
		}
	}
	r := &rating{Ability: table.Rating(s, name)}
	skill, _ := skills.Lookup(s.Homebrew, name)
	if r.Unlearned {
		r.Level = skill.Start(&s.Basics)
		r.byCharm = slices.Contains(skill.Talents, table.Charm)
	}
	r.tags = []string{"skill", r.Name, skill.Name, string(skill.Kind)}
	if skill.Name == skills.Ride && skills.IsForHorses(r.Name) {
		r.tags = append(r.tags, skills.RideHorse)
	}
	if r.Characteristic {
		r.tags = []string{"characteristic", r.Name}
		r.TakesChecks = r.Name == table.Power.Name()
	} else if s.steady != nil {
		s.steady.ratings[name] = r
	}
	return r
}
