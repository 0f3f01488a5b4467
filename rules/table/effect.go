package table

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

const MaxEffects = 100

// An Effect is something named that changes its bearer's rolls while it lasts.
type Effect struct {
	Name      string    `json:"name" toml:"name"`
	Modifiers Modifiers `json:"modifiers,omitempty" toml:"modifiers,omitempty"`
	Until     Expiry    `json:"until,omitzero" toml:"until,omitempty"`
	// Of a Group only one effect counts: the one with most points, then the latest.
	Group string `json:"group,omitempty" toml:"group,omitempty"`
	// EndsOn lists events, as Modifier.On lists tags. Each costs a use, and with none to spare ends the effect.
	EndsOn []string `json:"ends_on,omitempty" toml:"ends_on,omitempty"`
	Uses   int      `json:"uses,omitempty" toml:"uses,omitempty"`
	// Fading marks a Lingering effect whose event has come. It ends with the round.
	Fading bool `json:"fading,omitempty" toml:"fading,omitempty"`
	// SeenBy names those who have seen through it, if it conceals its bearer.
	SeenBy []string `json:"seen_by,omitempty" toml:"seen_by,omitempty"`
	// Note is what the table must keep in mind itself.
	Note  string `json:"note,omitempty" toml:"note,omitempty"`
	Magic Magic  `json:"magic,omitzero" toml:"magic,omitempty"`
}

// Events that can end an effect. A blow's tags come with them.
const (
	// Attacks and Wounds befall the one who strikes, and Casts the one who casts.
	Attacks = "attacks"
	Wounds  = "wounds"
	Casts   = "casts"
	// Attacked, Struck and Saved befall the one who is attacked, hit, or kept up by the effect's own StandSave.
	Attacked = "attacked"
	Struck   = "struck"
	Saved    = "saved"
)

// Lingering lets an effect outlast the event that ends it, until the round is over.
const Lingering Aspect = "lingering"

// BySource marks a spell whose reach differs with the deity or school behind it.
const BySource Aspect = "by source"

// Effects are those that one sheet bears, oldest first.
type Effects []Effect

var errTooManyEffects = refusal.Newf("Nobody can bear more than %d effects.", MaxEffects)

// Add puts an effect in the place of any of the same name.
func (e *Effects) Add(effect Effect) error {
	e.Remove(func(old Effect) bool { return strings.EqualFold(old.Name, effect.Name) })
	if len(*e) >= MaxEffects {
		return errTooManyEffects
	}
	*e = append(*e, effect)
	return nil
}

// Remove ends some effects, and returns their names.
func (e *Effects) Remove(ends func(Effect) bool) (ended []string) {
	*e = slices.DeleteFunc(*e, func(effect Effect) bool {
		over := ends(effect)
		if over {
			ended = append(ended, effect.Name)
		}
		return over
	})
	return ended
}

func (e *Effects) RemoveNamed(name string) []string {
	return e.Remove(func(effect Effect) bool { return effect.Name == name })
}

// Notice spends a use of each effect that ends on an event, given among its tags. It returns the names of those that end.
func (e *Effects) Notice(tags ...string) []string {
	for at, effect := range *e {
		if effect.Uses > 0 && matchesAny(effect.EndsOn, tags) {
			(*e)[at].Uses--
		}
		if len(effect.EndsOn) > 0 && effect.Modifiers.Has(Lingering) && matchesAny(effect.EndsOn, tags) {
			(*e)[at].Fading, (*e)[at].EndsOn = true, nil
		}
	}
	return e.Remove(func(effect Effect) bool { return effect.Uses == 0 && matchesAny(effect.EndsOn, tags) })
}

func (e Effects) Names() []string {
	return prose.Each(e, func(effect Effect) string { return effect.Name })
}

// Bearing returns the modifiers that apply to something with these tags, each with a name.
func (e Effects) Bearing(tags ...string) Modifiers { return e.BearingOn("", tags...) }

// BearingOn is Bearing for one aspect, or with none for them all.
func (e Effects) BearingOn(aspect Aspect, tags ...string) (found Modifiers) {
	for at := range e {
		for i := range e[at].Modifiers {
			modifier := &e[at].Modifiers[i]
			if (aspect == "" || modifier.Aspect == aspect) && modifier.Bears(tags) && !e.outdone(at, tags) {
				found = append(found, *modifier)
				found[len(found)-1].Name = cmp.Or(modifier.Name, e[at].Name)
				found[len(found)-1].BySpell = e[at].Magic.Spell != ""
			}
		}
	}
	return found
}

func (e Effects) outdone(at int, tags []string) bool {
	for i, other := range e {
		isGreater := other.Group != "" && other.Group == e[at].Group && cmp.Or(other.Magic.Points-e[at].Magic.Points, i-at) > 0
		if isGreater && other.covers(e[at], tags) {
			return true
		}
	}
	return false
}

// covers is false where a BySource spell does not reach, and so leaves another source's to count.
func (e Effect) covers(lesser Effect, tags []string) bool {
	if e.Magic.Source == lesser.Magic.Source || !e.Modifiers.Has(BySource) {
		return true
	}
	return slices.ContainsFunc(e.Modifiers, func(m Modifier) bool { return m.Bears(tags) })
}
