package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/schedule"
)

const endsShown = 3

var (
	whenOption = &commands.Option{
		Name: "when", Description: `When sessions end: "Fridays 22:30", "first fri 10:30pm", "13 March 22:00", cron, or "off"`,
	}
	zoneOption = &commands.Option{
		Name: "timezone", Description: "The table's time zone, such as Europe/London", Suggest: suggestZones, Takes: commands.AnyText,
	}
	everyOption  = &commands.Option{Name: "every", Description: "Play every so many weeks", Type: commands.Number, Min: 1, Max: 52}
	fromOption   = &commands.Option{Name: "from", Description: "The date to count the weeks from, such as 2027-03-19"}
	startsOption = &commands.Option{Name: "starts", Description: `The time of day at which sessions start, such as 19:00, or "none"`}
)

const scheduleName = "session schedule"

var scheduleCommand = &commands.Command{
	Name: scheduleName, Description: "Set when sessions start and end by themselves; what you leave out stays",
	Example: "/session schedule when:Fridays 22:30 timezone:Europe/London starts:19:00",
	Options: []*commands.Option{whenOption, zoneOption, everyOption, fromOption, startsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runSchedule,
}

type scheduleData struct {
	NextEnds   []time.Time `json:"next_ends"`
	NextStarts []time.Time `json:"next_starts"`
}

func runSchedule(c *commands.Context) (commands.Reply, error) {
	p := openPlanner(c)
	if slices.Contains([]string{"off", "never", table.None}, strings.ToLower(c.Text(whenOption))) {
		p.Timetable = &table.Timetable{}
		p.save()
		return commands.Say("There is no schedule now. Sessions end only with " + markup.Code("/session end") + "."), nil
	}
	earlier := p.Schedule
	edit := schedule.Edit{
		When: c.Text(whenOption), Zone: c.Text(zoneOption), Every: c.Number(everyOption, 0), From: c.Text(fromOption),
		Starts: c.Text(startsOption),
	}
	if earlier == nil && edit.When == "" {
		edit.When = "Fridays 22:30"
		return commands.Reply{}, askForZone(edit)
	}
	if edit == (schedule.Edit{}) {
		return commands.Reply{}, refusal.Newf("Sessions end %s. Say what to change, as in /session schedule starts:19:00.", earlier)
	}
	if err := p.Edit(edit, c.Now); errors.Is(err, schedule.ErrNoZone) {
		return commands.Refuse(askForZone(edit).Error()).
			With(commands.Button{Label: "Name the time zone", Route: scheduleRoute(edit).Asking(zoneOption.Name)}), nil
	} else if err != nil {
		return askAbout(err, func(w schedule.Words) commands.Route { return scheduleRoute(w.Edit()) })
	}
	p.Channel = c.Channel
	p.save()
	return p.describeSchedule(earlier), nil
}

func scheduleRoute(edit schedule.Edit) commands.Route {
	return commands.To(scheduleName, given(whenOption.Is(edit.When), startsOption.Is(edit.Starts), zoneOption.Is(edit.Zone),
		everyOption.Is(prose.Optional("%d", edit.Every)), fromOption.Is(edit.From))...)
}

func given(args ...commands.Arg) []commands.Arg {
	return table.Filter(args, func(arg commands.Arg) bool { return arg.Value != "" })
}

// askAbout gives a question about the GM's words a button for each reading. Any other error stays as it is.
func askAbout(err error, route func(schedule.Words) commands.Route) (commands.Reply, error) {
	question, asked := errors.AsType[*schedule.UnclearError](err)
	if !asked {
		return commands.Reply{}, err
	}
	reply := commands.Refuse(question.Error())
	for _, reading := range question.Readings {
		reply = reply.With(commands.Button{Label: reading.Label, Route: route(reading.Words)})
	}
	return reply, nil
}

func askForZone(edit schedule.Edit) error {
	edit.Zone = "London"
	args := prose.Each(scheduleRoute(edit).Args, func(arg commands.Arg) string { return arg.Name + ":" + arg.Value })
	line := "/" + scheduleName + " " + strings.Join(args, " ")
	return refusal.Newf("Say when, and name the table's time zone by a city that shares its clocks: %s", line)
}

func (p *planner) describeSchedule(earlier *schedule.Schedule) commands.Reply {
	lines := []string{fmt.Sprintf("Sessions now end %s.", markup.Bold(p.Schedule.String()))}
	if p.Schedule.Starts == "" {
		lines = append(lines, "The next ends:")
	} else {
		lines = append(lines, "They start at "+p.Schedule.Starts+", and I invite the players here three days before. The next:")
	}
	data := scheduleData{NextStarts: []time.Time{}}
	for next := p.Next(p.c.Now); !next.End.IsZero() && len(data.NextEnds) < endsShown; next = p.Next(next.End) {
		data.NextEnds = append(data.NextEnds, next.End)
		if !next.Start.IsZero() {
			data.NextStarts = append(data.NextStarts, next.Start)
		}
		lines = append(lines, p.describe(next))
	}
	if p.Schedule.Date != "" && earlier != nil && earlier.Date == "" {
		lines = append(lines, fmt.Sprintf("This takes the place of %s. To move just one of those sessions, use %s and then %s.",
			earlier, markup.Code("/undo"), markup.Code("/session move")))
	}
	reply := commands.Say(lines...)
	reply.Data = commands.DataOf(data)
	return reply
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
