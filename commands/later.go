package commands

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"lawspeaker/storage"
)

// Defer returns a reply whose slow work comes after the transaction. The campaign's homebrew stays readable for it.
func (c *Context) Defer(work func() (Reply, error)) Reply {
	if c.Homebrew != nil {
		if c.Homebrew.ForPlayer && len(c.Homebrew.Kinds) > 0 {
			c.acquaintance()
		}
		c.Homebrew.Load, c.Homebrew.Chosen = c.inMemory(HomebrewTexts), c.inMemory(GameSettings)
	}
	return Reply{Later: work}
}

func (c *Context) inMemory(kind storage.Kind[string]) func(key string) string {
	keys, texts := kind.LoadAll(c.Tx, "", func() *string { return new(string) })
	kept := make(map[string]string, len(keys))
	for at, key := range keys {
		kept[key] = *texts[at]
	}
	return func(key string) string { return kept[key] }
}

var (
	laneCount = max(2, runtime.GOMAXPROCS(0)/2)
	// lanes bound the slow work that the process does at once, so that other commands keep their pace.
	// One server may fill them, but not the queue for them.
	lanes = NewPool(laneCount, laneCount)
)

func later(ctx context.Context, caller Caller, work func() (Reply, error)) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	err = lanes.Within(ctx, caller, func() (err error) {
		reply, err = work()
		return err
	})
	return reply, err
}
