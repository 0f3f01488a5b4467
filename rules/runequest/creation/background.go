package creation

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

var (
	//go:embed cultures.toml
	culturesTOML string
	//go:embed occupations.toml
	occupationsTOML string
)

// The first of Cultures that suits a species, and the first of Occupations, serve whoever chooses none.
var (
	Cultures    = table.NewShelf[Culture]("cultures", culturesTOML)
	Occupations = table.NewShelf[Occupation]("occupations", occupationsTOML)
)

// A Calling is the kind of magic that an occupation leads to.
type Calling string

// The callings. An occupation that names none is Theism's.
const (
	Theism    Calling = "theism"
	Sorcery   Calling = "sorcery"
	Shamanism Calling = "shamanism"
)

var callings = []Calling{Theism, Sorcery, Shamanism}

func (Calling) Words() []string { return table.WordsOf(callings...) }

// A Culture is a people, and what all of them grow up with.
type Culture struct {
	table.Entry
	// Species are those that belong to it, if not humans.
	Species  []string `toml:"species,omitempty"`
	Language string   `toml:"language"`
	// Lunars are what one of them has put by, before their occupation's share.
	Lunars int `toml:"lunars"`
	// Skills add to the base chances.
	Skills map[string]int `toml:"skills,omitempty"`
	Arms
	// Cults, Schools and Traditions are the usual ones, likeliest first. It has none of the callings that it Lacks.
	Cults      []string  `toml:"cults,omitempty"`
	Schools    []string  `toml:"schools,omitempty"`
	Traditions []string  `toml:"traditions,omitempty"`
	Lacks      []Calling `toml:"lacks,omitempty"`
	// Spells are the battle magic of someone who has no other teacher.
	Spells []string `toml:"spells,omitempty"`
	// Sorcery is the usual spells of a people who all start with a few, whatever their calling.
	Sorcery []string `toml:"sorcery,omitempty"`
}

// Arms are what someone fights with. In an occupation, one that is left out is the culture's, and "none" is none.
type Arms struct {
	Weapon  string `toml:"weapon,omitempty"`
	Shield  string `toml:"shield,omitempty"`
	Missile string `toml:"missile,omitempty"`
	Armor   string `toml:"armor,omitempty"`
}

// An Occupation is how someone has spent the years before their adventures.
type Occupation struct {
	table.Entry
	Calling Calling `toml:"calling,omitempty"`
	// Favors are the characteristics that get the points to spare.
	Favors []table.Characteristic `toml:"favors"`
	// Skills add to the base chances. Melee adds to the weapon's attack and the best parry, and Shooting to the missile's attack.
	Skills   map[string]int `toml:"skills,omitempty"`
	Melee    int            `toml:"melee,omitempty"`
	Shooting int            `toml:"shooting,omitempty"`
	// Letters adds to reading and writing the culture's language.
	Letters int `toml:"letters,omitempty"`
	Arms
	// Kit is plain belongings, and Wealth the percentage that it has of its culture's lunars.
	Kit    []string `toml:"kit,omitempty"`
	Wealth int      `toml:"wealth"`
	// Cults and Spells come first among those that are open to the character.
	Cults  []string `toml:"cults,omitempty"`
	Spells []string `toml:"spells,omitempty"`
	// BattleMagic and DivineMagic are points. SorcerySpells is a count, and Sorcery adds to each of them and to each manipulation.
	BattleMagic   int `toml:"battle_magic,omitempty"`
	DivineMagic   int `toml:"divine_magic,omitempty"`
	SorcerySpells int `toml:"sorcery_spells,omitempty"`
	Sorcery       int `toml:"sorcery,omitempty"`
	// Master makes a priest, an adept or a shaman, whom only the GM can make.
	Master bool `toml:"master,omitempty"`
}

func (o Occupation) calling() Calling { return cmp.Or(o.Calling, Theism) }

// Includes reports whether a species belongs to the culture.
func (c Culture) Includes(species string) bool {
	return slices.Contains(c.Species, species) || (len(c.Species) == 0 && species == creatures.Human)
}

func (c Culture) Figures(*table.Homebrew) []string {
	return []string{
		prose.Dotted(strings.Join(c.Species, ", "), "speaks "+c.Language, sheet.Lunars.Words(c.Lunars)),
		bonuses(c.Skills), c.describeArms(), prose.Labelled("Cults", c.Cults),
		prose.Dotted(prose.Labelled("Schools", c.Schools), prose.Labelled("Traditions", c.Traditions), prose.Labelled("No", c.Lacks)),
	}
}

func (o Occupation) Figures(*table.Homebrew) []string {
	return []string{
		prose.Dotted(bonuses(o.Skills), prose.Optional("melee +%d", o.Melee), prose.Optional("missile +%d", o.Shooting),
			prose.Optional("Read/Write +%d", o.Letters)),
		prose.Dotted(o.describeArms(), strings.Join(o.Kit, ", "), fmt.Sprintf("%d%% of the culture's lunars", o.Wealth)),
		prose.Dotted(prose.Optional("%d points of battle magic", o.BattleMagic), prose.Optional("%d of divine magic", o.DivineMagic),
			prose.Optional("%d sorcery spells", o.SorcerySpells), prose.Optional("sorcery +%d", o.Sorcery)),
		prose.If(o.Master, "For the GM's characters only."),
	}
}

func (a Arms) describeArms() string {
	return strings.Join(slices.DeleteFunc([]string{a.Weapon, a.Shield, a.Missile, a.Armor}, table.IsBlank), ", ")
}

func bonuses(skills map[string]int) string {
	return strings.Join(prose.Each(slices.Sorted(maps.Keys(skills)), func(name string) string {
		return name + " " + prose.Signed(skills[name])
	}), ", ")
}

func (c Culture) Vet(v *table.Vetting) {
	v.Needs("language", c.Language != "")
	v.OnShelf("species", creatures.Shelf, c.Species...)
	v.OnShelf("cults", cults.Shelf, c.Cults...)
	v.OnShelf("schools", schools.Shelf, c.Schools...)
	v.OnShelf("traditions", traditions.Shelf, c.Traditions...)
	v.Within("lunars", c.Lunars, 0, maxLunars)
	vetSkills(v, c.Skills)
	c.vetArms(v)
}

func (o Occupation) Vet(v *table.Vetting) {
	v.Needs("favors", len(o.Favors) > 0)
	v.OnShelf("cults", cults.Shelf, o.Cults...)
	v.Within("wealth", o.Wealth, 0, table.MaxLevel)
	for field, figure := range map[string]int{"melee": o.Melee, "shooting": o.Shooting, "letters": o.Letters, "sorcery": o.Sorcery} {
		v.Within(field, figure, 0, core.Percentile)
	}
	v.Within("battle_magic", o.BattleMagic, 0, table.MaxListed)
	v.Within("divine_magic", o.DivineMagic, 0, table.MaxListed)
	v.Within("sorcery_spells", o.SorcerySpells, 0, table.MaxListed)
	vetSkills(v, o.Skills)
	o.vetArms(v)
}

const maxLunars = 1_000_000

func vetSkills(v *table.Vetting, skills map[string]int) {
	for name, bonus := range skills {
		v.Within("skills."+name, bonus, 1, core.Percentile)
	}
}

func (a Arms) vetArms(v *table.Vetting) {
	for field, name := range map[string]string{"weapon": a.Weapon, "shield": a.Shield, "missile": a.Missile} {
		if !table.IsBlank(name) {
			v.OnShelf(field, core.Weapons, name)
		}
	}
	if _, err := core.ParseArmor(v.Own, a.Armor, core.AnatomyNamed(v.Own, "")); err != nil {
		v.Failf("armor", "has a mistake. %v", err)
	}
}
