package bench_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/bot/discordtest"
	"lawspeaker/storage"
)

const manyServers = 10_000

// A template is all that a server with one campaign has.
type template struct {
	serverWide, documents []storage.Document
	entries               []storage.Entry
	jobs                  []storage.Job
}

var templateGM = discordtest.Caller{User: "gm", Guild: "template", Channel: "hall", ManageServer: true}

// withStore opens a database beside any bot that is using it.
func withStore(b *testing.B, path string, work func(*storage.Store) error) {
	b.Helper()
	store, err := storage.Open(path, storage.Discord)
	if err != nil {
		b.Fatal(err)
	}
	if err := work(store); err != nil {
		b.Fatal(err)
	}
	if err := store.Close(); err != nil {
		b.Fatal(err)
	}
}

// playTemplate has the real bot play some steps, and reads what they stored.
func playTemplate(b *testing.B, bot program, steps []step) (t template) {
	b.Helper()
	discord := discordtest.Start(b)
	bot.database = filepath.Join(b.TempDir(), "template.db")
	bot.start(b, discord)
	for _, each := range steps {
		each.play(b, discord, templateGM)
	}
	withStore(b, bot.database, func(store *storage.Store) error {
		return store.Read(b.Context(), discord.ID(templateGM.Guild), func(tx *storage.Tx) error {
			t.serverWide = tx.Documents()
			tx.Enter(1)
			t.documents, t.entries, t.jobs = tx.Documents(), tx.Journal(1000), tx.Jobs()
			return nil
		})
	})
	return t
}

// seed makes a database in which many servers have a copy of the template, with its entries repeated up to a count.
// They are not the servers of the load, which sets up its own among them.
func (t template) seed(b *testing.B, entries int) (path string) {
	b.Helper()
	path = filepath.Join(b.TempDir(), "seeded.db")
	withStore(b, path, func(store *storage.Store) error {
		var copying errgroup.Group
		copying.SetLimit(64)
		for n := range manyServers {
			// Ids are spread over the range of the load's.
			server := fmt.Sprint(int64(2e17) + int64(n)*1e14)
			copying.Go(func() error {
				return store.Write(b.Context(), server, func(tx *storage.Tx) error { return t.copyTo(tx, server, entries) })
			})
		}
		return copying.Wait()
	})
	// With a fresh backup, the bot takes none while it is being measured.
	if _, err := storage.BackUp(path, storage.Daily, time.Now()); err != nil {
		b.Fatal(err)
	}
	return path
}

func (t template) copyTo(tx *storage.Tx, server string, entries int) error {
	for _, document := range t.serverWide {
		tx.SaveDocument(document)
	}
	tx.Enter(1)
	for _, document := range t.documents {
		tx.SaveDocument(document)
	}
	for _, job := range t.jobs {
		tx.SaveJob(job)
	}
	// A fresh visit keeps the entries from being charged with the documents above.
	var err error
	tx.Visit(server, func() {
		tx.Enter(1)
		for n := 0; n < max(entries, len(t.entries)) && err == nil; n++ {
			entry := t.entries[min(n, len(t.entries)-1)]
			entry.Interaction = fmt.Sprint(server, n)
			err = tx.Record(entry)
		}
	})
	return err
}
