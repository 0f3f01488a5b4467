package commands_test

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An outbox is a dispatcher with a courier that notes what it posts. A post's text is its server, channel and number, as in "Ax1".
type outbox struct {
	commands.Courier
	*commands.Dispatcher
	t      testing.TB
	now    time.Time
	posted []string
	// before may fail a post.
	before func(text string) error
}

func newOutbox(t testing.TB) *outbox {
	t.Helper()
	store, err := storage.Open(filepath.Join(t.TempDir(), "test.db"), storage.Discord)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	o := &outbox{t: t, now: time.Date(2027, 3, 12, 20, 0, 0, 0, time.UTC), before: func(string) error { return nil }}
	o.Dispatcher = &commands.Dispatcher{Store: store, Clock: func() time.Time { return o.now }, Log: slog.Default()}
	return o
}

func (o *outbox) write(server string, work func(*storage.Tx)) {
	err := o.Store.Write(o.t.Context(), server, func(tx *storage.Tx) error {
		tx.Enter(1)
		work(tx)
		return nil
	})
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *outbox) queue(server, channel string, posts int) {
	o.write(server, func(tx *storage.Tx) {
		for n := range posts {
			tx.AddPost(storage.Post{Channel: channel, Body: fmt.Sprintf(`{"Text":"%s%s%d"}`, server, channel, n+1)})
		}
	})
}

func (o *outbox) Post(_ context.Context, _ commands.Place, message commands.Message, _ string, _ int) (int, error) {
	if err := o.before(message.Text); err != nil {
		return 0, err
	}
	o.posted = append(o.posted, message.Text)
	return 1, nil
}

func (o *outbox) delivers(want string) {
	o.t.Helper()
	o.posted = nil
	if err := o.DeliverInTurn(o.t.Context(), o); err != nil || strings.Join(o.posted, " ") != want {
		o.t.Errorf("posted %v (%v), want %s", o.posted, err, want)
	}
}

func TestServersAndTheirChannelsPostInTurn(t *testing.T) {
	o := newOutbox(t)
	o.queue("A", "x", 4)
	o.queue("A", "y", 2)
	o.queue("B", "z", 2)
	o.delivers("Ax1 Bz1 Ay1 Bz2 Ax2 Ay2 Ax3 Ax4")
}

func TestANewPostDoesNotWaitForAnothersBacklog(t *testing.T) {
	o := newOutbox(t)
	o.queue("A", "x", 4)
	o.before = func(text string) error {
		if text == "Ax1" {
			o.queue("B", "z", 1)
		}
		return nil
	}
	o.delivers("Ax1 Bz1 Ax2 Ax3 Ax4")
}

func TestAPostThatMustWaitHoldsUpOnlyItsChannel(t *testing.T) {
	o := newOutbox(t)
	o.queue("A", "x", 2)
	o.queue("A", "y", 1)
	retry := o.now.Add(time.Minute)
	o.before = func(text string) error {
		if text == "Ax1" && o.now.Before(retry) {
			return &commands.LaterError{Wait: time.Second}
		}
		return nil
	}
	o.delivers("Ay1")
	o.now = retry
	o.delivers("Ax1 Ax2")
}

func TestAPostThatIsDeletedBeforeItsTurnIsNotSent(t *testing.T) {
	o := newOutbox(t)
	o.queue("A", "x", 1)
	o.queue("B", "z", 1)
	o.before = func(string) error {
		o.write("B", (*storage.Tx).DeleteCampaign)
		return nil
	}
	o.delivers("Ax1")
}

func TestTheGMHearsOfEachChannelsParkedPostsInTurn(t *testing.T) {
	newOutbox(t).write("A", func(tx *storage.Tx) {
		for _, channel := range []string{"x", "x", "x", "y"} {
			tx.AddPost(storage.Post{Channel: channel, Body: "{}", Parked: "refused"})
		}
		if parked := tx.ParkedPosts(2); len(parked) != 2 || parked[0].Channel != "x" || parked[1].Channel != "y" {
			t.Errorf("got %+v", parked)
		}
	})
}

// A bareGame has no rules.
type bareGame struct{ table.Game }

func (bareGame) ID() string { return "bare" }

func (g bareGame) With(*table.Homebrew) table.Game { return g }

func TestServersRunTheirDueJobsInTurn(t *testing.T) {
	o, game := newOutbox(t), bareGame{}
	var ran []string
	job := &commands.Job{
		Name: "test",
		Due:  func(*commands.Context, time.Time) time.Time { return time.Time{} },
		Run: func(c *commands.Context, _ time.Time) (commands.Reply, error) {
			ran = append(ran, c.Campaign.Name)
			return commands.Reply{}, nil
		},
	}
	o.Catalog = commands.NewCatalog(commands.Module{Game: game, Families: []*commands.Family{{Name: "test", Jobs: []*commands.Job{job}}}})
	for at, name := range []string{"A1", "A2", "A3", "B1"} {
		o.write(name[:1], func(tx *storage.Tx) {
			id := tx.NewID()
			commands.Campaigns.Save(tx, commands.Key(id), &table.Campaign{ID: id, Name: name, Game: game.ID()})
			tx.Enter(id)
			tx.SaveJob(storage.Job{Name: job.Name, Due: o.now.Add(time.Duration(at-10) * time.Minute)})
		})
	}
	if err := o.RunDue(t.Context(), 1); err != nil || strings.Join(ran, " ") != "A1 B1 A2 A3" {
		t.Errorf("ran %v (%v)", ran, err)
	}
}

// BenchmarkWaitingPosts is what planning one round costs under a backlog of 10,000.
func BenchmarkWaitingPosts(b *testing.B) {
	o := newOutbox(b)
	for server := range 100 {
		o.queue(fmt.Sprint(server), "x", 100)
	}
	for b.Loop() {
		if heads, err := o.Store.WaitingPosts(o.now); len(heads) != 100 {
			b.Fatalf("got %d channels, %v", len(heads), err)
		}
	}
}
