package bot

import (
	"fmt"
	"testing"
	"time"

	"lawspeaker/commands"
)

func TestATallyStopsAFloodHoweverItIsSpread(t *testing.T) {
	start := time.Date(2027, 3, 12, 20, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		limit          UserLimit
		servers, taken int
	}{
		{UserLimit{InOneServer: 10, InAllServers: 25}, 1, 10},
		{UserLimit{InOneServer: 10, InAllServers: 25}, 2, 20},
		{UserLimit{InOneServer: 10, InAllServers: 25}, 50, 25},
		{UserLimit{InOneServer: 10}, 5, 50},
		{UserLimit{}, 1, 100},
	} {
		counter, taken := tally{limit: c.limit}, 0
		for n := range 100 {
			if counter.count(commands.Caller{Server: fmt.Sprint(n % c.servers), User: "ann"}, start) == 0 {
				taken++
			}
		}
		if taken != c.taken {
			t.Errorf("%+v took %d", c, taken)
		}
		if counter.count(commands.Caller{Server: "0", User: "bob"}, start) != 0 {
			t.Errorf("%+v held ann's flood against bob", c)
		}
	}
}

func TestALimitedUserWaitsOutTheMinute(t *testing.T) {
	start, ann := time.Date(2027, 3, 12, 20, 0, 0, 0, time.UTC), commands.Caller{Server: "home", User: "ann"}
	counter := tally{limit: UserLimit{InOneServer: 1}}
	for _, c := range []struct{ after, wait time.Duration }{{0, 0}, {20 * time.Second, 40 * time.Second}, {time.Minute, 0}} {
		if got := counter.count(ann, start.Add(c.after)); got != c.wait {
			t.Errorf("after %v the wait is %v, want %v", c.after, got, c.wait)
		}
	}
}
