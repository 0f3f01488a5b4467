package bot

import (
	standard "encoding/json"
	"testing"

	"github.com/goccy/go-json"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lawspeaker/commands"
)

// An option's value is the one part of an event that a user writes freely.
func FuzzAnOptionArrivesAsItWasTyped(f *testing.F) {
	f.Add("2d6+3 # \"é\" \\ 🎲 <@1>\x00")
	f.Fuzz(func(t *testing.T, typed string) {
		quoted, err := standard.Marshal(typed)
		if err != nil {
			t.Fatal(err)
		}
		if err := standard.Unmarshal(quoted, &typed); err != nil {
			t.Fatal(err)
		}
		var i interaction
		err = json.Unmarshal([]byte(`{"data":{"name":"roll","options":[{"name":"what","type":3,"value":`+string(quoted)+`}]}}`), &i)
		if got := i.request(nil).Args; err != nil || len(got) != 1 || got[0].Value != typed {
			t.Errorf("%q arrived as %+v (%v)", typed, got, err)
		}
	})
}

func FuzzAControlsIDMeansOneRoute(f *testing.F) {
	f.Add("log&entry=2&secret=true")
	f.Add("roll&what=%zz&&=")
	f.Fuzz(func(t *testing.T, id string) {
		i := interaction{Data: interactionData{CustomID: id}}
		route := i.route(nil)
		if diff := cmp.Diff(route, commands.DecodeRoute(route.Encode(), nil), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%q changes when it is written and read again:\n%s", id, diff)
		}
	})
}
