package storage

import (
	"database/sql"
	"time"
)

// A Job is a time at which a campaign wants waking. It is not game state, and is never undone.
type Job struct {
	Server   string
	Campaign int64
	Name     string
	// Due is zero if nothing is due, and Ran if the job has never run.
	Due, Ran time.Time
}

// Job returns the campaign's job of this name.
func (tx *Tx) Job(name string) Job {
	var due, ran sql.NullInt64
	tx.row([]any{&due, &ran}, `SELECT due, ran FROM jobs WHERE server = ? AND campaign = ? AND name = ?`, tx.server, tx.campaign, name)
	return Job{Server: tx.server, Campaign: tx.campaign, Name: name, Due: fromMillis(due), Ran: fromMillis(ran)}
}

// SaveJob stores one of the campaign's jobs.
func (tx *Tx) SaveJob(job Job) {
	tx.exec(`INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?)`, tx.server, tx.campaign, job.Name, millis(job.Due), millis(job.Ran))
}

// DueJobs returns the jobs of every server that are due by a time, earliest first.
func (s *Store) DueJobs(by time.Time, most int) ([]Job, error) {
	return queryAcross(s, scanJob, selectJobs+`WHERE due <= ? AND `+inRealm+` ORDER BY due`+limit, by.UnixMilli(), s.realm, most)
}

const selectJobs = `SELECT server, campaign, name, due, ran FROM jobs `

func scanJob(rows *sql.Rows) (job Job, err error) {
	var due, ran sql.NullInt64
	err = rows.Scan(&job.Server, &job.Campaign, &job.Name, &due, &ran)
	job.Due, job.Ran = fromMillis(due), fromMillis(ran)
	return job, err
}
