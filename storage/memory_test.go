package storage_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"lawspeaker/storage"
)

// Two stores on one file stand for two processes. A model says what either writer must see at each step.
func TestTheWriterRemembersOnlyWhatIsSo(t *testing.T) {
	path := newPath(t)
	stores := []*storage.Store{open(t, path, storage.Discord), open(t, path, storage.Discord)}
	execute(t, path, `CREATE TRIGGER trap BEFORE INSERT ON journal WHEN new.command = 'trap' BEGIN SELECT raise(ROLLBACK, 'trap'); END`)
	type model struct {
		count, parked int
		entries       int64
	}
	var want model
	random, store := rand.New(rand.NewPCG(1, 2)), stores[0]
	for step := range 600 {
		if random.IntN(8) == 0 {
			store = stores[random.IntN(2)]
		}
		next, action, ending := want, random.IntN(20), random.IntN(8)
		err := store.Write(t.Context(), "home", func(tx *storage.Tx) error {
			tx.Enter(1)
			if got := (model{*counters.Get(tx, "n"), len(tx.ParkedPosts(1000)), tx.NextNumber() - 1}); got != want {
				t.Errorf("step %d sees %+v, want %+v", step, got, want)
			}
			if listed := len(counters.Headings(tx)); listed != min(want.count, 1) {
				t.Errorf("step %d lists %d documents, with a count of %d", step, listed, want.count)
			}
			var entry storage.Entry
			switch last := tx.Entries(storage.Search{AnyOf: storage.Changed, Standing: true}, 1); {
			case action == 0:
				tx.DeleteCampaign()
				tx.Enter(1)
				next = model{}
			case action == 1:
				tx.AddPost(storage.Post{Parked: "gone"})
				next.parked++
			case action < 6 && len(last) > 0:
				if err := tx.Undo(last[0]); err != nil {
					t.Errorf("step %d: %v", step, err)
				}
				entry.Flags = storage.Reversal
				next.count--
			default:
				next.count++
				counters.Save(tx, "n", &next.count)
			}
			if ending == 0 {
				entry.Command = "trap"
			}
			next.entries++
			if err := tx.Record(entry); err != nil || ending != 1 {
				return err
			}
			return errors.New("refused")
		})
		if err == nil {
			want = next
		}
		if t.Failed() || (err == nil) != (ending > 1) {
			t.Fatalf("step %d, with ending %d, gave %v", step, ending, err)
		}
	}
}

func TestABusyServerCannotStarveAnother(t *testing.T) {
	store := open(t, newPath(t), storage.Discord)
	ways := map[string]func(context.Context, string, func(*storage.Tx) error) error{"read": store.Read, "write": store.Write}
	for name, transact := range ways {
		// The flood is ten seconds of work, so that whoever queued behind it would be far too late.
		ctx, stop := context.WithCancel(t.Context())
		var flood, queued sync.WaitGroup
		for range 2000 {
			queued.Add(1)
			flood.Go(func() {
				queued.Done()
				_ = transact(ctx, "busy", func(*storage.Tx) error { time.Sleep(5 * time.Millisecond); return nil })
			})
		}
		queued.Wait()
		for i := range 3 {
			soon, cancel := context.WithTimeout(ctx, 2*time.Second)
			if err := transact(soon, fmt.Sprint("quiet", i), func(*storage.Tx) error { return nil }); err != nil {
				t.Errorf("a quiet server's %s gave %v", name, err)
			}
			cancel()
		}
		stop()
		flood.Wait()
	}
}
