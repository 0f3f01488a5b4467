// Package sheet is a RuneQuest adventurer, or a creature's figures in a fight.
package sheet

import (
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// clumsyTimes is the multiple of Dexterity that limits a species without good hands.
const clumsyTimes = 5

// A Sheet is the game's table.Sheet. Its parts flatten into one character file.
type Sheet struct {
	table.Basics
	Body
	Background
	Progress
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
		{Fields: s.backgroundFields, Sections: s.backgroundSections, Check: s.Goods.Check},
		{Fields: s.healthFields, Sections: s.healthSections, Check: s.checkHealth},
		{Fields: s.energyFields},
		{Fields: s.theismFields, Sections: s.relicSections, Check: s.checkTheism, Magic: true},
		{Fields: s.sorceryFields, Sections: s.SorcerySections, Check: s.checkSorcery, Magic: true},
		{Fields: s.shamanismFields, Sections: s.ShamanSections, Check: s.checkGifts, Magic: true},
		{Fields: s.progressFields, Sections: s.progressSections, Check: s.checkProgress},
		{Check: s.checkSpirits},
	}
}

func New(own *table.Homebrew) *Sheet { return &Sheet{Basics: table.Basics{Homebrew: own}} }

func Of(combatant *table.Combatant) *Sheet { return combatant.Sheet().(*Sheet) }

// A Rite is the table's, with this game's sheet.
type Rite = table.Rite[*Sheet]

func (s *Sheet) Details() []table.Field { return s.parts().Fields() }

func (s *Sheet) Sections() []table.Section { return s.parts().Sections() }

func (s *Sheet) Check() error { return s.parts().Check() }

func (s *Sheet) Influences() table.Effects {
	return slices.Concat(s.lastingInfluences(), s.Effects).Unsuppressed()
}

func (s *Sheet) lastingInfluences() table.Effects {
	if s.cache != nil {
		return s.cache.lasting
	}
	return slices.Concat(s.inborn(), s.theismInfluences(), s.sorceryInfluences(), s.giftInfluences(),
		s.possessionInfluences(), s.hauntings())
}

// Modifiers returns all that bear on something of the sheet's with these tags.
func (s *Sheet) Modifiers(tags ...string) table.Modifiers { return s.ModifiersOn("", tags...) }

// ModifiersOn is Modifiers for one aspect, or with none for them all.
func (s *Sheet) ModifiersOn(aspect table.Aspect, tags ...string) table.Modifiers {
	lasting := s.lastingInfluences()
	if lasting.Suppress() || s.Effects.Suppress() {
		return stacked(aspect, tags, s.Influences())
	}
	// Every roll asks many times, so the effects are not copied.
	return stacked(aspect, tags, lasting, s.Effects)
}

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
		if slices.Contains(tags, core.Casting) {
			ability.Modifiers = append(ability.Modifiers, s.Burden(ability.Name)...)
		}
		if key == table.Charm {
			ability.Name = "Appearance"
		}
		return ability
	}
	skill := core.SkillNamed(s.Homebrew, name)
	ability.TakesChecks = !skill.Studied
	if ability.Unlearned {
		ability.Level = s.baseChance(name, skill)
	}
	ability.Modifiers = s.Modifiers(append([]string{"skill", name, skill.Name, skill.Category}, s.orWeaponTags(tags, skill)...)...)
	ability.Modifiers = append(ability.Modifiers, s.Burden(skill.Name)...)
	if ability.Modifiers.Has(core.Forget) {
		ability.Modifiers = ability.Modifiers.With(core.Innate, "base chance", s.baseChance(name, skill))
	}
	if skill.Category == "stealth" {
		ability = s.blendIn(ability)
	}
	return s.limit(ability, skill)
}

// blendIn makes the best roll of any, for someone whom a spell hides wholly in the shadows. They learn nothing by it.
func (s *Sheet) blendIn(stealth table.Ability) table.Ability {
	if spell, has := stealth.Modifiers.Find(core.Shadowy); has && !s.IsLit() {
		stealth.Modifiers = stealth.Modifiers.With(core.OnFace, spell.Name, -core.Percentile)
		stealth.TakesChecks = false
	}
	return stealth
}

// limit applies what the character's species cannot do.
func (s *Sheet) limit(ability table.Ability, skill core.Skill) table.Ability {
	kind, natural := s.Kind(), core.Weapon{Entry: table.Entry{Name: skill.Name}}.Is(core.Natural)
	if kind.Clumsy && !natural && slices.Contains([]string{"manipulation", core.Attacking, core.Parrying}, skill.Category) {
		most := clumsyTimes*s.Characteristic(table.Dexterity) + s.CategoryModifier("manipulation")
		ability.Modifiers = append(ability.Modifiers, table.Modifier{Name: kind.Name, Aspect: table.SkillCap, Amount: most})
		ability.TakesChecks = ability.TakesChecks && ability.Level < most
	}
	if bar, has := ability.Modifiers.Find(table.Forbid); has && (isWeaponSkill(skill) || skill.Name == "Dodge") {
		ability.Barred = "is hindered (" + bar.Name + ")"
	}
	switch {
	case ability.Modifiers.Has(Paralysis) && (skill.IsPhysical() || skill.Category == "communication"):
		ability.Barred = "is paralyzed"
	case ability.Modifiers.Has(Bodiless) && skill.IsPhysical():
		ability.Barred = "is out of the body"
	}
	ability.TakesChecks = ability.TakesChecks && s.Unteachable(skill.Category) == ""
	return ability
}

// Times is a roll of a multiple of a characteristic, such as INT × 3.
func (s *Sheet) Times(key table.Characteristic, times int, tags ...string) table.Ability {
	ability := s.Ability(key.Name(), tags...)
	return table.Ability{Name: fmt.Sprintf("%s ×%d", ability.Name, times), Level: ability.Level * times, Modifiers: ability.Modifiers}
}

// Forbidding names what rules out a deed with these tags, if anything does.
func (s *Sheet) Forbidding(tags ...string) string {
	reason, _ := s.ModifiersOn(table.Forbid, tags...).Find(table.Forbid)
	return reason.Name
}

// nameField is a name of the GM's to set, which most sheets leave empty.
func nameField(field string, name *string) table.Field {
	return table.Field{Name: field, Value: *name, Guard: table.SetByGM, Set: func(value string) (err error) {
		*name = ""
		if !table.IsBlank(value) {
			*name, err = names.Tidy(field, value)
		}
		return err
	}}
}

// countField is a number of the GM's to set, which is not shown while it is 0.
func countField(field string, count *int) table.Field {
	return table.RareNumberField(field, count, table.MaxLevel, table.SetByGM)
}

// checkNamed refuses an entry from outside that lacks a name, or has a figure out of bounds.
func checkNamed(kind, name string, figures ...int) error {
	if _, err := names.Tidy(kind, name); err != nil {
		return err
	}
	if slices.ContainsFunc(figures, func(figure int) bool { return figure < 0 || figure > table.MaxLevel }) {
		return refusal.Newf("The %s %s needs figures from 0 to %d, and cannot have spent more than it holds.", kind, name, table.MaxLevel)
	}
	return nil
}

func filled(sections ...table.Section) []table.Section {
	return slices.DeleteFunc(sections, func(section table.Section) bool { return len(section.Lines) == 0 })
}

var (
	magicItems   = table.Category{Name: "items", Places: table.MaxListed, Treasure: true}
	servants     = table.Category{Name: "spirits", Places: table.MaxListed}
	battleSpells = table.Category{Name: "battle spells"}
	divineSpells = table.Category{Name: "divine spells"}
	keptSpells   = table.Category{Name: "maintained spells"}
)

func (s *Sheet) Assets() table.Assets {
	held := table.Assets{}
	if s.Lunars != nil {
		held.Add(Lunars.Category(), "", *s.Lunars)
	}
	s.Goods.CountInto(held)
	for _, weapon := range s.Arms() {
		if !weapon.Is(core.Natural) {
			s.Goods.CountWeapon(held, weapon.Name)
		}
	}
	for _, relic := range s.Relics {
		held.Add(magicItems, relic.Name, 1)
	}
	for _, spirit := range s.Spirits {
		held.Add(servants, spirit.Name, 1)
	}
	for _, spell := range s.Battle {
		held.Add(battleSpells, spell.Name, spell.Points)
	}
	for _, spell := range s.Divine {
		held.Add(divineSpells, spell.Name, spell.Points)
	}
	for _, kept := range s.Kept {
		held.Add(keptSpells, kept.Spell, 1)
	}
	return held
}

func (s *Sheet) Only(taken table.Taken) table.Sheet {
	left := New(s.Homebrew)
	left.Goods = s.Goods.Only(taken)
	if lunars := taken.Of(Lunars.Category(), ""); lunars > 0 && s.Lunars != nil {
		left.Lunars = new(min(lunars, *s.Lunars))
	}
	left.Relics = table.Filter(s.Relics, func(relic Relic) bool { return taken.Of(magicItems, relic.Name) > 0 })
	left.Spirits = table.Filter(s.Spirits, func(spirit Spirit) bool { return taken.Of(servants, spirit.Name) > 0 })
	return left
}
