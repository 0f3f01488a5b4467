package transfer

import (
	"errors"
	"iter"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var exportCommand = &commands.Command{
	Name: "campaign export", Description: "Get the whole campaign as a file, to keep or to move elsewhere",
	Example: "/campaign export", Access: commands.GMs, Run: runExport,
}

type transferData struct {
	Name       string `json:"name"`
	Characters int    `json:"characters"`
	Fights     int    `json:"fights"`
	Entries    int    `json:"entries"`
}

func summarize(c *commands.Context, entries int) transferData {
	return transferData{
		Name: c.Campaign.Name, Characters: len(roster.List(c)), Fights: len(records.Fights.Headings(c.Tx)), Entries: entries,
	}
}

func (d transferData) String() string {
	fights := prose.If(d.Fights > 0, prose.Count(d.Fights, "fight")+" in progress")
	return prose.Dotted(prose.Count(d.Characters, "character"), fights, "a log of "+prose.Count(d.Entries, "event"))
}

func runExport(c *commands.Context) (commands.Reply, error) {
	a := archive{
		header:    header{Campaign: *c.Campaign, Channels: append([]string{c.Channel}, boundChannels(c)...), LastID: c.Tx.LastID()},
		documents: c.Tx.Documents(),
	}
	a.Irregular = irregular(c, a.documents)
	for _, stored := range c.Tx.Jobs() {
		a.Jobs = append(a.Jobs, job{Name: stored.Name, Ran: stored.Ran})
	}
	file, leftOut, err := a.packWith(c.User, c.Tx.AllEntries(storage.Search{}))
	if errors.Is(err, errTooLarge) {
		err = refusal.Newf("%s is too large for a file of %d MiB, even without its log. My host can copy the whole database.",
			c.Campaign.Name, maxPacked>>20)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	data := summarize(c, len(a.journal))
	cut := prose.Optional("To fit the file, the log leaves out %d entries: the oldest of whoever made the most.", leftOut)
	reply := commands.Whisper(prose.Dotted(markup.Bold(data.Name), data.String()), cut,
		"The file holds the GM's secrets, so keep it from the players. "+markup.Code("/campaign import")+" brings it to any server.",
		"Macros are not in it: they are each user's own, for the whole server.")
	reply.Files, reply.Data = []commands.Attachment{commands.Attach(data.Name, "jsonl.gz", file)}, commands.DataOf(data)
	return reply, nil
}

// packWith packs the archive with as much of a journal as fits, and counts the entries that do not.
func (a *archive) packWith(gm table.UserID, newestFirst iter.Seq[storage.Entry]) (file []byte, leftOut int, err error) {
	kept, leftOut := storage.FitFairly(newestFirst, maxEntries, func(storage.Entry) int { return 1 })
	whole := len(kept) + leftOut
	for {
		a.journal = journalFor(gm, kept)
		file, err = a.pack()
		if !errors.Is(err, errTooLarge) || len(kept) == 0 {
			return file, whole - len(kept), err
		}
		size := 0
		for _, each := range kept {
			size += sizeOf(each)
		}
		kept, _ = storage.FitFairly(slices.Values(kept), size*3/4, sizeOf)
	}
}

func sizeOf(e storage.Entry) int {
	const frame = 100
	return frame + len(e.Dice) + len(e.Public) + len(e.Secret) + len(e.SecretData) + len(e.ForGM)
}
