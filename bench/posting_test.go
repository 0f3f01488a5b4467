package bench_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/bot/discordtest"
	"lawspeaker/storage"
)

// How slow the stand-in is, and how long its buckets take to refill.
const (
	latency = 200 * time.Millisecond
	bucket  = 5 * time.Second
)

// BenchmarkPosting has the real bot post to many servers at once, through a Discord that is slow and limits its rate.
func BenchmarkPosting(b *testing.B) {
	bot := buildLawspeaker(b)
	for _, servers := range []int{40, 400} {
		b.Run(fmt.Sprint(servers), func(b *testing.B) {
			discord := discordtest.Start(b)
			bot.start(b, discord)
			gms := startCampaigns(b, discord, servers)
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

// BenchmarkTrackerBehindAwards times a tracker's edit, from the sending of its command, while 10,000 awards wait to be posted.
func BenchmarkTrackerBehindAwards(b *testing.B) {
	const fights = 40
	bot, discord := buildLawspeaker(b), discordtest.Start(b)
	bot.database = filepath.Join(b.TempDir(), "awards.db")
	bot.start(b, discord)
	gms := startCampaigns(b, discord, fights)
	startFights(b, discord, gms)
	for _, gm := range gms {
		awaitTracker(discord, gm, func(m discordtest.Message) bool { return m.Pinned })
	}
	discord.SetLatency(latency)
	discord.LimitRates(bucket)
	queueAwards(b, discord, bot.database)

	var trips []float64
	for _, gm := range gms {
		began := time.Now()
		step{path: "combat add", options: map[string]string{"creature": "ork"}}.play(b, discord, gm)
		awaitTracker(discord, gm, func(m discordtest.Message) bool { return m.Pinned && m.Edits > 0 })
		trips = append(trips, float64(time.Since(began))/float64(latency))
	}
	withStore(b, bot.database, func(store *storage.Store) error {
		waiting, err := store.WaitingPosts(time.Now())
		if len(waiting) == 0 || len(discord.Messages(templateGM.Guild, "0")) == 0 {
			b.Error("no awards were being posted meanwhile")
		}
		return err
	})
	slices.Sort(trips)
	b.ReportMetric(trips[fights/2], "round-trips")
	b.ReportMetric(trips[fights-1], "worst-round-trips")
	b.ReportMetric(0, "ns/op")
}

// queueAwards gives each of many servers a post that waits, for a channel of its own.
func queueAwards(b *testing.B, discord *discordtest.Server, database string) {
	b.Helper()
	withStore(b, database, func(store *storage.Store) error {
		return store.Write(b.Context(), "", func(tx *storage.Tx) error {
			for n := range manyServers {
				post := storage.Post{Channel: discord.ChannelID(templateGM.Guild, fmt.Sprint(n)), Body: `{"Text":"An award"}`}
				tx.Visit(fmt.Sprint(1e6+n), func() { tx.AddPost(post) })
			}
			return nil
		})
	})
}

func startCampaigns(b *testing.B, discord *discordtest.Server, servers int) (gms []discordtest.Caller) {
	b.Helper()
	for n := range servers {
		gm := discordtest.Caller{User: fmt.Sprint("gm", n), Guild: fmt.Sprint("server", n), Channel: "table", ManageServer: true}
		step{path: "campaign new"}.play(b, discord, gm)
		gms = append(gms, gm)
	}
	return gms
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
