package sorcery_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func TestPrice(t *testing.T) {
	for name, c := range map[string]struct {
		order             sorcery.Order
		skill, ease, cost int
		refused           bool
	}{
		"p. 86, Awareness +3 for a month": {order: sorcery.Order{Intensity: 6, Duration: 10}, skill: 20, ease: 4, cost: 12},
		"p. 86, Awareness +4 for a month": {order: sorcery.Order{Intensity: 10, Duration: 10}, skill: 20, cost: 20},
		"Ease takes at most half":         {order: sorcery.Order{Intensity: 5}, skill: 20, ease: 2, cost: 3},
		"more Ease saves no more":         {order: sorcery.Order{Intensity: 5, Ease: new(9)}, skill: 20, ease: 9, cost: 3},
		"Ease counts toward the limit":    {order: sorcery.Order{Intensity: 16, Ease: new(5)}, skill: 20, ease: 5, cost: 11, refused: true},
		"only intensity is for each": {
			order: sorcery.Order{Intensity: 3, Targets: 3, Range: 3, Area: 1, Subtlety: 2}, skill: 15, cost: 15,
		},
		"a new spell has four points": {order: sorcery.Order{Intensity: 5}, skill: 4, cost: 5, refused: true},
		"Ceremony raises the limit":   {order: sorcery.Order{Intensity: 5, Ceremony: 2}, skill: 4, ease: 1, cost: 4},
	} {
		if got, err := sorcery.Price(c.order, c.skill); (err != nil) != c.refused || got.Ease != c.ease || got.Cost != c.cost {
			t.Errorf("%s: %v (%v)", name, got, err)
		}
	}
}

func TestDurationsAndRanges(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "episode": 0, "until sunrise": 1, "a day": 3, "2 hours": 3, "seven days": 6, "8 days": 10, "Month": 10,
		"season": 15, "year": 21, "seven years": 28, "forty-nine years": 36,
	} {
		if got, err := sorcery.ParseDuration(text); err != nil || got.Cost != want {
			t.Errorf("duration %q costs %d (%v), want %d", text, got.Cost, err, want)
		}
	}
	for text, want := range map[string]int{
		"": 0, "self": 0, "longbow": 3, "vision": 6, "a day's march": 10, "seven days march": 15, "month": 21, "season": 28,
	} {
		if got, err := sorcery.ParseRange(text); err != nil || got.Cost != want {
			t.Errorf("range %q costs %d (%v), want %d", text, got.Cost, err, want)
		}
	}
}

func FuzzDurationCoversWhatIsAsked(f *testing.F) {
	for _, seed := range []string{"3 days", "sunrise", "50 years", "1d 6h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, refused := sorcery.ParseDuration(text)
		if asked, err := table.ParseSpan(text); err == nil && refused == nil && got.Span < asked {
			t.Errorf("%q lasts only a %s", text, got.Name)
		}
	})
}

func FuzzRangeIsARowOrARefusal(f *testing.F) {
	for _, seed := range []string{"a day's march", "7 days", "bow", "Sight", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := sorcery.ParseRange(text); refusal.Is(err) == slices.Contains(sorcery.Ranges, got) {
			t.Errorf("%q gave %v and %v", text, got, err)
		}
	})
}
