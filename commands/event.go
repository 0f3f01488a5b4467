package commands

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"lawspeaker/storage"
)

// An Event is an entry in a server's own calendar.
type Event struct {
	// Name and Description are plain text.
	Name, Description string
	Start, End        time.Time
}

// keepEvent makes the server's calendar hold an event, or with nil none. The tracker's Message is its id.
// A front end that may not keep events is no trouble: it is asked again at the next change.
func keepEvent(ctx context.Context, courier Courier, place Place, tracker *storage.Tracker, event *Event, now time.Time) error {
	kept, _, _ := strings.Cut(tracker.Digest, ":")
	// An event that has begun ends by itself, and the next is a new one.
	if start, err := strconv.ParseInt(kept, 10, 64); err == nil && start <= now.Unix() {
		tracker.Message, tracker.Digest = "", ""
	}
	digest := ""
	if event != nil {
		digest = fmt.Sprint(event.Start.Unix(), ":", digestOf(fmt.Sprint(*event)))
	}
	if digest == tracker.Digest || (event == nil && tracker.Message == "") {
		tracker.Digest = digest
		return nil
	}
	id, err := courier.Schedule(ctx, place, tracker.Message, event)
	if _, forbidden := errors.AsType[*UndeliverableError](err); forbidden {
		return nil
	}
	if err == nil {
		tracker.Message, tracker.Digest = id, digest
	}
	return err
}
