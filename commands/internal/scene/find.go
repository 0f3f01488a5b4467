package scene

import (
	"cmp"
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

// ActorOption is character.Option where the GM can also name a creature in the fight.
var ActorOption = &commands.Option{
	Name: roster.Option.Name, Description: "Who, if not your active character; the GM can name anyone",
	Suggest: Suggest(func(s *Scene) []string { return append(table.NamesOf(s.Controlled()), roster.Controlled(s.c)...) }),
}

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
func (s *Scene) Visible() []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(s.Combatants), func(combatant *table.Combatant) bool { return !s.c.Sees(combatant) })
}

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
		if !exact {
			var err error
			if name, err = names.Match("combatant", query, fighters, s.bystanders()); err != nil {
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

// Player is who plays someone. It is empty for those whom the GM plays.
func (s *Scene) Player(who *table.Combatant) table.UserID {
	if who.Character == nil || s.c.Campaign.IsGM(who.Character.Player()) {
		return ""
	}
	return who.Character.Player()
}

// RollsFor reports whether someone is the caller's own. A GM's are those whom no player has.
func (s *Scene) RollsFor(who *table.Combatant) bool {
	player := s.Player(who)
	return player == s.c.User || (player == "" && s.c.IsGM())
}

// Controls reports whether the caller may act for someone.
func (s *Scene) Controls(who *table.Combatant) bool {
	return s.c.IsGM() || (who.Character != nil && s.c.Plays(who.Character) && Heeds(s.c, who) == nil)
}

// Heeds refuses a player the deeds of their character while something else is in charge. They can still look at the sheet.
func Heeds(c *commands.Context, who *table.Combatant) error {
	if c.Dice != nil && !c.IsGM() && who.Character != nil && c.Plays(who.Character) && who.Usurped() {
		return refusal.Newf("For now, the GM says what %s does.", who.Name)
	}
	return nil
}

// Controlled lists the combatants whom the caller may act for.
func (s *Scene) Controlled() []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(s.Combatants), func(combatant *table.Combatant) bool { return !s.Controls(combatant) })
}

// FindControlled is Find for someone whom the caller may act for.
func (s *Scene) FindControlled(query string) (*table.Combatant, error) {
	who, err := s.Find(query)
	if err == nil && !s.Controls(who) {
		return nil, cmp.Or(Heeds(s.c, who), refusal.Newf("%s is not your character.", who.Name))
	}
	return who, err
}

// Actor returns whom ActorOption names, or else the caller's active character.
// If that one is not in the fight and a player has just one who is, it means that one.
func (s *Scene) Actor() (*table.Combatant, error) {
	if s.c.Has(ActorOption) {
		return s.FindControlled(s.c.Text(ActorOption))
	}
	active, err := roster.Chosen(s.c)
	if own := s.Controlled(); len(own) == 1 && !s.c.IsGM() {
		return own[0], nil
	}
	if err != nil {
		return nil, err
	}
	actor := s.Of(active)
	return actor, Heeds(s.c, actor)
}

// KnowsMagicOn reports whether the caller may know what is up on someone. Of a foe, only the GM may.
func (s *Scene) KnowsMagicOn(who *table.Combatant) bool {
	return s.c.IsGM() || !who.Offstage()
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
