package table

import (
	"time"
)

const (
	// GameNight is how long before a scheduled end a roll opens the session.
	GameNight = 6 * time.Hour
	// Lull is how long a live table must be quiet before its session ends by itself.
	Lull = time.Hour
)

// Sessions is where a campaign stands in its run of sessions.
type Sessions struct {
	// Current is the open session, if there is one.
	Current *Session `json:"current,omitempty"`
	// Opened counts skipped sessions too; Ended does not.
	Opened int `json:"opened"`
	Ended  int `json:"ended"`
}

// A Session is one sitting of the table.
type Session struct {
	Number int `json:"number"`
	// Channel is where the session opened, and where its end is posted.
	Channel  string    `json:"channel"`
	OpenedAt time.Time `json:"opened_at"`
	// ExtendedTo replaces the scheduled end.
	ExtendedTo time.Time `json:"extended_to,omitzero"`
	EndedAt    time.Time `json:"ended_at,omitzero"`
	// FirstEntry and LastEntry are the numbers of the journal entries that opened and closed it.
	FirstEntry int64 `json:"first_entry,omitempty"`
	LastEntry  int64 `json:"last_entry,omitempty"`
	Skipped    bool  `json:"skipped,omitempty"`
	// Welcomed is set once the table has been told of last time, and the GM asked about game time.
	Welcomed bool `json:"welcomed,omitempty"`
}

func (s *Sessions) Open(channel string, now time.Time) {
	s.Opened++
	s.Current = &Session{Number: s.Opened, Channel: channel, OpenedAt: now}
}
