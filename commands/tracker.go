package commands

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/storage"
)

// A Tracker is a message that follows some documents. A family's is pinned, and a job's is not.
type Tracker struct {
	// Name sets a job's tracker apart from the others in its channel. Channel gives that channel, or is empty while it needs none.
	Name    string
	Channel func(c *Context) string
	// Follows are kinds whose keys start with the channel, up to any slash.
	Follows []string
	// Shows are other kinds that can appear on any of the campaign's trackers.
	Shows []string
	// Draw returns the message for c.Channel.
	Draw func(c *Context) Drawing
	// Event takes the place of Draw in a tracker that is an entry in the server's calendar. It returns nil for none.
	Event func(c *Context) *Event
}

// A Drawing is a tracker as it should now look.
type Drawing struct {
	Message
	// Live means that there is still something to track.
	Live bool
	// A new Edition is posted anew, instead of being edited in.
	Edition int
	// Former, if set, is what an earlier edition is left saying.
	Former *Message
}

// tracker returns the tracker of this name, or nil.
func (c *Catalog) tracker(name string) *Tracker {
	for _, family := range c.Families {
		if family.Tracker != nil && name == "" {
			return family.Tracker
		}
		for _, job := range family.Jobs {
			if at := slices.IndexFunc(job.Trackers, func(tracker *Tracker) bool { return tracker.Name == name }); at >= 0 {
				return job.Trackers[at]
			}
		}
	}
	return nil
}

// draw brings one tracker's message up to the present state, however many changes it has missed.
func (d *Dispatcher) draw(ctx context.Context, courier Courier, next storage.Delivery) error {
	var tracker storage.Tracker
	var found bool
	var drawing Drawing
	var event *Event
	_, name, _ := strings.Cut(next.Channel, "/")
	place, declared := placeOf(next), d.Catalog.tracker(name)
	isEvent := declared != nil && declared.Event != nil
	failure := d.Store.Read(ctx, next.Server, func(tx *storage.Tx) error {
		tx.Enter(next.Campaign)
		tracker, found = tx.Tracker(next.Channel)
		if !found {
			return nil
		}
		c := d.newContext(tx, Request{Server: place.Server, Channel: place.Channel}, Reads)
		switch {
		case declared == nil || !c.enterByID(tracker.Campaign):
		case isEvent:
			event = declared.Event(c)
		default:
			drawing = declared.Draw(c)
		}
		return nil
	})
	if !found {
		return failure
	}
	switch {
	case failure != nil:
	case isEvent:
		failure = keepEvent(ctx, courier, place, &tracker, event, d.now())
	default:
		failure = show(ctx, courier, place, &tracker, drawing)
	}
	if failure == nil && name == "" {
		failure = pin(ctx, courier, place, &tracker, drawing.Live)
	}
	return d.noteDrawing(tracker, drawing.Live || isEvent, failure)
}

// noteDrawing stores what became of a tracker. One that is no longer live forgets its message.
func (d *Dispatcher) noteDrawing(tracker storage.Tracker, live bool, failure error) error {
	lasting, hopeless := errors.AsType[*UndeliverableError](failure)
	return d.note(tracker.Server, tracker.Campaign, func(tx *storage.Tx) error {
		if failure != nil && !hopeless {
			tracker.Retry = d.retry(tracker.Retry, failure)
			tx.SaveTracker(tracker)
			return nil
		}
		if hopeless && live && !tracker.Warned {
			tracker.Warned = true
			tx.AddPost(trackerTrouble(tracker, lasting.Reason))
		}
		if !live {
			tracker.Message, tracker.Digest, tracker.Pinned, tracker.Warned = "", "", false, false
		}
		tracker.Drawn, tracker.Retry = tracker.Changes, storage.Retry{}
		tx.SaveTracker(tracker)
		return nil
	})
}

func trackerTrouble(tracker storage.Tracker, reason string) storage.Post {
	channel, name, isNamed := strings.Cut(tracker.Channel, "/")
	if isNamed {
		return noticeForGM(channel, fmt.Sprintf("I could not post the %s in %s: %s", name, markup.Channel(channel), reason))
	}
	return noticeForGM(channel, fmt.Sprintf("I could not keep a pinned tracker in %s: %s %s shows the same.",
		markup.Channel(channel), reason, markup.Code("/combat status")))
}

// show notes in the tracker each step that succeeds, so that a retry does only the rest.
func show(ctx context.Context, courier Courier, place Place, tracker *storage.Tracker, drawing Drawing) error {
	message, live := drawing.Message, drawing.Live
	edition := fmt.Sprint(drawing.Edition, ":")
	// An old message that still exists should not stay pinned. If it is gone, there is nothing to mend.
	abandon := func() {
		if tracker.Pinned {
			_ = courier.Pin(ctx, place, tracker.Message, false)
		}
		tracker.Message, tracker.Pinned = "", false
	}
	if live && tracker.Message != "" && !strings.HasPrefix(tracker.Digest, edition) {
		if drawing.Former != nil {
			// Its buttons say that they are out of date, should this fail.
			_, _ = courier.Show(ctx, place, tracker.Message, *drawing.Former, "")
		}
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
	return nil
}

func pin(ctx context.Context, courier Courier, place Place, tracker *storage.Tracker, live bool) error {
	// After one refusal to pin, asking again at every change would only pile up errors at Discord.
	if tracker.Pinned == live || (live && tracker.Warned) {
		return nil
	}
	err := courier.Pin(ctx, place, tracker.Message, live)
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
