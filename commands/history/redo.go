package history

import (
	"errors"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

// Redo is /redo. It needs no campaign, since the undo may have taken the channel's away.
var Redo = commands.Single(&commands.Command{
	Name: "redo", Description: "Restore what your last /undo took back", Example: "/redo", Mode: commands.Plays, Run: runRedo,
})

func runRedo(c *commands.Context) (commands.Reply, error) {
	undo, found := undoToReverse(c)
	if !found {
		return commands.Reply{}, refusal.Newf("You have no undo here to take back. /redo follows an /undo of your own.")
	}
	c.Tx.Enter(undo.Campaign)
	entry, _ := c.Tx.UndoneBy(undo)
	err := c.Tx.Redo(entry, undo)
	if _, depends := errors.AsType[*storage.DependentError](err); depends {
		err = storage.ErrMovedOn
	}
	if err != nil {
		return commands.Reply{}, refusal.Newf("Entry %d (%s) cannot be restored: %v. Give the command again instead.",
			entry.Number, entry.Command, err)
	}
	c.Marks |= storage.Again
	news := c.Reverse(undo.Campaign)
	// Who runs the campaign is known only now, since that may be what was undone.
	if !mayReverse(c, entry) {
		return commands.Reply{}, refusal.Newf("Entry %d is for a GM to restore, and you are no longer one.", entry.Number)
	}
	reply := tellReversal(viewOf(c, entry), "Restored", news)
	reply.Data = commands.DataOf(undoData{Entry: entry.Number, Command: entry.Command})
	return reply, nil
}

// undoToReverse is the caller's last undo in the channel's campaign, or a later one that took another campaign from the channel.
func undoToReverse(c *commands.Context) (storage.Entry, bool) {
	undo, found := lastUndo(c)
	unbinding, _ := commands.Bindings.LastWriter(c.Tx, c.Channel)
	if unbinding.IsUndo() && unbinding.Author == c.User && unbinding.IsAfter(undo) {
		return unbinding, true
	}
	return undo, found
}

// lastUndo goes back past those that are redone, as far as their run of undos reaches.
func lastUndo(c *commands.Context) (storage.Entry, bool) {
	search := storage.Search{Author: c.User, AnyOf: storage.Reversal, NoneOf: storage.Again}
	for {
		entry, found := c.Tx.Newest(search)
		if !entry.IsUndo() || entry.UndoneBy == 0 {
			return entry, found && entry.IsUndo()
		}
		search.Before = entry.Number
		search.AnyOf |= storage.Changed
	}
}
