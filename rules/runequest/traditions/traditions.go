// Package traditions is the ways of shamans, and the abilities that they teach.
package traditions

import (
	_ "embed"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	//go:embed traditions.toml
	traditionsTOML string
	//go:embed abilities.toml
	abilitiesTOML string
)

var (
	Shelf     = table.NewShelf[Tradition]("traditions", traditionsTOML)
	Abilities = table.NewShelf[Ability]("shamanic_abilities", abilitiesTOML)
)

// The abilities that the rules ask for by name.
const (
	SecondSense      = "Second Sense"
	Discorporation   = "Discorporation"
	Possession       = "Possession"
	ConcealFetch     = "Conceal Fetch"
	SpiritTrapping   = "Spirit Trapping"
	SelfResurrection = "Self Resurrection"
	SpiritAffinity   = "Spirit Affinity"
	MagicDefense     = "Magic Defense"
	MagicAffinity    = "Magic Affinity"
)

// A Tradition is one way of being a shaman.
type Tradition struct {
	table.Entry
	Duties string `toml:"duties,omitempty"`
	// Cult is the one of which its followers must be initiates.
	Cult string `toml:"cult,omitempty"`
	// Spells and Abilities are those that it favors.
	Spells             []string `toml:"spells,omitempty"`
	ForbiddenSpells    []string `toml:"forbidden_spells,omitempty"`
	Abilities          []string `toml:"abilities,omitempty"`
	ForbiddenAbilities []string `toml:"forbidden_abilities,omitempty"`
	Taboos             []string `toml:"taboos,omitempty"`
	// These taboos are known to the rules. OnlySpirits names the affinity whose spirits alone it deals with. Unarmed fights with
	// no weapon. Pairs are spells to be known together, and then so are opposed affinities, but for those that it favors.
	OnlySpirits string `toml:"only_spirits,omitempty"`
	Unarmed     bool   `toml:"unarmed,omitempty"`
	Pairs       []Pair `toml:"pairs,omitempty"`
	// Reminders are taboos that the GM is told of when the occasion comes.
	Reminders []Reminder `toml:"reminders,omitempty"`
	// OnlyTier makes it an exotic one, which teaches six secondary abilities or nine tertiary ones.
	OnlyTier LowerTier `toml:"only_tier,omitempty"`
	// Lunar abilities follow the moon. A Chaotic tradition can hold opposed affinities.
	Lunar   bool `toml:"lunar,omitempty"`
	Chaotic bool `toml:"chaotic,omitempty"`
}

// A Reminder says what is Taboo, in words that follow "to", and On which occasion the GM hears it.
type Reminder struct {
	On    Occasion `toml:"on"`
	Taboo string   `toml:"taboo"`
	// Certain leaves the GM nothing to judge: the occasion itself breaks it.
	Certain bool `toml:"certain,omitempty"`
}

// An Occasion is a deed of a shaman's that may break a taboo.
type Occasion string

const (
	// Fleeing is also breaking off a spirit combat. Binding is also possessing or trapping. Meeting is of another shaman.
	Fleeing Occasion = "fleeing"
	Binding Occasion = "binding"
	Meeting Occasion = "meeting"
)

func (Occasion) Words() []string { return table.WordsOf(Fleeing, Binding, Meeting) }

// A LowerTier is any tier of ability but the primary.
type LowerTier string

func (LowerTier) Words() []string { return []string{"secondary", "tertiary"} }

// A Pair is two spells that are each other's opposite.
type Pair struct {
	Spell    string `toml:"spell"`
	Opposite string `toml:"opposite"`
}

// OppositeOf names the spell that must be known with this one, if any must.
func (t Tradition) OppositeOf(spell string) string {
	for _, pair := range t.Pairs {
		switch spell {
		case pair.Spell:
			return pair.Opposite
		case pair.Opposite:
			return pair.Spell
		}
	}
	return ""
}

func (t Tradition) Figures(*table.Homebrew) []string {
	return []string{
		prose.Optional("Duties: %s", t.Duties), prose.Optional("Only for initiates of %s", t.Cult),
		prose.Labelled("Favored spells", t.Spells), prose.Labelled("Favored abilities", t.Abilities),
		prose.Labelled("Forbidden", slices.Concat(t.ForbiddenSpells, t.ForbiddenAbilities)),
		prose.Optional("Teaches only %s abilities", string(t.OnlyTier)),
		prose.Optional("Taboos: %s", strings.Join(t.Taboos, " ")),
		prose.Dotted(prose.If(t.Lunar, "follows the moon"), prose.If(t.Chaotic, "allows opposed affinities")),
	}
}

func (t Tradition) Vet(v *table.Vetting) {
	v.OnShelf("abilities", Abilities, t.Abilities...)
	v.OnShelf("forbidden_abilities", Abilities, t.ForbiddenAbilities...)
	v.OnShelf("only_spirits", Abilities, prose.Given(t.OnlySpirits)...)
}

// An Ability is a power that grows with a shaman's fetch.
type Ability struct {
	table.Entry
	// Figure says what number the GM must supply. Each of Gives takes that number as its amount.
	Figure string          `toml:"figure,omitempty"`
	Gives  table.Modifiers `toml:"gives,omitempty"`

	// Rune makes it an affinity, for these Spells and for Spirits with one of these words in their name.
	Rune     string   `toml:"rune,omitempty"`
	Spells   []string `toml:"spells,omitempty"`
	Spirits  []string `toml:"spirits,omitempty"`
	Opposite string   `toml:"opposite,omitempty"`
	// Element sets it against every other element, in a search.
	Element bool `toml:"element,omitempty"`
}

func (a Ability) Figures(*table.Homebrew) []string {
	return []string{
		prose.Optional("The GM supplies %s.", a.Figure), prose.Labelled("Spells", a.Spells),
		prose.Dotted(prose.Labelled("Spirits", a.Spirits), prose.Optional("opposed to %s", a.Opposite), prose.If(a.Element, "an element")),
	}
}

func (a Ability) Vet(v *table.Vetting) {
	v.Needs("figure", a.Figure != "" || (len(a.Gives) == 0 && a.Rune == ""))
	v.Needs("rune", a.Rune != "" || (len(a.Spells)+len(a.Spirits) == 0 && a.Opposite == "" && !a.Element))
}
