package storage

import "time"

// A Tracker is a message that is kept up to date, such as the one that shows a channel's fight.
type Tracker struct {
	Server   string
	Campaign int64
	// Channel is followed by a slash and a name for any tracker but the fight's.
	Channel string
	// Changes counts the times that it went stale, and Drawn is that count when it was last drawn.
	Changes, Drawn int64
	// Message is empty until it is posted. Digest tells whether a drawing differs from what it shows.
	Message, Digest string
	Pinned          bool
	// Warned is set once the GM has been told that it cannot be posted or pinned.
	Warned bool
	Retry
}

// MarkTracker notes that the campaign's tracker in a channel needs drawing.
func (tx *Tx) MarkTracker(channel string) {
	tx.exec(`INSERT INTO trackers (server, campaign, channel) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET changes = changes + 1`,
		tx.server, tx.campaign, channel)
}

// MarkTrackers notes that all of the campaign's posted trackers need drawing.
func (tx *Tx) MarkTrackers() {
	tx.exec(`UPDATE trackers SET changes = changes + 1 WHERE server = ? AND campaign = ? AND message <> ''`, tx.server, tx.campaign)
}

// MarkTrackersNamed is MarkTrackers for those of one name. The fights' have the empty name.
func (tx *Tx) MarkTrackersNamed(name string) {
	tx.exec(`UPDATE trackers SET changes = changes + 1 WHERE server = ? AND campaign = ? AND message <> ''
		AND substr(channel, instr(channel || '/', '/') + 1) = ?`, tx.server, tx.campaign, name)
}

// SaveTracker stores what an attempt to draw achieved. Changes since it was listed leave it stale.
func (tx *Tx) SaveTracker(t Tracker) {
	tx.exec(`UPDATE trackers SET drawn = ?, message = ?, digest = ?, pinned = ?, warned = ?, attempts = ?, not_before = ?
		WHERE server = ? AND campaign = ? AND channel = ?`,
		t.Drawn, t.Message, t.Digest, t.Pinned, t.Warned, t.Attempts, max(0, millis(t.NotBefore).Int64), tx.server, t.Campaign, t.Channel)
}

// StaleTrackers lists the trackers of every server that can be drawn now.
func (s *Store) StaleTrackers(now time.Time) ([]Delivery, error) {
	return queryAcross(s, scanDelivery, `SELECT server, campaign, channel, 0 FROM trackers
		WHERE changes > drawn AND not_before <= ? AND `+inRealm+` ORDER BY not_before`, now.UnixMilli(), s.realm)
}

// Tracker returns the campaign's tracker in a channel, if it has one.
func (tx *Tx) Tracker(channel string) (Tracker, bool) {
	t := Tracker{Server: tx.server, Campaign: tx.campaign, Channel: channel}
	found := tx.row([]any{&t.Changes, &t.Drawn, &t.Message, &t.Digest, &t.Pinned, &t.Warned, &t.Attempts},
		`SELECT changes, drawn, message, digest, pinned, warned, attempts FROM trackers WHERE server = ? AND campaign = ? AND channel = ?`,
		tx.server, tx.campaign, channel)
	return t, found
}
