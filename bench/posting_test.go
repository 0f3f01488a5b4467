package bench_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/bot/discordtest"
)

// BenchmarkPosting has the real bot post to many servers at once, through a Discord that is slow and limits its rate.
func BenchmarkPosting(b *testing.B) {
	const (
		latency = 200 * time.Millisecond
		bucket  = 5 * time.Second
	)
	bot := buildLawspeaker(b)
	for _, servers := range []int{40, 400} {
		b.Run(fmt.Sprint(servers), func(b *testing.B) {
			discord := discordtest.Start(b)
			bot.start(b, discord)
			var gms []discordtest.Caller
			for n := range servers {
				gm := discordtest.Caller{User: fmt.Sprint("gm", n), Guild: fmt.Sprint("server", n), Channel: "table", ManageServer: true}
				step{path: "campaign new"}.play(b, discord, gm)
				gms = append(gms, gm)
			}
			discord.SetLatency(latency)
			discord.LimitRates(bucket)
			began := time.Now()
			startFights(b, discord, gms)
			for _, gm := range gms {
				awaitTracker(discord, gm, func(m discordtest.Message) bool { return m.Posted })
			}
			b.ReportMetric(time.Since(began).Seconds(), "s-to-post")
			for _, gm := range gms {
				awaitTracker(discord, gm, func(m discordtest.Message) bool { return m.Pinned })
			}
			const postAndPin = 2
			b.ReportMetric(float64(postAndPin*servers)/time.Since(began).Seconds(), "calls/s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func startFights(b *testing.B, discord *discordtest.Server, gms []discordtest.Caller) {
	b.Helper()
	var starting errgroup.Group
	for _, gm := range gms {
		starting.Go(func() error {
			_, err := discord.Command(gm, "combat start")
			return err
		})
	}
	if err := starting.Wait(); err != nil {
		b.Fatal(err)
	}
}

func awaitTracker(discord *discordtest.Server, gm discordtest.Caller, isThere func(discordtest.Message) bool) {
	discord.WaitFor("the tracker of "+gm.Guild, time.Minute, func() bool {
		return slices.ContainsFunc(discord.Messages(gm.Guild, gm.Channel), isThere)
	})
}
