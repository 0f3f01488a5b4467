// Package recap is /session recap.
package recap

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{{
	Name: "session", Commands: []*commands.Command{recapCommand},
	Kinds: []storage.Stored{sitting.HighlightKind, forewords}, Witnesses: []commands.Witness{witness}, Parts: parts,
}}

// forewords are the GM's own paragraphs, keyed by the session's number.
var forewords = storage.Kind[string]{Name: "foreword"}

var forewordOption = &commands.Option{
	Name: "story", Description: "GM: your own paragraph, to stand on top; none removes it", Max: 2000, Lines: true,
}

var numberOption = &commands.Option{
	Name: "session", Description: "Which session, by number, if not the latest", Type: commands.Number, Min: 1, Max: 1_000_000,
}

var recapCommand = &commands.Command{
	Name: "session recap", Description: "Sum up a session, and attach its log", Example: "/session recap",
	Options: []*commands.Option{numberOption, forewordOption}, Access: commands.Players, Mode: commands.Edits, Prepare: prepare,
}

// A recap holds only what everyone may know, whoever asks.
type recap struct {
	session    *table.Session
	parts      []*table.Part
	fights     []*arena.Chronicle
	journal    journal
	highlights []table.Highlight
	foreword   string
}

// prepare reads a session's log without holding up the writer, which is left only the GM's paragraph to save.
func prepare(c *commands.Context) commands.Handler {
	var session *table.Session
	var reply commands.Reply
	err := c.NoCampaign()
	if c.Campaign != nil {
		session, err = chosenSession(c)
	}
	if err == nil {
		reply = tell(c, session)
	}
	return func(c *commands.Context) (commands.Reply, error) {
		if err := cmp.Or(c.Reserve(forewordOption), err); err != nil {
			return commands.Reply{}, err
		}
		if c.Has(forewordOption) {
			forewords.Save(c.Tx, strconv.Itoa(session.Number), new(c.TextOrNone(forewordOption)))
			reply.Record = &commands.Record{Public: fmt.Sprintf("The GM wrote the story of session %d.", session.Number)}
		}
		return reply, nil
	}
}

func tell(c *commands.Context, session *table.Session) commands.Reply {
	r := recap{
		session: session, parts: partsIn(c, session), fights: arena.Chronicles(c, session.Number), journal: readJournal(c, session),
		highlights: sitting.Highlights(c, session.Number), foreword: *forewords.Get(c.Tx, strconv.Itoa(session.Number)),
	}
	commands.SetIfGiven(c, forewordOption, &r.foreword, c.TextOrNone(forewordOption))
	summary := r.summarize()
	reply := commands.Show(summary.card(r.headline()))
	reply.Card.SmallPrint = r.journal.omission()
	title := c.Campaign.Name + " session " + strconv.Itoa(session.Number)
	reply.Files = []commands.Attachment{commands.Attach(title, "md", r.markdown(c, summary))}
	reply.Data = commands.DataOf(summary)
	return reply
}

func chosenSession(c *commands.Context) (*table.Session, error) {
	sessions := records.Sessions.Get(c.Tx, records.Only)
	number, past := c.Number(numberOption, sessions.Opened), &table.Session{}
	switch {
	case sessions.Opened == 0:
		return nil, refusal.Newf("There has been no session yet. /session start opens one.")
	case sessions.Current != nil && sessions.Current.Number == number:
		return sessions.Current, nil
	case records.PastSessions.Load(c.Tx, strconv.Itoa(number), past):
		return past, nil
	default:
		return nil, refusal.Newf("There is no session %d. The latest is %d.", number, sessions.Opened)
	}
}

// partsIn lists the characters' parts by name. In the open session, most of each is still in their attendance.
func partsIn(c *commands.Context, session *table.Session) []*table.Part {
	keys, parts := banking.Parts.LoadAll(c.Tx, banking.PartKey(session.Number, ""), func() *table.Part { return &table.Part{} })
	if session.EndedAt.IsZero() {
		for _, heading := range roster.ByName(c) {
			attendance := records.Attendance.Get(c.Tx, heading.Key)
			part := &table.Part{Name: heading.Name, Present: attendance.Present, Story: attendance.Story}
			if at := slices.Index(keys, banking.PartKey(session.Number, heading.Key)); at >= 0 {
				part.Gains, parts[at].Gains = parts[at].Gains, nil
			}
			parts = append(parts, part)
		}
	}
	slices.SortStableFunc(parts, func(x, y *table.Part) int { return cmp.Compare(strings.ToLower(x.Name), strings.ToLower(y.Name)) })
	return parts
}

const (
	// maxText keeps a log within what Discord takes, even once it is escaped. Each line's prefix takes some of it.
	maxText      = 4 << 20
	prefixLength = 20
)

// A journal is the public part of a session's entries that stand, oldest first.
type journal struct {
	entries []storage.Entry
	leftOut int
}

func readJournal(c *commands.Context, session *table.Session) journal {
	search := storage.Search{After: session.FirstEntry - 1, NoneOf: storage.Reversal, Standing: true}
	if session.LastEntry > 0 {
		search.Before = session.LastEntry + 1
	}
	public := func(yield func(storage.Entry) bool) {
		for entry := range c.Tx.AllEntries(search) {
			if entry.Public != "" && !yield(storage.Entry{Author: entry.Author, At: entry.At, Public: entry.Public}) {
				return
			}
		}
	}
	kept, leftOut := storage.FitFairly(public, maxText, func(entry storage.Entry) int { return prefixLength + len(entry.Public) })
	slices.Reverse(kept)
	return journal{entries: kept, leftOut: leftOut}
}

// omission is empty for a whole log.
func (j journal) omission() string {
	const notice = "To fit one file, the log leaves out %d entries: the oldest of whoever made the most. /log has them all."
	return prose.Optional(notice, j.leftOut)
}
