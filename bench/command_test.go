package bench_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// BenchmarkScheduledEnds ends sessions of four players each, all due in the same minute.
func BenchmarkScheduledEnds(b *testing.B) {
	table := durableWorld(b, storage.Terminal).Player()
	table.Must(":time 2027-03-12T19:00:00Z")
	for i := range b.N {
		table.Must(":as gm", fmt.Sprint(":server s", i), "/campaign new Road", "/session schedule when:Fridays 22:30 timezone:UTC")
		for _, name := range []string{"Priscus", "Zenobia", "Talwin", "Dalan"} {
			table.Must(":as "+name, "/character claim "+name, "/roll spot")
		}
	}
	table.Clock = func() time.Time { return time.Date(2027, 3, 12, 22, 30, 0, 0, time.UTC) }
	b.ResetTimer()
	if err := table.RunDue(b.Context(), b.N); err != nil {
		b.Fatal(err)
	}
}

// 150 sessions of 400 commands are three years of weekly play.
func BenchmarkMove(b *testing.B) {
	p, file := durableWorld(b, storage.Terminal).Player(), ""
	p.Must("/campaign sample")
	p.Lengthen(150 * 400)
	b.Run("export", func(sub *testing.B) {
		for sub.Loop() {
			file = p.Must("/campaign export").Files[0]
		}
		if info, err := os.Stat(file); err == nil {
			sub.ReportMetric(float64(info.Size()), "bytes")
		}
	})
	b.Run("import", func(sub *testing.B) {
		for sub.Loop() {
			p.Must("/campaign import " + file)
		}
	})
}

func BenchmarkRuleAutocomplete(b *testing.B) {
	p := durableWorld(b, storage.Terminal).Player()
	p.Must("/campaign sample", "/campaign homebrew ../../examples/homebrew.toml")
	for _, typed := range []string{"s", "sword", "incapasit"} {
		b.Run(typed, func(b *testing.B) {
			for b.Loop() {
				p.Suggestions("ann", "rule", "what", typed)
			}
		})
	}
	b.Run("roll", func(b *testing.B) {
		for b.Loop() {
			p.Visit(commandtest.TheGM, commands.To("roll", commands.Arg{Name: "what", Value: "hide"}))
		}
	})
}
