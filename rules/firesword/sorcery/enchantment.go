package sorcery

import (
	"fmt"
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
		return 2 * points
	case SchoolLore:
		return points / 2
	case PermanentSpell:
		return e.spell.EffectFor(min(e.intensity(points), e.limit))
	default:
		return points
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
		confine(&effect, sheet.Of(maker), item.Name)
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

// confine keeps what a spell adds to damage to the weapon that the item's name says it is (p. 92).
func confine(effect *table.Effect, s *sheet.Sheet, item string) {
	for word := range strings.FieldsSeq(item) {
		weapon, listed := s.Weapon(word)
		for at, modifier := range effect.Modifiers {
			if listed && modifier.Aspect == table.OnDamage {
				effect.Modifiers[at].On = []string{weapon.Name}
			}
		}
	}
}
