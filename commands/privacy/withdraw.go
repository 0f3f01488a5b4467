package privacy

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// withdraw takes the caller out of a campaign's present and past alike, so that the others' undo goes on as before.
// It returns the keys of the characters that it has blanked.
func withdraw(c *commands.Context) (blanked []string) {
	records.Characters.Revise(c.Tx, c.User, c.BlankCharacter, func(key string, states []*table.Character) {
		own := isCreation(c, states[0])
		for _, state := range states {
			if own {
				blank(state)
			} else {
				release(c.User, state)
			}
		}
		if own {
			blanked = append(blanked, key)
			records.Attendance.Forget(c.Tx, key)
			records.Banks.Forget(c.Tx, key)
			picture.Portraits.Forget(c.Tx, key)
		}
	})
	c.Tx.MarkTrackers()
	return blanked
}

// isCreation reports whether the caller made a character and still has it. A GM's NPCs are the campaign's.
func isCreation(c *commands.Context, who *table.Character) bool {
	switch {
	case who.Owner != c.User || who.NPC:
		return false
	case who.Maker != "":
		return who.Maker == c.User
	}
	// The document does not say, but the log shows whether they ever made one, and whether they claimed this one.
	made := false
	for _, entry := range c.Tx.EntriesOf(c.User) {
		if entry.Command == roster.ClaimName && strings.Contains(entry.Public, markup.Bold(who.Name())) {
			return false
		}
		made = made || entry.Command == roster.NewName || entry.Command == roster.ImportName
	}
	return made
}

// release leaves a character as they are, but no longer the user's.
func release(user table.UserID, who *table.Character) {
	if who.LentTo == user {
		who.LentTo = ""
	}
	switch {
	case who.Owner != user:
	case who.NPC:
		who.Owner = storage.Erased
	default:
		who.Owner, who.Sponsor, who.LentTo = "", "", ""
		who.Claimed, who.Away = false, false
	}
}

// blank leaves of a character their id, for whatever refers to it, and what they had from the party.
func blank(who *table.Character) {
	taken := who.Taken
	if who.Maker == "" {
		// No count was kept, so any of it may be the party's.
		taken = table.AllOf(who.Sheet.Assets())
	}
	sheet := who.Sheet.Only(taken)
	sheet.Core().Name = "Erased " + commands.Key(who.ID)
	*who = table.Character{
		ID: who.ID, Owner: storage.Erased, Maker: storage.Erased, Sheet: sheet, Fighting: who.Fighting, Retired: !who.Fighting,
	}
}

// settle takes blanked characters out of their fights, and puts what they still hold in the stash.
// That changes what is the others', so it is an entry of the log like any other, and the GM can undo it.
func settle(c *commands.Context, blanked []string) error {
	var news []string
	for _, key := range blanked {
		// One whose making was undone has only a past.
		if roster.Load(c, key) != nil {
			news = append(news, leaveFight(c, key), giveBack(c, roster.Load(c, key)))
		}
	}
	if len(c.Tx.Changed()) == 0 {
		return nil
	}
	return c.Tx.Record(storage.Entry{At: c.Now, Command: c.Command, Flags: storage.Final, Public: commands.Lines(news...)})
}

func leaveFight(c *commands.Context, key string) (news string) {
	who := roster.Load(c, key)
	if !who.Fighting {
		return ""
	}
	for _, fight := range records.Fights.Headings(c.Tx) {
		here := scene.LoadAt(c, fight.Key)
		if combatant := here.Playing(who.ID); combatant != nil {
			here.Dismiss(combatant)
			here.Save()
		}
	}
	who.Fighting, who.Retired = false, true
	roster.Save(c, who)
	return markup.Bold(who.Name()) + " leaves the fight."
}

func giveBack(c *commands.Context, who *table.Character) (news string) {
	held := who.Sheet.Assets()
	if stash := c.Stash(); stash != nil {
		stash.Collect(c.Tx, who.Sheet)
	}
	roster.Save(c, who)
	if !(table.Shift{Before: held, After: who.Sheet.Assets()}).Lost() {
		return ""
	}
	return "What " + markup.Bold(who.Name()) + " had from the party is back in the stash."
}
