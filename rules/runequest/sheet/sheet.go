// Package sheet is a RuneQuest adventurer, or a creature's figures in a fight.
package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// clumsyTimes is the multiple of Dexterity that limits a species without good hands.
const clumsyTimes = 5

// A Sheet is the game's table.Sheet. Its parts flatten into one character file.
type Sheet struct {
	table.Basics
	Body
	Health
	Energy
	Theism
	Sorcery
	Shamanism

	// cache is nil unless Steady has been called.
	cache *cache
	// woundings counts a steady sheet's changes of wounds.
	woundings  int
	summarized summary
}

func (s *Sheet) parts() table.SheetParts {
	return table.SheetParts{
		{Fields: s.bodyFields, Sections: s.bodySections},
		{Fields: s.healthFields, Sections: s.healthSections, Check: s.checkHealth},
		{Fields: s.energyFields},
		{Fields: s.theismFields, Sections: s.relicSections, Check: s.checkTheism},
		{Fields: s.sorceryFields, Sections: s.SorcerySections, Check: s.checkSorcery},
		{Fields: s.shamanismFields, Sections: s.ShamanSections, Check: s.checkGifts},
		{Check: s.checkSpirits},
	}
}

// New returns a blank sheet for a campaign.
func New(own *table.Homebrew) *Sheet { return &Sheet{Basics: table.Basics{Homebrew: own}} }

// Of returns a combatant's sheet.
func Of(combatant *table.Combatant) *Sheet { return combatant.Sheet().(*Sheet) }

// A Rite is the table's, with this game's sheet.
type Rite = table.Rite[*Sheet]

// Details implements table.Sheet.
func (s *Sheet) Details() []table.Field { return s.parts().Fields() }

// Sections is table.SheetFeatures.Sections.
func (s *Sheet) Sections() []table.Section { return s.parts().Sections() }

// Check is table.SheetFeatures.Check.
func (s *Sheet) Check() error { return s.parts().Check() }

// Influences implements table.Sheet.
func (s *Sheet) Influences() table.Effects {
	if s.cache != nil {
		return append(s.cache.lasting, s.Effects...).Unsuppressed()
	}
	return append(s.lastingInfluences(), s.Effects...).Unsuppressed()
}

func (s *Sheet) lastingInfluences() table.Effects {
	return slices.Concat(s.inborn(), s.theismInfluences(), s.sorceryInfluences(), s.giftInfluences(), s.possessionInfluences())
}

// Modifiers returns all that bear on something of the sheet's with these tags.
func (s *Sheet) Modifiers(tags ...string) table.Modifiers { return stacked(s.Influences(), tags) }

// StandardSkills implements table.Sheet.
func (s *Sheet) StandardSkills() []string {
	all := slices.Clip(core.Skills.Names(s.Homebrew))
	for _, name := range slices.Sorted(maps.Keys(s.Kind().Skills)) {
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}

// Ability implements table.Sheet. Besides the given tags, the roll has "skill" or "characteristic", its name with and
// without any speciality, and its category.
func (s *Sheet) Ability(name string, tags ...string) table.Ability {
	ability := table.Rating(s, name)
	if key, ok := table.CharacteristicNamed(name); ok && ability.Characteristic {
		ability.Level = s.Characteristic(key)
		ability.Modifiers = s.Modifiers(append([]string{"characteristic", ability.Name}, tags...)...)
		if key == table.Charm {
			ability.Name = "Appearance"
		}
		return ability
	}
	skill := core.SkillNamed(s.Homebrew, name)
	ability.TakesChecks = !skill.Studied
	if ability.Unlearned {
		ability.Level = cmp.Or(s.Kind().Skills[name], skill.Base)
	}
	ability.Modifiers = s.Modifiers(append([]string{"skill", name, skill.Name, skill.Category}, tags...)...)
	return s.limit(ability, skill)
}

// limit applies what the character's species cannot do.
func (s *Sheet) limit(ability table.Ability, skill core.Skill) table.Ability {
	kind, natural := s.Kind(), core.Weapon{Entry: table.Entry{Name: skill.Name}}.Is(core.Natural)
	if kind.Clumsy && !natural && slices.Contains([]string{"manipulation", core.Attacking, core.Parrying}, skill.Category) {
		most := clumsyTimes * s.Characteristic(table.Dexterity)
		ability.Modifiers = append(ability.Modifiers, table.Modifier{Name: kind.Name, Aspect: table.SkillCap, Amount: most})
		ability.TakesChecks = ability.TakesChecks && ability.Level < most
	}
	if kind.FixedIntelligence && slices.Contains([]string{"communication", "knowledge", "magic", "reasoning"}, skill.Category) {
		ability.TakesChecks = false
	}
	return ability
}

// Times is a roll of a multiple of a characteristic, such as INT × 3.
func (s *Sheet) Times(key table.Characteristic, times int, tags ...string) table.Ability {
	ability := s.Ability(key.Name(), tags...)
	return table.Ability{Name: fmt.Sprintf("%s ×%d", ability.Name, times), Level: ability.Level * times, Modifiers: ability.Modifiers}
}

// Forbidding names what rules out a deed with these tags, if anything does.
func (s *Sheet) Forbidding(tags ...string) string {
	reason, _ := s.Modifiers(tags...).Find(table.Forbid)
	return reason.Name
}
