package sorcery

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// The rows of the table of costs (p. 86).
const (
	Resistance     = "resistance"
	Regeneration   = "regeneration"
	SpellSkill     = "spell skill"
	SchoolLore     = "school lore"
	PermanentSpell = "spell"
)

var Enchantments = []string{Resistance, Regeneration, SpellSkill, SchoolLore, PermanentSpell}

const intensityPerPoint = 3

// An enchantment is the work in an item, with the spell that it is about and the most intensity that its maker can give that.
type enchantment struct {
	*sheet.Enchantment
	spell spells.Spell
	limit int
}

// amount is the bonus, or the spell's effect, that so many points buy.
func (e enchantment) amount(points int) int {
	switch e.Kind {
	case Regeneration:
		return 2*points + e.Extra
	case SchoolLore:
		return points/2 + e.Extra
	case PermanentSpell:
		return e.spell.EffectFor(min(e.intensity(points), e.limit))
	default:
		return points
	}
}

// add counts a point of Power. A special adds 1 to the effect and a critical 2, or as many points' worth of a spell (p. 87).
func (e enchantment) add(level table.Level) {
	e.Points++
	extra := int(min(level, table.Critical) - table.Success)
	if e.Kind == Regeneration || e.Kind == SchoolLore {
		e.Extra += extra
	} else {
		e.Points += extra
	}
}

// intensity is double in magic metal, for the two spells that it suits (p. 87).
func (e enchantment) intensity(points int) int {
	if e.Metal && (e.Subject == "Damage Boosting" || e.Subject == "Damage Resistance") {
		points *= 2
	}
	return points * intensityPerPoint
}

// isFull reports whether no further point could add anything.
func (e enchantment) isFull(points int) bool {
	return e.Kind == PermanentSpell && e.amount(points) >= e.spell.EffectFor(e.limit)
}

// finish gives an item what its points have bought.
func (e enchantment) finish(maker *table.Combatant, item *sheet.Item) {
	amount := e.amount(e.Points)
	effect := table.Effect{Name: item.Name, Magic: table.Magic{Spell: item.Name, Kind: string(spells.Sorcery), Caster: maker.Name}}
	switch e.Kind {
	case Resistance:
		item.Note = fmt.Sprintf("%+d Power to resist magic", amount)
		effect.Modifiers = table.Modifiers{{Aspect: table.OnSkill, Amount: amount, On: []string{table.Power.Name() + "+resist"}}}
	case Regeneration:
		item.Note = fmt.Sprintf("%+d magic points a day", amount)
		effect.Modifiers = table.Modifiers{{Aspect: spells.OnRegeneration, Amount: amount}}
	case PermanentSpell:
		item.Note = fmt.Sprintf("%s %d", e.Subject, amount)
		effect = lastingEffect(maker, e.spell, amount, e.limit)
		effect.Name = e.Subject + " (" + item.Name + ")"
		item.Note += confine(&effect, sheet.Of(maker), weaponNamedIn(sheet.Of(maker), item.Name))
	default:
		item.Note = fmt.Sprintf("%+d to cast with %s", amount, e.Subject)
		effect.Modifiers = table.Modifiers{{Aspect: table.OnSkill, Amount: amount, On: []string{e.Subject + "+cast"}}}
	}
	effect.Magic.Enchanted, effect.Magic.Power = e.Power, sheet.Of(maker).Characteristics[table.Power]
	item.Effects = table.Effects{effect}
	if amount == 0 {
		item.Note, item.Effects = "unfinished", nil
	}
}

// weaponNamedIn is the weapon that an item's name says it is, if any.
func weaponNamedIn(s *sheet.Sheet, item string) string {
	if weapon, listed := s.Weapon(item); listed {
		return weapon.Name
	}
	for word := range strings.FieldsSeq(item) {
		if weapon, listed := s.Weapon(word); listed {
			return weapon.Name
		}
	}
	return ""
}

// confine keeps what a spell adds to damage to one weapon (p. 92): the one named, or else the bearer's first for melee.
// It returns words for that, which are empty for any other spell.
func confine(effect *table.Effect, s *sheet.Sheet, name string) string {
	isForMelee := func(name string) bool {
		weapon, _ := s.Weapon(name)
		return !weapon.IsMissile()
	}
	if name == "" && len(s.Weapons) > 0 {
		name = s.Weapons[max(0, slices.IndexFunc(s.Weapons, isForMelee))]
	}
	at := slices.IndexFunc(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect == table.OnDamage })
	if at < 0 || name == "" {
		return ""
	}
	weapon, _ := s.Weapon(name)
	effect.Modifiers[at].On = []string{weapon.Name}
	effect.Modifiers[at].Except = s.Namesakes(weapon)
	return ", for the " + weapon.Name
}
