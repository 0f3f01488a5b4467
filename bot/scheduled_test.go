package bot_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

func TestTheServersCalendarFollowsTheNextSession(t *testing.T) {
	gm := sampleTable(t)
	gm.world.Stage.Stop(time.Date(2027, 3, 8, 12, 0, 0, 0, time.UTC))
	awaitStarts := func(days ...int) []discordtest.ScheduledEvent {
		t.Helper()
		gm.WaitFor("the scheduled events", commandtest.Patience, func() bool {
			return slices.EqualFunc(gm.ScheduledEvents(gm.Caller.Guild), days, func(event discordtest.ScheduledEvent, day int) bool {
				return event.Start.Equal(time.Date(2027, 3, day, 19, 0, 0, 0, time.UTC)) && event.End.Sub(event.Start) == 3*time.Hour
			})
		})
		return gm.ScheduledEvents(gm.Caller.Guild)
	}
	gm.Do("/session schedule when:Fridays 7-10pm timezone:UTC", "Fridays")
	first := awaitStarts(12)[0]
	gm.Do("/session move to:Saturday", "moved")
	if moved := awaitStarts(13)[0]; moved.ID != first.ID {
		t.Errorf("a move made a new event, and lost who was interested")
	}
	gm.DeleteScheduledEvent(first.ID)
	gm.Do("/undo", "moved")
	awaitStarts(12)

	// The one that has begun stays, until Discord ends it.
	gm.world.Stage.Stop(time.Date(2027, 3, 12, 19, 0, 0, 0, time.UTC))
	gm.AwaitPosted("has begun", commandtest.Patience)
	awaitStarts(12, 19)
	gm.Do("/session schedule when:off", "no schedule")
	awaitStarts(12)
}

func TestWithoutThePermissionThereIsNoEventAndNoComplaint(t *testing.T) {
	gm := sampleTable(t)
	gm.world.Stage.Stop(time.Date(2027, 3, 11, 12, 0, 0, 0, time.UTC))
	grant := gm.Inject(discordtest.Fault{Method: http.MethodPost, Path: "/scheduled-events", Status: http.StatusForbidden, Code: 50013})
	gm.Do("/session schedule when:Fridays 7-10pm timezone:UTC", "Fridays")
	gm.WaitFor("the refusal", commandtest.Patience, func() bool { return gm.Hindered() > 0 })
	gm.AwaitPosted("next session", commandtest.Patience)
	gm.Do("/session status", "starts")
	if told := gm.Posts("Create Events"); len(told) > 0 || len(gm.ScheduledEvents(gm.Caller.Guild)) > 0 {
		t.Errorf("got %v", told)
	}
	grant()
	gm.Do("/session move to:Saturday", "moved")
	gm.WaitFor("the event", commandtest.Patience, func() bool { return len(gm.ScheduledEvents(gm.Caller.Guild)) == 1 })
}
