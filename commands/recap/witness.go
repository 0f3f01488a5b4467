package recap

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// witness keeps the titles, fame and loot that a command has brought the party, by whatever path. It keeps no name that the table
// was not told, so a secret gift stays out of the recap.
func witness(c *commands.Context, told string) {
	if isFightStep(c) {
		return
	}
	var shifts []table.Shift
	if stash := c.Stash(); stash != nil {
		shifts = stash.Shifts(c.Tx)
	}
	for _, ref := range c.Tx.Changed() {
		if ref.Kind != records.Characters.Name {
			continue
		}
		before, after := c.BlankCharacter(), roster.Peek(c, ref.Key)
		if after == nil || after.NPC || !records.Characters.Before(c.Tx, ref.Key, before) {
			continue
		}
		noteHonors(c, told, before.Sheet, after.Sheet)
		shifts = append(shifts, table.Shift{Holder: after, Before: before.Sheet.Assets(), After: after.Sheet.Assets()})
	}
	// What someone has paid or given up for was bought or handed on, and is no loot.
	if c.IsGM() && !slices.ContainsFunc(shifts, table.Shift.Lost) {
		for _, shift := range shifts {
			noteLoot(c, told, shift)
		}
	}
}

// isFightStep spares a blow the cost of reading every sheet again.
func isFightStep(c *commands.Context) bool {
	isFighter := func(ref storage.Ref) bool {
		return ref.Kind == records.Combatants.Name || ref.Kind == records.Fights.Name
	}
	isHere := func(fight storage.Heading) bool { return fight.Key == c.Channel }
	return slices.ContainsFunc(c.Tx.Changed(), isFighter) && slices.ContainsFunc(records.Fights.Headings(c.Tx), isHere)
}

func noteHonors(c *commands.Context, told string, before, after table.Sheet) {
	honorsOf := after.SheetFeatures().Honors
	name := after.Core().Name
	if honorsOf == nil || !strings.Contains(told, name) {
		return
	}
	had, has := honorsOf(before), honorsOf(after)
	for _, title := range has.Titles {
		if !slices.Contains(had.Titles, title) && mentions(told, table.BaseSkill(title)) {
			sitting.Highlight(c, table.TitleWon, name+": "+title)
		}
	}
	if has.Fame > had.Fame {
		sitting.Highlight(c, table.FameWon, name+" "+prose.Signed(has.Fame-had.Fame))
	}
}

func noteLoot(c *commands.Context, told string, shift table.Shift) {
	var loot []string
	for asset, count := range shift.After {
		gained := count - shift.Before[asset]
		switch {
		case gained <= 0 || !asset.Category.Treasure:
		case asset.Name == "":
			loot = append(loot, fmt.Sprintf("%d %s", gained, asset.Category.Name))
		case mentions(told, asset.Name):
			loot = append(loot, prose.Times(gained, asset.Name))
		}
	}
	holder := "The stash"
	if shift.Holder != nil {
		holder = shift.Holder.Name()
	}
	if len(loot) > 0 {
		sitting.Highlight(c, table.LootWon, prose.Labelled(holder, slices.Sorted(slices.Values(loot))))
	}
}

func mentions(told, name string) bool { return strings.Contains(names.Fold(told), names.Fold(name)) }
