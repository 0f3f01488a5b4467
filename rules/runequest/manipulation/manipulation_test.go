package manipulation_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

// example is the chapter's sorcerer: Dexterity 16, and a spell at 75% with six levels of Intensity and two of Range.
func example(change func(*manipulation.Plan)) manipulation.Plan {
	plan := manipulation.Plan{
		Parts: []manipulation.Part{part(75, 6, 0, 2)},
		Skills: map[manipulation.Art]int{
			manipulation.Intensity: 64, manipulation.Duration: 38, manipulation.Range: 51, manipulation.Speed: 85, manipulation.Ease: 85,
			manipulation.Hold: 85, manipulation.Maintain: 85, manipulation.Combine: 55, manipulation.Multispell: 25,
		},
		DexterityRank: 2,
	}
	change(&plan)
	return plan
}

func part(skill, intensity, duration, reach int) manipulation.Part {
	return manipulation.Part{Spell: "Spell", Skill: skill, Levels: manipulation.Levels{
		Intensity: intensity, Duration: duration, Range: reach,
	}, Lasts: manipulation.BaseDuration, Metres: manipulation.BaseMetres}
}

func price(points, power, ranks int) manipulation.Price {
	return manipulation.Price{Points: points, Power: power, Ranks: ranks}
}

func shape(intensity int, lasts table.GameTime, metres int) manipulation.Shape {
	return manipulation.Shape{Spell: "Spell", Intensity: intensity, Lasts: lasts, Metres: metres}
}

func only(parts ...manipulation.Part) func(*manipulation.Plan) {
	return func(p *manipulation.Plan) { p.Parts = parts }
}

func with(arts ...manipulation.Art) func(*manipulation.Plan) {
	return func(p *manipulation.Plan) { p.With = arts }
}

func power(arts ...manipulation.Art) func(*manipulation.Plan) {
	return func(p *manipulation.Plan) { p.Empowered = arts }
}

func moon(phase string) func(*manipulation.Plan) {
	return func(p *manipulation.Plan) { p.Moon = phase }
}

func both(first, second func(*manipulation.Plan)) func(*manipulation.Plan) {
	return func(p *manipulation.Plan) { first(p); second(p) }
}

func TestLimitsRoundToNearest(t *testing.T) {
	for skill, want := range map[int]int{4: 0, 15: 2, 102: 10, 75: 8, 64: 6, 38: 4, 51: 5} {
		if got := manipulation.Limit(skill); got != want {
			t.Errorf("%d%% allows %d, want %d", skill, got, want)
		}
	}
}

func TestPricesAndShapes(t *testing.T) {
	targets := func(p *manipulation.Plan) { p.Targets = 3 }
	for name, c := range map[string]struct {
		change func(*manipulation.Plan)
		price  manipulation.Price
		shape  manipulation.Shape
	}{
		"the example":     {with(), price(9, 0, 11), shape(7, 10, 75)},
		"with Speed":      {with(manipulation.Speed), price(18, 0, 6), shape(7, 10, 75)},
		"with Ease":       {with(manipulation.Ease), price(5, 0, 22), shape(7, 10, 75)},
		"Speed and Power": {power(manipulation.Speed), price(9, 1, 2), shape(7, 10, 75)},
		"Ease and Power":  {power(manipulation.Ease), price(0, 1, 11), shape(7, 10, 75)},
		"held":            {with(manipulation.Hold), price(9, 0, 22), shape(7, 10, 75)},
		"maintained":      {power(manipulation.Maintain), price(9, 1, 22), shape(7, 10, 75)},
		"backed":          {func(p *manipulation.Plan) { p.Backing = 3 }, price(12, 0, 14), shape(7, 10, 75)},
		"40 minutes":      {only(part(75, 0, 3, 0)), price(4, 0, 6), shape(1, 40, 25)},
		"Duration, Power": {both(only(part(75, 0, 3, 0)), power(manipulation.Duration)), price(4, 1, 6), shape(1, 800, 25)},
		"Range and Power": {power(manipulation.Range), price(9, 1, 11), shape(7, 10, 1000)},
		"combined":        {only(part(75, 1, 0, 0), part(40, 4, 0, 0)), price(7, 0, 9), shape(2, 10, 25)},
		"combined, eased": {both(only(part(75, 3, 0, 0), part(40, 2, 0, 0)), with(manipulation.Ease)), price(5, 0, 15), shape(4, 10, 25)},
		"combined, Power": {
			both(only(part(75, 1, 0, 0), part(40, 4, 0, 0)), power(manipulation.Combine)), price(7, 1, 9), shape(4, 20, 50),
		},
		"three targets": {both(only(part(75, 2, 0, 0)), targets), price(9, 0, 11), shape(3, 10, 25)},
		"three, Power": {
			both(both(only(part(75, 2, 0, 0)), targets), power(manipulation.Multispell)), price(9, 1, 11), shape(6, 20, 50),
		},
		"full moon": {moon(settings.FullMoon), price(9, 0, 11), shape(8, 10, 100)},
		"a Vessel's two weeks": {
			func(p *manipulation.Plan) {
				p.Parts, p.Vessel, p.Empowered = []manipulation.Part{part(77, 6, 2, 0)}, true, []manipulation.Art{manipulation.Duration}
				p.Skills = map[manipulation.Art]int{manipulation.Intensity: 56, manipulation.Duration: 44}
			},
			price(9, 1, 11), shape(7, 2*table.Week, 25),
		},
	} {
		plan := example(c.change)
		if err := plan.Check(); err != nil || plan.Price() != c.price || plan.Shapes()[0] != c.shape {
			t.Errorf("%s: %+v, %#v, %v; want %+v, %#v", name, plan.Price(), plan.Shapes()[0], err, c.price, c.shape)
		}
	}
}

func TestWhatIsBeyondTheCaster(t *testing.T) {
	for want, change := range map[string]func(*manipulation.Plan){
		"allows 8 levels":         only(part(75, 6, 0, 3)),
		"Intensity 64% allows 6":  only(part(75, 7, 0, 0)),
		"Duration 38% allows 4":   only(part(75, 0, 5, 0)),
		"Range 51% allows 5":      only(part(75, 0, 0, 6)),
		"Combine 55% allows 6":    only(part(75, 4, 0, 0), part(75, 3, 0, 0)),
		"Multispell 25% allows 3": func(p *manipulation.Plan) { p.Targets = 2 },
		"reaches 3 targets":       func(p *manipulation.Plan) { p.Targets, p.Parts[0].Levels = 4, manipulation.Levels{} },
		"Speed 74% allows 7": func(p *manipulation.Plan) {
			p.With, p.Skills[manipulation.Speed] = []manipulation.Art{manipulation.Speed}, 74
		},
		"the skill of Preparation": with(manipulation.Preparation),
		"is instant":               func(p *manipulation.Plan) { p.With, p.Parts[0].Lasts = []manipulation.Art{manipulation.Maintain}, 0 },
		"needs a touch":            func(p *manipulation.Plan) { p.Parts[0].Metres = 0 },
		"dark moon":                moon(settings.DarkMoon),
		"crescent moon":            both(moon(settings.CrescentMoon), with(manipulation.Speed)),
	} {
		if err := example(change).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheRitualTable(t *testing.T) {
	ritual := manipulation.Plan{Ritual: true, Vessel: true}
	for at, figure := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024} {
		level := at + 1
		if manipulation.Limit(10*level-5) != level || manipulation.Limit(10*level-6) != level-1 {
			t.Errorf("level %d does not start at %d%%", level, 10*level-5)
		}
		lasts, metres := ritual.Lasting(manipulation.BaseDuration, level), ritual.Reach(manipulation.BaseMetres, level)
		if lasts != table.GameTime(figure)*table.Week || metres != 1000*figure {
			t.Errorf("level %d gives %s and %d m, want %d weeks and km", level, lasts.Span(), metres, figure)
		}
	}
}

func TestReadingLevels(t *testing.T) {
	for text, want := range map[string]int{"": 0, "2": 2, "+2 levels": 2, "75": 2, "75 m": 2, "51 metres": 2, "10m": 0, "1 km": 39} {
		if got, err := (manipulation.Plan{}).RangeLevels(text, manipulation.BaseMetres); got != want || err != nil {
			t.Errorf("range %q is %d levels (%v), want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]int{"3": 3, "40 minutes": 3, "40m": 3, "an hour": 5} {
		if got, err := (manipulation.Plan{}).DurationLevels(text, manipulation.BaseDuration); got != want || err != nil {
			t.Errorf("duration %q is %d levels (%v), want %d", text, got, err, want)
		}
	}
}

func FuzzLevelsStayInBounds(f *testing.F) {
	for _, seed := range []string{"2", "75 m", "9999999 km", "2 weeks", "-1", "999"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, ritual bool) {
		plan := manipulation.Plan{Ritual: ritual}
		reach, _ := plan.RangeLevels(text, manipulation.BaseMetres)
		lasting, _ := plan.DurationLevels(text, manipulation.BaseDuration)
		if slices.Min([]int{reach, lasting}) < 0 || max(reach, lasting) > 100 ||
			plan.Reach(manipulation.BaseMetres, reach) < manipulation.BaseMetres {
			t.Errorf("%q gives %d and %d levels", text, reach, lasting)
		}
	})
}
