package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/table"
)

// OnUpkeep is magic points that a transferred spell takes from its bearer's daily return.
const OnUpkeep table.Aspect = "upkeep"

// HoldingEffect is the concentration that a held spell needs.
const HoldingEffect = "Holding a spell"

// A Keeping is what keeps a spell up, or ready.
type Keeping string

// The ways to maintain a spell.
const (
	// Fed is paid for each day, and Independent comes out of the daily return.
	Fed         Keeping = "fed daily"
	Independent Keeping = "independent"
	// Vested commits Power in a Vessel, and Transferred leaves most of the burden to its bearer.
	Vested      Keeping = "vested"
	Transferred Keeping = "transferred"
	// Attended has its caster's whole attention, in a ritual that goes on.
	Attended Keeping = "ongoing ritual"
	// Tasked lasts while its caster works, and is paid for each hour.
	Tasked Keeping = "task"
)

// The ways to keep a spell ready.
const (
	Concentrated Keeping = "held"
	Hung         Keeping = "hung"
	Prepared     Keeping = "prepared"
)

// Kept is a spell that the character keeps up, on anyone.
type Kept struct {
	Spell     string  `json:"spell" toml:"spell"`
	Intensity int     `json:"intensity" toml:"intensity"`
	On        string  `json:"on" toml:"on"`
	Bond      Keeping `json:"bond" toml:"bond"`
	// By and Mark are also in the spell's effect, and identify it even after someone is renamed.
	By   string `json:"by" toml:"by"`
	Mark int    `json:"mark" toml:"mark"`
	// Cost is magic points a day, or an hour at a task, which fall Due next at that time. Committed is vested Power.
	Cost      int            `json:"cost,omitempty" toml:"cost,omitempty"`
	Due       table.GameTime `json:"due,omitempty" toml:"due,omitempty"`
	Committed int            `json:"committed,omitempty" toml:"committed,omitempty"`
	// Minded means that it fails with the effect that stands for its keeper's attention.
	Minded bool `json:"minded,omitempty" toml:"minded,omitempty"`
	// Token means that it ends with a physical token.
	Token bool `json:"token,omitempty" toml:"token,omitempty"`
}

func (k Kept) Is(effect table.Effect) bool {
	return effect.Magic.Caster == k.By && effect.Magic.Value == k.Mark
}

func (k Kept) String() string {
	cost := "%d magic points a day"
	if k.Bond == Tasked {
		cost = "%d magic points an hour"
	}
	return fmt.Sprintf("%s %d on %s (%s)", k.Spell, k.Intensity, k.On,
		prose.Dotted(string(k.Bond), prose.Optional(cost, k.Cost), prose.Optional("%d Power", k.Committed),
			prose.If(k.Token, "token")))
}

// Held is a casting that is paid for, and waits to go off.
type Held struct {
	Spells    []manipulation.Shape `json:"spells" toml:"spells"`
	Bond      Keeping              `json:"bond" toml:"bond"`
	Targets   int                  `json:"targets" toml:"targets"`
	Backing   int                  `json:"backing,omitempty" toml:"backing,omitempty"`
	Committed int                  `json:"committed,omitempty" toml:"committed,omitempty"`
	// With is what else its caster chose, such as "eyes".
	With []string `json:"with,omitempty" toml:"with,omitempty"`
	// Keeping is how it is to be maintained once it is released, if it is. Upkeep is then the daily cost of a spell that lists none.
	Keeping Keeping `json:"keeping,omitempty" toml:"keeping,omitempty"`
	Upkeep  int     `json:"upkeep,omitempty" toml:"upkeep,omitempty"`
	// Token means that it ends with a physical token, before its release or after.
	Token bool `json:"token,omitempty" toml:"token,omitempty"`
	// Doubled means that it will be twice as hard to dispel.
	Doubled bool `json:"doubled,omitempty" toml:"doubled,omitempty"`
}

func (h Held) String() string {
	return fmt.Sprintf("%s (%s)",
		strings.Join(prose.Strings(h.Spells), " + "), prose.Dotted(string(h.Bond), prose.Optional("%d Power", h.Committed)))
}

// Ready lists the held spells, without one that was lost with the character's concentration.
func (s *Sheet) Ready() []Held {
	holding := s.Bears(HoldingEffect)
	return slices.DeleteFunc(slices.Clone(s.Held), func(held Held) bool { return held.Bond == Concentrated && !holding })
}

// IndependentCost is what the character's independent spells draw in a day.
func (s *Sheet) IndependentCost() (cost int) {
	for _, kept := range s.Kept {
		if kept.Bond == Independent {
			cost += kept.Cost
		}
	}
	return cost
}

func (s *Sheet) checkKept() error {
	var faults []error
	if len(s.Kept)+len(s.Held) > table.MaxListed {
		return refusal.Newf("A sorcerer maintains and holds at most %d spells.", table.MaxListed)
	}
	for _, k := range s.Kept {
		if !slices.Contains([]Keeping{Fed, Independent, Vested, Transferred, Attended, Tasked}, k.Bond) || k.Mark < 1 || k.Due < 0 {
			return refusal.Newf("The maintained spell %.40s is not as /cast left it.", k.Spell)
		}
		faults = append(faults, checkNamed("maintained spell", k.Spell, k.Intensity, k.Cost, k.Committed))
	}
	for _, h := range s.Held {
		if !slices.Contains([]Keeping{Concentrated, Hung, Prepared}, h.Bond) || len(h.Spells) == 0 || len(h.Spells) > table.MaxListed {
			return refusal.Newf("A held spell is not as /cast left it.")
		}
		if !slices.Contains([]Keeping{"", Fed, Independent, Attended}, h.Keeping) {
			return refusal.Newf("A held spell's keeping is \"%s\", \"%s\" or \"%s\".", Fed, Independent, Attended)
		}
		if len(h.With) > table.MaxListed {
			return refusal.Newf("A held spell's with lists at most %d words.", table.MaxListed)
		}
		for _, shape := range h.Spells {
			if shape.Lasts < 0 || shape.Lasts > manipulation.Longest {
				return refusal.Newf("The held spell %.40s cannot last that long.", shape.Spell)
			}
			faults = append(faults, checkNamed("held spell", shape.Spell, shape.Intensity-1, h.Targets, h.Backing, h.Committed, h.Upkeep,
				shape.Upkeep))
		}
	}
	return cmp.Or(faults...)
}

// CheckAttention refuses other work to someone who keeps a spell by a ritual that goes on.
func (s *Sheet) CheckAttention() error {
	if kept := table.First(s.Kept, func(kept Kept) bool { return kept.Bond == Attended }); kept != nil {
		return refusal.Newf("%s's whole mind is on the ritual of %s. /sorcery drop ends it.", s.Name, kept.Spell)
	}
	return nil
}
