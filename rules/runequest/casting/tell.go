package casting

import (
	"slices"

	"lawspeaker/rules/table"
)

func (a *Act) headline() table.Step {
	verb, name := "casts", a.titleFor(a.Caster)
	switch {
	case a.Free:
		return table.Step{Text: "The GM puts " + a.titleFor(a.Targets()...) + table.AimedAt(nil, a.Targets()), Outcome: true}
	case a.Roll.Level == table.Fumble:
		verb = "fumbles"
	case !a.Roll.Succeeded():
		verb = "fails to cast"
	}
	caster := a.Caster.Name
	if a.ally != nil {
		caster += "'s ally"
	}
	return table.Step{Who: a.Caster, Text: caster + " " + verb + " " + name + table.AimedAt(a.Caster, a.At), Outcome: true}
}

// titleFor keeps the size of a spell from the players, if any of those concerned is the GM's.
func (a *Act) titleFor(concerned ...*table.Combatant) string {
	if slices.ContainsFunc(concerned, isOffstage) {
		return a.Spell.Name
	}
	return a.Spell.Sized(a.Intensity)
}

func isOffstage(who *table.Combatant) bool { return who.Side != table.Party }

// Keeper is the one of the caster and a target by whose leave the figures between them are shown.
func (a *Act) Keeper(target *table.Combatant) *table.Combatant {
	if isOffstage(target) || target.Hidden || (!isOffstage(a.Caster) && !a.Caster.Hidden) {
		return target
	}
	if a.Caster.Hidden {
		// The players still see what befalls one of their own.
		unseen := *a.Caster
		unseen.Hidden, unseen.Side = false, table.Foes
		return &unseen
	}
	return a.Caster
}

// Tell says what befalls a target, with any figures.
func (a *Act) Tell(target *table.Combatant, text, figures string) {
	a.Figured(a.Keeper(target), text, figures)
}
