package core

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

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
var namedKinds, _ = lru.New[string, []string](mostRemembered)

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

// Is reports whether the weapon is of a kind.
func (w Weapon) Is(kind string) bool { return slices.Contains(w.Kinds(), kind) }
