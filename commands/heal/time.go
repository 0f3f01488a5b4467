package heal

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// endOfTime keeps every moment small enough for a button to carry.
const endOfTime = 4000 * table.Year

// hours are in the order of the day, which begins at the first, and evenly spaced.
var hours = []string{"sunrise", "noon", "sunset", "midnight"}

var (
	advanceOption = &commands.Option{Name: "advance", Description: "How much time passes, such as 8 hours, 3 days or 1 week; for the GM"}
	untilOption   = &commands.Option{Name: "until", Description: "Or the hour until which it passes", Choices: hours}
)

var timeCommand = &commands.Command{
	Name: ward.TimeName, Description: "See the calendar; the GM moves it, and with it healing, magic points and spells",
	Example: "/campaign time advance:3 days",
	Options: []*commands.Option{advanceOption, untilOption, ward.FromOption, ward.ToOption, ward.PauseOption},
	Access:  commands.Players, Mode: commands.Edits, Run: commands.Once(ward.FromOption, runTime, ward.ToOption),
}

type timeData struct {
	Day int `json:"day"`
	// Now is in minutes from the first sunrise. Passed and Left are minutes too.
	Now      table.GameTime     `json:"now"`
	Passed   table.GameTime     `json:"passed"`
	Left     table.GameTime     `json:"left"`
	Patients []ward.PatientData `json:"patients,omitempty"`
}

func runTime(c *commands.Context) (commands.Reply, error) {
	w := load(c)
	if !c.Has(advanceOption) && !c.Has(untilOption) && !c.Has(ward.ToOption) {
		return w.calendar(), nil
	}
	if !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only a GM can move time. /campaign time alone shows the calendar.")
	}
	until, err := w.destination()
	if err != nil {
		return commands.Reply{}, err
	}
	if until > endOfTime {
		return commands.Reply{}, refusal.Newf("The calendar ends after %s.", endOfTime.Span())
	}
	return w.passTime(until)
}

func (w clinic) calendar() commands.Reply {
	now := w.Now
	reply := commands.Whisper(prose.Dotted(markup.Boldf("It is %s", now), fmt.Sprintf("year %d, season %d, month %d, week %d",
		now/table.Year+1, now%table.Year/table.Season+1, now%table.Season/table.Month+1, now%table.Month/table.Week+1)))
	reply.Data = commands.DataOf(timeData{Day: now.DayNumber(), Now: now})
	if w.c.IsGM() {
		return reply.With(w.TimeButton("Until sunrise", now.NextSunrise()), w.TimeButton("A week", now+table.Week))
	}
	return reply
}

func (w clinic) destination() (table.GameTime, error) {
	c := w.c
	until, isFixed := table.GameTime(c.Number(ward.ToOption, 0)), c.Has(ward.ToOption)
	hasMoved := (isFixed || c.Has(ward.FromOption)) && table.GameTime(c.Number(ward.FromOption, 0)) != w.Now
	if hasMoved || (isFixed && (until <= w.Now || !w.isPausedAsMeant())) {
		return 0, refusal.Newf("That button is out of date. It is now %s. To go on from there: /campaign time advance:1 day", w.Now)
	}
	if isFixed {
		return until, nil
	}
	moment, hour := w.Now, c.Text(untilOption)
	if text := c.Text(advanceOption); text != "" {
		named, isHour := names.Exact(strings.TrimPrefix(strings.ToLower(text), "until "), hours)
		if isHour && hour == "" {
			return nextHour(moment, named), nil
		}
		span, err := table.ParseSpan(text)
		if err != nil {
			return 0, refusal.Newf("%v For the next morning, use until:sunrise.", err)
		}
		moment += span
	}
	if hour != "" {
		moment = nextHour(moment, hour)
	}
	return moment, nil
}

func nextHour(after table.GameTime, hour string) table.GameTime {
	offset := table.Day * table.GameTime(slices.Index(hours, hour)) / table.GameTime(len(hours))
	return (after + table.Day - offset).NextSunrise() - table.Day + offset
}
