package bot_test

import (
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

func TestAPlainTrackerFromBeforeAnUpgradeCarriesOnAsACard(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	gm.AwaitPosted("Round 1", commandtest.Patience)
	gm.WaitFor("the pin", commandtest.Patience, func() bool { return gm.Posts("Round 1")[0].Pinned })
	gm.Delete(gm.Posts("Round 1")[0])
	gm.queue("table", "The tracker as it was", "")
	old := gm.AwaitPosted("as it was", commandtest.Patience)
	gm.world.Check(gm.world.Store.Write(gm.world.Context(), gm.ID("home"), func(tx *storage.Tx) error {
		tx.Enter(1)
		tracker, _ := tx.Tracker(gm.ChannelID("home", "table"))
		tracker.Message = old.ID
		tx.SaveTracker(tracker)
		return nil
	}))
	gm.Do("/combat next", "")
	if drawn := gm.AwaitPosted("Round 2", commandtest.Patience); old.Layout || !drawn.Layout || drawn.ID != old.ID {
		t.Errorf("%+v became %+v", old, drawn)
	}
}

func TestATrackerThatIsTooLongKeepsItsButtons(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	gm.Do("/combat add creature:ork count:200 group:none name:"+strings.Repeat("long", 12), "")
	if tracker := gm.AwaitPosted("and more: see </combat status:", commandtest.Patience); control(tracker, "Next") == "" {
		t.Errorf("got %+v", tracker)
	}
}
