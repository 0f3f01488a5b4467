package table

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// Limits on an effect from a file or from homebrew.
const (
	maxActions = 10
	maxRound   = 100_000
	latestEnd  = 100 * LongestSpan
)

func (m Modifier) Vet(v *Vetting) {
	switch m.Aspect {
	case "":
		v.Failf("aspect", "is missing: say what the modifier acts on, such as skill, damage or armor")
	case ExtraDie, StandDie, SecondStandDie:
		// Staying up can draw its die again while it shows a 1.
		v.Within("amount", m.Amount, 2, MaxLevel)
	case OnActions, OnLevel, ExtraShot:
		v.Within("amount", m.Amount, -maxActions, maxActions)
	}
}

func (e Effect) Vet(v *Vetting) {
	v.Needs("name", e.Name != "" || len(e.Modifiers) == 0)
	v.Within("modifiers", len(e.Modifiers), 0, MaxListed)
}

// Check refuses effects from outside that play could not have left.
func (e Effects) Check() error {
	if len(e) > MaxEffects {
		return errTooManyEffects
	}
	for at, effect := range e {
		if _, err := names.Tidy("lasting effect", effect.Name); err != nil {
			return err
		}
		if slices.ContainsFunc(e[:at], func(earlier Effect) bool { return strings.EqualFold(earlier.Name, effect.Name) }) {
			return refusal.Newf("The effect %s is listed twice. Keep one.", effect.Name)
		}
		if err := effect.check(); err != nil {
			return refusal.Newf("In the effect %s, %v.", effect.Name, err)
		}
	}
	return nil
}

func (e Effect) check() error {
	errs := []error{
		Within("the number of modifiers", len(e.Modifiers), 0, MaxListed),
		Within("uses", e.Uses, 0, MaxLevel),
		Within("points", e.Magic.Points, 0, MaxLevel),
		Within("round", e.Until.Round, 0, maxRound),
		Within("odd rounds", e.Until.OddRounds, -maxRound, maxRound),
		Within("sessions", e.Until.Sessions, 0, MaxLevel),
		Within("time", int(e.Until.Time), 0, int(latestEnd)),
	}
	for _, modifier := range e.Modifiers {
		least, most := -MaxLevel, MaxLevel
		switch modifier.Aspect {
		case "":
			return refusal.Newf("a modifier has no aspect")
		case StandDie, SecondStandDie:
			least = 1
		case OnActions:
			least, most = -maxActions, maxActions
		}
		errs = append(errs, Within("the amount of "+string(modifier.Aspect), modifier.Amount, least, most))
	}
	return cmp.Or(errs...)
}
