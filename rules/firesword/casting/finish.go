package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// finish applies a spell whose roll is known, and puts the news first.
func (w *work) finish() Outcome {
	if w.Roll.Succeeded() && !w.foiled {
		if !w.given {
			w.ended(w.Caster, w.Caster.Effects().Notice(table.Casts))
		}
		w.reveal()
		w.goOff()
	}
	w.Account = slices.Insert(w.Account, 0, table.Step{Who: w.Caster, Text: w.headline(), Outcome: true})
	return w.Outcome
}

// reveal ends the hiding of both parties to a hostile spell, as a blow does.
func (w *work) reveal() {
	if !w.Spell.IsHostile() || w.given {
		return
	}
	for _, target := range w.Targets {
		w.Caster.Hidden, target.Hidden = false, false
	}
}

func (w *work) headline() string {
	title := w.Caster.Name + "'s " + w.Spell.Name
	switch {
	case w.foiled:
		return title + " is neutralized"
	case w.Roll.Level == table.Fumble:
		return title + " is fumbled"
	case !w.Roll.Succeeded():
		return title + " fails"
	case len(w.Affected) == 0 && len(w.Resisted) > 0:
		return title + " is resisted"
	case len(w.Affected) == 0 && len(w.Targets) > 0:
		return title + " has no effect"
	case w.given:
		return w.Spell.Name + " takes effect" + table.AimedAt(nil, w.Affected)
	default:
		return w.Caster.Name + " casts " + w.Spell.Name + table.AimedAt(w.Caster, w.Affected)
	}
}

// tell adds words that begin with someone's name.
func (w *work) tell(who *table.Combatant, format string, args ...any) {
	w.Account.Figured(who, who.Name+" "+fmt.Sprintf(format, args...), "")
}

func (w *work) ended(who *table.Combatant, effects []string) {
	if len(effects) > 0 {
		w.tell(who, "loses %s.", strings.Join(effects, " and "))
	}
}
