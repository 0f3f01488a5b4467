package macro

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var sharedOption = &commands.Option{Name: "shared", Description: "GM: a macro of the whole table's, and not your own", Type: commands.Flag}

// A folder is some macros, and where they are kept: the caller's own, or those that a GM shares with the table.
type folder struct {
	c        *commands.Context
	kind     storage.Kind[attempt.Macros]
	key      string
	audience table.Audience
	macros   attempt.Macros
}

func openFolder(c *commands.Context) (*folder, error) {
	f := &folder{c: c, kind: attempt.SavedMacros, key: string(c.User), audience: table.OnlyOwner}
	switch {
	case !c.Flag(sharedOption, false):
	case c.Campaign == nil:
		return nil, c.NoCampaign()
	case !c.IsGM():
		return nil, refusal.Newf("Only a GM can change the table's macros. Leave out shared to change your own.")
	default:
		f.kind, f.key, f.audience = attempt.SharedMacros, records.Only, table.Everyone
	}
	f.kind.Peek(c.Tx, f.key, &f.macros)
	return f, nil
}

func (f *folder) store(lines ...string) commands.Reply {
	if len(f.macros) == 0 {
		f.kind.Delete(f.c.Tx, f.key)
	} else {
		f.kind.Save(f.c.Tx, f.key, &f.macros)
	}
	reply := listing(f.macros, lines...)
	if f.audience == table.Everyone {
		reply.Private = false
	} else {
		reply.Record = &commands.Record{Secret: reply.Text, Audience: f.audience}
	}
	return reply
}
