package table_test

import (
	"testing"

	"lawspeaker/rules/table"
)

func TestParseSpan(t *testing.T) {
	t.Parallel()
	for text, minutes := range map[string]table.GameTime{
		"3 days": 4320, "a week": 10080, "1d 6h": 1800, "2 Hours and 30 mins": 150, "+1 hr": 60, "month": 40320, "1 season": 120960,
		"": 0, "3": 0, "3 m": 0, "0 days": 0, "101 years": 0, "-1 day": 0, "soon": 0,
	} {
		if got, err := table.ParseSpan(text); got != minutes || (err == nil) != (minutes > 0) {
			t.Errorf("%q gave %d, %v; want %d", text, got, err, minutes)
		}
	}
}

func FuzzSpansReadBack(f *testing.F) {
	f.Add("1 week, 2 days 3h")
	f.Add("12 rounds")
	f.Fuzz(func(t *testing.T, text string) {
		if until, err := (&table.Fight{Round: 1}).ParseDuration(text); err == nil && (until.Round < 0 || until.Time < 0) {
			t.Errorf("%q ends at %+v", text, until)
		}
		if span, err := table.ParseSpan(text); err == nil {
			if again, err := table.ParseSpan(span.Span()); again != span {
				t.Errorf("%q is %q, which reads back as %d (%v)", text, span.Span(), again, err)
			}
		}
	})
}
