package bench_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/storage"
)

var playedCampaign = slices.Concat(campaignSetUp, []step{{path: "roll", options: map[string]string{"what": "hide"}}})

// BenchmarkFullDatabase runs one load on an empty database, and on 10,000 servers with a million journal entries.
func BenchmarkFullDatabase(b *testing.B) {
	bot := buildLawspeaker(b)
	full := bot
	full.database = playTemplate(b, bot, playedCampaign).seed(b, 1_000_000/manyServers)
	var empty figures
	b.Run("empty", func(b *testing.B) { empty = measureBot(b, bot, skillRolls, nil) })
	b.Run("full", func(b *testing.B) {
		b.ReportMetric(empty.rollsPerSecond/measureBot(b, full, skillRolls, nil).rollsPerSecond, "slowdown")
	})
}

// BenchmarkLongRun gives the peak of memory after 100,000 rolls, and at the end. Run it with -benchtime 1000000x.
func BenchmarkLongRun(b *testing.B) {
	discord := discordtest.Start(b)
	running := buildLawspeaker(b).start(b, discord)
	var early float64
	// Among so many, no player reaches the rate limit, however fast the machine.
	const servers = 1100
	skillRolls.prepare(b, discord, servers).run(b, func(sent int) bool {
		if sent == 100_000 {
			early = running.peakMiB()
		}
		return b.Loop()
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(early, "early-MiB")
	b.ReportMetric(running.peakMiB(), "peak-MiB")
}

// BenchmarkDueSessions has 10,000 sessions end at one moment, under the full load of rolls. It waits for a real minute.
func BenchmarkDueSessions(b *testing.B) {
	const discordsLimit = 50 // requests a second
	bot := buildLawspeaker(b)
	end := time.Now().UTC().Add(90 * time.Second).Truncate(time.Minute)
	bot.database = playTemplate(b, bot, slices.Concat(playedCampaign, []step{
		{path: "campaign settings", options: map[string]string{"play_by_post": "true"}},
		{path: "session schedule", options: map[string]string{"when": fmt.Sprint(end.Minute(), end.Hour(), " * * *"), "timezone": "UTC"}},
	})).seed(b, 0)
	discord := discordtest.Start(b)
	// Every copy posts to the template's channel.
	discord.ChannelID(templateGM.Guild, templateGM.Channel)
	bot.start(b, discord)
	players := skillRolls.prepare(b, discord, usualServers)
	if time.Now().After(end) {
		b.Fatal("the sessions fell due before the set-up had finished")
	}
	withStore(b, bot.database, func(store *storage.Store) (err error) {
		waiting, err := store.DueJobs(end, 2*manyServers)
		if len(waiting) != manyServers {
			return fmt.Errorf("%d jobs are waiting: %w", len(waiting), err)
		}
		time.Sleep(time.Until(end))
		latencies := players.run(b, func(sent int) bool {
			if sent%100 == 0 {
				waiting, err = store.DueJobs(end, 1)
			}
			return len(waiting) > 0
		})
		seconds := time.Since(end).Seconds()
		messages := discord.Messages(templateGM.Guild, templateGM.Channel)
		posts := float64(len(slices.DeleteFunc(messages, func(m discordtest.Message) bool { return !m.Posted })))
		if posts == 0 || posts/seconds > discordsLimit {
			b.Errorf("%v awards were posted in %.1f seconds", posts, seconds)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(seconds, "s-to-award")
		b.ReportMetric(posts/seconds, "posts/s")
		b.ReportMetric(float64(len(latencies))/seconds, "rolls/s")
		reportLatency(b, latencies)
		return err
	})
}
