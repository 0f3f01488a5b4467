package room

import (
	"cmp"
	"context"
	"slices"

	"lawspeaker/commands"
)

// Deliver shows the posts and trackers that are waiting, in every channel, and returns them.
func (r *Room) Deliver(ctx context.Context) ([]commands.Message, error) {
	round := &courier{room: r}
	err := r.dispatcher.DeliverInTurn(ctx, round)
	return round.delivered, err
}

// Notify shows a GM a notice that came with a reply.
func (r *Room) Notify(seat Seat, notice commands.Notice) {
	r.keep(&Entry{Message: notice.Message, User: seat.User, Private: true, place: seat.Place()})
	r.dispatcher.Settle(notice, true)
}

// A courier is the commands.Courier of one round of deliveries.
type courier struct {
	room      *Room
	delivered []commands.Message
}

func (c *courier) Post(_ context.Context, to commands.Place, message commands.Message, _ string, _ int) (int, error) {
	c.delivered = append(c.delivered, message)
	c.room.keep(&Entry{Message: message, place: to})
	return 1, nil
}

func (c *courier) Show(_ context.Context, to commands.Place, id string, message commands.Message, nonce string) (string, error) {
	c.delivered = append(c.delivered, message)
	id = cmp.Or(id, nonce)
	if entry := c.tracker(id); entry != nil {
		entry.Message, entry.retired = message, nil
		c.room.touch(entry)
	} else {
		c.room.keep(&Entry{Message: message, place: to, tracker: id})
	}
	return id, nil
}

func (c *courier) Pin(_ context.Context, _ commands.Place, id string, pinned bool) error {
	if entry := c.tracker(id); entry != nil {
		entry.Pinned = pinned
		c.room.touch(entry)
	}
	return nil
}

// Schedule does nothing, since a room has no calendar.
func (c *courier) Schedule(context.Context, commands.Place, string, *commands.Event) (string, error) {
	return "", nil
}

func (c *courier) tracker(id string) *Entry {
	if at := slices.IndexFunc(c.room.entries, func(entry *Entry) bool { return entry.tracker == id }); at >= 0 {
		return c.room.entries[at]
	}
	return nil
}
