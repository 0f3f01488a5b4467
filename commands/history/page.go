package history

import (
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/panel"
)

const partRank = 950

// morePart is a character's way to look back, and to take back a mistake.
var morePart = panel.Part(panel.More, partRank, func(p *panel.Panel) {
	p.Offer(p.Run("Log", logbook.LogName))
	p.Offer(p.C.Allowed(p.Run("Undo", undoName), p.Run("Redo", Redo.Name))...)
})
