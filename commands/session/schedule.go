package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/schedule"
)

const endsShown = 3

var (
	whenOption = &commands.Option{
		Name: "when", Description: `When sessions end: "Fridays 22:30", "fri 10:30pm", five-field cron, or "off"`, Required: true,
	}
	zoneOption  = &commands.Option{Name: "timezone", Description: "The table's time zone, such as Europe/London", Suggest: suggestZones}
	everyOption = &commands.Option{Name: "every", Description: "Play every so many weeks", Type: commands.Number, Min: 1, Max: 52}
)

var scheduleCommand = &commands.Command{
	Name: "session schedule", Description: "Set when sessions end by themselves",
	Example: "/session schedule when:Fridays 22:30 timezone:Europe/London",
	Options: []*commands.Option{whenOption, zoneOption, everyOption},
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
	zone := c.Text(zoneOption)
	if earlier := Load(c).timetable().Schedule; earlier != nil {
		zone = cmp.Or(zone, earlier.Zone)
	}
	if zone == "" {
		return commands.Reply{}, refusal.Newf("Name the table's time zone, by a city that shares its clocks: /session schedule when:%.60s timezone:London", c.Text(whenOption))
	}
	plan, err := schedule.New(c.Text(whenOption), zone, c.Number(everyOption, 1), c.Now)
	if err != nil {
		return commands.Reply{}, err
	}
	records.Timetable.Save(c.Tx, records.Only, &table.Timetable{Schedule: &plan, UsedUp: c.Now})

	lines := []string{fmt.Sprintf("Sessions now end %s.", markup.Bold(plan.String())), "The next ends:"}
	var data scheduleData
	for end := plan.Next(c.Now); !end.IsZero() && len(data.NextEnds) < endsShown; end = plan.Next(end) {
		data.NextEnds = append(data.NextEnds, end)
		lines = append(lines, fmt.Sprintf("%s (%s)", end.In(plan.Location()).Format("Mon 2 Jan 2006 15:04"), markup.Time(end)))
	}
	reply := commands.Say(lines...)
	reply.Data = commands.DataOf(data)
	return reply, nil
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
