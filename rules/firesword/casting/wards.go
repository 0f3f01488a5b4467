package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// highDie is where the dice begin that take hold of beasts (p. 73) and ghosts (p. 137).
const highDie = 10

func (w *work) immunity(m *mark) string {
	nature := sheet.Of(m.Combatant).Nature()
	if len(w.Spell.Spares)+len(w.Spell.Affects) > 0 {
		nature = slices.Concat(nature, m.Effects().Names(), sheet.Of(m.Combatant).Features)
		for _, trait := range sheet.Of(m.Combatant).Kind().Traits {
			nature = append(nature, "native "+string(trait))
		}
	}
	spared := slices.IndexFunc(nature, func(trait string) bool { return slices.Contains(w.Spell.Spares, trait) })
	switch {
	case w.dispels(m.Combatant):
		return ""
	case w.Spell.Mental && slices.Contains(nature, string(creatures.Mindless)):
		return string(creatures.Mindless)
	case w.Spell.IsHostile() && !w.Willing && m.attack.Level < table.Critical && sheet.Of(m.Combatant).Modifiers().Has(spells.SpellProof):
		return "proof against all but a critical"
	case m.Combatant != w.Caster && isOnAnotherPlane(m.Combatant, w.Caster):
		return "on the spirit plane"
	case spared >= 0 && !w.onlyShrouds(m):
		return nature[spared]
	case len(w.Spell.Affects) > 0 && !slices.ContainsFunc(nature, w.affects) && !isStranger(m.Combatant):
		return "not a kind that the spell affects"
	default:
		return ""
	}
}

// onlyShrouds is true where a cloud binds to one who sees through it, and so is neither blind nor afraid (p. 93).
func (w *work) onlyShrouds(m *mark) bool {
	return w.Spell.Modifiers.Has(spells.Shrouded) && shares(sheet.Of(m.Combatant).Nature(), w.Spell.Spares)
}

// isOnAnotherPlane is true of one who has gone there bodily, where a caster who has not cannot reach (p. 134).
func isOnAnotherPlane(target, caster *table.Combatant) bool {
	isAstral := func(effect table.Effect) bool { return effect.Modifiers.Has(creatures.Astral) }
	return slices.ContainsFunc(*target.Effects(), isAstral) && !sheet.Of(caster).MeetsSpirits() && !spirits.IsDiscorporate(caster)
}

func (w *work) affects(mark string) bool {
	return slices.ContainsFunc(w.Spell.Affects, func(kind string) bool { return strings.EqualFold(kind, mark) })
}

// evasion is why a target escapes a spell that was cast with the wrong sort of die.
func (w *work) evasion(m *mark) string {
	s, die := sheet.Of(m.Combatant), m.attack.Value
	bodiless := spirits.IsDiscorporate(m.Combatant) || s.Kind().Has(creatures.Spirit)
	if len(m.attack.Faces) > 0 {
		die = m.attack.Faces[0]
	}
	switch {
	case s.Kind().Has(creatures.Ghostly) && !w.Spell.Uncanny && (die <= highDie || die%2 == 0):
		return "a ghost takes an odd die above 10"
	case w.Spell.Uncanny && bodiless && (!m.InFight() || !w.Caster.InFight() || (m.Engaging != w.Caster.ID && w.Caster.Engaging != m.ID)):
		return "a spirit must be in spirit combat with the caster"
	case w.Spell.Uncanny && (bodiless || s.Kind().Has(creatures.Beast)) && (die < highDie || die%2 == 1):
		return "a beast or a spirit takes an even die of 10 or more"
	default:
		return ""
	}
}

// passesSphere is a contest of its own, after which the caster rolls anew (p. 98).
func (w *work) passesSphere(m *mark) bool {
	if w.strikesProjection(m.Combatant) {
		return true
	}
	s := sheet.Of(m.Combatant)
	for _, sphere := range s.Influences() {
		power := table.Effects{sphere}.Bearing(string(w.Spell.Kind), prose.If(w.BySpirit, "spirit magic")).Of(spells.Sphere)
		if len(power) == 0 {
			continue
		}
		wall := w.attempt(table.Ability{Name: sphere.Name, Level: power.Sum(spells.Sphere)}, nil)
		w.Account.Rolled(m.Combatant, wall)
		if m.attack.Beats(wall) {
			return w.rollAgain(m)
		}
		absorbed := ""
		if sphere.Magic.Caster == m.Name {
			points := w.Spell.Points(w.Effect)
			if w.Spell.Kind == spells.Sorcery {
				points /= 2
			}
			absorbed = fmt.Sprintf("magic points absorbed: %d", s.Absorb(sphere.Name, points))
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

// passesSanctity is holy ground's Dismiss Magic against hostile sorcery from outside it (p. 77).
func (w *work) passesSanctity(m *mark) bool {
	if w.divinesIntoForeignGround(m) {
		w.Account.AskGM("%s is under another deity's Sanctify: the omens are silent on all that passes there (p. 77).", m.Name)
		return false
	}
	ground := sheet.Of(m.Combatant).Modifiers()
	lore, hallowed := ground.Find(spells.DismissWith)
	intrudes := w.Spell.IsHostile() || slices.Contains(w.Spell.Tags, "scrying")
	if !hallowed || w.Spell.Kind != spells.Sorcery || !intrudes || w.Willing || isWithin(w.Caster, spells.DismissWith) {
		return true
	}
	points, _ := ground.Find(spells.DismissPoints)
	coming := w.Spell.Effect(spells.Working{Effect: w.Effect})
	roll := w.attempt(table.Ability{Name: lore.Name, Level: lore.Amount}, dismissal(m.Combatant, coming, points.Amount))
	// Its modifiers would tell the size of a foe's spell.
	w.Account = append(w.Account, table.Step{Who: m.Combatant, Roll: &roll, Secret: w.Caster.Side != table.Party})
	if roll.Succeeded() {
		w.Account.Figured(m.Combatant, m.Name+"'s "+lore.Name+" dismisses it", "")
	}
	return !roll.Succeeded()
}

func (w *work) divinesIntoForeignGround(m *mark) bool {
	s := sheet.Of(m.Combatant)
	return w.Spell.Family() == "Divination" && m.Combatant != w.Caster && s.Sanctity("") > 0 && s.Sanctity(w.Source) == 0
}
