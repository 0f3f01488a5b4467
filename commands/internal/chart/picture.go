package chart

import (
	"math"
	"slices"

	"github.com/go-analyze/charts"

	"lawspeaker/commands/markup"
)

// A phone shows a picture at about half of these sizes.
const (
	width     = 760
	height    = 500
	margin    = 20
	titleSize = 21
	textSize  = 17

	maxTitle = 50
	maxLabel = 18
)

// theme brings its own dark ground, and so reads the same in Discord's dark and light themes.
// Its colours are Okabe and Ito's, which the colour-blind can tell apart.
func theme() charts.ColorPalette {
	var colours []charts.Color
	for _, hex := range []string{"#56B4E9", "#E69F00", "#009E73", "#F0E442", "#CC79A7", "#D55E00"} {
		colours = append(colours, charts.ColorFromHex(hex))
	}
	return charts.MakeTheme(charts.ThemeOption{
		IsDarkMode: true, BackgroundColor: ground, TextColor: charts.ColorFromHex("#F2F3F5"),
		AxisStrokeColor: charts.ColorFromHex("#949BA4"), AxisSplitLineColor: charts.ColorFromHex("#3F4147"), SeriesColors: colours,
	})
}

var (
	text   = charts.FontStyle{FontSize: textSize}
	ground = charts.ColorFromHex("#1E1F22")
)

func (c Chart) draw() ([]byte, error) {
	paint := c.paintUpright
	if c.Form == Rows {
		paint = c.paintRows
	}
	painter, err := paint()
	if err != nil {
		return nil, err
	}
	return painter.Bytes()
}

func (c Chart) heading() charts.TitleOption {
	return charts.TitleOption{Text: markup.Headline(c.Title, maxTitle), FontStyle: charts.FontStyle{FontSize: titleSize}}
}

func (c Chart) legend() charts.LegendOption {
	return charts.LegendOption{
		Show: new(len(c.Series) > 1 || c.Series[0].Name != ""), FontStyle: text,
		Offset: charts.OffsetStr{Left: charts.PositionLeft, Top: "50"}, Symbol: charts.SymbolSquare,
		Padding: charts.NewBox(0, 0, 0, 14), OverlayChart: new(false),
	}
}

func (c Chart) paintRows() (*charts.Painter, error) {
	_, most := c.span()
	option := charts.BarChartOption{
		Horizontal: true, Padding: charts.NewBoxEqual(margin), Title: c.heading(), Legend: c.legend(),
		CategoryAxis: charts.CategoryAxisOption{LabelFontStyle: text, LabelCount: len(c.Labels)},
		// The longest bar leaves room for its figure.
		ValueAxis: []charts.ValueAxisOption{{Show: new(false), Min: new(0.0), Max: new(max(most, 0.01) * 1.3)}},
	}
	// The library counts rows from the bottom.
	for _, label := range slices.Backward(c.Labels) {
		option.CategoryAxis.Labels = append(option.CategoryAxis.Labels, markup.Headline(label, maxLabel))
	}
	for _, series := range c.Series {
		values := slices.Clone(series.Values)
		slices.Reverse(values)
		option.SeriesList = append(option.SeriesList, charts.BarSeries{
			Name: series.Name, Values: values, Label: charts.SeriesLabel{Show: new(true), FontStyle: text, ValueFormatter: c.figure},
		})
	}
	painter := charts.NewPainter(charts.PainterOptions{
		OutputFormat: charts.ChartOutputPNG, Width: width, Height: 110 + len(c.Labels)*(20+34*len(c.Series)), Theme: theme(),
	})
	return painter, painter.BarChart(option)
}

func (c Chart) paintUpright() (*charts.Painter, error) {
	option := charts.ChartOption{
		OutputFormat: charts.ChartOutputPNG, Width: width, Height: height, Theme: theme(), Padding: charts.NewBoxEqual(margin),
		Title: c.heading(), Legend: c.legend(), StackSeries: new(c.Parted && len(c.Series) > 1), LineStrokeWidth: 4,
		XAxis: charts.XAxisOption{
			Labels: c.spacedLabels(), LabelCount: len(c.Labels), BoundaryGap: new(true),
			LabelFontStyle: text, Title: c.Axis, TitleFontStyle: text,
		},
		YAxis: []charts.YAxisOption{c.scale()},
	}
	kind := charts.ChartTypeBar
	if c.Form == Lines {
		kind = charts.ChartTypeLine
	}
	for _, series := range c.Series {
		name := markup.Headline(series.Name, 24)
		option.SeriesList = append(option.SeriesList, charts.GenericSeries{Type: kind, Name: name, Values: series.Values})
	}
	if c.Level.Values != nil {
		level := charts.GenericSeries{Type: charts.ChartTypeLine, Name: c.Level.Name, Values: c.Level.Values}
		option.SeriesList = append(option.SeriesList, level)
		option.Symbol.Shape = charts.SymbolNone
	}
	return charts.Render(option)
}

// spacedLabels keeps as many as fit, evenly, where the library would pick some at odd places.
func (c Chart) spacedLabels() []string {
	const room, perLetter, gap = 660, 13, 6
	longest := len(slices.MaxFunc(c.Labels, func(a, b string) int { return len(a) - len(b) }))
	every := (len(c.Labels)*(longest*perLetter+gap) + room - 1) / room
	spaced := make([]string, len(c.Labels))
	for at := 0; at < len(spaced); at += every {
		spaced[at] = c.Labels[at]
	}
	return spaced
}

// scale puts a few round steps around the figures.
func (c Chart) scale() charts.ValueAxisOption {
	least, most := c.span()
	if c.Form != Lines {
		least = 0
	}
	rough := (most - least) / 5
	if !c.Chances {
		rough = max(rough, 1)
	}
	step := RoundStep(rough)
	low, high := math.Floor(least/step), max(math.Ceil(most/step-1e-9), math.Floor(least/step)+1)
	return charts.ValueAxisOption{
		Min: new(low * step), Max: new(high * step), LabelCount: int(high-low) + 1, LabelFontStyle: text, ValueFormatter: c.figure,
	}
}

// RoundStep is the least of 1, 2 or 5 times a power of ten that reaches a size.
func RoundStep(size float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(size)))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= size {
			return times * power
		}
	}
	return 10 * power
}
