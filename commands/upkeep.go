package commands

import (
	"context"
	"strings"
	"time"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	// keptAfterRemoval is how long a server can invite the bot back and find its campaigns.
	keptAfterRemoval = 30 * 24 * time.Hour
	// keptLoose is how long an entry of no campaign is kept. It only guards against a replay.
	keptLoose    = 24 * time.Hour
	directPrefix = "dm:"
)

// DirectServer stands for the server of a user's direct messages.
func DirectServer(user table.UserID) string { return directPrefix + string(user) }

// Upkeep deletes what is no longer needed. Present must know every server that the bot is in.
func (d *Dispatcher) Upkeep(ctx context.Context, present func(server string) bool) error {
	servers, err := d.Store.Servers()
	for _, server := range servers {
		if err == nil && !strings.HasPrefix(server.ID, directPrefix) {
			err = d.keepUp(ctx, server, present(server.ID))
		}
	}
	for more := true; more && err == nil; {
		err = d.Store.Write(ctx, "", func(tx *storage.Tx) error {
			more = tx.DropLooseEntries(d.now().Add(-keptLoose))
			return nil
		})
	}
	return err
}

func (d *Dispatcher) keepUp(ctx context.Context, server storage.Server, present bool) error {
	now, gone := d.now(), !server.Left.IsZero()
	if (present && !gone) || (!present && gone && now.Sub(server.Left) < keptAfterRemoval) {
		return nil
	}
	return d.Store.Write(ctx, server.ID, func(tx *storage.Tx) error {
		switch {
		case present:
			d.Log.Info("the bot is back in a server", "server", server.ID)
			tx.SetLeft(time.Time{})
		// Commands can outlive the bot's membership, and a server that still plays keeps its data.
		case !gone || tx.UsedSince(server.Left):
			d.Log.Info("the bot is no longer in a server", "server", server.ID, "data_kept_until", now.Add(keptAfterRemoval))
			tx.SetLeft(now)
		default:
			d.Log.Info("deleting a server's data", "server", server.ID, "left", server.Left)
			tx.DeleteServer()
		}
		return nil
	})
}
