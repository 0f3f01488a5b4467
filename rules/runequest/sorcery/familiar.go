package sorcery

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// createdLacks is what an object is given: Intelligence and Power.
const createdLacks = 2

// A Candidate is what may become a familiar.
type Candidate struct {
	Name string
	// Lacks counts a creature's missing characteristics, and is 0 for an object. Power is a creature's own, if it has any.
	Lacks, Power int
}

// MakeFamiliar is the ritual of awakening or creating one. It takes an hour for each point of Power.
func MakeFamiliar(r *sheet.Rite, c Candidate) error {
	s, ritual := r.Sheet, "Awaken Familiar"
	switch {
	case s.Familiar != nil:
		return refusal.Newf("%s has %s, and must release it first.", r.Who.Name, s.Familiar.Name)
	case c.Lacks == 0 && c.Power == 0:
		ritual, c.Lacks = "Create Familiar", createdLacks
	case c.Lacks == 1 && c.Power == 0:
		return refusal.Newf("A creature that lacks only Intelligence has its own Power. Give the GM's figure, as in power:7")
	}
	cost := 1 + max(1, c.Lacks)
	if err := cmp.Or(casting.Undisturbed(r.Who), needsSkill(s, ritual), table.Afford(r.Who, cost)); err != nil {
		return err
	}
	r.TellTime("The ritual", table.Hour*table.GameTime(cost))
	entry, _ := Book.Get(s.Homebrew, ritual)
	if roll := casting.Roll(r, ritualAbility(s, entry)); !roll.Succeeded() {
		if roll.Level != table.Fumble {
			cost = 1
		}
		if err := casting.Sacrifice(r, cost); err != nil {
			return err
		}
		return r.Fail("%s does not wake.", c.Name)
	}
	familiar := &sheet.Familiar{Name: c.Name, Intelligence: ownKind(r, table.Intelligence, "2d6+6"), Power: c.Power, OwnPower: c.Power > 0}
	if c.Power == 0 {
		familiar.Power = ownKind(r, table.Power, "3d6")
	}
	s.Familiar = familiar
	r.Announce("%s becomes %s's familiar.", c.Name, r.Who.Name)
	r.Figured(r.Who, "", fmt.Sprintf("+%d%% to sorcery skills, +%d%% to concentration", familiar.Power, familiar.Intelligence))
	if ritual == "Awaken Familiar" {
		awaken(r, *familiar)
	}
	if c.Lacks > createdLacks || (c.Lacks == createdLacks && c.Power > 0) {
		r.Figured(r.Who, "", fmt.Sprintf("of those that it lacked, %s has STR %d, CON %d, DEX %d and APP %d",
			c.Name, ownKind(r, table.Strength, "3d6"),
			ownKind(r, table.Constitution, "3d6"), ownKind(r, table.Dexterity, "3d6"), ownKind(r, table.Charm, "3d6")))
	}
	r.Refer(entry.Heading())
	return casting.Sacrifice(r, cost)
}

// awaken writes a familiar's new mind on its own sheet, if it has one. Only the GM can change another's.
func awaken(r *sheet.Rite, f sheet.Familiar) {
	creature := table.FirstAmong(r.Around(), func(who *table.Combatant) bool { return who != r.Who && who.Name == f.Name })
	if creature == nil || !r.ByGM {
		r.AskGM("Any sheet of %s's is to have INT %d and POW %d, and a beast's the effect %s.",
			f.Name, f.Intelligence, f.Power, sheet.AwakenedMind)
		return
	}
	s := sheet.Of(creature)
	if own := s.Characteristics; own != nil {
		own[table.Intelligence], own[table.Power] = f.Intelligence, f.Power
	}
	if s.Kind().FixedIntelligence && s.Effects.Add(table.Effect{Name: sheet.AwakenedMind, Note: "has a normal INT"}) != nil {
		r.AskGM("%s bears too many effects to be marked %s.", f.Name, sheet.AwakenedMind)
	}
}

// Bereave frees the sorcerer whose familiar someone dead was. One that is only in a fight is known by its name and its side.
func Bereave(fight *table.Fight, fallen *table.Combatant) (account table.Account) {
	among := fight.Combatants
	if fallen.Character != nil {
		among = fight.Around()
	}
	for _, who := range among {
		s := sheet.Of(who)
		if s.Familiar != nil && s.Familiar.Name == fallen.Name && (fallen.Character != nil || fallen.Side == who.Side) {
			s.Familiar = nil
			account.Figured(who, who.Name+"'s familiar is dead.", "that may shake the sorcerer, who can make another")
		}
	}
	return account
}

// decay takes a point from each characteristic that the ritual gave, for each week that a familiar's sorcerer is dead.
func decay(sorcerer *table.Combatant, elapsed table.GameTime) (account table.Account) {
	s := sheet.Of(sorcerer)
	if !s.Dead {
		return nil
	}
	for _, f := range s.Familiars() {
		weeks := int((f.Bereft + elapsed) / table.Week)
		f.Bereft = (f.Bereft + elapsed) % table.Week
		if weeks == 0 {
			continue
		}
		f.Intelligence -= weeks
		if !f.OwnPower {
			f.Power -= weeks
		}
		f.Spent = min(f.Spent, f.Power)
		if hasFaded(*f) {
			account.Figured(sorcerer, f.Name+" has faded, and is a familiar no more.", "")
		} else {
			account.Figured(sorcerer, f.Name+" fades without "+sorcerer.Name, f.String())
		}
	}
	s.Released = slices.DeleteFunc(s.Released, hasFaded)
	if s.Familiar != nil && hasFaded(*s.Familiar) {
		s.Familiar = nil
	}
	return account
}

func hasFaded(f sheet.Familiar) bool { return f.Intelligence <= 0 || f.Power <= 0 }

// ReleaseFamiliar breaks the link with the one that a sorcerer has. The sheet forgets the earliest of too many.
func ReleaseFamiliar(r *sheet.Rite) {
	s, former := r.Sheet, *r.Sheet.Familiar
	former.Away, former.Spent = false, 0
	s.Familiar, s.Released = nil, append(s.Released[max(0, len(s.Released)+1-table.MaxListed):], former)
	r.Announce("%s releases %s.", r.Who.Name, former.Name)
}

// ownKind rolls a characteristic as the sorcerer's species does, or else as a human does.
func ownKind(r *sheet.Rite, key table.Characteristic, human string) int {
	// A species' dice were checked as they came in.
	level, _ := table.Sum(cmp.Or(r.Sheet.Kind().Characteristics[key], human), r.Source)
	return min(max(level, 1), table.MaxLevel)
}

func needsSkill(s *sheet.Sheet, name string) error {
	if levelIn(s, name) <= 0 {
		return refusal.Newf("%s does not know %s. /sorcery learn starts it.", s.Name, name)
	}
	return nil
}
