package storage

import (
	"slices"

	"lawspeaker/rules/table"
)

// stateTables have rows that belong to a campaign, as the journal has. Touches go with their entries.
var stateTables = []string{"documents", "jobs", "outbox", "trackers"}

// Documents lists all of the campaign's documents by kind and key, without depending on any.
func (tx *Tx) Documents() []Document {
	return queryAll(tx, scanDocument, selectDocuments+`WHERE server = ? AND campaign = ? ORDER BY kind, key`, tx.server, tx.campaign)
}

// SaveDocument stores a document in the campaign, as Kind.Save would, but takes its body on trust.
func (tx *Tx) SaveDocument(d Document) {
	tx.Meet(table.UserID(d.Owner))
	tx.put(address{campaign: tx.campaign, Ref: Ref{Kind: d.Kind, Key: d.Key}}, state{name: d.Name, owner: d.Owner, body: d.Body})
}

// Journal lists the campaign's newest entries, oldest first.
func (tx *Tx) Journal(most int) []Entry {
	entries := tx.Entries(Search{}, most)
	slices.Reverse(entries)
	return entries
}

// CopyEntry adds an entry from elsewhere under its own number, which must be above all that the campaign has.
// Its earlier states do not come with it, so it cannot be undone.
func (tx *Tx) CopyEntry(entry Entry) {
	if entry.Number < tx.NextNumber() {
		tx.fail(errOutOfOrder)
	}
	entry.Interaction = ""
	tx.savepoint()
	tx.Meet(entry.Author)
	tx.insert(entry)
}

// Jobs lists the campaign's jobs. SaveJob stores one.
func (tx *Tx) Jobs() []Job {
	return queryAll(tx, scanJob, selectJobs+`WHERE server = ? AND campaign = ? ORDER BY name`, tx.server, tx.campaign)
}

// ReserveIDs makes NewID give only ids above this one.
func (tx *Tx) ReserveIDs(through int64) {
	tx.exec(`INSERT INTO sequences VALUES (?, ?) ON CONFLICT DO UPDATE SET last = max(last, excluded.last)`, tx.server, through)
}

// DeleteCampaign deletes for good all that the campaign holds, and leaves it.
// The server's own documents that name it are the caller's to delete.
func (tx *Tx) DeleteCampaign() {
	if tx.campaign == 0 {
		return
	}
	for _, table := range append(stateTables, "journal") {
		tx.erase(`DELETE FROM `+table+` WHERE `+ofCampaign, tx.server, tx.campaign)
	}
	tx.touched = slices.DeleteFunc(tx.touched, func(t *touch) bool {
		if t.campaign == tx.campaign {
			delete(tx.byAddress, t.address)
		}
		return t.campaign == tx.campaign
	})
	tx.Enter(0)
}
