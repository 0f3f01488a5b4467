package skill

import (
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
)

const partRank = 10

// rollPart adds to the page of rolls the skills that take more than one.
var rollPart = panel.Part(panel.Roll, partRank, func(p *panel.Panel) {
	p.Offer(p.Ask("Persuade", speechCommand.Name, "language", "listener", againstOption.Name, attempt.ModifierOption.Name))
	p.Offer(p.Ask("Interrogate", interrogateCommand.Name, "prisoner", againstOption.Name, "torture"))
	if p.C.Allows(p.Route(forageCommand.Name)) {
		p.Offer(p.Ask("Forage", forageCommand.Name, whereOption.Name))
	}
})
