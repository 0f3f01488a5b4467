package all_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
)

func TestNobodyReadsOrChangesWhatIsNotTheirs(t *testing.T) {
	commandtest.Lengthy(t)
	script := commandtest.GuardedScript(t)
	first := commandtest.WorldAfter(t, script)
	typed, pressed := first.Tour()
	routes := slices.Concat(typed, pressed)
	t.Logf("%d commands and %d controls", len(typed), len(pressed))
	for who, secret := range commandtest.OwnSecrets {
		if !slices.ContainsFunc(routes, func(route commands.Route) bool {
			reply, _ := first.Attempt(who, route)
			return strings.Contains(commandtest.EverythingIn(t, reply), secret)
		}) {
			t.Errorf("%s never sees %s, so its absence proves nothing", who.User, secret)
		}
	}
	for _, intruder := range commandtest.Intruders {
		t.Run(intruder.Name, func(t *testing.T) {
			t.Parallel()
			w := commandtest.WorldAfter(t, script)
			for _, route := range routes {
				reply, changed := w.Attempt(intruder.Visitor, route)
				intruder.MustNotSee(t, route.Encode(), commandtest.EverythingIn(t, reply), route.Encode())
				intruder.MustNotChange(t, route, changed, reply.Text, reply.Private)
				for _, option := range w.Catalog.Command(route.Command).Offered() {
					for _, typed := range []string{"", "own", "master"} {
						offered := w.Suggest(t.Context(), intruder.Request(route), option.Is(typed))
						intruder.MustNotSee(t, "completing "+option.Name+" of "+route.Encode(), fmt.Sprint(offered), "")
					}
				}
			}
		})
	}
}
