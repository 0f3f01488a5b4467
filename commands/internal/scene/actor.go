package scene

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// ActorOption is roster.Option where the GM can also name a creature in the fight.
var ActorOption = &commands.Option{
	Name: roster.Option.Name, Description: "Who, if not your active character; the GM can name anyone",
	Suggest: Suggest(func(s *Scene) []string { return append(table.NamesOf(s.Controlled()), roster.Controlled(s.c)...) }),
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
	if c.Dice == nil || c.IsGM() || who.Character == nil || !c.Plays(who.Character) {
		return nil
	}
	if who.IsPossessed() {
		return refusal.Newf("For now, the GM says what %s does.", who.Name)
	}
	return who.CheckInPlay()
}

func (s *Scene) Controlled() []*table.Combatant { return table.Filter(s.Combatants, s.Controls) }

// FindControlled is Find for someone whom the caller may act for.
func (s *Scene) FindControlled(query string) (*table.Combatant, error) {
	who, err := s.Find(query)
	if err == nil && !s.Controls(who) {
		return nil, cmp.Or(Heeds(s.c, who), refusal.Newf("%s is not your character.", who.Name))
	}
	return who, err
}

// Servant returns whom a player's ActorOption names, if that one obeys a character of theirs in the fight. Otherwise it is nil.
func (s *Scene) Servant() *table.Combatant {
	if !s.c.Has(ActorOption) || s.c.IsGM() {
		return nil
	}
	if servant, err := s.Find(s.c.Text(ActorOption)); err == nil {
		if master := s.MasterOf(servant); master != nil && s.Controls(master) {
			return servant
		}
	}
	return nil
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

// HasPlace reports whether the caller may bring a further character among those present. The GM always may.
func HasPlace(c *commands.Context, ration table.Ration, present []*table.Combatant) bool {
	own, players := 0, 0
	for _, who := range present {
		if !who.Character.IsPlayers(c.Campaign.GMs) {
			continue
		}
		players++
		if who.Character.Owner == c.User {
			own++
		}
	}
	return c.IsGM() || ration.Admits(own, players)
}

// MayServe refuses the use of an item on a friend, which is a gift of it, by a character who may give nothing away.
func MayServe(c *commands.Context, user, target *table.Combatant) error {
	if target == user || target.Side != table.Party {
		return nil
	}
	return roster.MayGive(c, user.Character)
}
