// Package spells is every divine and sorcery spell of Fire and Sword, as data (pp. 54-84, 88-99).
package spells

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Kind is a kind of magic.
type Kind string

const (
	Divine  Kind = "divine"
	Sorcery Kind = "sorcery"
)

// Spells that rules of their own refer to.
const (
	Animate         = "Animate"
	Prayer          = "Prayer"
	MindLink        = "Mind Link"
	DismissMagic    = "Dismiss Magic"
	NeutralizeMagic = "Neutralize Magic"
)

// What a spell can last besides a duration. An Instant one leaves nothing to track, and the DarkMoon ends each month.
const (
	Instant  = "instant"
	DarkMoon = "dark moon"
)

// Self is the range of a spell that only its caster can bear.
const Self = "self"

type Spell struct {
	table.Entry
	Kind Kind `toml:"kind"`
	// Cost is a divine spell's, in Power. Several of a Stackable one can be cast as one, and OneUse is never regained.
	Cost      int  `toml:"cost,omitempty"`
	Stackable bool `toml:"stackable,omitempty"`
	OneUse    bool `toml:"one_use,omitempty"`
	// Only lists the titles of which one is needed to learn it.
	Only []string `toml:"only,omitempty"`
	// Range is empty for a short bow's.
	Range string `toml:"range,omitempty"`
	// Skill casts it, if not the usual one. A Swift spell takes no action, and does not wait for the magic phase.
	Skill string `toml:"skill,omitempty"`
	Swift bool   `toml:"swift,omitempty"`
	// ChampionSwift makes it Swift for a champion (p. 69). With TakesAction, a Swift spell does take one (p. 78).
	ChampionSwift bool `toml:"champion_swift,omitempty"`
	TakesAction   bool `toml:"takes_action,omitempty"`
	// Roll changes the casting roll, and ChampionRoll a champion's besides.
	Roll         table.Modifiers `toml:"roll,omitempty"`
	ChampionRoll table.Modifiers `toml:"champion_roll,omitempty"`
	// Tags are what dispelling spells know it by.
	Tags []string `toml:"tags,omitempty"`
	// Groups are what it cannot share with another spell. It takes that one's place, unless it Yields.
	Groups []string `toml:"groups,omitempty"`
	Yields bool     `toml:"yields,omitempty"`
	// Lifts names an effect that it ends, or a group of them that are no spells.
	Lifts string `toml:"lifts,omitempty"`
	// Ward is added to its intensity against dispelling, which then lasts only the episode.
	Ward int `toml:"ward,omitempty"`
	// Stands is what the spell stands at once it is up, if not its casting roll. If it Clings, a dispelling must beat that.
	Stands Standing `toml:"stands,omitempty"`
	Clings bool     `toml:"clings,omitempty"`
	// Volley lets a champion loose several castings at once, one for each target, once in an episode (p. 61).
	Volley bool `toml:"volley,omitempty"`
	// Lends is a skill, of which the bearer gets one of the caster's specialities (p. 70).
	Lends string `toml:"lends,omitempty"`
	// Reads are skills, each of which the target rolls. One success reads a text (p. 78).
	Reads []string `toml:"reads,omitempty"`
	// Subtle is what each point of Subtlety adds to the value that it stands at.
	// Adds is a skill, a roll of which adds to its quality from an effect of 2 (p. 94).
	Subtle int    `toml:"subtle,omitempty"`
	Adds   string `toml:"adds,omitempty"`

	// A spell that Duels meets a dispelling made for its kind with its casting roll, and any other with its caster's Power (p. 66).
	Duels bool `toml:"duels,omitempty"`
	// Opposes is a tag. Where the spell meets one that has it, only one of the two is left (p. 60).
	Opposes string `toml:"opposes,omitempty"`
	// Jealous keeps off the other spells of its Groups, unless its bearer casts them (p. 67).
	Jealous bool `toml:"jealous,omitempty"`
	// Preserves keeps a scroll from wear (p. 75). Carries is how many paces it moves its target (p. 77).
	Preserves bool   `toml:"preserves,omitempty"`
	Carries   int    `toml:"carries,omitempty"`
	Covers    *Cover `toml:"covers,omitempty"`

	Terms
	Price
	Aim
	Lasting
	Particulars
	Riders []Rider `toml:"riders,omitempty"`
	Trial  *Trial  `toml:"trial,omitempty"`
	Damage *Damage `toml:"damage,omitempty"`
	Cure   *Cure   `toml:"cure,omitempty"`
	Dispel *Dispel `toml:"dispel,omitempty"`
	Gift   *Gift   `toml:"gift,omitempty"`
	Fate   Fate    `toml:"fate,omitempty"`
}

// Aim is whom a spell can be cast at, and how they resist.
type Aim struct {
	// Targets is how many one casting reaches, if more than one. With Area, each takes a point of that manipulation.
	Targets int  `toml:"targets,omitempty"`
	Area    bool `toml:"area,omitempty"`
	// Hostile is meant for enemies. Resisted is too, and must overcome their Power.
	Hostile  bool `toml:"hostile,omitempty"`
	Resisted bool `toml:"resisted,omitempty"`
	// Anywhere lets a hostile spell be cast at a place, with no target.
	Anywhere bool `toml:"anywhere,omitempty"`
	// Mental is magic of the mind. An Uncanny spell takes beasts only on an even die of 10 or more (p. 73).
	Mental  bool `toml:"mental,omitempty"`
	Uncanny bool `toml:"uncanny,omitempty"`
	// A target must have one of the traits in Affects, if there are any, and none in Spares.
	Affects []string `toml:"affects,omitempty"`
	Spares  []string `toml:"spares,omitempty"`
	// OnCaster is kept on its caster, whatever thing it is cast at. With Steed, a rider's mount resists it.
	OnCaster bool `toml:"on_caster,omitempty"`
	Steed    bool `toml:"steed,omitempty"`
	// Breaks is a tag. If a target bears spells with it, they end, and this one does no more.
	Breaks string `toml:"breaks,omitempty"`
}

// sizes end the names of a family's spells.
var sizes = []string{" I", " II", " III"}

// Meant lists the spells that some names on a cult's list mean. That of a family means every size.
func Meant(own *table.Homebrew, listed []string) (found []*Spell) {
	for _, name := range listed {
		for _, size := range append([]string{""}, sizes...) {
			if spell := Shelf.Listed(own, name+size); spell != nil {
				found = append(found, spell)
			}
		}
	}
	return found
}

// Family is the name without its size: Bless for Bless II.
func (s Spell) Family() string {
	for _, size := range sizes {
		if family, sized := strings.CutSuffix(s.Name, size); sized {
			return family
		}
	}
	return s.Name
}

func (s Spell) IsHostile() bool { return s.Hostile || s.Resisted }

// KeptFor words Only, to follow "a".
func (s Spell) KeptFor() string {
	return strings.ReplaceAll(names.Or(s.Only), "fame ", "fighter with awarded fame ")
}

var (
	//go:embed divine_combat.toml
	divineCombatTOML string
	//go:embed divine_skills.toml
	divineSkillsTOML string
	//go:embed divine_hostile.toml
	divineHostileTOML string
	//go:embed divine_healing.toml
	divineHealingTOML string
	//go:embed divine_story.toml
	divineStoryTOML string
	//go:embed sorcery.toml
	sorceryTOML string
	//go:embed sorcery_story.toml
	sorceryStoryTOML string
	//go:embed contested.toml
	contestedTOML string
)

var Shelf = table.NewShelf[Spell]("spells",
	divineCombatTOML, divineSkillsTOML, divineHostileTOML, divineHealingTOML, divineStoryTOML, sorceryTOML, sorceryStoryTOML, contestedTOML)

// Find returns the spell that query means. "Art of Orli" is the Art of the Deity.
func Find(own *table.Homebrew, query string) (Spell, error) {
	if spell, found := Shelf.Named(own, query); found {
		return spell, nil
	}
	if stem, _, named := strings.Cut(strings.ToLower(query), " of "); named {
		if spell, found := Shelf.Get(own, stem+" of the Deity"); found {
			return spell, nil
		}
	}
	return Shelf.Match(own, "spell", query)
}

// Names lists the spells of a kind, in alphabetical order.
func Names(own *table.Homebrew, kind Kind) (all []string) {
	for _, spell := range Shelf.All(own) {
		if spell.Kind == kind {
			all = append(all, spell.Name)
		}
	}
	slices.Sort(all)
	return all
}
