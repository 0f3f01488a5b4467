package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// longestPause is the most that the bot waits before it tries again to connect.
const longestPause = 5 * time.Minute

var (
	errBadToken = errors.New(
		"the token was refused by Discord: copy a new one from the Bot page of the developer portal into DISCORD_TOKEN")
	errReshard = errors.New("the bot has outgrown its shards")
)

// A shard is one of the connections among which Discord divides the servers.
type shard struct{ id, count int }

func (s shard) holds(server string) bool {
	id, _ := strconv.ParseUint(server, 10, 64)
	return int(id>>22%uint64(s.count)) == s.id
}

// stayConnected keeps as many shards as Discord asks for. It returns what can never be mended by trying again.
func (b *bot) stayConnected(ctx context.Context) error {
	for ctx.Err() == nil {
		plan, err := b.gate.plan(ctx)
		if err != nil {
			return err
		}
		b.Status.shards.Store(int64(plan.Shards))
		shards, running := errgroup.WithContext(ctx)
		for id := range plan.Shards {
			shards.Go(func() error { return b.keepShard(running, shard{id, plan.Shards}) })
		}
		if err := shards.Wait(); !errors.Is(err, errReshard) {
			return err
		}
		b.Log.Info("Discord wants more shards")
		sleep(ctx, identifyInterval)
	}
	return nil
}

// keepShard does discordgo's reconnecting itself, since discordgo would retry even a bad token for ever.
func (b *bot) keepShard(ctx context.Context, own shard) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = 500*time.Millisecond, 2, longestPause
	conn, fresh := b.newConnection(own), true
	defer func() { conn.abandon() }()
	for {
		if err := b.gate.pass(ctx, own, fresh); err != nil {
			return err
		}
		began := time.Now()
		err := conn.serve(ctx)
		if fatal := fatalError(err); ctx.Err() != nil || fatal != nil {
			return fatal
		}
		// A session that never began has nothing to resume.
		fresh = !canResume(err) || (fresh && !errors.Is(err, errDropped))
		if fresh {
			conn.abandon()
			conn = b.newConnection(own)
		}
		if time.Since(began) > longestPause {
			pauses.Reset()
		}
		pause := pauses.NextBackOff()
		b.Log.Warn("not connected to Discord", "shard", own.id, "cause", withoutURL(err), "retry_in", pause.Round(time.Millisecond))
		sleep(ctx, pause)
	}
}

func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// fatalError is not nil if trying the same again can never help.
func fatalError(err error) error {
	status, _ := rejection(err)
	switch code := closeCode(err); {
	case code == 4004 || status == http.StatusUnauthorized:
		return errBadToken
	case code == 4011:
		return errReshard
	case code >= 4010 && code <= 4014:
		return fmt.Errorf("the connection was refused by Discord for good: %w", err)
	default:
		return nil
	}
}

func canResume(err error) bool {
	code := closeCode(err)
	return !errors.Is(err, errStalled) && code != 4007 && code != 4009
}
