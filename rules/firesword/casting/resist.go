package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/bestiary"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// highDie is where the dice begin that take hold of beasts (p. 73) and ghosts (p. 137).
const highDie = 10

// reaches takes a spell through all that protects a target. A reflected one goes on with its caster as the mark.
func (w *work) reaches(m *mark) bool {
	if reason := w.immunity(m); reason != "" {
		w.Account.Figured(m.Combatant, m.Name+" is unaffected", reason)
		return false
	}
	if !w.isOpposed(m) {
		return true
	}
	if w.Spell.Kind == spells.Divine && w.Spell.Targets > 1 {
		m.attack = w.rollUntilCast()
	}
	if !w.passesSphere(m) || !w.passesWalls(m) {
		w.Resisted = append(w.Resisted, m.Combatant)
		return false
	}
	if reason := w.elusion(m); reason != "" {
		w.Account.Figured(m.Combatant, m.Name+" is unaffected", reason)
		return false
	}
	if w.overcomes(m) {
		return true
	}
	w.Resisted = append(w.Resisted, m.Combatant)
	w.tell(m.Combatant, "resists.")
	w.afterResisting(m)
	return w.rebounds(m)
}

func (w *work) isOpposed(m *mark) bool {
	if w.Willing || m.Combatant == w.Caster {
		return false
	}
	if w.dispels(m.Combatant) {
		// Neutralize Magic has a sum of its own, and nobody clings to a spell that harms them.
		return !w.Spell.Dispel.Neutralizes && w.quarry != nil && !w.knows(m.Combatant) && !spellOf(m.Combatant, *w.quarry).IsHostile()
	}
	// In a fight, an enemy takes not even a kind spell willingly.
	return w.Spell.Resisted || (!w.Spell.Hostile && w.Spell.Cure == nil && m.ID != 0 && !w.knows(m.Combatant))
}

func (w *work) immunity(m *mark) string {
	nature := sheet.Of(m.Combatant).Nature()
	spared := slices.IndexFunc(nature, func(trait string) bool { return slices.Contains(w.Spell.Spares, trait) })
	switch {
	case w.dispels(m.Combatant):
		return ""
	case w.Spell.Mental && slices.Contains(nature, string(bestiary.Mindless)):
		return string(bestiary.Mindless)
	case spared >= 0:
		return nature[spared]
	case len(w.Spell.Affects) > 0 && !shares(nature, w.Spell.Affects) && !isStranger(m.Combatant):
		return "not a kind that the spell affects"
	default:
		return ""
	}
}

// elusion is why a target slips a spell that was cast with the wrong sort of die.
func (w *work) elusion(m *mark) string {
	s, die, bodiless := sheet.Of(m.Combatant), m.attack.Faces[0], spirits.IsDiscorporate(m.Combatant)
	switch {
	case s.Kind().Has(bestiary.Ghostly) && (die <= highDie || die%2 == 0):
		return "a ghost takes an odd die above 10"
	case w.Spell.Uncanny && bodiless && m.Engaging != w.Caster.ID && w.Caster.Engaging != m.ID:
		return "a spirit must be in spirit combat with the caster"
	case w.Spell.Uncanny && (bodiless || s.Kind().Has(bestiary.Beast)) && (die < highDie || die%2 == 1):
		return "a beast or a spirit takes an even die of 10 or more"
	default:
		return ""
	}
}

// rollUntilCast is the roll against one of several targets, which cannot fail (p. 73) and so earns nothing.
func (w *work) rollUntilCast() table.Roll {
	for {
		if roll := w.attempt(w.Ability, w.castingModifiers()); roll.Succeeded() {
			roll.EarnsCheck = false
			w.Account.Rolled(w.Caster, roll)
			return roll
		}
	}
}

func (w *work) rollAgain(m *mark) bool {
	m.attack = w.attempt(w.Ability, w.castingModifiers())
	w.Account.Rolled(w.Caster, m.attack)
	return m.attack.Succeeded()
}

// passesSphere is a contest of its own, after which the caster rolls anew (p. 98).
func (w *work) passesSphere(m *mark) bool {
	s := sheet.Of(m.Combatant)
	for _, sphere := range s.Influences() {
		if !sphere.Modifiers.Has(spells.Sphere) {
			continue
		}
		wall := w.attempt(table.Ability{Name: sphere.Name, Level: sphere.Modifiers.Sum(spells.Sphere)}, nil)
		if w.Account.Rolled(m.Combatant, wall); m.attack.Beats(wall) {
			return w.rollAgain(m)
		}
		absorbed := ""
		if sphere.Magic.Caster == m.Name {
			points := w.Spell.Points(w.Effect)
			if w.Spell.Kind == spells.Sorcery {
				points /= 2
			}
			absorbed = fmt.Sprintf("magic points absorbed: %d", s.GainMagicPoints(points, s.FullMagicPoints()+2*sphere.Magic.Points))
		}
		w.Account.Figured(m.Combatant, m.Name+"'s "+sphere.Name+" stops it", absorbed)
		return false
	}
	return true
}

// passesWalls takes off what Castle Defense does, for a caster who is not within it too (p. 91).
func (w *work) passesWalls(m *mark) bool {
	walls, walled := sheet.Of(m.Combatant).Modifiers(CastTag, table.Incoming).Find(table.OnValue)
	if !walled || sheet.Of(w.Caster).Modifiers(CastTag, table.Incoming).Has(table.OnValue) {
		return true
	}
	m.attack.Value += walls.Amount
	w.Account.Figured(m.Combatant, m.Name+" is behind "+walls.Name, fmt.Sprintf("the roll counts as %d", m.attack.Value))
	return m.attack.Value >= 0
}

func (w *work) overcomes(m *mark) bool {
	m.defence = w.resistance(m.Combatant)
	return m.attack.Beats(m.defence)
}

func (w *work) resistance(who *table.Combatant) table.Roll {
	s, tags := sheet.Of(who), []string{ResistTag}
	if w.Spell.Mental {
		tags = append(tags, MindTag)
	}
	if w.dispels(who) {
		tags = append(tags, DispelTag)
	}
	ability := s.Ability(table.Power.Name(), tags...)
	if sure, found := ability.Modifiers.Find(table.SureResistance); found {
		w.Account.Figured(who, "", fmt.Sprintf("%s always resists at %d", who.Name, sure.Amount))
		return table.Roll{Level: table.Success, Value: sure.Amount}
	}
	if lore, found := ability.Modifiers.Find(spells.ResistWith); found {
		shielded := table.Ability{Name: lore.Name, Level: lore.Amount, Modifiers: s.Modifiers(tags...)}
		if effective(shielded) > effective(ability) {
			ability = shielded
		}
	}
	roll := w.attempt(ability, nil)
	w.Account.Rolled(who, roll)
	return w.withFetch(who, roll)
}

func effective(ability table.Ability) int { return table.Attempt{Ability: ability}.Begin().Effective }

// afterResisting brings on what a spell does even to those who withstand it.
func (w *work) afterResisting(m *mark) {
	w.ride(m, w.riders(m, spells.Resisted))
	again := *m
	if riders := w.riders(m, spells.SecondTry); len(riders) > 0 && w.rollAgain(&again) && w.overcomes(&again) {
		w.ride(&again, riders)
	}
}

// rebounds turns a resisted spell on its caster, with the roll that resisted it (p. 76).
func (w *work) rebounds(m *mark) bool {
	mirror, found := sheet.Of(m.Combatant).Modifiers().Find(table.Reflect)
	if !found || !m.defence.Succeeded() || w.dispels(m.Combatant) {
		return false
	}
	w.tell(m.Combatant, "sends it back with %s.", mirror.Name)
	m.Combatant, m.attack = w.Caster, m.defence
	if w.immunity(m) == "" && w.overcomes(m) {
		return true
	}
	w.tell(w.Caster, "resists.")
	return false
}
