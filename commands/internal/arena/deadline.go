package arena

import "lawspeaker/rules/table"

// Stir notes that someone has acted, which starts the round's clock if it is not running.
func (e *Arena) Stir() {
	if e.Settings.PlayByPost && (e.Wait.Since.IsZero() || e.Wait.Idle) {
		e.Wait = table.Wait{Since: e.c.Now}
	}
}
