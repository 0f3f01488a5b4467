package creatures

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Figures implements table.Figured.
func (c Creature) Figures(*table.Homebrew) []string {
	var characteristics, skills []string
	for _, key := range table.Characteristics {
		characteristics = append(characteristics, prose.Optional(strings.ToUpper(string(key))+" %s", c.Characteristics[key]))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Skills)) {
		skills = append(skills, fmt.Sprintf("%s %d%%", name, c.Skills[name]))
	}
	return append([]string{
		prose.Dotted(characteristics...),
		prose.If(len(c.Characteristics) == 0, "No characteristics are given: the GM supplies them."),
		prose.Dotted(prose.Optional("skin %d", c.Skin), prose.Optional("armor %s", c.Armor.String()), prose.Optional("MV %d", c.Move),
			prose.Optional("MV (SIZ + DEX) / %d", c.MoveDivisor), prose.Optional("strike rank %d", c.Rank), prose.Optional("%d magic points", c.MagicPoints),
			prose.Optional("POW at most %d", c.MostPower), prose.If(c.FixedIntelligence, "fixed INT"), c.Anatomy),
		prose.Dotted(c.Weapons...),
		prose.Dotted(skills...),
		prose.Optional("Dragon magic, with /magic dragon: %s", strings.Join(c.Dragon, ", ")),
		prose.If(c.Clumsy, "Manipulation and weapon skills stop at DEX × 5, but for natural weapons."),
		prose.If(c.Modifiers.Has(core.Bane), "Damage past its armor is doubled from: "+c.tagsOf(core.Bane)),
		prose.If(c.Modifiers.Has(table.Forbid), "Cannot use: "+c.tagsOf(table.Forbid)),
	}, c.Notes...)
}

func (c Creature) tagsOf(aspect table.Aspect) string {
	modifier, _ := c.Modifiers.Find(aspect)
	return strings.Join(modifier.On, ", ")
}

// Vet implements table.Vetted.
func (c Creature) Vet(v *table.Vetting) {
	for key, notation := range c.Characteristics {
		if v.Dice("characteristics."+string(key), notation); notation == "" {
			v.Failf("characteristics."+string(key), "is empty: leave out a characteristic that the creature lacks")
		}
	}
	for name, level := range c.Skills {
		v.Within("skills."+name, level, 0, table.MaxLevel)
	}
	for _, line := range c.Weapons {
		if _, err := core.ParseWeapon(v.Own, line); err != nil {
			v.Failf("weapons", "has a mistake. %v", err)
		}
	}
	for _, effect := range c.Dragon {
		table.OneOf(v, "dragon_magic", effect, DragonEffects...)
	}
	v.OnShelf("anatomy", core.Anatomies, c.Anatomy)
	anatomy, listed := core.Anatomies.Get(v.Own, c.Anatomy)
	if !listed {
		anatomy, _ = core.Anatomies.Get(v.Own, core.Humanoid)
	}
	if _, err := core.ParseArmor(c.Armor.String(), anatomy); err != nil {
		v.Failf("armor", "has a mistake. %v", err)
	}
	v.Within("strike_rank", c.Rank, 0, core.RanksInRound)
	for field, number := range map[string]int{"skin": c.Skin, "move": c.Move, "move_divisor": c.MoveDivisor, "magic_points": c.MagicPoints, "most_power": c.MostPower} {
		v.Within(field, number, 0, table.MaxLevel)
	}
}
