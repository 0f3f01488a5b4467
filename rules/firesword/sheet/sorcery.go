package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// MagicStorage adds to how many magic points can return.
const MagicStorage table.Aspect = "magic storage"

// enables is on an item that lets its bearer cast a spell that they have not learned (p. 153).
const enables table.Aspect = "enables"

const maxMagicPoints = 10 * table.MaxLevel

// Sorcery is a character's part in chapter VI. Their spells are among their skills.
type Sorcery struct {
	// PointsLeft is nil until a magic point is first spent or gained.
	PointsLeft *int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// StudiedUntil is the end of the week that they last spent on a spell.
	StudiedUntil table.GameTime `json:"studied_until,omitempty" toml:"studied_until,omitempty"`
	// CeremonyEnds is when their last ceremony's spell is cast. Its points do not return before then.
	CeremonyEnds table.GameTime `json:"ceremony_ends,omitempty" toml:"ceremony_ends,omitzero"`
	Upkeep
	Treasures
}

// SpellSkill is the skill that is a sorcery spell itself, under whichever of its names the sheet has it.
func (s *Sheet) SpellSkill(spell string) (skill string, known bool) {
	entry, _ := spells.Shelf.Get(s.Homebrew, spell)
	for _, name := range append([]string{spell}, entry.Also...) {
		skill, known = s.Learned(name)
		if known {
			break
		}
	}
	return skill, known
}

// SorcerySkill is what the character casts a spell with: the spell itself, or a school's lore if that is higher (p. 87).
func (s *Sheet) SorcerySkill(spell string) (skill string, known bool) {
	skill, known = s.SpellSkill(spell)
	for _, school := range schools.Shelf.All(s.Homebrew) {
		if _, taught := names.Exact(spell, school.Spells); !taught {
			continue
		}
		if lore, member := s.Learned(schools.LoreOf(school.Name)); member && (!known || s.toCast(lore, spell) > s.toCast(skill, spell)) {
			skill, known = lore, true
		}
	}
	if lent, level := s.familiarSorcery(spell); level > s.Skills[skill] {
		return lent, true
	}
	if allies := s.allies(); allies != nil && !known {
		skill, known = allies.SorcerySkill(spell)
	}
	if !known && slices.ContainsFunc(s.Items, func(item Item) bool { return item.Effects.Bearing(spell).Has(enables) }) {
		return spell, true
	}
	return skill, known
}

// toCast is a skill with what items and spells add to it for a casting.
func (s *Sheet) toCast(skill, spell string) int {
	return s.Skills[skill] + s.Ability(skill, "cast", spell).Modifiers.Sum(table.OnSkill)
}

// KnownSorcery lists in order the spells that have a SorcerySkill, but for any that are kept from the caller.
func (s *Sheet) KnownSorcery() (known []string) {
	written := s.SkillNames()
	if allies := s.allies(); allies != nil {
		written = append(written, allies.KnownSorcery()...)
	}
	for _, school := range schools.Shelf.All(s.Homebrew) {
		if _, member := s.Learned(schools.LoreOf(school.Name)); member {
			written = append(written, school.Spells...)
		}
	}
	for _, name := range written {
		spell, _ := spells.Shelf.Get(s.Homebrew, name)
		if spell.Kind == spells.Sorcery && spells.Shelf.Listed(s.Homebrew, spell.Name) != nil {
			known = append(known, spell.Name)
		}
	}
	return names.Distinct(known)
}

func (s *Sheet) IsSorcerySkill(name string) bool {
	spell, _ := spells.Shelf.Get(s.Homebrew, name)
	return spell.Kind == spells.Sorcery || table.BaseSkill(name) == schools.Lore
}

// UsesMagicPoints reports whether the character knows sorcery, or has had a use for the points.
func (s *Sheet) UsesMagicPoints() bool {
	return s.PointsLeft != nil || slices.ContainsFunc(s.SkillNames(), s.IsSorcerySkill)
}

func (s *Sheet) sorcerySections() []table.Section {
	points := ""
	if s.UsesMagicPoints() {
		points = fmt.Sprintf("%d of %d", s.MagicPoints(), s.FullMagicPoints())
	}
	return []table.Section{
		sectionOf("Magic Points", points), sectionOf("Maintained", prose.Strings(s.Maintained)...),
		sectionOf("Servitors", prose.Strings(s.Servitors)...), sectionOf("Magic Items", prose.Strings(s.Items)...),
	}
}

func (s *Sheet) checkSorcery() error { return inTurn(s.checkUpkeep, s.checkItems) }

func (s *Sheet) sorceryFields() []table.Field {
	// Until they are first used, the points follow Power, and a change to that is no change to them.
	field := table.Field{Name: "Magic Points", Guard: table.SetByGM, Set: s.setMagicPoints, Implied: s.FullMagicPoints}
	if s.PointsLeft != nil {
		field.Value, field.Guard = strconv.Itoa(*s.PointsLeft), table.RaisedByGM
	}
	return []table.Field{field}
}

func (s *Sheet) setMagicPoints(value string) error {
	switch strings.ToLower(value) {
	case "":
		return nil
	case "full":
		value = strconv.Itoa(s.FullMagicPoints())
	}
	points, err := table.ParseNumber("Magic Points", value, maxMagicPoints)
	s.PointsLeft = &points
	return err
}
