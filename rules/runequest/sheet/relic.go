package sheet

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A RelicKind says which rules a relic follows.
type RelicKind string

const (
	DeadCrystal   RelicKind = "dead crystal"
	LivingCrystal RelicKind = "living crystal"
	Truestone     RelicKind = "truestone"
	Matrix        RelicKind = "matrix"
	Armoring      RelicKind = "armoring"
	RuneMetal     RelicKind = "rune metal"
	SpiritTrap    RelicKind = "spirit trap"
	AlliedSpirit  RelicKind = "allied spirit"
	PointsPotion  RelicKind = "magic point potion"
	HealingPotion RelicKind = "healing potion"
	DiseasePotion RelicKind = "disease potion"
	RhinoFat      RelicKind = "rhino fat"
	Woad          RelicKind = "woad"
	Thunderstone  RelicKind = "thunderstone"
	Worn          RelicKind = "worn"
)

var RelicKinds = []RelicKind{
	DeadCrystal, LivingCrystal, Truestone, Matrix, Armoring, RuneMetal, SpiritTrap, AlliedSpirit,
	PointsPotion, HealingPotion, DiseasePotion, RhinoFat, Woad, Thunderstone, Worn,
}

func (RelicKind) Words() []string { return table.WordsOf(RelicKinds...) }

// A Relic is a magical thing that a character has, or the spirit that is their ally.
type Relic struct {
	Name string    `json:"name" toml:"name"`
	Kind RelicKind `json:"kind" toml:"kind"`
	// Power is its POW, its potency, or the magic points that it can hold. Points are those that it holds now.
	Power  int `json:"power,omitempty" toml:"power,omitempty"`
	Points int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// Capacity is the most POW of spirit that a binding can take, if it has a limit.
	Capacity int `json:"capacity,omitempty" toml:"capacity,omitempty"`
	// Intelligence is that of a spirit in it.
	Intelligence int `json:"int,omitempty" toml:"int,omitempty"`
	// Weekly gets its divine magic back by itself, as each week begins.
	Weekly bool `json:"weekly,omitempty" toml:"weekly,omitempty"`
	// Cult is the god that it came from. A crystal that is CultOnly helps only that god's spells.
	Cult      string          `json:"cult,omitempty" toml:"cult,omitempty"`
	CultOnly  bool            `json:"cult_only,omitempty" toml:"cult_only,omitempty"`
	Attuned   bool            `json:"attuned,omitempty" toml:"attuned,omitempty"`
	Battle    Holdings        `json:"battle_magic,omitempty" toml:"battle_magic,omitempty"`
	Divine    Holdings        `json:"divine_magic,omitempty" toml:"divine_magic,omitempty"`
	Modifiers table.Modifiers `json:"modifiers,omitempty" toml:"modifiers,omitempty"`
	Note      string          `json:"note,omitempty" toml:"note,omitempty"`
	// Favored are further modifiers for a bearer whom it Favors.
	Favors  []string        `json:"favors,omitempty" toml:"favors,omitempty"`
	Favored table.Modifiers `json:"favored,omitempty" toml:"favored,omitempty"`
	// Weapon is the line of the weapon that it is, which goes where it goes.
	Weapon string `json:"weapon,omitempty" toml:"weapon,omitempty"`
	// Lunar gives no spell under the dark moon, and Glows gives light at will.
	Lunar bool `json:"lunar,omitempty" toml:"lunar,omitempty"`
	Glows bool `json:"glows,omitempty" toml:"glows,omitempty"`
	// Object is the weapon, armor or location that an armoring or a rune metal is.
	// A metal adds Hardening percent to armor, and Thin points.
	Object    string `json:"object,omitempty" toml:"object,omitempty"`
	Hardening int    `json:"hardening,omitempty" toml:"hardening,omitempty"`
	Thin      int    `json:"thin,omitempty" toml:"thin,omitempty"`
	// Location is the one that an armoring is on, where its Object covers several.
	Location string `json:"location,omitempty" toml:"location,omitempty"`
	// WithArmor brings the armor that is its Object to whoever gets it.
	WithArmor bool `json:"with_armor,omitempty" toml:"with_armor,omitempty"`
	// Fastener can safely take off a slave collar or bracelets, which are of bronze unless Iron.
	Fastener string `json:"fastener,omitempty" toml:"fastener,omitempty"`
	Iron     bool   `json:"iron,omitempty" toml:"iron,omitempty"`
	// Bond names whoever parted with a living crystal while it was attuned to them.
	Bond string `json:"bond,omitempty" toml:"bond,omitempty"`
	Conditions
}

// Holdings returns the relic's divine spells or, for any other kind, its battle magic.
func (r *Relic) Holdings(kind spells.Kind) *Holdings {
	if kind == spells.Divine.Kind {
		return &r.Divine
	}
	return &r.Battle
}

// HolderLink is the Link to the magic points of whoever holds the item.
const HolderLink = "holder"

// Conditions are what an enchanter has added to an item.
type Conditions struct {
	// Maker alone can use it, if named.
	Maker string `json:"maker,omitempty" toml:"maker,omitempty"`
	// Users are the only ones who can use it, and Spared those whom it cannot affect: names, species or cults.
	// A user written "not NAME" is barred instead.
	Users  []string `json:"users,omitempty" toml:"users,omitempty"`
	Spared []string `json:"spared,omitempty" toml:"spared,omitempty"`
	// Trigger is when it casts itself, with the Force of its enchanter's magic points.
	Trigger string `json:"trigger,omitempty" toml:"trigger,omitempty"`
	Force   int    `json:"force,omitempty" toml:"force,omitempty"`
	// Sprung is how far the trigger was met when it was last looked at.
	Sprung int `json:"sprung,omitempty" toml:"sprung,omitempty"`
	// Limits are user conditions on single spells.
	Limits []Limit `json:"limits,omitempty" toml:"limits,omitempty"`
	// Link names the relic whose magic points it uses.
	Link string `json:"link,omitempty" toml:"link,omitempty"`
	// Merged spells are all cast together, but for the Unmerged, which came later.
	Merged   bool     `json:"merged,omitempty" toml:"merged,omitempty"`
	Unmerged []string `json:"unmerged,omitempty" toml:"unmerged,omitempty"`
	// Radius is in metres.
	Radius int `json:"radius,omitempty" toml:"radius,omitempty"`
}

// Relic returns the one with this name, or nil.
func (s *Sheet) Relic(name string) *Relic {
	return table.First(s.Relics, func(relic Relic) bool { return names.Same(relic.Name, name) })
}

func (s *Sheet) RelicNames() []string {
	return prose.Each(s.Relics, func(relic Relic) string { return relic.Name })
}

// Keep adds a relic, and numbers it if its name is taken.
func (s *Sheet) Keep(relic Relic) (*Relic, error) {
	relic.Name = names.Numbered(relic.Name, s.RelicNames())
	s.Relics = append(s.Relics, relic)
	s.wield(relic)
	s.don(relic)
	s.Refit()
	return &s.Relics[len(s.Relics)-1], s.checkRelics()
}

// Part takes a relic off the sheet.
func (s *Sheet) Part(name string) {
	s.Relics = slices.DeleteFunc(s.Relics, func(relic Relic) bool { return relic.Name == name })
}

// IsAmong reports whether a list has the character's name, species, or a cult of which they are an initiate.
func (s *Sheet) IsAmong(list []string) bool {
	marks := append(s.Nature(), s.Name)
	for _, member := range s.Cults {
		if member.Rank.Tier() > 0 {
			marks = append(marks, member.Cult)
		}
	}
	return slices.ContainsFunc(marks, func(mark string) bool { _, listed := names.Exact(mark, list); return listed })
}

// IsInert reports whether no rule acts on the relic, as while it is unidentified.
func (r Relic) IsInert() bool { return r.Kind == Worn && len(r.Modifiers) == 0 }

// HoldsPoints reports whether spells can draw on the relic's magic points.
func (r Relic) HoldsPoints() bool {
	return r.Kind == DeadCrystal || r.Kind == AlliedSpirit || (r.Kind == SpiritTrap && r.Attuned)
}

// LendsSpells is false of a binding that lacks the deeper link with its spirit.
func (r Relic) LendsSpells() bool { return r.Kind != SpiritTrap || r.Attuned }

// LetsSee is in the note of a binding whose spirit can see out of it.
const LetsSee = "lets it see"

// IsBlind is true of a binding without that.
func (r Relic) IsBlind() bool { return r.Kind == SpiritTrap && !strings.Contains(r.Note, LetsSee) }

func (s *Sheet) checkRelics() error {
	if len(s.Relics) > table.MaxListed {
		return refusal.Newf("A sheet holds at most %d relics.", table.MaxListed)
	}
	for at := range s.Relics {
		relic := &s.Relics[at]
		if err := (table.Effects{{Name: relic.Name, Modifiers: slices.Concat(relic.Modifiers, relic.Favored)}}).Check(); err != nil {
			return err
		}
		if err := relic.Battle.Read(s.Homebrew, spells.Battle, Listed(relic.Battle)); err != nil {
			return err
		}
		if err := relic.Divine.Read(s.Homebrew, spells.Divine, Listed(relic.Divine)); err != nil {
			return err
		}
		figures := []int{relic.Power, relic.Points, relic.Force, relic.Radius, relic.Intelligence, relic.Hardening}
		inRange := slices.Min(figures) >= 0 && slices.Max(figures) <= table.MaxLevel
		if s.Relic(relic.Name) != relic || !slices.Contains(RelicKinds, relic.Kind) || !inRange {
			return refusal.Newf("The relic %s needs a name of its own, figures from 0 to %d, and a kind: %s.",
				relic.Name, table.MaxLevel, names.Or(relic.Kind.Words()))
		}
	}
	return nil
}

func (r Relic) String() string {
	nameTells := r.Kind == Worn || strings.Contains(names.Fold(r.Name), names.Fold(string(r.Kind)))
	size := prose.Optional("strength %d", r.Power)
	if r.HoldsPoints() {
		size = fmt.Sprintf("%d of %d magic points", r.Points, r.Power)
	}
	return prose.Bracketed(r.Name, prose.If(!nameTells, string(r.Kind)), size, prose.Optional("INT %d", r.Intelligence),
		prose.If(r.Attuned && r.Kind == LivingCrystal, "attuned"), Listed(slices.Concat(r.Battle, r.Divine)), r.Note,
		prose.Optional("only for %s", r.Maker), prose.Optional("only for %s", names.Or(r.Users)),
		prose.If(r.CultOnly, "only for the spells of "+r.Cult), strings.Join(prose.Strings(r.Limits), ", "),
		prose.Optional("spares %s", names.Or(r.Spared)), prose.Optional("triggered %s", r.Trigger),
		prose.Optional("draws on %s", r.Link), prose.If(r.Merged, "merged"), prose.Optional("%d m radius", r.Radius))
}

func (s *Sheet) relicSections() []table.Section {
	return filled(table.Section{Title: "Relics", Lines: prose.Strings(s.Relics)})
}
