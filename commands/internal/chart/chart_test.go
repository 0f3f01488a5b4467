package chart_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/chart"
)

func TestPercent(t *testing.T) {
	t.Parallel()
	wants := map[float64]string{0: "0%", 1e-9: "<0.01%", 0.015: "1.5%", 0.231481: "23.15%", 0.7: "70%", 0.999999: ">99.99%", 1: "100%"}
	for chance, want := range wants {
		if got := chart.Percent(chance); got != want {
			t.Errorf("%v is %q, want %q", chance, got, want)
		}
	}
}

func TestEveryFormIsAPictureWithAltTextOrElseBars(t *testing.T) {
	t.Parallel()
	for _, form := range []chart.Form{chart.Rows, chart.Columns, chart.Lines} {
		for _, values := range [][]float64{{3, 7}, {7, 7}, {0, 7}} {
			series := []chart.Series{{Name: "Hide", Values: values}}
			drawn := chart.Chart{Form: form, Title: "Ælfwyn's 剣", Labels: []string{"one", "two"}, Series: series}
			discord, err := drawn.AddTo(commands.Reply{}, commands.Request{})
			if err != nil {
				t.Fatal(err)
			}
			_, err = png.Decode(bytes.NewReader(discord.Files[0].Content))
			if err != nil || !strings.Contains(discord.Files[0].Description, "two: 7") {
				t.Errorf("form %d: %v, described as %q", form, err, discord.Files[0].Description)
			}
			terminal, err := drawn.AddTo(commands.Reply{}, commands.Request{Terminal: true})
			if err != nil || terminal.Files[0].Content != nil || !strings.HasSuffix(terminal.Files[0].Bars, " 7") {
				t.Errorf("form %d in the terminal: %v, %q", form, err, terminal.Files[0].Bars)
			}
		}
	}
}
