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
	// Parked is set from a failure that will not pass by itself until the job next succeeds.
	Parked bool
}

// Job returns the campaign's job of this name.
func (tx *Tx) Job(name string) Job {
	job, _ := first(queryAll(tx, scanJob, selectJobs+`WHERE server = ? AND campaign = ? AND name = ?`, tx.server, tx.campaign, name))
	job.Server, job.Campaign, job.Name = tx.server, tx.campaign, name
	return job
}

// SaveJob stores one of the campaign's jobs.
func (tx *Tx) SaveJob(job Job) {
	tx.exec(`INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, ?)`,
		tx.server, tx.campaign, job.Name, millis(job.Due), millis(job.Ran), job.Parked)
}

// DueJobs returns the jobs of every server that are due by a time, earliest first.
func (s *Store) DueJobs(by time.Time, most int) ([]Job, error) {
	return queryAcross(s, scanJob, selectJobs+`WHERE due <= ? AND `+inRealm+` ORDER BY due`+limit, by.UnixMilli(), s.realm, most)
}

const selectJobs = `SELECT server, campaign, name, due, ran, parked FROM jobs `

func scanJob(rows *sql.Rows) (job Job, err error) {
	var due, ran sql.NullInt64
	err = rows.Scan(&job.Server, &job.Campaign, &job.Name, &due, &ran, &job.Parked)
	job.Due, job.Ran = fromMillis(due), fromMillis(ran)
	return job, err
}
