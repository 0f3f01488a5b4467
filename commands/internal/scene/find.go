package scene

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// combatantMark starts the id of a combatant in a control.
const combatantMark = "~"

// Suggest completes from some names of the channel's scene.
func Suggest(candidates func(*Scene) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string { return candidates(Load(c)) })
}

// SuggestAnyone completes the name of anyone whom Find accepts from the caller.
var SuggestAnyone = Suggest((*Scene).Known)

// Known lists the names that Find accepts from the caller.
func (s *Scene) Known() []string {
	return append(table.NamesOf(s.Visible()), roster.Everyone(s.c)...)
}

// Visible lists the combatants whom the caller knows to be there.
func (s *Scene) Visible() []*table.Combatant { return table.Filter(s.Combatants, s.c.Sees) }

// Ref names someone in a control, where a name might not fit or might change.
func Ref(who *table.Combatant) string {
	switch {
	case who.ID == 0:
		return roster.Ref(who.Character).Value
	case who.IsUnseen():
		return unseenRef(who)
	default:
		return combatantMark + strconv.Itoa(who.PublicID())
	}
}

func unseenRef(who *table.Combatant) string { return combatantMark + strconv.Itoa(-who.ID) }

// Referred returns the combatant whom a Ref means, or nil. The GM's controls outlast a hidden one's coming into sight.
func (s *Scene) Referred(ref string) *table.Combatant {
	for _, who := range s.Visible() {
		if Ref(who) == ref || (s.c.IsGM() && unseenRef(who) == ref) {
			return who
		}
	}
	return nil
}

// Find returns whom query means: a combatant if it can, and otherwise a character.
func (s *Scene) Find(query string) (*table.Combatant, error) {
	who, err := s.find(query)
	if err == nil {
		s.c.NoteNamed(who)
	}
	return who, err
}

func (s *Scene) find(query string) (*table.Combatant, error) {
	if strings.HasPrefix(query, combatantMark) {
		if who := s.Referred(query); who != nil {
			return who, nil
		}
		return nil, refusal.Newf("That combatant has left the fight.")
	}
	visible := s.Visible()
	if fighters := table.NamesOf(visible); len(fighters) > 0 && !strings.HasPrefix(query, "#") {
		name, exact := names.Exact(query, fighters)
		// The first of a kind has no number, if it came alone.
		if plain, isFirst := strings.CutSuffix(query, " 1"); !exact && isFirst {
			name, exact = names.Exact(plain, fighters)
		}
		if !exact {
			var err error
			name, err = names.Match("combatant", query, fighters, s.bystanders())
			if err != nil {
				return nil, err
			}
		}
		if at := slices.Index(fighters, name); at >= 0 {
			return visible[at], nil
		}
		query = name
	}
	person, err := roster.Find(s.c, query)
	if err != nil {
		return nil, err
	}
	who := s.Of(person)
	if who.Hidden && !s.c.Plays(person) {
		// For all that the caller knows, they are not in the fight.
		who = s.meet(who.Character)
	}
	return who, nil
}

func (s *Scene) bystanders() []string {
	fighters := table.NamesOf(s.Visible())
	return slices.DeleteFunc(roster.Everyone(s.c), func(name string) bool { return slices.Contains(fighters, name) })
}

// KnowsMagicOn reports whether the caller may know what is up on someone. Of a foe, only the GM may.
func (s *Scene) KnowsMagicOn(who *table.Combatant) bool {
	return s.c.IsGM() || !who.ActsInSecret()
}

// SpellsInSight lists, once each, the spells that are up on those whose magic the caller may know.
func (s *Scene) SpellsInSight() (spells []string) {
	craft := table.SpellcraftOf(s.c.Game)
	for _, who := range s.Everyone() {
		for _, spell := range craft.Borne(who).Spells() {
			if s.KnowsMagicOn(who) && !slices.Contains(spells, spell) {
				spells = append(spells, spell)
			}
		}
	}
	return spells
}
