package commands

import "lawspeaker/storage"

// Reverse marks the command as an undo or a redo whose documents are back in place, and brings the rest into line with them:
// the campaign's settings, and deadlines that have passed meanwhile. It returns what the table should know of those.
func (c *Context) Reverse(campaign int64) (news string) {
	c.Marks |= storage.Reversal
	if !c.enterByID(campaign) {
		return ""
	}
	changed := c.Tx.Changed()
	for _, family := range c.Catalog.Families {
		for _, job := range family.Jobs {
			if job.Renew != nil && touches(changed, job.Watches) {
				news = Lines(news, job.Renew(c))
			}
		}
	}
	return news
}
