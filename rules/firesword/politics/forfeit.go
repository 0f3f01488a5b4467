package politics

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Privilege is a part of a champion's title that can be lost alone (p. 117).
type Privilege string

const (
	Toughness Privilege = "d12"
	FirmMind  Privilege = "firm mind"
	Blessing  Privilege = "bless"
	Shielding Privilege = "shield"
	CultClout Privilege = "clout"
)

// aspectsOf stands a permanent spell's name for its aspects.
var aspectsOf = map[Privilege][]table.Aspect{
	Toughness: {table.StandDie}, FirmMind: {table.ValueFloor, skills.DieFloor},
	Blessing: {"Bless III"}, Shielding: {"Shield III"}, CultClout: {OnCloutDie},
}

// Forfeit takes a privilege from a champion or, with none, gives all of them back.
func Forfeit(r *sheet.Rite, who *table.Combatant, privilege Privilege) error {
	s := sheet.Of(who)
	if !s.Holds("", sheet.Champion) {
		return refusal.Newf("Only a champion can lose a part of a title. Leave out part.")
	}
	if privilege == "" {
		s.Forfeited = nil
		r.Announce("%s is a champion in full.", who.Name)
		return nil
	}
	s.Forfeited = slices.Compact(slices.Sorted(slices.Values(append(s.Forfeited, aspectsOf[privilege]...))))
	r.Announce("%s loses a champion's %s.", who.Name, privilege)
	return nil
}

// LoseCastle is the fall of an Argban's castle in their absence, which costs the title and a point of infamy (p. 114).
func LoseCastle(r *sheet.Rite, who *table.Combatant) error {
	held := Holdings(sheet.Of(who))
	at := slices.IndexFunc(held, func(title Holding) bool { return title.Name == "Argban" })
	if at < 0 {
		return refusal.Newf("%s is no Argban, and has no castle to lose. Leave out part.", who.Name)
	}
	if err := (Award{Merit: Infamy, Count: 1}).Give(r, who); err != nil {
		return err
	}
	r.AskGM("What kept %s away may deserve worse. If the castle is retaken, the office need not be given back.", who.Name)
	return Revoke(r, who, held[at])
}
