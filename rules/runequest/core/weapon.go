package core

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	//go:embed weapons.toml
	weaponsTOML string
	//go:embed missiles.toml
	missilesTOML string
)

// Weapons are the weapons and shields that can be had by name. A sheet can give the figures of any other.
var Weapons = table.NewShelf[Weapon]("weapons", weaponsTOML, missilesTOML)

// The weapons that anyone with arms and legs has.
const (
	Fist    = "Fist"
	Kick    = "Kick"
	Grapple = "Grapple"
)

const maxArmor = 100

type Weapon struct {
	table.Entry
	// Damage is dice. A shield may have none.
	Damage string `toml:"damage,omitempty"`
	// Rank adds to its wielder's strike rank in melee.
	Rank int `toml:"strike_rank,omitempty"`
	// ArmorPoints are what a parry with it absorbs while it is whole.
	ArmorPoints int  `toml:"armor_points,omitempty"`
	Missile     bool `toml:"missile,omitempty"`
	// Range is the metres within which a missile has its full chance. It has half up to LongestRange. With none, it reaches anyone.
	Range        int `toml:"range,omitempty"`
	LongestRange int `toml:"longest_range,omitempty"`
	// Reload is the rounds from one shot to the next. With 0, it can shoot twice in a round.
	Reload int `toml:"reload,omitempty"`
	// Venom is the potency of the poison in a wound that it makes.
	Venom int `toml:"venom,omitempty"`
	// Base is the chance to attack or parry of someone who has not learned it.
	Base int `toml:"base,omitempty"`
	// Skill is the name that it shares with others in its skills, as Bow in Bow Attack. With none, that is its own name.
	Skill string `toml:"skill,omitempty"`
	ENC   int    `toml:"enc,omitempty"`
	// Price is in lunars. What has none is not sold.
	Price int `toml:"price,omitempty"`
	// Traits are further tags of its blows, such as "iron".
	Traits []string `toml:"traits,omitempty"`
	// Lost is the armor points that blows have taken off one that is on a sheet.
	Lost int `toml:"-"`
}

// PointsLeft are what a parry with it absorbs now.
func (w Weapon) PointsLeft() int { return max(0, w.ArmorPoints-w.Lost) }

// IsBroken reports whether it has lost all its armor points. One that has none breaks at the first that it loses.
func (w Weapon) IsBroken() bool { return w.Lost > 0 && w.PointsLeft() == 0 }

// Hands is how many it takes to use.
func (w Weapon) Hands() int {
	switch {
	case w.Is(Natural):
		return 0
	case w.Is(TwoHanded):
		return 2
	default:
		return 1
	}
}

// SkillFor names the skill of attacking or parrying with it, for someone who has learned none that serves.
func (w Weapon) SkillFor(own *table.Homebrew, deed string) string {
	if _, whole := Skills.Get(own, w.Skill); whole {
		return w.Skill
	}
	return cmp.Or(w.Skill, w.Name) + " " + prose.Capital(deed)
}

// WeaponOfSkill returns the listed weapon that a skill such as "Bow Attack" or "Broadsword Parry" is named for.
func WeaponOfSkill(own *table.Homebrew, skill string) (Weapon, bool) {
	name, deed, _ := strings.Cut(strings.ToLower(skill), " "+Attacking)
	name, rest, _ := strings.Cut(name, " "+Parrying)
	if deed+rest != "" || len(name) == len(skill) {
		return Weapon{}, false
	}
	return Weapons.Get(own, name)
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

func (w Weapon) Figures(own *table.Homebrew) []string {
	var skills []string
	if w.Damage != "" {
		skills = append(skills, w.SkillFor(own, Attacking))
	}
	if w.ArmorPoints > 0 {
		skills = append(skills, w.SkillFor(own, Parrying))
	}
	return []string{
		w.String(),
		prose.Dotted(prose.Optional("range %d m", w.Range), prose.Optional("at half chance to %d m", w.LongestRange), w.rate()),
		prose.Dotted(strings.Join(slices.Compact(skills), ", "), prose.Optional("base chance %d%%", w.Base)),
		prose.Dotted(prose.Optional("ENC %d", w.ENC), prose.Optional("%d lunars", w.Price)),
		strings.Join(w.Traits, ", "),
	}
}

func (w Weapon) rate() string {
	switch {
	case !w.Missile:
		return ""
	case w.Reload == 0:
		return "two shots a round"
	case w.Reload == 1:
		return "a shot a round"
	default:
		return fmt.Sprintf("a shot every %d rounds", w.Reload)
	}
}

func (w Weapon) Vet(v *table.Vetting) {
	v.Dice("damage", w.Damage)
	v.Within("strike_rank", w.Rank, 0, RanksInRound)
	v.Within("armor_points", w.ArmorPoints, 0, maxArmor)
	v.Within("damaged", w.Lost, 0, maxArmor)
	v.Within("range", w.Range, 0, table.MaxLevel)
	v.Within("longest_range", w.LongestRange, 0, 2*table.MaxLevel)
	v.Within("reload", w.Reload, 0, RanksInRound)
	v.Within("venom", w.Venom, 0, Percentile)
	v.Within("base", w.Base, 0, Percentile)
	v.Within("enc", w.ENC, 0, Percentile)
	v.Within("price", w.Price, 0, maxPrice)
}

// Kinds of weapon that the rules ask about.
const (
	Natural   = "natural"
	Shield    = "shield"
	TwoHanded = "two-handed"
	// A Blade has an edge or a point. An Impaling weapon can stick in the wound, and an Entangling one takes hold.
	Blade      = "blade"
	Impaling   = "impaling"
	Entangling = "entangling"
	Thrown     = "thrown"
	// Truestone passes spirit magic and sorcery by, and is the bane of whatever has the nature of Chaos.
	Truestone = "truestone"
	Chaos     = "chaos"
)

// kindsByName tells the kinds of any weapon, listed or not. A weapon is of a kind if a word of its name has one of the endings.
var kindsByName = []struct {
	kind    string
	endings []string
}{
	{"sword", []string{"sword", "scimitar", "rapier", "gladius", "klanth", "utuma"}},
	{"axe", []string{"axe", "hatchet", "halberd"}},
	{"spear", []string{"spear", "lance", "pike", "javelin"}},
	{Blade, []string{
		"sword", "scimitar", "rapier", "gladius", "klanth", "utuma", "axe", "hatchet", "halberd", "spear", "lance", "pike", "javelin",
		"dagger", "knife", "dart", "sickle", "garni", "samarin", "chokin",
	}},
	{Impaling, []string{
		"broadsword", "shortsword", "scimitar", "rapier", "gladius", "spear", "lance", "pike", "javelin", "dagger", "knife", "bow", "dart",
		"horn", "horns", "gore", "sting",
	}},
	{Thrown, []string{"javelin", "dart", "throwing", "samarin", "chokin"}},
	{"bow", []string{"bow"}},
	{"blunt", []string{"mace", "club", "hammer", "maul", "staff", "flail", "rock"}},
	{Natural, []string{
		"bite", "claw", "claws", "fist", "kick", "butt", "horn", "horns", "tail", "sting", "brawl", "grapple", "gore", "tusks", "hoof",
		"hooves", "trample", "talons", "beak", "peck", "tentacle", "touch", "engulf", "spit", "breath", "constrict",
	}},
	{Shield, []string{"shield", "buckler"}},
	{TwoHanded, []string{"2h", "bow", "greatsword", "maul", "halberd", "pike", "quarterstaff"}},
}

// Kinds are the tags of the weapon itself: its name, each word of that, what those imply, and its traits.
func (w Weapon) Kinds() []string { return append(slices.Clip(cachedKindsIn(w.Name)), w.Traits...) }

func cachedKindsIn(name string) []string {
	kinds, known := namedKinds.Peek(name)
	if !known {
		kinds = kindsIn(name)
		namedKinds.Add(name, kinds)
	}
	return kinds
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

func (w Weapon) Is(kind string) bool {
	return slices.Contains(w.Traits, kind) || slices.Contains(cachedKindsIn(w.Name), kind)
}
