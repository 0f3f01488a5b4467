package bot

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"lawspeaker/commands/markup"
)

func TestOnlyMarkedTextIsMarkdown(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"2*3*4":                              `2\*3\*4`,
		"# big\n - item\n> quote":            "\\# big\n \\- item\n\\> quote",
		"12. twelfth, 1.5":                   `12\. twelfth, 1.5`,
		"<@1> [a](b) ||c|| ~~d~~":            `\<@1> \[a\](b) \|\|c\|\| \~\~d\~\~`,
		"https://a.example/x_y~z?q=1_2 _a_":  `https://a.example/x_y~z?q=1_2 \_a\_`,
		"http://a.example/[x](y)*`<@1>":      "http://a.example/\\[x\\](y)\\*\\`\\<@1>",
		markup.Bold("a*b"):                   `**a\*b**`,
		markup.Code("a`@everyone*"):          "`aˋ@everyone*`",
		markup.Bold("a") + markup.Bold(" b"): `**a b**`,
		markup.Time(time.Unix(60, 0)):        "<t:60:F>, <t:60:R>",
		markup.Relative(time.Unix(60, 0)):    "<t:60:R>",
		markup.User("12"):                    "<@12>",
		markup.User("1><@&2"):                `@1>\<@&2`,
	} {
		if got := (renderer{}).paginate(text, maxContent); len(got) != 1 || got[0] != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func FuzzPagesFitAndLoseNothing(f *testing.F) {
	f.Add("*", 3000, byte(markup.BoldSpan))
	f.Add("😀 a\n", 900, byte(markup.PlainSpan))
	f.Add("a`é", 2000, byte(markup.CodeSpan))
	f.Fuzz(func(t *testing.T, part string, times int, kind byte) {
		text := markup.CleanLines(strings.Repeat(part, min(max(times, 0), 20_000/(len(part)+1))))
		switch markup.Kind(kind) {
		case markup.BoldSpan:
			text = markup.Bold(text)
		case markup.CodeSpan:
			text = markup.Code(text)
		default:
		}
		pages := renderer{}.paginate(text, maxContent)
		for _, page := range pages {
			if width(page) > maxContent || !utf8.ValidString(page) {
				t.Fatalf("a page of %d units: %q", width(page), page)
			}
		}
		if got, want := strings.Count(strings.Join(pages, ""), "a"), strings.Count(text, "a"); got != want {
			t.Errorf("%d of %d letters are left", got, want)
		}
	})
}
