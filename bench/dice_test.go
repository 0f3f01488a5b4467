package bench_test

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"lawspeaker/rules/dice"
)

// dicePeerScript prints the mean nanoseconds per roll, after a warm-up for the compiler.
const dicePeerScript = `
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
const [notation, milliseconds] = process.argv.slice(1);
function measure(duration) {
  const start = performance.now();
  let rolls = 0;
  do {
    for (let i = 0; i < 20; i++, rolls++) if (!new DiceRoll(notation).output) process.exit(1);
  } while (performance.now() - start < duration);
  return (performance.now() - start) * 1e6 / rolls;
}
measure(500);
process.stdout.write(String(measure(Number(milliseconds))));
`

// BenchmarkDice parses, rolls and formats. If LAWSPEAKER_PEER names a folder in which npm has
// installed @dice-roller/rpg-dice-roller, that does the same work for as long.
func BenchmarkDice(b *testing.B) {
	// The peer shows every face, so ours must not save time by shedding any.
	const limit = 1 << 20
	for _, notation := range []string{
		"1d20+5", "4d6kh3", "100d6",
		"999d20", "200d10kh50", "40d6r<3!", "30d10>=7f=1", "(2d8+1d6+4)*2+3d4-max(1d6,1d10)", "{4d6,3d8,2d12}kh1",
	} {
		b.Run(notation, func(b *testing.B) {
			b.ReportAllocs()
			source := dice.NewRandom()
			for b.Loop() {
				expression, err := dice.Parse(notation, nil)
				if err != nil {
					b.Fatal(err)
				}
				result, err := expression.Roll(source)
				if err != nil {
					b.Fatal(err)
				}
				_ = result.Detail(limit) + " = " + strconv.FormatInt(result.Total, 10)
			}
			if folder := os.Getenv("LAWSPEAKER_PEER"); folder != "" {
				milliseconds := strconv.FormatInt(b.Elapsed().Milliseconds(), 10)
				node := exec.CommandContext(b.Context(), "node", "--input-type=module", "-e", dicePeerScript, notation, milliseconds)
				node.Dir = folder
				reportPeer(b, node)
			}
		})
	}
}

// reportPeer runs a program that prints its nanoseconds for the same work.
func reportPeer(b *testing.B, peer *exec.Cmd) {
	b.Helper()
	peer.Stderr = os.Stderr
	output, err := peer.Output()
	if err != nil {
		b.Fatalf("running the peer: %v", err)
	}
	nanoseconds, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	if err != nil {
		b.Fatalf("reading the peer's time: %v", err)
	}
	b.ReportMetric(nanoseconds, "peer-ns/op")
	b.ReportMetric(nanoseconds/(float64(b.Elapsed())/float64(b.N)), "peer/ours")
}
