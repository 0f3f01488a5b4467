package commandtest

import (
	"bytes"
	"database/sql" //nolint:depguard // a test reaches behind the store's back
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// A SavedWorld can be put back as it was saved, even under a running bot.
type SavedWorld struct {
	*World
	// Start is the documents of the first campaign, which has this server and channel.
	Start           []storage.Document
	server, channel string
	// keeper is a connection of the test's own, to which the saved copy is attached.
	keeper *sql.DB
	// rewind is the script that copies it back.
	rewind string
	// version is SQLite's count of the commits of other connections, when it was last read.
	version int
}

// WorldAfter is the terminal's, saved as a script left it.
func WorldAfter(t testing.TB, script string) *SavedWorld {
	t.Helper()
	p := NewPlayer(t)
	p.Script(script)
	return p.Save(storage.TerminalPrefix+console.FirstServer, console.FirstChannel)
}

// Save keeps a copy of the world, whose first campaign is in this server and channel.
func (w *World) Save(server, channel string) *SavedWorld {
	keeper, err := sql.Open("sqlite3", w.Path+"?_synchronous=OFF")
	w.Check(err)
	w.Cleanup(func() { w.Check(keeper.Close()) })
	keeper.SetMaxOpenConns(1)
	copied := filepath.Join(w.TempDir(), "saved.db")
	_, err = keeper.ExecContext(w.Context(), "VACUUM INTO ?; ATTACH ? AS saved", copied, copied)
	w.Check(err)
	saved := &SavedWorld{World: w, server: server, channel: channel, keeper: keeper}
	w.Check(keeper.QueryRowContext(w.Context(), `
		SELECT 'BEGIN IMMEDIATE;'
			|| group_concat(format('DELETE FROM %s; INSERT INTO %s SELECT * FROM saved.%s;', name, name, name), '')
			|| 'COMMIT'
		FROM sqlite_schema WHERE type = 'table'`).Scan(&saved.rewind))
	saved.Start = saved.documents()
	saved.Restore()
	return saved
}

// Restore puts back what is stored, and the dice.
func (w *SavedWorld) Restore() {
	_, err := w.keeper.ExecContext(w.Context(), w.rewind)
	w.Check(err)
	w.Random.Source = dice.Seeded(1)
}

// Committed reports whether anything has been stored since it was last asked.
func (w *SavedWorld) Committed() bool {
	last := w.version
	w.Check(w.keeper.QueryRowContext(w.Context(), "PRAGMA data_version").Scan(&w.version))
	return w.version != last
}

// documents includes the campaign's own, and the binding of its channel.
func (w *SavedWorld) documents() (all []storage.Document) {
	w.Check(w.Store.Read(w.Context(), w.server, func(tx *storage.Tx) error {
		tx.Enter(1)
		all = tx.Documents()
		body, err := json.Marshal(commands.Campaigns.Get(tx, "1"))
		all = append(all, storage.Document{Kind: "campaign", Key: commands.Key(*commands.Bindings.Get(tx, w.channel)), Body: body})
		return err
	}))
	return all
}

// Attempt runs a route, and returns the reply with the documents that it changed. It then puts the world back.
func (w *SavedWorld) Attempt(who Visitor, route commands.Route) (commands.Reply, []storage.Document) {
	reply, changed := w.Visit(who, route)
	if !changed {
		return reply, nil
	}
	return reply, w.TakeBack()
}

// TakeBack puts the world back, and returns the documents that had changed.
func (w *SavedWorld) TakeBack() []storage.Document {
	now := w.documents()
	w.Restore()
	return append(without(now, w.Start), without(w.Start, now)...)
}

func without(documents, others []storage.Document) []storage.Document {
	return slices.DeleteFunc(slices.Clone(documents), func(d storage.Document) bool {
		return slices.ContainsFunc(others, func(other storage.Document) bool {
			return other.Kind == d.Kind && other.Key == d.Key && bytes.Equal(other.Body, d.Body)
		})
	})
}
