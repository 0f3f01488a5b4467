package character

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// guard judges a player's command by what it changed, whichever command it was.
func guard(c *commands.Context, reply *commands.Reply) error {
	var shifts []table.Shift
	if stash := c.Stash(); stash != nil {
		shifts = stash.Shifts(c.Tx)
	}
	keys := changedCharacters(c)
	if len(keys)+len(shifts) > 1 {
		for _, key := range keys {
			shifts = append(shifts, shiftOf(c, key))
		}
		if err := checkShifts(c, shifts); err != nil {
			return err
		}
		countTaken(c, shifts)
	}
	for _, key := range keys {
		var now records.Listing
		records.Listings.Peek(c.Tx, key, &now)
		if now.Review != nil && now.Review.Entry == c.Tx.NextNumber() {
			return announce(c, roster.Peek(c, key), reply)
		}
	}
	return nil
}

// changedCharacters lists the keys of those whose sheet or bank the command has changed.
func changedCharacters(c *commands.Context) (keys []string) {
	for _, ref := range c.Tx.Changed() {
		if (ref.Kind == records.Characters.Name || ref.Kind == records.Banks.Name) && !slices.Contains(keys, ref.Key) {
			keys = append(keys, ref.Key)
		}
	}
	return keys
}

func shiftOf(c *commands.Context, key string) table.Shift {
	before, after := c.BlankCharacter(), roster.Peek(c, key)
	records.Characters.Before(c.Tx, key, before)
	shift := table.Shift{Holder: after, Before: before.Sheet.Assets(), After: after.Sheet.Assets()}
	var was, is table.Bank
	records.Banks.Before(c.Tx, key, &was)
	records.Banks.Peek(c.Tx, key, &is)
	was.CountInto(shift.Before)
	is.CountInto(shift.After)
	return shift
}

func othersThan(at int, shifts []table.Shift) []table.Shift {
	return slices.Delete(slices.Clone(shifts), at, at+1)
}

// countTaken notes what has changed hands, on those characters whom erasure would take away.
func countTaken(c *commands.Context, shifts []table.Shift) {
	for at, shift := range shifts {
		if shift.Holder != nil && shift.Holder.Maker == shift.Holder.Owner {
			shift.Holder.Taken = shift.Holder.Taken.After(shift, othersThan(at, shifts))
			records.Characters.Save(c.Tx, commands.Key(shift.Holder.ID), shift.Holder)
		}
	}
}

func checkShifts(c *commands.Context, shifts []table.Shift) error {
	for at, shift := range shifts {
		if err := checkRoom(c, shift); err != nil {
			return err
		}
		others := othersThan(at, shifts)
		if shift.Holder == nil || !slices.ContainsFunc(others, table.Shift.Gained) {
			continue
		}
		// What nobody else has lost was made by this character, as when they pray for another or lend a spell.
		if shift.Lost() || !slices.ContainsFunc(others, table.Shift.Lost) {
			if err := roster.MayGive(c, shift.Holder); err != nil {
				return err
			}
		}
		if shift.Lost() && c.Plays(shift.Holder) {
			if err := roster.MayPart(c, shift.Holder); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRoom keeps a player from filling the stash, or another's sheet, against the GM and the owner.
func checkRoom(c *commands.Context, shift table.Shift) error {
	category, crowded := shift.Crowded()
	switch {
	case !crowded:
		return nil
	case shift.Holder == nil:
		return refusal.Newf("The stash's last places for %s are kept for the GM. Take something out first.", category.Name)
	case !c.Plays(shift.Holder):
		return refusal.Newf("%s's last places for %s are kept for their player and the GM. Ask the GM.", shift.Holder.Name(), category.Name)
	}
	return nil
}
