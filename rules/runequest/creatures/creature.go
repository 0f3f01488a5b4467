// Package creatures is the bestiary: races, beasts, monsters and spirits, and the features that chaos gives them.
package creatures

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	//go:embed races.toml
	racesTOML string
	//go:embed peoples.toml
	peoplesTOML string
	//go:embed beasts.toml
	beastsTOML string
	//go:embed monsters.toml
	monstersTOML string
	//go:embed otherworld.toml
	otherworldTOML string
)

var Shelf = table.NewShelf[Creature]("creatures", racesTOML, peoplesTOML, beastsTOML, monstersTOML, otherworldTOML)

// Human is the species of whoever names no other.
const Human = "Human"

// Sexless is the Sex of a species that has none.
const Sexless = "sexless"

// AnimatedThing is the species of whatever the sorcery spell Animate moves.
const AnimatedThing = "Animated Thing"

// The effects of dragon magic that the draft describes.
const (
	DragonStrength = "Dragon Strength"
	Firebreath     = "Firebreath"
	SproutWings    = "Sprout Wings"
	SoulBlast      = "Soul Blast"
)

var DragonEffects = []string{DragonStrength, Firebreath, SproutWings, SoulBlast}

// A Creature is a species, or a ready foe.
type Creature struct {
	table.Entry
	// Species makes this a ready foe of another entry's species. Of its own it has only a Kit, Notes, a Sex and some Characteristics.
	Species string `toml:"species,omitempty"`
	// Traits are tags of whatever is aimed at it, such as "troll" or "chaos".
	Traits []string `toml:"traits,omitempty"`
	// Sex is that of every one of them: male, female or sexless.
	Sex string `toml:"sex,omitempty"`
	// Characteristics are dice. An incomplete creature lacks some.
	Characteristics map[table.Characteristic]string `toml:"characteristics,omitempty"`
	// Anatomy is a table of hit locations, or empty for the humanoid one.
	Anatomy string `toml:"anatomy,omitempty"`
	// Skin is natural armor, which adds to what is worn.
	Skin int `toml:"skin,omitempty"`
	// Move is MV, unless it is Size plus Dexterity over MoveDivisor.
	Move        int `toml:"move,omitempty"`
	MoveDivisor int `toml:"move_divisor,omitempty"`
	// UprightDivisor divides the MV of one who goes on all fours, while both its hands are full.
	UprightDivisor int `toml:"upright_divisor,omitempty"`
	// Rank is the one on which a creature without Dexterity attacks.
	Rank int `toml:"strike_rank,omitempty"`
	// MagicPoints are those of a creature without Power, and MaxPower is the species' limit.
	MagicPoints int `toml:"magic_points,omitempty"`
	MaxPower    int `toml:"most_power,omitempty"`
	// FixedIntelligence is an animal's, which learns no magic.
	FixedIntelligence bool `toml:"fixed_intelligence,omitempty"`
	// Clumsy holds manipulation and weapon skills, but for natural weapons, to Dexterity × 5.
	Clumsy bool `toml:"clumsy,omitempty"`

	// Skills are base chances. Weapons and Armor are written as on a sheet.
	Skills    map[string]int  `toml:"skills,omitempty"`
	Weapons   []string        `toml:"weapons,omitempty"`
	Armor     core.Armor      `toml:"armor,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Attacks are weapons that strike together for one action, as Claw, Claw and Bite.
	Attacks []string `toml:"attacks,omitempty"`
	Touches []Touch  `toml:"touches,omitempty"`
	// Sunlight is a battle spell that it is under in full sunlight.
	Sunlight string `toml:"sunlight,omitempty"`
	// A Covert spirit hides in whoever it beats in spirit combat, who then bears its Haunting and is exposed to one of its Diseases.
	Covert   bool            `toml:"covert,omitempty"`
	Haunting table.Modifiers `toml:"haunting,omitempty"`
	// Servile starts in no cult unless one is chosen, and then knows only a battle spell or two.
	Servile bool `toml:"servile,omitempty"`
	// Mount is for a creature that can be ridden.
	Mount bool `toml:"mount,omitempty"`
	// Contagion is the chance that a wound from it exposes the victim to one of its Diseases.
	Diseases  []string `toml:"diseases,omitempty"`
	Contagion int      `toml:"contagion,omitempty"`
	// Dragon lists the effects of dragon magic that it has.
	Dragon []string `toml:"dragon_magic,omitempty"`
	// Notes are what only the GM can judge. They are shown as it is brought in.
	Notes []string `toml:"notes,omitempty"`
	Kit
}

// Whole is the entry itself or, for a ready foe of a species, that species with what the entry changes.
func (c Creature) Whole(own *table.Homebrew) Creature {
	whole, listed := Shelf.Get(own, c.Species)
	if c.Species == "" || !listed {
		return c
	}
	dice := map[table.Characteristic]string{}
	maps.Copy(dice, whole.Characteristics)
	maps.Copy(dice, c.Characteristics)
	whole.Characteristics, whole.Kit, whole.Notes = dice, c.Kit, slices.Concat(c.Notes, whole.Notes)
	whole.Sex = cmp.Or(whole.Sex, c.Sex)
	return whole
}

func (c Creature) Figures(own *table.Homebrew) []string {
	whole := c.Whole(own)
	return slices.Concat([]string{prose.Optional("Species: %s", c.Species)}, whole.bodyLines(), whole.lines(), whole.Notes)
}

func (c Creature) bodyLines() []string {
	var characteristics []string
	for _, key := range table.Characteristics {
		characteristics = append(characteristics, prose.Optional(core.Abbreviation(key)+" %s", c.Characteristics[key]))
	}
	return append([]string{
		prose.Dotted(characteristics...),
		prose.If(len(c.Characteristics) == 0, "No characteristics are given: the GM supplies them."),
		prose.Dotted(prose.Optional("skin %d", c.Skin), prose.Optional("armor %s", c.Armor.String()), prose.Optional("MV %d", c.Move),
			prose.Optional("MV (SIZ + DEX) / %d", c.MoveDivisor), prose.Optional("strike rank %d", c.Rank),
			prose.Optional("%d magic points", c.MagicPoints), prose.Optional("POW at most %d", c.MaxPower),
			prose.If(c.FixedIntelligence, "fixed INT"), c.Anatomy),
		prose.Dotted(c.Weapons...),
		prose.Optional("Strikes together with: %s", strings.Join(c.Attacks, ", ")),
		prose.If(c.Contagion > 0, fmt.Sprintf("%d%% of its wounds carry %s.", c.Contagion, names.Or(c.Diseases))),
		prose.If(c.Mount, "It can be ridden."),
		levels(c.Skills),
		prose.Optional("Upright, with both hands full, it has 1/%d of its MV.", c.UprightDivisor),
		prose.Optional("In full sunlight it is under %s.", c.Sunlight),
		prose.If(c.Modifiers.Has(table.Offset), "Darkness does not hinder it in melee."),
		prose.Optional("Heals %d at the end of each round.", c.Modifiers.Sum(core.Regeneration)),
		prose.Optional("A weapon that gets into it loses %d armor points.", c.Modifiers.Sum(core.Caustic)),
		prose.Optional("Dragon magic, with /magic dragon: %s", strings.Join(c.Dragon, ", ")),
		prose.If(c.Clumsy, "Manipulation and weapon skills stop at DEX × 5, but for natural weapons."),
		prose.If(c.Modifiers.Has(core.Bane), "Damage past its armor is doubled from: "+c.tagsOf(core.Bane)),
		prose.If(c.Modifiers.Has(table.Forbid), "Cannot use: "+c.tagsOf(table.Forbid)),
	}, prose.Strings(c.Touches)...)
}

func (c Creature) tagsOf(aspect table.Aspect) string {
	modifier, _ := c.Modifiers.Find(aspect)
	return strings.Join(modifier.On, ", ")
}

func (c Creature) Vet(v *table.Vetting) {
	for key, notation := range c.Characteristics {
		v.Dice("characteristics."+string(key), notation)
		if notation == "" {
			v.Failf("characteristics."+string(key), "is empty: leave out a characteristic that the creature lacks")
		}
	}
	for name, level := range c.Skills {
		v.Within("skills."+name, level, 0, table.MaxLevel)
	}
	c.vetArms(v)
	c.vet(v)
	v.OnShelf("species", Shelf, c.Species)
	if species, _ := Shelf.Get(v.Own, c.Species); species.Species != "" {
		v.Failf("species", "must be a species, and %s is itself a ready foe of one", species.Name)
	}
	if c.Sex != "" {
		table.OneOf(v, "sex", c.Sex, "male", "female", Sexless)
	}
	v.OnShelf("sunlight", spells.Battle.Shelf, c.Sunlight)
	v.Within("upright_divisor", c.UprightDivisor, 0, table.MaxLevel)
	for _, effect := range c.Dragon {
		table.OneOf(v, "dragon_magic", effect, DragonEffects...)
	}
	v.OnShelf("anatomy", core.Anatomies, c.Anatomy)
	body := core.AnatomyNamed(v.Own, c.Whole(v.Own).Anatomy)
	vetArmor(v, "armor", c.Armor, body)
	vetArmor(v, "wears", c.Wears, body)
	v.Within("strike_rank", c.Rank, 0, core.RanksInRound)
	v.Within("skin", c.Skin, 0, table.MaxLevel)
	v.Within("move", c.Move, 0, table.MaxLevel)
	v.Within("move_divisor", c.MoveDivisor, 0, table.MaxLevel)
	v.Within("magic_points", c.MagicPoints, 0, table.MaxLevel)
	v.Within("most_power", c.MaxPower, 0, table.MaxLevel)
}

func vetArmor(v *table.Vetting, field string, armor core.Armor, body core.Anatomy) {
	if _, err := core.ParseArmor(v.Own, armor.String(), body); err != nil {
		v.Failf(field, "has a mistake. %v", err)
	}
}

// vetWeapons returns their names.
func vetWeapons(v *table.Vetting, field string, lines []string) (found []string) {
	for _, line := range lines {
		weapon, err := core.ParseWeapon(v.Own, line)
		if err != nil {
			v.Failf(field, "has a mistake. %v", err)
		}
		found = append(found, weapon.Name)
	}
	return found
}

func (c Creature) vetArms(v *table.Vetting) {
	carried := append(vetWeapons(v, "weapons", c.Weapons), vetWeapons(v, "carries", c.Carries)...)
	for at, touch := range c.Touches {
		if !slices.Contains(carried, touch.Weapon) {
			v.Failf(table.FieldOf("touches", at, "weapon"), "names %.60q, which is not among its weapons", touch.Weapon)
		}
	}
	v.Within("attacks", len(c.Attacks), 0, core.RanksInRound)
	for _, name := range c.Attacks {
		if !slices.Contains(carried, name) {
			v.Failf("attacks", "names %.60q, which is not among its weapons", name)
		}
	}
	v.OnShelf("diseases", core.Diseases, c.Diseases...)
	v.Needs("diseases", len(c.Diseases) > 0 || c.Contagion == 0)
	v.Within("contagion", c.Contagion, 0, core.Percentile)
}
