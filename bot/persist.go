package bot

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"

	"lawspeaker/commands"
)

// persist repeats calls that the bot cannot do without, until they succeed or Discord refuses them outright.
func persist[T any](ctx context.Context, log *slog.Logger, waiting string, attempt func() (T, error)) (T, error) {
	return backoff.Retry(ctx, func() (T, error) {
		result, err := attempt()
		if later, ok := errors.AsType[*commands.LaterError](err); ok {
			return result, backoff.RetryAfter(int(later.Wait/time.Second) + 1)
		}
		if status, _ := rejection(err); status >= http.StatusBadRequest && status < http.StatusInternalServerError {
			return result, backoff.Permanent(advised(err))
		}
		return result, err
	}, backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, _ time.Duration) { log.Warn(waiting, "error", err) }))
}

// advised puts advice in the place of an error, if there is any to give.
func advised(err error) error {
	if fatal := fatalError(err); fatal != nil {
		return fatal
	}
	return err
}
