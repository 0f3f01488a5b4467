package commands

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"lawspeaker/commands/markup"
	"lawspeaker/storage"
)

const longestRetry = 10 * time.Minute

// A Place is a channel of a server.
type Place struct{ Server, Channel string }

// A Courier carries the bot's own messages to a front end. It is called for several channels at once,
// but for each in turn. Any error of its that is not ErrGone or an UndeliverableError is taken to be a passing one.
type Courier interface {
	// Post sends the pages of a message after those that are already sent, and returns how many now are.
	// It may be repeated with the same nonce.
	Post(ctx context.Context, to Place, message Message, nonce string, sent int) (int, error)
	// Show keeps a tracker in one message: a new one if id is empty. It returns the message's id.
	Show(ctx context.Context, to Place, id string, message Message, nonce string) (string, error)
	Pin(ctx context.Context, to Place, id string, pinned bool) error
	// Schedule keeps an event in the server's calendar: a new one if id is empty, and none if it is nil. It returns the event's id.
	Schedule(ctx context.Context, to Place, id string, event *Event) (string, error)
}

// ErrGone means that a message can no longer be edited, though a new one could be posted.
var ErrGone = errors.New("the message is gone")

// An UndeliverableError will not pass by trying again. Its reason is for the GM.
type UndeliverableError struct{ Reason string }

func (e *UndeliverableError) Error() string { return e.Reason }

// A LaterError says how long to wait before trying again.
type LaterError struct{ Wait time.Duration }

func (e *LaterError) Error() string { return fmt.Sprintf("try again in %v", e.Wait) }

func (d *Dispatcher) send(ctx context.Context, courier Courier, next storage.Delivery) error {
	var post storage.Post
	var waiting bool
	err := d.Store.Read(ctx, next.Server, func(tx *storage.Tx) error {
		post, waiting = tx.WaitingPost(next.Post)
		return nil
	})
	if err != nil || !waiting {
		return err
	}
	message, failure := decodePost(post)
	if failure == nil {
		post.Sent, failure = courier.Post(ctx, placeOf(next), message, post.Nonce, post.Sent)
	}
	return d.note(post.Server, post.Campaign, func(tx *storage.Tx) error {
		lasting, hopeless := errors.AsType[*UndeliverableError](failure)
		// Outside a campaign, no GM would ever collect it.
		if failure == nil || (hopeless && post.Campaign == 0) {
			tx.DeletePost(post)
			return nil
		}
		if hopeless {
			post.Parked = fmt.Sprintf("I could not post this in %s: %s", markup.Channel(post.Channel), lasting.Reason)
		} else {
			post.Retry = d.retry(post.Retry, failure)
		}
		tx.SavePost(post)
		return nil
	})
}

func decodePost(post storage.Post) (message Message, err error) {
	if err := json.Unmarshal([]byte(post.Body), &message); err != nil {
		return Message{}, &UndeliverableError{Reason: "it was damaged in storage."}
	}
	return message, nil
}

// note stores what became of a delivery, even while shutting down.
func (d *Dispatcher) note(server string, campaign int64, work func(*storage.Tx) error) error {
	return d.Store.Write(context.Background(), server, func(tx *storage.Tx) error {
		tx.Enter(campaign)
		return work(tx)
	})
}

func (d *Dispatcher) retry(last storage.Retry, failure error) storage.Retry {
	if later, ok := errors.AsType[*LaterError](failure); ok {
		return storage.Retry{Attempts: last.Attempts, NotBefore: d.now().Add(later.Wait + time.Millisecond)}
	}
	d.Log.Warn("a message will be sent again", "attempt", last.Attempts+1, "error", failure)
	wait := min(time.Second<<min(last.Attempts, 10), longestRetry)
	return storage.Retry{Attempts: last.Attempts + 1, NotBefore: d.now().Add(wait)}
}

// Repost queues the rest of a public reply of which only some pages reached its channel, since its command has committed.
func (d *Dispatcher) Repost(request Request, message Message, sent int) error {
	body, err := json.Marshal(message)
	if err != nil {
		return fmt.Errorf("encode a post: %w", err)
	}
	return d.Store.Write(context.Background(), request.Server, func(tx *storage.Tx) error {
		d.newContext(tx, request, Reads).enterChannel()
		tx.AddPost(storage.Post{Channel: request.Channel, Body: string(body), Sent: sent})
		return nil
	})
}
