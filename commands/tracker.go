package commands

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/storage"
)

// A Tracker is a pinned message that follows some documents.
type Tracker struct {
	// Follows are kinds whose keys start with the channel, up to any slash.
	Follows []string
	// Shows are other kinds that can appear on any of the campaign's trackers.
	Shows []string
	// Draw returns the message for c.Channel.
	Draw func(c *Context) Drawing
}

// A Drawing is a tracker as it should now look.
type Drawing struct {
	Message
	// Live means that there is still something to track.
	Live bool
	// A new Edition is posted anew, instead of being edited in.
	Edition int
}

// draw brings one tracker's message up to the present state, however many changes it has missed.
func (d *Dispatcher) draw(ctx context.Context, courier Courier, next storage.Delivery) error {
	var tracker storage.Tracker
	var found bool
	var drawing Drawing
	failure := d.Store.Read(ctx, next.Server, func(tx *storage.Tx) error {
		tx.Enter(next.Campaign)
		tracker, found = tx.Tracker(next.Channel)
		if !found {
			return nil
		}
		c := d.newContext(tx, Request{Server: tracker.Server, Channel: tracker.Channel}, Reads)
		for _, family := range d.Catalog.Families {
			if family.Tracker != nil && c.enterByID(tracker.Campaign) {
				drawing = family.Tracker.Draw(c)
			}
		}
		return nil
	})
	if !found {
		return failure
	}
	if failure == nil {
		failure = show(ctx, courier, &tracker, drawing)
	}
	lasting, hopeless := errors.AsType[*UndeliverableError](failure)
	return d.note(tracker.Server, tracker.Campaign, func(tx *storage.Tx) error {
		if failure != nil && !hopeless {
			tracker.Retry = d.retry(tracker.Retry, failure)
			tx.SaveTracker(tracker)
			return nil
		}
		if hopeless && drawing.Live && !tracker.Warned {
			tracker.Warned = true
			tx.AddPost(noticeForGM(tracker.Channel, fmt.Sprintf("I could not keep a pinned tracker in %s: %s %s shows the same.",
				markup.Channel(tracker.Channel), lasting.Reason, markup.Code("/combat status"))))
		}
		if !drawing.Live {
			tracker.Message, tracker.Digest, tracker.Pinned, tracker.Warned = "", "", false, false
		}
		tracker.Drawn, tracker.Retry = tracker.Changes, storage.Retry{}
		tx.SaveTracker(tracker)
		return nil
	})
}

// show notes in the tracker each step that succeeds, so that a retry does only the rest.
func show(ctx context.Context, courier Courier, tracker *storage.Tracker, drawing Drawing) error {
	place, message, live := Place{Server: tracker.Server, Channel: tracker.Channel}, drawing.Message, drawing.Live
	edition := fmt.Sprint(drawing.Edition, ":")
	// An old message that still exists should not stay pinned. If it is gone, there is nothing to mend.
	abandon := func() {
		_ = courier.Pin(ctx, place, tracker.Message, false)
		tracker.Message, tracker.Pinned = "", false
	}
	if live && tracker.Message != "" && !strings.HasPrefix(tracker.Digest, edition) {
		abandon()
	}
	drawn, err := json.Marshal(message)
	if err != nil {
		return fmt.Errorf("encode a tracker: %w", err)
	}
	digest := edition + digestOf(string(drawn))
	if digest != tracker.Digest && (live || tracker.Message != "") {
		nonce := digestOf(fmt.Sprint(place, tracker.Changes, digest))
		id, err := courier.Show(ctx, place, tracker.Message, message, nonce)
		if errors.Is(err, ErrGone) {
			abandon()
			if !live {
				return nil
			}
			id, err = courier.Show(ctx, place, "", message, nonce)
		}
		if err != nil {
			return err
		}
		tracker.Message, tracker.Digest = id, digest
	}
	// After one refusal to pin, asking again at every change would only pile up errors at Discord.
	if tracker.Pinned == live || (live && tracker.Warned) {
		return nil
	}
	err = courier.Pin(ctx, place, tracker.Message, live)
	if err == nil {
		tracker.Pinned = live
	} else if errors.Is(err, ErrGone) {
		tracker.Message, tracker.Digest, tracker.Pinned = "", "", false
	}
	return err
}

func digestOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:10])
}
