package table

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// Magic is what an effect remembers of the spell behind it. It is zero for any other effect.
type Magic struct {
	// Spell is its name in the book, and Kind its kind of magic.
	Spell string `json:"spell,omitempty" toml:"spell,omitempty"`
	Kind  string `json:"kind,omitempty" toml:"kind,omitempty"`
	// Points is its size in its own kind's measure, and Effect how much of its effect they bought.
	Points int `json:"points,omitempty" toml:"points,omitempty"`
	Effect int `json:"effect,omitempty" toml:"effect,omitempty"`
	// Backing is what was added to it against dispelling.
	Backing int `json:"backing,omitempty" toml:"backing,omitempty"`
	// Doubled says that Backing matches each point of Effect, so that the two wear away together.
	Doubled bool `json:"doubled,omitempty" toml:"doubled,omitempty"`
	// Enchanted is the Power that went into it, if it is an item's.
	Enchanted int `json:"enchanted,omitempty" toml:"enchanted,omitempty"`

	// Caster is a name, and Source the deity or school behind them.
	Caster string `json:"caster,omitempty" toml:"caster,omitempty"`
	Source string `json:"source,omitempty" toml:"source,omitempty"`
	// Linker cast a spell that joins its bearer to a partner, who is then given as the Caster.
	Linker string `json:"linker,omitempty" toml:"linker,omitempty"`
	// SecretFigures marks a spell of the GM's side, whose figures are a secret even from its bearer.
	SecretFigures bool `json:"foreign,omitempty" toml:"foreign,omitempty"`
	// Power is the caster's, Value that of their roll, and Round the one in which they made it.
	Power int `json:"power,omitempty" toml:"power,omitempty"`
	Value int `json:"value,omitempty" toml:"value,omitempty"`
	Round int `json:"round,omitempty" toml:"round,omitempty"`
	// Serial tells apart the castings of a spell that each stand on a place of their own.
	Serial int `json:"serial,omitempty" toml:"serial,omitzero"`

	// Suppresses names an effect of the same bearer that does nothing while this one lasts.
	Suppresses string `json:"suppresses,omitempty" toml:"suppresses,omitempty"`
}

// TakeSecrets takes the figures off the foreign spells, and returns what puts them back on those of the same names.
func (e Effects) TakeSecrets() (restore func(onto Effects)) {
	whole := map[string]Magic{}
	for at, effect := range e {
		if magic := effect.Magic; magic.SecretFigures {
			whole[effect.Name] = magic
			e[at].Magic = Magic{Spell: magic.Spell, Kind: magic.Kind, SecretFigures: true, Suppresses: magic.Suppresses}
		}
	}
	return func(onto Effects) {
		for at, effect := range onto {
			if magic, concealed := whole[effect.Name]; concealed {
				onto[at].Magic = magic
			}
		}
	}
}

// Suppress reports whether any of the effects holds another down.
func (e Effects) Suppress() bool {
	for at := range e {
		if e[at].Magic.Suppresses != "" {
			return true
		}
	}
	return false
}

// Unsuppressed leaves out the effects that others hold down.
func (e Effects) Unsuppressed() Effects {
	kept := e
	for at := range e {
		if name := e[at].Magic.Suppresses; name != "" {
			kept = slices.DeleteFunc(slices.Clone(kept), func(other Effect) bool { return other.Name == name })
		}
	}
	return kept
}

func (e Effects) Spells() []string {
	return prose.Each(e, func(effect Effect) string { return effect.Magic.Spell })
}

// Spell returns the casting that query names, such as "Lock #2", or else the first effect of the spell that it means.
func (e Effects) Spell(query string) (Effect, error) {
	isNamed := func(effect Effect) bool {
		return effect.Magic.Spell != "" && (names.Same(effect.Name, query) || names.Same(effect.Name, query+" (maintained)"))
	}
	if at := slices.IndexFunc(e, isNamed); at >= 0 {
		return e[at], nil
	}
	all := e.Spells()
	name, err := names.Match("spell", query, names.Distinct(all))
	if err != nil {
		return Effect{}, err
	}
	return e[slices.Index(all, name)], nil
}
