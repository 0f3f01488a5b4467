package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"sync/atomic"
)

// Check asks Discord about a token without connecting, and describes the bot that it belongs to.
func Check(ctx context.Context, token string, base *url.URL) (string, error) {
	a, err := newAPI(token, base, NewClock(slog.Default()))
	if err != nil {
		return "", err
	}
	defer a.session.Client.CloseIdleConnections()
	plan, err := fetch[gatewayPlan](ctx, a, "gateway/bot")
	if err != nil {
		return "", advised(err)
	}
	self, err := fetch[user](ctx, a, "users/@me")
	return fmt.Sprintf("it belongs to %s (shards: %d; connections left today: %d of %d)",
		self.Username, plan.Shards, plan.Limit.Remaining, plan.Limit.Total), advised(err)
}

// A Status follows a running bot.
type Status struct{ shards, connected atomic.Int64 }

// Connected reports whether every shard is hearing from Discord.
func (s *Status) Connected() bool {
	connected := s.connected.Load()
	return connected > 0 && connected == s.shards.Load()
}
