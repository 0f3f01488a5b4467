package room

import (
	"context"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Directory is what the database knows of a server.
type Directory struct {
	Members []table.UserID
	// Channels are those that have a campaign.
	Channels []string
}

// Directory reads that of a seat's server.
func (r *Room) Directory(ctx context.Context, seat Seat) (known Directory, err error) {
	err = r.dispatcher.Store.Read(ctx, seat.Place().Server, func(tx *storage.Tx) error {
		known.Members = tx.People()
		for _, binding := range commands.Bindings.Headings(tx) {
			known.Channels = append(known.Channels, binding.Key)
		}
		return nil
	})
	return known, err
}

// Resume has the trackers of an earlier run posted again at the next delivery, since its messages are gone.
func (r *Room) Resume(ctx context.Context) error {
	servers, err := r.dispatcher.Store.Servers()
	for _, server := range servers {
		if err == nil {
			err = r.dispatcher.Store.Write(ctx, server.ID, forgetTrackers)
		}
	}
	return err
}

func forgetTrackers(tx *storage.Tx) error {
	for _, binding := range commands.Bindings.Headings(tx) {
		tx.Enter(*commands.Bindings.Get(tx, binding.Key))
		if tracker, _ := tx.Tracker(binding.Key); tracker.Message != "" {
			tracker.Message, tracker.Digest, tracker.Pinned = "", "", false
			tx.SaveTracker(tracker)
			tx.MarkTracker(binding.Key)
		}
	}
	return nil
}
