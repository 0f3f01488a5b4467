package history

import (
	"cmp"
	"errors"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/rules/prose"
	"lawspeaker/storage"
)

// An obstacle is why the caller cannot undo an entry just now.
type obstacle struct {
	reason string
	// first is an entry that the caller can undo to clear the way, or 0.
	first int64
	// forGM means that a GM could get past it.
	forGM bool
}

// stopUndo answers in place of an undo that the caller cannot make, with the way on if there is one.
func stopUndo(c *commands.Context, v view) (reply commands.Reply, stopped bool) {
	found := obstacleTo(c, v)
	reply = commands.Refuse(found.reason)
	switch {
	case found.reason == "":
		return commands.Reply{}, false
	case found.first > 0:
		return reply.With(undoButton(c, found.first)), true
	case found.forGM && c.Flag(askOption, false):
		return askGM(c, v), true
	case found.forGM:
		return reply.With(logbook.EntryButton(c, "Ask the GM", undoName, v.Number, askOption.IsSet())), true
	default:
		return reply, true
	}
}

// mayReverse reports whether an entry is the caller's to undo or redo.
func mayReverse(c *commands.Context, entry storage.Entry) bool {
	return c.IsGM() || (entry.Author == c.User && entry.Flags&storage.Final == 0)
}

func obstacleTo(c *commands.Context, v view) obstacle {
	switch {
	case v.IsUndo():
		return obstacle{reason: fmt.Sprintf("Entry %d is itself an undo. Whoever made it can use /redo.", v.Number)}
	case v.Flags&storage.Reversal != 0:
		return obstacle{reason: fmt.Sprintf("Entry %d is a redo. Undo the entry that it names instead.", v.Number)}
	case v.UndoneBy != 0:
		return obstacle{reason: fmt.Sprintf("Entry %d has already been undone, by entry %d.", v.Number, v.UndoneBy)}
	case !c.Controls(v.Author):
		return obstacle{reason: fmt.Sprintf("Entry %d is not yours, so only the GM can undo it.", v.Number), forGM: true}
	case !mayReverse(c, v.Entry):
		return obstacle{forGM: true, reason: fmt.Sprintf(
			"Entry %d (%s) stands: only the GM can undo a roll or a cost. For an edit of yours, see /log and use /undo entry:N.",
			v.Number, v.Command)}
	}
	err := c.Tx.CheckUndo(v.Entry)
	if dependent, depends := errors.AsType[*storage.DependentError](err); depends {
		return laterEntry(c, v, dependent.Number)
	}
	if err != nil {
		return obstacle{reason: fmt.Sprintf("Entry %d cannot be undone: %v.", v.Number, err)}
	}
	return obstacle{}
}

func laterEntry(c *commands.Context, v view, number int64) obstacle {
	cannot := fmt.Sprintf("Entry %d (%s) cannot be undone, because", v.Number, v.Command)
	later, found := c.Tx.Entry(number)
	depends := fmt.Sprintf("%s entry %d (%s) depends on it.", cannot, later.Number, later.Command)
	switch {
	case !found:
		return obstacle{reason: cannot + " another campaign has since changed the same channel."}
	case mayReverse(c, later):
		first := endOfChain(c, later)
		advice := cmp.Or(prose.If(first == number, "Undo that first"), "More depends on that. Start at the end")
		return obstacle{reason: fmt.Sprintf("%s %s, with /undo entry:%d.", depends, advice, first), first: first}
	case !viewOf(c, later).whole:
		// Which entry it is could tell how a secret roll went.
		return obstacle{reason: cannot + " later play depends on it. Ask the GM.", forGM: true}
	default:
		return obstacle{reason: depends + " Ask the GM.", forGM: true}
	}
}

// longestChain bounds the search, which reads an entry at each step.
const longestChain = 200

// endOfChain follows what depends on an entry, as far as it is the caller's to undo.
func endOfChain(c *commands.Context, entry storage.Entry) int64 {
	for range longestChain {
		dependent, depends := errors.AsType[*storage.DependentError](c.Tx.CheckUndo(entry))
		if !depends {
			break
		}
		later, found := c.Tx.Entry(dependent.Number)
		if !found || !mayReverse(c, later) {
			break
		}
		entry = later
	}
	return entry.Number
}
