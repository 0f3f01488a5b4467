package manipulation_test

import (
	"slices"
	"strings"
	"testing"

	. "lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/table"
)

// example is the chapter's sorcerer: Dexterity 16, and a spell at 75% with six levels of Intensity and two of Range.
func example(change func(*Plan)) Plan {
	plan := Plan{
		Parts:         []Part{part(75, 6, 0, 2)},
		Skills:        map[Art]int{Intensity: 64, Duration: 38, Range: 51, Speed: 85, Ease: 85, Hold: 85, Maintain: 85, Combine: 55, Multispell: 25},
		DexterityRank: 2,
	}
	change(&plan)
	return plan
}

func part(skill, intensity, duration, reach int) Part {
	return Part{Spell: "Spell", Skill: skill, Levels: Levels{intensity, duration, reach}, Lasts: BaseDuration, Metres: BaseMetres}
}

func only(parts ...Part) func(*Plan) { return func(p *Plan) { p.Parts = parts } }
func with(arts ...Art) func(*Plan)   { return func(p *Plan) { p.With = arts } }
func power(arts ...Art) func(*Plan)  { return func(p *Plan) { p.Empowered = arts } }
func moon(phase string) func(*Plan)  { return func(p *Plan) { p.Moon = phase } }

func both(first, second func(*Plan)) func(*Plan) { return func(p *Plan) { first(p); second(p) } }

func TestLimitsRoundToNearest(t *testing.T) {
	for skill, want := range map[int]int{4: 0, 15: 2, 102: 10, 75: 8, 64: 6, 38: 4, 51: 5} {
		if got := Limit(skill); got != want {
			t.Errorf("%d%% allows %d, want %d", skill, got, want)
		}
	}
}

func TestPricesAndShapes(t *testing.T) {
	targets := func(p *Plan) { p.Targets = 3 }
	for name, c := range map[string]struct {
		change func(*Plan)
		price  Price
		shape  Shape
	}{
		"the example":     {with(), Price{9, 0, 11}, Shape{"Spell", 7, 10, 75}},
		"with Speed":      {with(Speed), Price{18, 0, 6}, Shape{"Spell", 7, 10, 75}},
		"with Ease":       {with(Ease), Price{5, 0, 22}, Shape{"Spell", 7, 10, 75}},
		"Speed and Power": {power(Speed), Price{9, 1, 2}, Shape{"Spell", 7, 10, 75}},
		"Ease and Power":  {power(Ease), Price{0, 1, 11}, Shape{"Spell", 7, 10, 75}},
		"held":            {with(Hold), Price{9, 0, 22}, Shape{"Spell", 7, 10, 75}},
		"maintained":      {power(Maintain), Price{9, 1, 22}, Shape{"Spell", 7, 10, 75}},
		"backed":          {func(p *Plan) { p.Backing = 3 }, Price{12, 0, 14}, Shape{"Spell", 7, 10, 75}},
		"40 minutes":      {only(part(75, 0, 3, 0)), Price{4, 0, 6}, Shape{"Spell", 1, 40, 25}},
		"Duration, Power": {both(only(part(75, 0, 3, 0)), power(Duration)), Price{4, 1, 6}, Shape{"Spell", 1, 800, 25}},
		"Range and Power": {power(Range), Price{9, 1, 11}, Shape{"Spell", 7, 10, 1000}},
		"combined":        {only(part(75, 1, 0, 0), part(40, 4, 0, 0)), Price{7, 0, 9}, Shape{"Spell", 2, 10, 25}},
		"combined, eased": {both(only(part(75, 3, 0, 0), part(40, 2, 0, 0)), with(Ease)), Price{5, 0, 15}, Shape{"Spell", 4, 10, 25}},
		"combined, Power": {both(only(part(75, 1, 0, 0), part(40, 4, 0, 0)), power(Combine)), Price{7, 1, 9}, Shape{"Spell", 4, 20, 50}},
		"three targets":   {both(only(part(75, 2, 0, 0)), targets), Price{9, 0, 11}, Shape{"Spell", 3, 10, 25}},
		"three, Power":    {both(both(only(part(75, 2, 0, 0)), targets), power(Multispell)), Price{9, 1, 11}, Shape{"Spell", 6, 20, 50}},
		"full moon":       {moon(settings.FullMoon), Price{9, 0, 11}, Shape{"Spell", 8, 10, 100}},
		"a Vessel's two weeks": {
			func(p *Plan) {
				p.Parts, p.Vessel, p.Empowered = []Part{part(77, 6, 2, 0)}, true, []Art{Duration}
				p.Skills = map[Art]int{Intensity: 56, Duration: 44}
			},
			Price{9, 1, 11}, Shape{"Spell", 7, 2 * table.Week, 25},
		},
	} {
		plan := example(c.change)
		if err := plan.Check(); err != nil || plan.Price() != c.price || plan.Shapes()[0] != c.shape {
			t.Errorf("%s: %+v, %#v, %v; want %+v, %#v", name, plan.Price(), plan.Shapes()[0], err, c.price, c.shape)
		}
	}
}

func TestWhatIsBeyondTheCaster(t *testing.T) {
	for want, change := range map[string]func(*Plan){
		"allows 8 levels":          only(part(75, 6, 0, 3)),
		"Intensity 64% allows 6":   only(part(75, 7, 0, 0)),
		"Duration 38% allows 4":    only(part(75, 0, 5, 0)),
		"Range 51% allows 5":       only(part(75, 0, 0, 6)),
		"Combine 55% allows 6":     only(part(75, 4, 0, 0), part(75, 3, 0, 0)),
		"Multispell 25% allows 3":  func(p *Plan) { p.Targets = 2 },
		"reaches 3 targets":        func(p *Plan) { p.Targets, p.Parts[0].Levels = 4, Levels{} },
		"Speed 74% allows 7":       func(p *Plan) { p.With, p.Skills[Speed] = []Art{Speed}, 74 },
		"the skill of Preparation": with(Preparation),
		"undo each other":          with(Ease, Speed),
		"is instant":               func(p *Plan) { p.With, p.Parts[0].Lasts = []Art{Maintain}, 0 },
		"needs a touch":            func(p *Plan) { p.Parts[0].Metres = 0 },
		"dark moon":                moon(settings.DarkMoon),
		"crescent moon":            both(moon(settings.CrescentMoon), with(Speed)),
	} {
		if err := example(change).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheRitualTable(t *testing.T) {
	ritual := Plan{Ritual: true, Vessel: true}
	for at, figure := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024} {
		level := at + 1
		if Limit(10*level-5) != level || Limit(10*level-6) != level-1 {
			t.Errorf("level %d does not start at %d%%", level, 10*level-5)
		}
		if lasts, metres := ritual.Lasting(BaseDuration, level), ritual.Reach(BaseMetres, level); lasts != table.GameTime(figure)*table.Week || metres != 1000*figure {
			t.Errorf("level %d gives %s and %d m, want %d weeks and km", level, lasts.Span(), metres, figure)
		}
	}
}

func TestReadingLevels(t *testing.T) {
	for text, want := range map[string]int{"": 0, "2": 2, "+2 levels": 2, "75": 2, "75 m": 2, "51 metres": 2, "10m": 0, "1 km": 39} {
		if got, err := (Plan{}).RangeLevels(text, BaseMetres); got != want || err != nil {
			t.Errorf("range %q is %d levels (%v), want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]int{"3": 3, "40 minutes": 3, "40m": 3, "an hour": 5} {
		if got, err := (Plan{}).DurationLevels(text, BaseDuration); got != want || err != nil {
			t.Errorf("duration %q is %d levels (%v), want %d", text, got, err, want)
		}
	}
}

func FuzzLevelsStayInBounds(f *testing.F) {
	for _, seed := range []string{"2", "75 m", "9999999 km", "2 weeks", "-1", "999"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, ritual bool) {
		plan := Plan{Ritual: ritual}
		reach, _ := plan.RangeLevels(text, BaseMetres)
		lasting, _ := plan.DurationLevels(text, BaseDuration)
		if slices.Min([]int{reach, lasting}) < 0 || max(reach, lasting) > 100 || plan.Reach(BaseMetres, reach) < BaseMetres {
			t.Errorf("%q gives %d and %d levels", text, reach, lasting)
		}
	})
}
