package odds

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/forecast"
)

const (
	// allowance leaves the rest of a second for the chart.
	allowance = 900 * time.Millisecond
	maxFights = 10_000
	// maxFates is how many of the party get a line and a bar.
	maxFates = 12

	assumptions = "A declared attack or standing spell holds. The rest, on both sides, use their magic, flee and yield by their tactics. " +
		"Deaths are before any help after the fight."
)

var (
	encounterOption = &commands.Option{
		Name: "encounter", Description: "A saved encounter against the party, if not the present fight",
		Suggest: commands.Among(arena.SavedNames),
	}
	fightsOption = &commands.Option{
		Name: "fights", Description: "How many fights to play, if fewer than there is time for", Type: commands.Number, Min: 10,
		Max: maxFights,
	}
)

var forecastCommand = &commands.Command{
	Name: arena.ForecastName, Description: "See, in private, how this fight or a saved encounter is likely to go",
	Example: "/combat forecast", Options: []*commands.Option{encounterOption, fightsOption}, Access: commands.GMs, Run: runForecast,
}

type forecastData struct {
	Fights int `json:"fights"`
	// Chance and Margin are those of the party's winning.
	Chance     float64           `json:"chance"`
	Margin     float64           `json:"margin"`
	Loses      forecast.Estimate `json:"loses"`
	Rounds     forecast.Estimate `json:"rounds"`
	Characters []fateData        `json:"characters"`
}

type fateData struct {
	Name  string            `json:"name"`
	Drops forecast.Estimate `json:"drops"`
	Dying forecast.Estimate `json:"dying"`
	Dies  forecast.Estimate `json:"dies"`
}

func runForecast(c *commands.Context) (commands.Reply, error) {
	here, title, err := stageFight(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return later(c, func() (answer, error) {
		ctx, cancel := context.WithTimeout(context.Background(), allowance)
		defer cancel()
		// The same seed gives the same question the same answer, and leaves the table's dice alone.
		played := forecast.Run(ctx, c.Game, here.Fight, c.Number(fightsOption, maxFights), dice.Seeded(1))
		if played.Fights < fightsOption.Min {
			return answer{}, refusal.Newf("Too few fights of this size fit in a second to tell anything. Try it with fewer combatants.")
		}
		return answerOfForecast(cmp.Or(title, "this fight"), played), nil
	})
}

func dataOfForecast(played *forecast.Forecast) forecastData {
	wins := played.Share(played.Won)
	data := forecastData{
		Fights: played.Fights, Chance: wins.Value, Margin: wins.Margin, Loses: played.Share(played.Lost), Rounds: played.Rounds(),
	}
	for _, fate := range played.Fates {
		data.Characters = append(data.Characters, fateData{
			Name: fate.Who.Name, Drops: played.Share(fate.Dropped), Dying: played.Share(fate.Dying), Dies: played.Share(fate.Dead),
		})
	}
	return data
}

func answerOfForecast(title string, played *forecast.Forecast) (found answer) {
	wins, data := played.Share(played.Won), dataOfForecast(played)
	outcome := fmt.Sprintf("The party wins %s %s of the time, and loses %s.", title, markup.Bold(roughly(wins)), roughly(data.Loses))
	if open := played.Fights - played.Won - played.Lost; open > 0 {
		outcome += fmt.Sprintf(" In %s, all drop or it outlasts %d rounds.", roughly(played.Share(open)), forecast.MaxRounds)
	}
	found.lines = []string{outcome, fmt.Sprintf("It takes %s ± %.2f rounds on average: %d in a short fight, %d in a long one.",
		markup.Boldf("%.1f", data.Rounds.Value), data.Rounds.Margin, played.Within(0.1), played.Within(0.9))}
	found.chart = chart.Chart{
		Title: fmt.Sprintf("The party wins %s", roughly(wins)), Chances: true, Series: []chart.Series{{Name: "drops"}, {Name: "dies"}},
	}
	for at, each := range data.Characters[:min(len(data.Characters), maxFates)] {
		line := prose.Dotted(markup.Bold(each.Name), "drops "+roughly(each.Drops))
		if played.Fates[at].Who.Character != nil {
			line = prose.Dotted(line, "dying "+roughly(each.Dying), "dead "+roughly(each.Dies))
		}
		found.lines = append(found.lines, line)
		found.chart.Labels = append(found.chart.Labels, each.Name)
		for i, estimate := range []forecast.Estimate{each.Drops, each.Dies} {
			found.chart.Series[i].Values = append(found.chart.Series[i].Values, rounded(estimate))
		}
	}
	if more := len(played.Fates) - maxFates; more > 0 {
		found.lines = append(found.lines, fmt.Sprintf("… and %d more of the party.", more))
	}
	found.lines = append(found.lines, fmt.Sprintf("From %d fights; each margin holds 19 times in 20. %s", played.Fights, assumptions))
	found.data = commands.DataOf(data)
	return found
}

func rounded(estimate forecast.Estimate) float64 { return math.Round(estimate.Value*1000) / 1000 }

func roughly(estimate forecast.Estimate) string {
	share := chart.Decimal(100*rounded(estimate), 1)
	switch {
	case share == "0" && estimate.Value > 0:
		share = "<0.1"
	case share == "100" && estimate.Value < 1:
		share = ">99.9"
	}
	return fmt.Sprintf("%s%% ± %s", share, chart.Decimal(max(0.1, 100*estimate.Margin), 1))
}
