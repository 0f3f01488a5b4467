// Package kinds is the types of spirit in Fire and Sword (pp. 41-48).
package kinds

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A Manner is one of the three kinds of possession (p. 37).
type Manner string

const (
	Dominant  Manner = "dominant"
	Associate Manner = "associate"
	Voluntary Manner = "voluntary"
)

// A Trait is something about a type of spirit that a rule asks after.
type Trait string

// Traits of a spirit's service.
const (
	// Aloof serves nobody but as a cult spirit, and Unbound enters no fetish.
	Aloof   Trait = "aloof"
	Unbound Trait = "unbound"
	// Free asks no price in checks.
	Free Trait = "free"
	// Proud allies only with someone who has a skill of 30 in magic or combat.
	Proud Trait = "proud"
	// Eager attacks on command without having lost a duel. Defensive never starts a fight.
	Eager     Trait = "eager"
	Defensive Trait = "defensive"
	// Assails can engage someone in a body without possessing them.
	Assails Trait = "assails"
	// Healer can engage any possessor. Only a Healer can engage one that is Veiled.
	Healer Trait = "healer"
	Veiled Trait = "veiled"
	// Tireless stays out after a victory, where others go back to their fetish (pp. 36, 45).
	Tireless Trait = "tireless"
	// Drifts is moved by its master, for an action.
	Drifts Trait = "drifts"
	// Renews gets one spell back each day.
	Renews Trait = "renews"
	// Keens demoralizes its hearers for a week (p. 131).
	Keens Trait = "keens"
	// Emerges can come out into a fight, as the creature of its name (p. 45).
	Emerges Trait = "emerges"
	// Bestial emerges as the animal that is its form instead, if it is large (p. 42), and Gigantic as a giant (p. 47).
	Bestial  Trait = "bestial"
	Gigantic Trait = "gigantic"
	// Indwelling is always in its object, and can turn on whoever uses that (pp. 46-47).
	Indwelling Trait = "indwelling"
	// Vile is forbidden to a titled shaman (p. 124).
	Vile Trait = "vile"
	// Sings has its innate spell reach all who listen (pp. 42, 44).
	Sings Trait = "sings"
)

// Traits of a spirit's possession.
const (
	// Bodily is resisted with Constitution.
	Bodily Trait = "bodily"
	// Felling incapacitates until the episode ends.
	Felling Trait = "felling"
	// Infectious leaves its form behind as a disease after a day. Maddening is what Cure Madness drives out.
	Infectious Trait = "infectious"
	Maddening  Trait = "maddening"
	// Devouring takes its dominance in skill points, and leaves.
	Devouring Trait = "devouring"
	// Dreamt leaves when its dream is interpreted, and Fleeting when the episode ends.
	Dreamt   Trait = "dreamt"
	Fleeting Trait = "fleeting"
	// Compelling can be defied with Intelligence. Once it possesses someone, it serves its master no more.
	Compelling Trait = "compelling"
)

type Kind struct {
	table.Entry
	// Tag is carried by every roll against it, besides "spirit combat".
	Tag string `toml:"tag,omitempty"`
	// Speed is in the book's words.
	Speed string `toml:"speed,omitempty"`
	// Power is a dice expression, such as 3d6.
	Power     string  `toml:"power"`
	Possesses Manner  `toml:"possesses,omitempty"`
	Traits    []Trait `toml:"traits,omitempty"`
	// Fights is the least Power that it has in spirit combat (p. 42).
	Fights int `toml:"fights,omitempty"`
	// Rival is a type that it attacks in place of that spirit's master.
	Rival string `toml:"rival,omitempty"`
	// Spells are known to every one of the type, which casts them with its Power.
	Spells []string `toml:"spells,omitempty"`
	// Innate are those of Spells that are the spirit's own presence, and so cannot be dispelled.
	Innate []string `toml:"innate,omitempty"`
	// Reach is how many paces from its master its own spells go, if there is a limit.
	Reach int `toml:"reach,omitempty"`
	// Casting changes its rolls for spells, each of which is tagged with the spell's name.
	Casting table.Modifiers `toml:"casting,omitempty"`
	// Backing is the Prayer that stands behind its own spells.
	Backing int `toml:"backing,omitempty"`
	// Forms are what its possession can do. The first is the usual one.
	Forms   []Form  `toml:"forms,omitempty"`
	Tribute Tribute `toml:"tribute,omitempty"`
}

// A Form is what one possession does to its host.
type Form struct {
	Name string `toml:"name"`
	// Modifiers are named for what the host feels, which does not give the spirit away.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Condition is the medical condition that it brings its host down to.
	Condition string `toml:"condition,omitempty"`
	// Disability is one that it gives its host.
	Disability string `toml:"disability,omitempty"`
	// Mad is a madness, which Cure Madness lifts until midnight.
	Mad bool `toml:"mad,omitempty"`
	// Faces are other forms, one of which a die puts in its place.
	Faces []string `toml:"faces,omitempty"`
	// LeastPower is what a spirit needs to bring it.
	LeastPower int `toml:"least_power,omitempty"`
}

// A Tribute is one check every so many sessions.
type Tribute struct {
	Every int `toml:"every,omitempty"`
	// Percent of the spirit's Power ends it, once paid. With 0 it never ends.
	Percent int `toml:"percent,omitempty"`
}

//go:embed kinds.toml
var kindsTOML string

var Shelf = table.NewShelf[Kind]("spirits", kindsTOML)

func (k Kind) Has(trait Trait) bool { return slices.Contains(k.Traits, trait) }

func (k Kind) FormNames() []string {
	return prose.Each(k.Forms, func(form Form) string { return form.Name })
}

// Form returns the form of this name, or else the usual one.
func (k Kind) Form(name string) (form Form) {
	if len(k.Forms) == 0 {
		return form
	}
	return k.Forms[max(0, slices.Index(k.FormNames(), name))]
}

func (k Kind) Vet(v *table.Vetting) {
	v.Needs("power", k.Power != "")
	v.Dice("power", k.Power)
	v.OnList("spells", "spells", k.Spells...)
	v.OnList("innate", "spells", k.Innate...)
	v.Within("fights", k.Fights, 0, table.MaxLevel)
	v.Within("reach", k.Reach, 0, table.MaxLevel)
}

func (f Form) Vet(v *table.Vetting) {
	v.Needs("name", f.Name != "")
	if f.Disability != "" {
		v.OnList("disability", "disabilities", f.Disability)
	}
	table.OneOf(v, "condition", f.Condition, "", "walking wounded", "badly wounded", "dying")
}

// A Size is one of the four sizes of spirit (p. 39).
type Size struct {
	Name string
	// Power is a dice expression, and Price is what its support costs in checks.
	Power string
	Price int
	// upTo is the greatest Power that is nearer to its average than to the next size's.
	upTo int
}

// Sizes lists them, smallest first.
var Sizes = []Size{
	{Name: "small", Power: "2d6+5", Price: 1, upTo: 14}, {Name: "medium", Power: "2d6+10", Price: 3, upTo: 19},
	{Name: "large", Power: "2d6+15", Price: 6, upTo: 24}, {Name: "very large", Power: "2d6+20", Price: 10},
}

func SizeNames() []string { return prose.Each(Sizes, func(size Size) string { return size.Name }) }

// SizeOf returns the size of this name or, without one, the size that a Power suggests.
func SizeOf(name string, power int) Size {
	if at := slices.Index(SizeNames(), name); at >= 0 {
		return Sizes[at]
	}
	return Sizes[slices.IndexFunc(Sizes, func(size Size) bool { return power <= size.upTo || size.upTo == 0 })]
}
