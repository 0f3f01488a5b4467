package bench_test

import (
	"os/exec"
	"strings"
	"testing"
)

// BenchmarkTerminal runs `lawspeaker play` from start to exit, on a one-line script and on 10,000 lines of play.
func BenchmarkTerminal(b *testing.B) {
	const start = "/campaign sample\n/session start\n/combat start\n/combat join\n/combat add ork count:3\n"
	const round = "/roll hide\n/roll 4d6kh3\n/character show\n/purse grant amount:1 character:Priscus\n/combat status\n"
	binary := buildLawspeaker(b).args[0]
	for _, script := range []struct{ name, text string }{
		{"one-line", "/roll 1d20\n"},
		{"10000-lines", start + strings.Repeat(round, 1999)},
	} {
		b.Run(script.name, func(b *testing.B) {
			for b.Loop() {
				play := exec.CommandContext(b.Context(), binary, "play", "--json")
				play.Stdin = strings.NewReader(script.text)
				output, err := play.Output()
				if err != nil || strings.Count(string(output), `"ok":true`) != strings.Count(script.text, "\n") {
					b.Fatalf("not every line ran: %v\n%.2000s", err, output)
				}
			}
		})
	}
}
