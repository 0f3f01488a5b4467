package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// identifyInterval is Discord's five seconds between identifies, and a margin for the network.
const identifyInterval = 5500 * time.Millisecond

// A gatewayPlan is how Discord wants the bot to connect.
type gatewayPlan struct {
	Shards int            `json:"shards"`
	Limit  identifyBudget `json:"session_start_limit"`
}

// An identifyBudget is the day's identifies. Discord resets the token of a bot that uses them up.
type identifyBudget struct {
	Total       int   `json:"total"`
	Remaining   int   `json:"remaining"`
	ResetMillis int64 `json:"reset_after"`
	Concurrency int   `json:"max_concurrency"`
}

// pause is the wait before connecting. The first half of the budget is free, the last eighth is never touched,
// and the rest is spread over the day. Discord does the counting, so this holds across crashes.
func (b identifyBudget) pause() time.Duration {
	if b.Remaining >= b.Total/2 {
		return 0
	}
	return time.Duration(b.ResetMillis) * time.Millisecond / time.Duration(max(1, b.Remaining-b.Total/8))
}

// The gate lets shards connect no faster than Discord allows.
type gate struct {
	api *api
	log *slog.Logger

	mu      sync.Mutex
	latest  gatewayPlan
	fetched time.Time
	buckets map[int]*rate.Limiter
}

func (g *gate) plan(ctx context.Context) (gatewayPlan, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.fetched) < identifyInterval {
		return g.latest, nil
	}
	plan, err := persist(ctx, g.log, "Discord cannot be reached yet", func() (gatewayPlan, error) {
		return fetch[gatewayPlan](ctx, g.api, "gateway/bot")
	})
	if err != nil {
		return plan, err
	}
	plan.Shards, plan.Limit.Concurrency = max(1, plan.Shards), max(1, plan.Limit.Concurrency)
	g.latest, g.fetched = plan, time.Now()
	return plan, nil
}

// pass waits for a shard's turn. A resume is held to the budget too, since discordgo identifies when one fails.
func (g *gate) pass(ctx context.Context, own shard, identifying bool) error {
	plan, err := g.plan(ctx)
	if err != nil {
		return err
	}
	if plan.Shards > own.count {
		return errReshard
	}
	if pause := plan.Limit.pause() * time.Duration(own.count); pause > 0 {
		pause = min(pause, time.Duration(plan.Limit.ResetMillis)*time.Millisecond)
		g.log.Warn("waiting, since the bot has connected too often today and Discord would reset its token",
			"identifies_left", plan.Limit.Remaining, "wait", pause.Round(time.Second))
		sleep(ctx, pause)
	}
	if !identifying {
		return ctx.Err()
	}
	return g.bucket(own.id % plan.Limit.Concurrency).Wait(ctx)
}

func (g *gate) bucket(key int) *rate.Limiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.buckets[key] == nil {
		g.buckets[key] = rate.NewLimiter(rate.Every(identifyInterval), 1)
	}
	return g.buckets[key]
}
