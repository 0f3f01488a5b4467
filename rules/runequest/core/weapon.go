package core

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Weapons holds a campaign's own. The draft's table is missing, so a sheet gives the figures of any other.
var Weapons = table.NewShelf[Weapon]("weapons")

const maxArmor = 100

type Weapon struct {
	table.Entry
	// Damage is dice. A shield may have none.
	Damage string `toml:"damage,omitempty"`
	// Rank adds to its wielder's strike rank in melee.
	Rank int `toml:"strike_rank,omitempty"`
	// ArmorPoints are what a parry with it absorbs.
	ArmorPoints int  `toml:"armor_points,omitempty"`
	Missile     bool `toml:"missile,omitempty"`
	// Traits are further tags of its blows, such as "iron".
	Traits []string `toml:"traits,omitempty"`
}

// String is the line that ParseWeapon reads.
func (w Weapon) String() string {
	return strings.TrimSpace(w.Name+" "+w.Damage) + prose.Optional(" SR %d", w.Rank) + prose.Optional(" AP %d", w.ArmorPoints) +
		prose.If(w.Missile && !missileName.MatchString(w.Name), " missile")
}

func WeaponNames(weapons []Weapon) []string {
	return prose.Each(weapons, func(weapon Weapon) string { return weapon.Name })
}

// Tags are those of its blows: melee or missile, and its Kinds.
func (w Weapon) Tags() []string {
	reach := Melee
	if w.Missile {
		reach = Missile
	}
	return append(w.Kinds(), reach)
}

func (w Weapon) Figures(*table.Homebrew) []string {
	return []string{w.String(), strings.Join(w.Traits, ", ")}
}

func (w Weapon) Vet(v *table.Vetting) {
	v.Dice("damage", w.Damage)
	v.Within("strike_rank", w.Rank, 0, RanksInRound)
	v.Within("armor_points", w.ArmorPoints, 0, maxArmor)
}

// Kinds of weapon that the rules ask about.
const (
	Natural   = "natural"
	Shield    = "shield"
	TwoHanded = "two-handed"
	// Truestone passes spirit magic and sorcery by, and is the bane of whatever has the nature of Chaos.
	Truestone = "truestone"
	Chaos     = "chaos"
)

// kindsByName stands in for the draft's missing table of weapons. A weapon is of a kind if a word of its name has one of the endings.
var kindsByName = []struct {
	kind    string
	endings []string
}{
	{"sword", []string{"sword", "scimitar", "rapier", "gladius", "klanth", "utuma"}},
	{"axe", []string{"axe", "hatchet", "halberd"}},
	{"spear", []string{"spear", "lance", "pike", "javelin"}},
	{"blade", []string{
		"sword", "scimitar", "rapier", "gladius", "klanth", "utuma", "axe", "hatchet", "halberd", "spear", "lance", "pike", "javelin",
		"dagger", "knife", "sickle", "garni", "samarin", "chokin",
	}},
	{"bow", []string{"bow"}},
	{"blunt", []string{"mace", "club", "hammer", "maul", "staff", "flail"}},
	{Natural, []string{"bite", "claw", "claws", "fist", "kick", "butt", "horn", "tail", "sting", "brawl", "grapple"}},
	{Shield, []string{"shield", "buckler"}},
	{TwoHanded, []string{"2h", "bow", "greatsword", "maul", "halberd", "pike", "quarterstaff"}},
}

// Kinds are the tags of the weapon itself: its name, each word of that, what those imply, and its traits.
func (w Weapon) Kinds() []string {
	kinds, known := namedKinds.Get(w.Name)
	if !known {
		kinds = kindsIn(w.Name)
		namedKinds.Add(w.Name, kinds)
	}
	return append(slices.Clip(kinds), w.Traits...)
}

// lru.New fails only for a size below 1.
var namedKinds, _ = lru.New[string, []string](maxCached)

func kindsIn(name string) []string {
	words := strings.Fields(strings.ToLower(name))
	kinds := append([]string{name}, words...)
	for _, each := range kindsByName {
		implies := func(word string) bool {
			return slices.ContainsFunc(each.endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
		}
		if slices.ContainsFunc(words, implies) {
			kinds = append(kinds, each.kind)
		}
	}
	return kinds
}

func (w Weapon) Is(kind string) bool { return slices.Contains(w.Kinds(), kind) }
