package transfer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/campaign"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const (
	// mostID leaves room below the greatest number that a button carries.
	mostID = 1 << 30
	// mostListed bounds each list of a header.
	mostListed = 1000
)

var (
	fileOption = &commands.Option{Name: "file", Description: "The file that /campaign export gave", Type: commands.File, Max: mostPacked}
	nameOption = &commands.Option{Name: "name", Description: "Another name for the campaign", Max: names.MaxLength}
)

var importCommand = &commands.Command{
	Name: "campaign import", Description: "Bring an exported campaign to this channel, with you as its GM",
	Example: "/campaign import file:the-long-road.jsonl.gz", Options: []*commands.Option{fileOption, nameOption},
	Mode: commands.Edits, Run: runImport,
}

func runImport(c *commands.Context) (commands.Reply, error) {
	if !c.Has(fileOption) {
		return resume(c)
	}
	if err := founding.MayFound(c); err != nil {
		return commands.Reply{}, err
	}
	a, err := unpack(c.File(fileOption))
	if err != nil {
		return commands.Reply{}, err
	}
	left, err := found(c, a.header)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := fill(c, a); err != nil {
		return commands.Reply{}, err
	}
	data := summarize(c, len(a.journal))
	reply := commands.Say(
		fmt.Sprintf("%s is here: %s, run by %s.", markup.Bold(data.Name), c.Game.Title(), markup.Users(c.Campaign.GMs)), data.String(), left)
	reply.Data = commands.DataOf(data)
	c.Tx.CopyEntry(storage.Entry{
		Number: c.Tx.NextNumber(), Author: c.User, At: c.Now, Command: c.Command, Flags: storage.Final | storage.Changed, Public: reply.Text,
	})
	reply.Text = commands.Lines(reply.Text, describeWaiting(c))
	if err := wake(c, a.Jobs); err != nil {
		return commands.Reply{}, err
	}
	// The import is the server's business: no undo could take back the log that came with it.
	c.Leave()
	return reply, nil
}

// found starts the campaign under a free name. Its documents keep their ids, which need differ only within it.
func found(c *commands.Context, h header) (left string, err error) {
	arrived := h.Campaign
	_, unfit := names.Tidy("campaign", arrived.Name)
	switch {
	case c.Catalog.Game(arrived.Game) == nil:
		return "", refusal.Newf("That campaign plays \"%.40s\", which I do not know. Ask this bot's host to update it.", arrived.Game)
	case unfit != nil || h.LastID < 0 || h.LastID > mostID || !campaign.AreSound(arrived.Settings) ||
		max(len(h.Channels), len(h.Jobs), len(arrived.Legendary), len(arrived.Homebrew)) > mostListed:
		return "", damaged("the campaign's name, settings or lists are out of bounds")
	}
	arrived.Name, arrived.Legendary = cmp.Or(c.Text(nameOption), founding.FreeName(c, arrived.Name, 0)), nil
	arrived.GMs = []table.UserID{c.User}
	for _, gm := range h.Campaign.GMs {
		if !arrived.IsGM(gm) && len(arrived.GMs) < founding.MaxGMs && isName(string(gm)) {
			arrived.GMs = append(arrived.GMs, gm)
		}
	}
	c.Tx.ReserveIDs(h.LastID)
	return founding.Found(c, &arrived)
}

func fill(c *commands.Context, a archive) error {
	own, stages := a.split()
	if err := place(c, own); err != nil {
		return err
	}
	if err := checkCampaign(c); err != nil {
		return err
	}
	if err := checkRanges(c, a); err != nil {
		return err
	}
	// A campaign that is moved twice can have stages waiting from the first time.
	if stages = append(stages, *waiting.Get(c.Tx, records.Only)...); len(stages) > 0 {
		if err := setStage(c, stages); err != nil {
			return err
		}
	}
	return copyJournal(c.Tx, a.journal)
}

// place checks documents and stores them, with this channel in the place of any other.
func place(c *commands.Context, documents []storage.Document) (err error) {
	for _, d := range documents {
		if err := checkDocument(c, d); err != nil {
			return damaged("its %.40s \"%.40s\" %v", d.Kind, d.Key, err)
		}
		if d.Body, err = redirect(d.Body, c.Channel); err != nil {
			return damaged("its %.40s \"%.40s\" cannot be read", d.Kind, d.Key)
		}
		c.Tx.SaveDocument(d)
	}
	return nil
}

// wake schedules the jobs and draws the tracker, as the end of a command in the campaign would.
func wake(c *commands.Context, jobs []job) error {
	for _, family := range c.Catalog.Families {
		for _, known := range family.Jobs {
			stored := storage.Job{Name: known.Name}
			if at := slices.IndexFunc(jobs, func(j job) bool { return j.Name == known.Name }); at >= 0 {
				stored.Ran = jobs[at].Ran
			}
			if err := rehearse("its "+known.Name+" job", func() { stored.Due = known.Due(c, stored.Ran) }); err != nil {
				return err
			}
			c.Tx.SaveJob(stored)
		}
	}
	if !records.Fights.Peek(c.Tx, c.Channel, &table.Fight{}) {
		return nil
	}
	c.Tx.MarkTracker(c.Channel)
	return c.Post(c.Channel, commands.Message{Text: "The fight goes on where it stopped."})
}

func isName(text string) bool {
	return len(text) <= mostKey && !strings.ContainsFunc(text, names.IsControl)
}
