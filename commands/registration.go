package commands

import (
	"context"
	"slices"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Registration returns the ids of the games that a server's campaigns play, and what NoteRegistration last kept for it.
func (d *Dispatcher) Registration(ctx context.Context, server string) (games []string, noted string, err error) {
	err = d.Store.Read(ctx, server, func(tx *storage.Tx) error {
		for _, campaign := range Campaigns.PeekAll(tx, "", func() *table.Campaign { return new(table.Campaign) }) {
			games = append(games, campaign.Game)
		}
		noted = tx.Registration()
		return nil
	})
	slices.Sort(games)
	return slices.Compact(games), noted, err
}

// NoteRegistration keeps what the front end has registered in a server, even while shutting down.
func (d *Dispatcher) NoteRegistration(server, noted string) error {
	return d.note(server, 0, func(tx *storage.Tx) error {
		tx.SetRegistration(noted)
		return nil
	})
}
