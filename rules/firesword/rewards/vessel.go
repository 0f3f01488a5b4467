package rewards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const crystalSpirit = "Object Spirit"

const night = 8 * table.Hour

// attune is a night's spirit combat with a crystal (p. 154).
func (u *use) attune() error {
	if slices.Contains(u.item.DoneWith, u.User.Name) {
		return refusal.Newf("%s is afraid of %s, and can never attune it. Someone else can try.", u.User.Name, u.item.Name)
	}
	if err := ritual.Undisturbed(u.User); err != nil {
		return err
	}
	duel, won, lost := spirits.Contest(u.User, sheet.Being{Name: u.item.Name, Type: crystalSpirit, Power: max(1, u.item.Amount)}, u.Source)
	switch {
	case won:
		u.item.Dormant = false
		u.Announce("%s attunes %s", u.User.Name, u.item.Name)
	case lost:
		u.item.DoneWith = append(u.item.DoneWith, u.User.Name)
		u.Announce("%s is now afraid of %s, and can never attune it", u.User.Name, u.item.Name)
	default:
		u.Announce("%s wakes with %s not yet attuned", u.User.Name, u.item.Name)
	}
	u.Add(duel[1:])
	u.TellTime("The night's struggle", night)
	return nil
}

func (u *use) becomeFetish() error {
	if len(u.sheet.Fetishes) >= table.MaxListed {
		return refusal.Newf("%s already has %d empty fetishes, which is the most.", u.User.Name, table.MaxListed)
	}
	points := min(max(1, u.Effect), sheet.LargestFetish)
	u.sheet.Fetishes = append(u.sheet.Fetishes, sheet.Fetish{Type: u.Fetish, Points: points, Item: u.kind.Name})
	u.Say("It is now an empty fetish for any %s, which /spirit fetish fills.", u.Fetish)
	return nil
}

// Reclaim makes a fetish that is still empty the item that it was, if the query means it, so that it can change hands.
func Reclaim(s *sheet.Sheet, query string) {
	for at, fetish := range s.Fetishes {
		kind, listed := Items.Get(s.Homebrew, fetish.Item)
		meant, err := names.Match("item", query, append(s.ItemNames(), kind.Name), s.Goods.Names())
		if listed && err == nil && meant == kind.Name && !slices.Contains(s.ItemNames(), meant) {
			s.Fetishes = slices.Delete(s.Fetishes, at, at+1)
			s.Items = append(s.Items, kind.make(s, table.Prize{Name: kind.Name, Item: kind.Name, Count: 1, Value: kind.Value}))
			return
		}
	}
}

// store takes spells until it is full, and then gives them back until it is empty (pp. 149, 154).
func (u *use) store() error {
	if u.item.Filled && len(u.item.Stored) > 0 {
		return u.unload()
	}
	query := cmp.Or(u.item.Subject, u.For)
	if query == "" {
		return refusal.Newf("Name a divine spell to cast into it: /item use item:%s for:SPELL", u.item.Name)
	}
	spell, err := spells.Find(u.sheet.Homebrew, query)
	room, ready := u.item.Amount-u.storedPoints(), u.sheet.Ready(spell.Name)
	switch {
	case err != nil:
		return err
	case u.Primes && slices.Contains(u.sheet.Effects.Spells(), spell.Name):
		return refusal.Newf("%s already has %s ready.", u.User.Name, spell.Name)
	case len(ready) == 0:
		return refusal.Newf("%s has no %s ready to cast into %s.", u.User.Name, spell.Name, u.item.Name)
	case spell.Cost > room:
		return refusal.Newf("%s has %d points, and %s has room for %d.", spell.Name, spell.Cost, u.item.Name, room)
	}
	held := u.sheet.Spells[ready[0]]
	lore := u.sheet.Ability(u.sheet.CastingSkill(held)).Level
	u.item.Origins = append(u.item.Origins, sheet.Origin{Spell: spell.Name, Deity: u.sheet.DeityOf(held), Lore: lore})
	if spell.OneUse {
		u.sheet.Forget(ready[0])
	} else {
		u.sheet.Spend(ready[0])
	}
	u.item.Stored = append(u.item.Stored, spell.Name)
	u.item.Filled = spell.Cost == room
	u.Figured(u.User, spell.Name+" goes into it", fmt.Sprintf("%d of %d points", u.storedPoints(), u.item.Amount))
	if u.Primes && u.item.Filled {
		return u.unload()
	}
	return nil
}

func (u *use) storedPoints() (points int) {
	for _, name := range u.item.Stored {
		points += u.sheet.CostOf(sheet.DivineSpell{Name: name})
	}
	return points
}

// unload needs a roll, of Power, only for a spell at an enemy.
func (u *use) unload() error {
	held := names.Distinct(u.item.Stored)
	if u.For == "" && len(held) > 1 {
		return refusal.Newf("Say which spell, with for: %s.", names.Or(held))
	}
	if wanted, exact := spells.Shelf.Get(u.sheet.Homebrew, u.For); exact && !slices.Contains(held, wanted.Name) {
		return refusal.Newf("%s holds no %s. Ask for %s.", u.item.Name, wanted.Name, names.Or(held))
	}
	name, err := names.Match("stored spell", cmp.Or(u.For, held[0]), held)
	if err != nil {
		return err
	}
	spell, err := spells.Find(u.sheet.Homebrew, name)
	if err != nil {
		return err
	}
	u.origin = u.item.OriginOf(name)
	if name == spells.Prayer && u.origin.Deity != "" && u.sheet.Membership(u.origin.Deity).Initiated() {
		return refusal.Newf("The Prayer in %s is ready as it is. /magic pray, or the prayer option of /cast, "+
			"draws on it once %s's own is spent.", u.item.Name, u.User.Name)
	}
	u.item.Unstore(u.origin)
	if spell.IsHostile() {
		return u.cast(spell, u.sheet.Characteristics[table.Power])
	}
	return u.cast(spell, 0)
}

func Describe(item sheet.Item, now table.GameTime) string {
	return prose.Dotted(item.String(), prose.If(item.Dormant, "not attuned"), prose.Optional("uses left: %d", item.Charges),
		prose.Optional("holds %s", strings.Join(item.Stored, ", ")), prose.If(item.ReadyAt > now, "ready on "+item.ReadyAt.String()))
}
