package storage

import (
	"database/sql"
	"errors"
	"iter"
	"math"
	"time"

	"lawspeaker/rules/table"
)

// ErrReplayed means that the journal already has this interaction.
var ErrReplayed = errors.New("the interaction was already applied")

var errOutOfOrder = errors.New("the entries' numbers do not rise")

// Flags say what sort of entry it is.
type Flags int

// The flags. Their values are stored.
const (
	// Changed is set by Record if the entry changed a document.
	Changed Flags = 1 << iota
	// Play shows that the table is still at it.
	Play
	// Final entries are the GM's to undo: rolls, costs and the GM's own doings.
	Final
	// Reversal marks an undo or a redo.
	Reversal
	// InCharacter marks an entry in which a character acted.
	InCharacter
	// Again marks the Reversal that is a redo.
	Again
)

// An Entry is one command in the journal.
type Entry struct {
	id int64
	// Campaign is set on an entry that has been read.
	Campaign int64
	// Number counts within the campaign.
	Number int64
	// Interaction is empty for a job or the terminal, and Author for a job.
	Interaction string
	Author      table.UserID
	At          time.Time
	Command     string
	Flags       Flags
	Dice        string
	// Public is what anyone may read of the result. Secret and SecretData are for Audience, with the author as owner.
	Public, Secret, SecretData string
	Audience                   table.Audience
	// ForGM is the result with the foes' figures.
	ForGM    string
	UndoneBy int64
	// Repeat is how its author can do the same again, in the dispatcher's words. Only Repeatable reads it.
	Repeat string
}

// IsUndo reports whether the entry took another back.
func (e Entry) IsUndo() bool { return e.Flags&(Reversal|Again) == Reversal }

// IsAfter reports whether the entry is newer than another, whichever their campaigns.
func (e Entry) IsAfter(other Entry) bool { return e.id > other.id }

// The literal condition lets SQLite use the partial index, and the sum is there as in limit.
const ofCampaign = `server = ? AND campaign = ? + 0 AND campaign <> 0`

// NextNumber is the number that this command's entry will have.
func (tx *Tx) NextNumber() int64 {
	number, ok := tx.known.numbers[tx.campaign]
	if ok || tx.campaign == 0 {
		return number
	}
	if tx.row([]any{&number}, `SELECT coalesce(max(number), 0) + 1 FROM journal WHERE `+ofCampaign, tx.server, tx.campaign) {
		tx.known.numbers[tx.campaign] = number
	}
	return number
}

// Record journals the command with the earlier state of all that it changed.
func (tx *Tx) Record(entry Entry) error {
	if len(tx.Changed()) > 0 && entry.Flags&Reversal == 0 {
		entry.Flags |= Changed
	}
	tx.Meet(entry.Author)
	// A lone statement needs no savepoint, and a command that changed anything has one already.
	entry.Number = tx.NextNumber()
	added, id := tx.insert(entry)
	if added == 0 {
		return ErrReplayed
	}
	if tx.campaign == 0 || (entry.Flags&Changed == 0 && !entry.IsUndo()) {
		return nil
	}
	for _, t := range tx.touched {
		if t.wrote() {
			tx.keep(id, t.address, true, t.before)
		}
		switch {
		case entry.IsUndo() && (t.wrote() || t.premise):
			// A redo compares each document with how the undo left it.
			tx.keep(id, t.address, false, t.now)
		case !entry.IsUndo() && !t.wrote():
			tx.keep(id, t.address, false, state{})
		}
	}
	return nil
}

func (tx *Tx) keep(entry int64, at address, wrote bool, kept state) {
	tx.exec(`INSERT INTO touches VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))`,
		tx.server, at.campaign, at.Kind, at.Key, entry, wrote, kept.name, kept.owner, string(kept.body))
}

func (tx *Tx) insert(entry Entry) (added, id int64) {
	added, id = tx.run(`INSERT INTO journal VALUES (NULL, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (interaction) DO NOTHING`,
		tx.server, tx.campaign, entry.Number, entry.Interaction, entry.At.UnixMilli(), string(entry.Author), entry.Command,
		int64(entry.Flags), entry.Dice, entry.Public, entry.Secret, entry.SecretData, int64(entry.Audience), entry.ForGM, entry.UndoneBy,
		entry.Repeat)
	if added > 0 && tx.campaign != 0 {
		tx.known.numbers[tx.campaign] = entry.Number + 1
	}
	return added, id
}

// Recorded reports whether the journal has an interaction.
func (tx *Tx) Recorded(interaction string) bool {
	return tx.exists(`SELECT 1 FROM journal WHERE interaction = ? AND server = ?`, interaction, tx.server)
}

// A Search picks entries of the campaign. Its zero fields match everything.
type Search struct {
	// Before and After are entries' numbers.
	Before, After int64
	Author        table.UserID
	// An entry must have one flag of AnyOf, every flag of AllOf, and no flag of NoneOf.
	AnyOf, AllOf, NoneOf Flags
	// Standing leaves out what was undone.
	Standing bool
}

// Entries returns the newest entries that match, newest first.
func (tx *Tx) Entries(search Search, most int) []Entry {
	if search.Before == 0 {
		search.Before = math.MaxInt64
	}
	return tx.entries(ofCampaign+` AND number < ?3 AND (?4 = '' OR author = ?4) AND NOT (?5 AND undone_by)
		AND (?6 = 0 OR flags & ?6) AND flags & ?7 = ?7 AND NOT flags & ?8 AND number > ?9 ORDER BY number DESC`+limit,
		search.Before, string(search.Author), search.Standing,
		int64(search.AnyOf), int64(search.AllOf), int64(search.NoneOf), search.After, most)
}

// AllEntries yields every entry that matches, newest first. It reads a page at a time, since a journal has no bound.
func (tx *Tx) AllEntries(search Search) iter.Seq[Entry] {
	const pageLength = 200
	return func(yield func(Entry) bool) {
		rest := search
		for page := tx.Entries(rest, pageLength); len(page) > 0; page = tx.Entries(rest, pageLength) {
			for _, entry := range page {
				if !yield(entry) {
					return
				}
				rest.Before = entry.Number
			}
		}
	}
}

// Repeatable returns the Repeat of an author's newest entries that have one, newest first. It looks only so far back.
func (tx *Tx) Repeatable(author table.UserID, most int) []string {
	const reach = 1000
	scan := func(rows *sql.Rows) (repeat string, err error) {
		err = rows.Scan(&repeat)
		return repeat, err
	}
	return queryAll(tx, scan, `SELECT again FROM journal WHERE `+ofCampaign+` AND number > ? AND author = ? AND again <> ''
		ORDER BY number DESC`+limit, tx.server, tx.campaign, tx.NextNumber()-reach, string(author), most)
}

// Newest returns the newest entry that matches.
func (tx *Tx) Newest(search Search) (Entry, bool) { return first(tx.Entries(search, 1)) }

// Entry returns the campaign's entry with this number.
func (tx *Tx) Entry(number int64) (Entry, bool) {
	return first(tx.entries(ofCampaign+` AND number = ?`, number))
}

// entries takes a condition whose first two parameters are the server and the campaign.
func (tx *Tx) entries(condition string, args ...any) []Entry {
	return tx.selectEntries(condition, append([]any{tx.server, tx.campaign}, args...)...)
}

func (tx *Tx) selectEntries(condition string, args ...any) []Entry {
	return queryAll(tx, func(rows *sql.Rows) (e Entry, err error) {
		var at sql.NullInt64
		err = rows.Scan(&e.id, &e.Campaign, &e.Number, &at, &e.Author, &e.Command, &e.Flags, &e.Dice,
			&e.Public, &e.Secret, &e.SecretData, &e.Audience, &e.ForGM, &e.UndoneBy)
		e.At = fromMillis(at)
		return e, err
	}, `SELECT id, campaign, number, at, author, command, flags, dice, public, secret, secret_data, audience, for_gm, undone_by
		FROM journal WHERE `+condition, args...)
}
