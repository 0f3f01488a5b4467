package table

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/table/names"
)

// Sight numbers those who have come into the players' sight for the first time, as if the hidden were not there.
// One who is still unseen gives way, if that takes their name. It returns the new names by the old.
func (f *Fight) Sight() (renamed map[string]string) {
	var arrivals, unseen []*Combatant
	taken, copies := takenNames{}, map[string]int{}
	if !slices.ContainsFunc(f.Combatants, func(c *Combatant) bool { return c.IsUnseen() && !c.Hidden }) {
		return nil
	}
	for _, each := range f.Combatants {
		switch {
		case !each.IsUnseen():
			taken.add(each.Name)
		case each.Hidden:
			unseen = append(unseen, each)
		default:
			arrivals = append(arrivals, each)
			copies[each.PlainName]++
		}
	}
	renamed = map[string]string{}
	rename := func(who *Combatant, oneOfSeveral bool) {
		name := taken.free(who.PlainName, oneOfSeveral)
		taken.add(name)
		if name != who.Name {
			renamed[who.Name] = name
			who.rename(name)
		}
	}
	for _, each := range arrivals {
		rename(each, copies[each.PlainName] > 1 && each.Name != each.PlainName)
		f.Unseen--
		each.PlainName, each.Sighted = "", f.Joined-f.Unseen
	}
	displaced := slices.DeleteFunc(slices.Clone(unseen), func(c *Combatant) bool { return !taken.has(c.Name) })
	for _, each := range unseen {
		taken.add(each.Name)
	}
	for _, each := range displaced {
		rename(each, false)
	}
	f.renameCasters(renamed)
	return renamed
}

// IsUnknown reports whether this is an NPC whom the players have not met.
func (c *Combatant) IsUnknown() bool { return c.Character != nil && !c.Character.IsKnown() }

// IsSecret reports whether the players must not hear the combatant's name.
func (c *Combatant) IsSecret() bool { return c.Hidden || c.IsUnknown() }

// IsUnseen reports whether the combatant has joined a fight, and has yet to come into the players' sight.
func (c *Combatant) IsUnseen() bool { return c.PlainName != "" }

// PublicID tells combatants apart where players could read it. Unlike ID, it does not count the unseen, who have none.
func (c *Combatant) PublicID() int {
	if c.IsUnseen() {
		return 0
	}
	return cmp.Or(c.Sighted, c.ID)
}

func (c *Combatant) rename(name string) {
	c.Name = name
	if c.Character == nil {
		c.Own.Core().Name = name
	}
}

// renameCasters keeps spells with those who cast them.
func (f *Fight) renameCasters(renamed map[string]string) {
	for _, bearer := range f.Combatants {
		effects := *bearer.Effects()
		for at := range effects {
			magic := &effects[at].Magic
			magic.Caster = cmp.Or(renamed[magic.Caster], magic.Caster)
		}
	}
}

// takenNames are folded.
type takenNames map[string]bool

func (t takenNames) add(name string) { t[names.Fold(name)] = true }

func (t takenNames) has(name string) bool { return t[names.Fold(name)] }

// free numbers a name if it is for one of several copies, or if it is taken.
func (t takenNames) free(name string, oneOfSeveral bool) string {
	plain := names.Fold(name)
	if !oneOfSeveral && !t[plain] && !t[plain+"1"] {
		return name
	}
	number := 1
	if t[plain] {
		number = 2
	}
	for t[fmt.Sprint(plain, number)] {
		number++
	}
	return fmt.Sprintf("%s %d", name, number)
}
