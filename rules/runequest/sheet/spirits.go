package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Spirit is one whose true name a character knows, or that is trapped in their fetch.
type Spirit struct {
	Name  string `json:"name" toml:"name"`
	Power int    `json:"pow" toml:"pow"`
	// Spent is how many magic points it lacks.
	Spent   int  `json:"spent,omitempty" toml:"spent,omitempty"`
	Trapped bool `json:"trapped,omitempty" toml:"trapped,omitempty"`
	// Spell is what a spell spirit carries, of so many points.
	Spell string `json:"spell,omitempty" toml:"spell,omitempty"`
	Size  int    `json:"points,omitempty" toml:"points,omitempty"`
	// Knows is the battle magic of any other.
	Knows Holdings `json:"battle_magic,omitempty" toml:"battle_magic,omitempty"`
}

// Lends lists the spells that its shaman can cast, which are none unless it is trapped.
func (s Spirit) Lends() Holdings {
	switch {
	case !s.Trapped:
		return nil
	case s.Spell != "":
		return Holdings{{Name: s.Spell, Points: s.Size}}
	default:
		return s.Knows
	}
}

func (s Spirit) Points() int { return s.Power - s.Spent }

func (s Spirit) String() string {
	if s.Trapped {
		return fmt.Sprintf("%s (trapped, POW %d, %d magic points%s)", s.Name, s.Power, s.Points(), prose.Optional("; %s", Listed(s.Knows)))
	}
	return fmt.Sprintf("%s (true name, POW %d)", s.Name, s.Power)
}

// HasLostTrapping is true while a broken taboo keeps a shaman from the spirits in the fetch.
func (s *Sheet) HasLostTrapping() bool {
	gift := s.Gift(traditions.SpiritTrapping)
	return gift.Name != "" && gift.Level == 0
}

// LoseSpirits frees the trapped spirits that have more magic points than the fetch, and names them.
func (s *Sheet) LoseSpirits() (lost []string) {
	s.Spirits = slices.DeleteFunc(s.Spirits, func(spirit Spirit) bool {
		escapes := spirit.Trapped && spirit.Points() > s.FetchPoints()
		if escapes {
			lost = append(lost, spirit.Name)
		}
		return escapes
	})
	return lost
}

// A Possessor is a spirit or a shaman inside someone's body.
type Possessor struct {
	Name  string `json:"name" toml:"name"`
	Power int    `json:"pow" toml:"pow"`
	// Intelligence is 0 where it is not known.
	Intelligence int `json:"int,omitempty" toml:"int,omitempty"`
	// Covert shares the body unnoticed. Any other rules it, unless it is Mindless, and leaves it in a coma.
	Covert   bool `json:"covert,omitempty" toml:"covert,omitempty"`
	Mindless bool `json:"mindless,omitempty" toml:"mindless,omitempty"`
	// Species is its entry among the creatures, if it has one.
	Species string `json:"species,omitempty" toml:"species,omitempty"`
	// Shaman has a body to go back to. Skills are what they can use in this one.
	Shaman bool           `json:"shaman,omitempty" toml:"shaman,omitempty"`
	Skills map[string]int `json:"skills,omitempty" toml:"skills,omitempty"`
	// Defense is what a shaman's Magic Defense adds to Power against spells.
	Defense int `json:"magic_defense,omitempty" toml:"magic_defense,omitempty"`
}

func (p Possessor) String() string {
	if p.Covert {
		return p.Name + " (covert)"
	}
	return p.Name + " (dominant)"
}

// Paralysis marks a spell whose bearer cannot move, and whose caster must overcome them anew each round.
const Paralysis table.Aspect = "paralysis"

// Freed marks a spell that holds the bearer's possessor down.
const Freed table.Aspect = "freed"

// Dominator is the possessor who has taken the body over, or nil.
func (s *Sheet) Dominator() *Possessor {
	if len(s.Possessors) == 0 || slices.ContainsFunc(s.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(Freed) }) {
		return nil
	}
	return table.First(s.Possessors, func(p Possessor) bool { return !p.Covert })
}

func (s *Sheet) Usurped() bool { return s.Dominator() != nil }

// KnownPossessors leaves out the covert ones.
func (s *Sheet) KnownPossessors() []Possessor {
	return slices.DeleteFunc(slices.Clone(s.Possessors), func(p Possessor) bool { return p.Covert })
}

func (s *Sheet) Conceal() (restore func(onto table.Sheet)) {
	covert := slices.DeleteFunc(slices.Clone(s.Possessors), func(p Possessor) bool { return !p.Covert })
	s.Possessors = s.KnownPossessors()
	return func(onto table.Sheet) {
		host := onto.(*Sheet)
		host.Possessors = append(host.KnownPossessors(), covert...)
	}
}

// possessionInfluences stop natural healing and the return of magic points,
// and leave each skill at its base or at what the possessor brings.
func (s *Sheet) possessionInfluences() table.Effects {
	p := s.Dominator()
	if p == nil {
		return nil
	}
	effect := table.Effect{
		Name: "possessed", Modifiers: table.Modifiers{{Aspect: core.OnHealing, Amount: -table.MaxLevel}, {Aspect: spells.Dominated}},
	}
	if p.Mindless {
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: core.Helpless})
	}
	effect.Modifiers = append(effect.Modifiers, s.usurpation(p)...)
	all := names.Distinct(slices.Concat(s.SkillNames(), slices.Sorted(maps.Keys(p.Skills))))
	// A creature's skill for any weapon is named as every blow is tagged, and does not serve a possessor.
	all = slices.DeleteFunc(all, func(name string) bool { return names.Same(name, core.Attacking) || names.Same(name, core.Parrying) })
	specialities := table.Filter(all, func(name string) bool { return table.BaseSkill(name) != name })
	for _, name := range all {
		base := s.BaseChance(name)
		if change := cmp.Or(p.Skills[name], base) - cmp.Or(s.Skills[name], base); change != 0 {
			// A speciality has a change of its own, and is tagged with its general skill too.
			apart := table.Filter(specialities, func(other string) bool { return table.BaseSkill(other) == name })
			effect.Modifiers = append(effect.Modifiers,
				table.Modifier{Aspect: table.OnSkill, Amount: change, On: []string{name}, Except: apart})
		}
	}
	return table.Effects{effect}
}

// usurpation puts a possessor's INT and POW in the place of the host's, who cannot call on a god.
func (s *Sheet) usurpation(p *Possessor) table.Modifiers {
	changes := table.Modifiers{{Aspect: table.Forbid, On: []string{spells.Praying}}}
	replace := func(key table.Characteristic, level int) {
		if change := level - s.Characteristics[key]; level > 0 && change != 0 && !p.Mindless {
			changes = append(changes, table.Modifier{Aspect: core.OnCharacteristic, Amount: change, On: []string{string(key)}})
		}
	}
	replace(table.Power, p.Power)
	replace(table.Intelligence, p.Intelligence)
	return changes.With(spells.OnResistance, traditions.MagicDefense, p.Defense)
}

func (s *Sheet) checkSpirits() error {
	if len(s.Spirits) > table.MaxListed || len(s.Possessors) > table.MaxListed {
		return refusal.Newf("A sheet lists at most %d spirits, and as many possessors.", table.MaxListed)
	}
	for at, spirit := range s.Spirits {
		if err := s.Spirits[at].Knows.Read(s.Homebrew, spells.Battle, Listed(spirit.Knows)); err != nil {
			return err
		}
		if err := checkNamed("spirit", spirit.Name, spirit.Power-1, spirit.Spent, spirit.Points(), spirit.Size); err != nil {
			return err
		}
	}
	for _, p := range s.Possessors {
		if err := checkNamed("possessor", p.Name, slices.AppendSeq([]int{p.Power, p.Defense}, maps.Values(p.Skills))...); err != nil {
			return err
		}
	}
	return nil
}
