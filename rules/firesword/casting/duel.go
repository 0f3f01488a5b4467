package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// The largest lights that Darkness puts out with no contest (p. 60).
const (
	weakDivine  = 1
	weakSorcery = 5
)

// holdOf is what a dispelling must beat besides its own roll, if anything (pp. 66, 69, 70, 78).
func (w *work) holdOf(bearer *table.Combatant, quarry table.Effect) (value int, holds bool) {
	spell := spellOf(bearer, quarry)
	if spell.Duels && len(w.Spell.Dispel.Only) == 0 {
		return quarry.Magic.Power, true
	}
	return quarry.Magic.Value, spell.Clings || spell.Duels
}

func isWeak(kind string, points int) bool {
	return points <= weakDivine || (kind == string(spells.Sorcery) && points <= weakSorcery)
}

// prevails sets the spell against each on the target that it Opposes, or that opposes it. The loser ends (p. 60).
func (w *work) prevails(m *mark) bool {
	for _, bearer := range w.sourcesOn(m.Combatant) {
		for _, rival := range borne(bearer) {
			other := spellOf(bearer, rival)
			quenches, quenched := slices.Contains(other.Tags, w.Spell.Opposes), slices.Contains(w.Spell.Tags, other.Opposes)
			if !quenches && !quenched {
				continue
			}
			outright := quenches && isWeak(rival.Magic.Kind, rival.Magic.Points)
			hopeless := quenched && isWeak(string(w.Spell.Kind), w.Spell.Points(w.Effect))
			if !outright && (hopeless || !w.outdoes(m, rival.Magic.Spell, rival.Magic.Value)) {
				w.Account.Figured(bearer, bearer.Name+"'s "+rival.Magic.Spell+" prevails.", "")
				return false
			}
			w.quench(bearer, rival)
		}
	}
	return true
}

// quench ends the loser of such a contest. A sphere goes for all who are in it.
func (w *work) quench(bearer *table.Combatant, loser table.Effect) {
	w.Account.Add(Rules{}.End(bearer, loser))
	if !isSphere(spellOf(bearer, loser)) {
		return
	}
	for _, other := range everyone(w.fight) {
		for _, effect := range borne(other) {
			if isSameCasting(effect, loser) && effect.Magic.Caster == loser.Magic.Caster && !isPermanent(other, effect) {
				w.Account.Add(end(other, effect))
			}
		}
	}
}

func (w *work) outdoes(m *mark, spell string, value int) bool {
	w.Account.Confide("%s resists at %d", spell, value)
	return m.attack.Beats(table.Roll{Level: table.Success, Value: value})
}

// sourcesOn lists someone and, for a spell that opposes others, those whose areas they are in.
func (w *work) sourcesOn(who *table.Combatant) []*table.Combatant {
	sources := []*table.Combatant{who}
	for _, effect := range *who.Effects() {
		if !isShared(effect) || w.Spell.Opposes == "" {
			continue
		}
		if bearer := personNamed(w.fight, effect.Magic.Caster); bearer != nil {
			sources = append(sources, bearer)
		}
	}
	return sources
}

func personNamed(fight *table.Fight, name string) *table.Combatant {
	return table.FirstAmong(everyone(fight), func(who *table.Combatant) bool { return who.Name == name })
}

// scattered lists the spells that someone has cast on several others. A dismissal aimed at their caster takes the whole (p. 62).
func (w *work) scattered(caster *table.Combatant) (all table.Effects) {
	if w.Against == "" {
		return nil
	}
	for _, bearer := range everyone(w.fight) {
		for _, effect := range borne(bearer) {
			if bearer != caster && effect.Magic.Caster == caster.Name && spellOf(bearer, effect).Targets > 1 {
				all = append(all, effect)
			}
		}
	}
	return all
}

// endEverywhere takes one caster's spell off all who bear it.
func (w *work) endEverywhere(quarry table.Effect) {
	for _, bearer := range everyone(w.fight) {
		for _, effect := range borne(bearer) {
			switch {
			case effect.Magic.Spell != quarry.Magic.Spell || effect.Magic.Caster != quarry.Magic.Caster:
			case (strings.HasSuffix(quarry.Name, nearby) || isSphere(spellOf(bearer, quarry))) && !isSameCasting(effect, quarry):
			case spellOf(bearer, quarry).Several && effect.Magic.Value != quarry.Magic.Value:
				// Only its roll tells one oath or ruling from the caster's others.
			case spellOf(bearer, quarry).Ward > 0:
				w.Account.Add(suppress(bearer, effect, table.Expiry{Episode: true}))
			case w.Until != nil:
				w.Account.Add(suppress(bearer, effect, *w.Until))
			default:
				w.Account.Add(end(bearer, effect))
			}
		}
	}
}

// bearsSpell is false of a spell that someone is still casting, or has only cast on others.
func bearsSpell(who *table.Combatant, spell table.Effect) bool {
	return slices.Contains(borne(who).Spells(), spell.Magic.Spell)
}

// onOne is a spell for several as it stands on one of them: no larger than its family's spell for one (p. 62).
func onOne(bearer *table.Combatant, quarry table.Effect) table.Effect {
	if single, exists := forOne(bearer, quarry); exists && bearsSpell(bearer, quarry) {
		quarry.Magic.Points = single.Cost
	}
	return quarry
}

// forOne finds the spell that does to one target what a spell for several does.
func forOne(bearer *table.Combatant, quarry table.Effect) (single spells.Spell, exists bool) {
	spell := spellOf(bearer, quarry)
	single = spellOf(bearer, table.Effect{Magic: table.Magic{Spell: spell.Family() + " I"}})
	return single, spell.Targets > 1 && single.Cost > 0 && single.Targets == 0
}

// isIndivisible is true of a spell on a place, and of a divine one on several that has no spell for one (p. 62).
func isIndivisible(bearer *table.Combatant, quarry table.Effect) bool {
	spell := spellOf(bearer, quarry)
	_, divides := forOne(bearer, quarry)
	isShared := spell.Kind == spells.Divine && spell.Targets > 1 && !isPermanent(bearer, quarry)
	isOnBuilding := spell.Ward > 0 && spell.Targets > 1 && !isPermanent(bearer, quarry)
	return strings.HasSuffix(quarry.Name, nearby) || isOnBuilding || (isShared && !divides)
}
