package transfer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const (
	// maxID leaves room below the greatest number that a button carries.
	maxID = 1 << 30
	// maxListed bounds each list of a header.
	maxListed = 1000
)

var (
	fileOption = &commands.Option{Name: "file", Description: "The file that /campaign export gave", Type: commands.File, Max: maxPacked}
	nameOption = &commands.Option{Name: "name", Description: "Another name for the campaign", Max: names.MaxLength}
)

var importCommand = &commands.Command{
	Name: "campaign import", Description: "Bring an exported campaign to this channel, with you as its GM",
	Example: "/campaign import file:the-long-road.jsonl.gz", Options: []*commands.Option{fileOption, nameOption},
	Mode: commands.Edits, Prepare: prepareImport,
}

// prepareImport unpacks the file, which would otherwise keep every server's commands waiting.
func prepareImport(c *commands.Context) commands.Handler {
	if !c.Has(fileOption) {
		return resume
	}
	var a archive
	err := founding.MayFound(c)
	if err == nil {
		a, err = unpack(c.File(fileOption))
	}
	return func(c *commands.Context) (commands.Reply, error) {
		if err != nil {
			return commands.Reply{}, err
		}
		return runImport(c, a)
	}
}

func runImport(c *commands.Context, a archive) (commands.Reply, error) {
	left, err := found(c, a.header)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := fill(c, a); err != nil {
		return commands.Reply{}, err
	}
	data := summarize(c, len(a.journal))
	headline := fmt.Sprintf("%s is here: %s, run by %s.", markup.Bold(data.Name), c.Game.Title(), markup.Users(c.Campaign.GMs))
	reply := commands.Say(headline, data.String(), left)
	reply.Data = commands.DataOf(data)
	c.Tx.CopyEntry(storage.Entry{
		Number: c.Tx.NextNumber(), Author: c.User, At: c.Now, Command: c.Command,
		Flags: storage.Final | storage.Changed, Public: reply.Text,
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
	case unfit != nil || h.LastID < 0 || h.LastID > maxID || !founding.AreSound(arrived.Settings) ||
		max(len(h.Channels), len(h.Jobs), len(arrived.Legendary), len(arrived.Homebrew)) > maxListed:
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
	own, stages := a.split(c.Catalog)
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
	stages = append(stages, *waiting.Get(c.Tx, records.Only)...)
	if len(stages) > 0 {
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
			return faulty(d, err)
		}
		d.Body, err = redirect(d.Body, c.Channel)
		if err != nil {
			return faulty(d, storage.ErrUnreadable)
		}
		c.Tx.SaveDocument(d)
		saveAnew(c, d)
	}
	return nil
}

// saveAnew drops what an older release kept beside a sheet. The next command to save it would otherwise seem to change it,
// and stand in the way of an undo.
func saveAnew(c *commands.Context, d storage.Document) {
	switch {
	case records.Characters.Holds(d):
		person := c.BlankCharacter()
		records.Characters.Load(c.Tx, d.Key, person)
		records.Characters.Save(c.Tx, d.Key, person)
	case records.Combatants.Holds(d):
		who := c.BlankCombatant()
		records.Combatants.Load(c.Tx, d.Key, who)
		if who.CharacterID != 0 {
			who.Own = nil
		}
		records.Combatants.Save(c.Tx, d.Key, who)
	}
}

// wake schedules the jobs and draws the tracker, as the end of a command in the campaign would.
func wake(c *commands.Context, jobs []job) error {
	for _, family := range c.Catalog.Families {
		for _, known := range family.Jobs {
			stored := storage.Job{Name: known.Name}
			if at := slices.IndexFunc(jobs, func(j job) bool { return j.Name == known.Name }); at >= 0 {
				stored.Ran = jobs[at].Ran
			}
			stored.Due = known.Due(c, stored.Ran)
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
	return len(text) <= maxKey && !strings.ContainsFunc(text, names.IsControl)
}
