package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/schedule"
)

const endsShown = 3

var (
	whenOption = &commands.Option{
		Name: "when", Description: `When sessions end: "Fridays 22:30", "first fri 10:30pm", five-field cron, or "off"`,
	}
	zoneOption  = &commands.Option{Name: "timezone", Description: "The table's time zone, such as Europe/London", Suggest: suggestZones}
	everyOption = &commands.Option{Name: "every", Description: "Play every so many weeks", Type: commands.Number, Min: 1, Max: 52}
	fromOption  = &commands.Option{Name: "from", Description: "The date to count the weeks from, such as 2027-03-19"}
)

var scheduleCommand = &commands.Command{
	Name: "session schedule", Description: "Set when sessions end by themselves; what you leave out stays",
	Example: "/session schedule when:Fridays 22:30 timezone:Europe/London",
	Options: []*commands.Option{whenOption, zoneOption, everyOption, fromOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runSchedule,
}

type scheduleData struct {
	NextEnds []time.Time `json:"next_ends"`
}

func runSchedule(c *commands.Context) (commands.Reply, error) {
	if slices.Contains([]string{"off", "never", table.None}, strings.ToLower(c.Text(whenOption))) {
		records.Timetable.Delete(c.Tx, records.Only)
		return commands.Say("There is no schedule now. Sessions end only with " + markup.Code("/session end") + "."), nil
	}
	timetable := load(c).Timetable()
	edit := schedule.Edit{When: c.Text(whenOption), Zone: c.Text(zoneOption), Every: c.Number(everyOption, 0), From: c.Text(fromOption)}
	if timetable.Schedule == nil && (edit.When == "" || edit.Zone == "") {
		return commands.Reply{}, askForZone(c, cmp.Or(edit.When, "Fridays 22:30"))
	}
	if edit == (schedule.Edit{}) {
		return commands.Reply{}, refusal.Newf("Sessions end %s. Say what to change, as in /session schedule every:2.", timetable.Schedule)
	}
	if err := timetable.Edit(edit, c.Now); err != nil {
		return commands.Reply{}, err
	}
	records.Timetable.Save(c.Tx, records.Only, timetable)
	plan := timetable.Schedule
	lines := []string{fmt.Sprintf("Sessions now end %s.", markup.Bold(plan.String())), "The next ends:"}
	var data scheduleData
	for end := timetable.NextEnd(c.Now); !end.IsZero() && len(data.NextEnds) < endsShown; end = timetable.NextEnd(end) {
		data.NextEnds = append(data.NextEnds, end)
		lines = append(lines, fmt.Sprintf("%s (%s)", end.In(plan.Location()).Format("Mon 2 Jan 2006 15:04"), markup.Time(end)))
	}
	reply := commands.Say(lines...)
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// askForZone tries the line that it would suggest, and tells first of anything else that is wrong with it.
func askForZone(c *commands.Context, when string) error {
	const zone = "London"
	if err := new(table.Timetable).Edit(schedule.Edit{When: when, Zone: zone}, c.Now); err != nil {
		return err
	}
	return refusal.Newf(
		"Say when, and name the table's time zone by a city that shares its clocks: /session schedule when:%.60s timezone:%s",
		when, zone)
}

// suggestZones puts the zones whose city starts with the text before those that merely hold it.
func suggestZones(_ *commands.Context, typed string) []string {
	typed = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(typed), " ", "_"))
	var cities, others []string
	for _, zone := range schedule.Zones() {
		switch lower := strings.ToLower(zone); {
		case strings.HasPrefix(lower[strings.LastIndexByte(lower, '/')+1:], typed):
			cities = append(cities, zone)
		case strings.Contains(lower, typed):
			others = append(others, zone)
		}
	}
	return append(cities, others...)
}
