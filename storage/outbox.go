package storage

import (
	"database/sql"
	"time"
)

// A Post is a message that nobody is waiting for, kept until it has been delivered.
type Post struct {
	ID       int64
	Server   string
	Campaign int64
	Channel  string
	Body     string
	// Nonce is the same at every attempt, so that a retry cannot post twice.
	Nonce string
	// Sent counts the pages that have arrived.
	Sent int
	Retry
	// Parked is why the post can never be delivered, if it cannot.
	Parked string
}

// A Retry is the state of something that has failed to send.
type Retry struct {
	Attempts  int
	NotBefore time.Time
}

// AddPost queues a post from the campaign.
func (tx *Tx) AddPost(post Post) {
	tx.known.noneParked = tx.known.noneParked && post.Parked == ""
	tx.exec(`INSERT INTO outbox (server, campaign, channel, body, sent, nonce, parked)
		VALUES (?, ?, ?, ?, ?, lower(hex(randomblob(10))), nullif(?, ''))`,
		tx.server, tx.campaign, post.Channel, post.Body, post.Sent, post.Parked)
}

// SavePost stores how a failed delivery left a post.
func (tx *Tx) SavePost(post Post) {
	tx.known.noneParked = false
	tx.exec(`UPDATE outbox SET sent = ?, attempts = ?, not_before = ?, parked = nullif(?, '') WHERE id = ? AND server = ?`,
		post.Sent, post.Attempts, millis(post.NotBefore).Int64, post.Parked, post.ID, tx.server)
}

// DeletePost forgets a post that has reached its readers.
func (tx *Tx) DeletePost(post Post) {
	tx.exec(`DELETE FROM outbox WHERE id = ? AND server = ? AND nonce = ?`, post.ID, tx.server, post.Nonce)
}

const selectPosts = `SELECT id, server, campaign, channel, body, nonce, sent, attempts, coalesce(parked, '') FROM outbox `

func scanPost(rows *sql.Rows) (p Post, err error) {
	err = rows.Scan(&p.ID, &p.Server, &p.Campaign, &p.Channel, &p.Body, &p.Nonce, &p.Sent, &p.Attempts, &p.Parked)
	return p, err
}

// ParkedPosts returns the campaign's oldest posts that could not be delivered, taking its channels in turn.
func (tx *Tx) ParkedPosts(most int) []Post {
	if tx.known.noneParked || !tx.exists(`SELECT 1 FROM outbox WHERE server = ? AND parked IS NOT NULL`, tx.server) {
		tx.known.noneParked = true
		return nil
	}
	return queryAll(tx, scanPost, selectPosts+`WHERE server = ? AND campaign = ? AND parked IS NOT NULL
		ORDER BY row_number() OVER (PARTITION BY channel ORDER BY id), id`+limit, tx.server, tx.campaign, most)
}

// A Delivery is a post or a tracker that can be sent now. It may be gone by the time that its turn comes.
type Delivery struct {
	Server   string
	Campaign int64
	Channel  string
	// Post is 0 for a tracker.
	Post int64
}

func scanDelivery(rows *sql.Rows) (d Delivery, err error) {
	err = rows.Scan(&d.Server, &d.Campaign, &d.Channel, &d.Post)
	return d, err
}

// WaitingPosts lists the first post of every channel, oldest first. A channel whose first must wait is left out, to keep its order.
func (s *Store) WaitingPosts(now time.Time) ([]Delivery, error) {
	// Beside min, SQLite takes the other columns from the row that has the least.
	return queryAcross(s, scanDelivery, `SELECT server, campaign, channel, min(id) FROM outbox WHERE parked IS NULL AND `+inRealm+`
		GROUP BY channel, server HAVING not_before <= ? ORDER BY min(id)`, s.realm, now.UnixMilli())
}

// WaitingPost returns one of the server's posts, if it is still waiting.
func (tx *Tx) WaitingPost(id int64) (Post, bool) {
	return first(queryAll(tx, scanPost, selectPosts+`WHERE id = ? AND server = ? AND parked IS NULL`, id, tx.server))
}

func first[T any](found []T) (value T, ok bool) {
	if len(found) == 0 {
		return value, false
	}
	return found[0], true
}
