package casting

import (
	"strings"

	"lawspeaker/rules/table"
)

// onSteed marks a spell that a rider bears for their mount, whose kind the modifier names.
const onSteed table.Aspect = "on steed"

func isHorse(kind string) bool { return strings.Contains(strings.ToLower(kind), "horse") }

// noteSteeds records which mounts a spell such as Slow Horse has taken hold of (p. 79).
func (w *work) noteSteeds() {
	if !w.Spell.Steed {
		return
	}
	for _, rider := range w.Affected {
		if effect := w.latestOn(rider); effect != nil && rider.Mount != "" {
			effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: onSteed, Name: rider.Mount})
		}
	}
}

// changeSteeds leaves such a spell behind with the old mount, once its rider is on another.
func changeSteeds(rider *table.Combatant) {
	if rider.Mount == "" {
		return
	}
	rider.Effects().Remove(func(effect table.Effect) bool {
		steed, has := effect.Modifiers.Find(onSteed)
		return has && steed.Name != rider.Mount
	})
}
