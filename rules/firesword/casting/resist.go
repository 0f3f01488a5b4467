package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// reaches takes a spell through all that protects a target. A reflected one goes on with its caster as the mark.
func (w *work) reaches(m *mark) bool {
	if reason := w.immunity(m); reason != "" {
		w.Account.Figured(m.Combatant, m.Name+" is unaffected", reason)
		w.standUnharmed(m, reason)
		return false
	}
	w.meetCloak(m)
	if !w.passesWards(m) {
		w.Resisted = append(w.Resisted, m.Combatant)
		return false
	}
	if !w.isOpposed(m) {
		return !w.passesThrough(m)
	}
	if w.rollsForEach() {
		m.attack = w.rollUntilCast()
	}
	if !w.passesSphere(m) || !w.passesWalls(m) {
		w.Resisted = append(w.Resisted, m.Combatant)
		return false
	}
	if reason := w.evasion(m); reason != "" {
		w.Account.Figured(m.Combatant, m.Name+" is unaffected", reason)
		return false
	}
	if w.stopsAtFetch(m) {
		w.Resisted = append(w.Resisted, m.Combatant)
		return false
	}
	if w.overcomes(m) && !w.survivesSecondRoll(m) {
		return true
	}
	w.Resisted = append(w.Resisted, m.Combatant)
	w.tell(m.Combatant, "resists.")
	w.afterResisting(m)
	return w.rebounds(m)
}

// passesThrough is true of a ghost that escapes an attack which allows no resistance (p. 137).
func (w *work) passesThrough(m *mark) bool {
	isAttack := w.Spell.IsHostile() && !w.Willing && !w.given && m.Combatant != w.Caster && !w.dispels(m.Combatant)
	if !isAttack || !sheet.Of(m.Combatant).Kind().Has(creatures.Ghostly) {
		return false
	}
	reason := w.evasion(m)
	if reason != "" {
		w.Account.Figured(m.Combatant, m.Name+" is unaffected", reason)
	}
	return reason != ""
}

// survivesSecondRoll lets Death Resistance meet a spell that kills (p. 61).
func (w *work) survivesSecondRoll(m *mark) bool {
	if w.Spell.Fate != spells.Slain {
		return false
	}
	account, again := health.RollsAgain(w.fight, m.Combatant)
	w.Account.Add(account)
	return again && !w.overcomes(m)
}

func (w *work) isOpposed(m *mark) bool {
	if w.Willing || m.Combatant == w.Caster {
		return false
	}
	if w.Spell.Damage != nil && sheet.Of(m.Combatant).Kind().TakesSpellsAsBlows() {
		// It meets a spell's damage as it does a blow (p. 146).
		return false
	}
	if w.dispels(m.Combatant) {
		if w.Spell.Dispel.Neutralizes || w.quarry == nil || w.knows(m.Combatant) {
			return false
		}
		// Nobody holds on to a spell that harms them, and one that clings resists by itself.
		quarry := spellOf(m.Combatant, *w.quarry)
		return !quarry.IsHostile() && !quarry.Clings && !quarry.Duels
	}
	// In a fight, an enemy takes not even a kind spell willingly.
	return w.Spell.Resisted || (!w.Spell.Hostile && w.Spell.Cure == nil && !w.Spell.Probes() && m.ID != 0 && !w.knows(m.Combatant))
}

func (w *work) rollsForEach() bool {
	return w.Spell.Kind == spells.Divine && w.Spell.Targets > 1 && !w.Sure
}

// rollUntilCast is the roll against one of several targets, which cannot fail (p. 73) and so earns nothing.
func (w *work) rollUntilCast() table.Roll {
	attempt := w.castingAttempt()
	roll := (&dice.Stage[table.Roll, table.Gist]{
		Draw: func(source dice.Source) table.Roll { return skills.Roll(attempt, source) },
		Key:  table.Roll.Gist, Until: table.Roll.Succeeded,
	}).From(w.source)
	roll.EarnsCheck = false
	w.Account.Rolled(w.Caster, roll)
	return roll
}

func (w *work) rollAgain(m *mark) bool {
	m.attack = skills.Roll(w.castingAttempt(), w.source)
	w.Account.Rolled(w.Caster, m.attack)
	return m.attack.Succeeded()
}

func (w *work) overcomes(m *mark) bool {
	rule := func(attempt table.Attempt, source dice.Source) table.Roll {
		return attempt.Meeting(m.attack, skills.Roll, source)
	}
	if sheet.Of(m.Combatant).Modifiers().Has(aspects.Reflect) {
		// The whole roll goes back with the spell.
		rule = skills.Roll
	}
	m.defence = w.resistance(m.Combatant, rule)
	if resisted := m.defence.Level; len(sheet.Of(m.Combatant).Features) > 0 {
		sheet.Of(m.Combatant).TryLuck(m.attack, &m.defence)
		if m.defence.Level != resisted {
			w.tell(m.Combatant, "has the luck of a critical.")
		}
	}
	return m.attack.Beats(m.defence)
}

func (w *work) resistance(who *table.Combatant, rule table.Rule) table.Roll {
	s, tags := sheet.Of(who), []string{ResistTag}
	if w.Spell.Mental {
		tags = append(tags, MindTag)
	}
	if w.dispels(who) {
		tags = append(tags, DispelTag)
	}
	if w.Spell.Steed && who.Mount != "" {
		kind, _ := creatures.Shelf.Get(s.Homebrew, who.Mount)
		if steed, err := sheet.Spawn(s.Homebrew, kind, nil); err == nil {
			s, who = steed, &table.Combatant{Name: who.Name + "'s " + who.Mount, Side: who.Side, Own: steed}
		}
	}
	ability := s.Ability(w.resistedWith(s).Name(), tags...)
	if w.dispels(who) && w.quarry != nil && isPermanent(who, *w.quarry) {
		// An item may keep its spell up with a Power of its own (p. 154).
		ability.Level = max(ability.Level, w.quarry.Magic.Power)
	}
	if len(w.Spell.ChampionRoll) > 0 && who != w.Caster && sheet.Of(w.Caster).Holds("", sheet.Champion) {
		// A champion's title is no help against another's dread (p. 61).
		ability.Modifiers = slices.DeleteFunc(ability.Modifiers, func(m table.Modifier) bool { return m.Name == sheet.Champion })
	}
	if roll, immune := sheet.Immune(ability); immune {
		w.Account.Rolled(who, roll)
		return roll
	}
	if sure, found := ability.Modifiers.Find(table.SureResistance); found {
		w.Account.Figured(who, "", fmt.Sprintf("%s always resists at %d", who.Name, sure.Amount))
		return table.Roll{Level: table.Success, Value: sure.Amount}
	}
	if lore, found := ability.Modifiers.Find(spells.ResistWith); found {
		modifiers := slices.DeleteFunc(slices.Clone(ability.Modifiers), isForPowerOnly)
		shielded := table.Ability{Name: lore.Name, Level: lore.Amount, Modifiers: append(modifiers, s.WillForLore()...)}
		if effective(shielded) > effective(ability) {
			ability = shielded
		}
	}
	roll := rule(table.Attempt{Ability: ability, Difficulty: w.difficulty()}, w.source)
	w.Account.Rolled(who, roll)
	return w.withFetch(who, roll)
}

func (w *work) resistedWith(s *sheet.Sheet) table.Characteristic {
	if key := w.Spell.ResistedWith; key != "" && s.Characteristics[key] > 0 {
		return key
	}
	return table.Power
}

// Resist is someone's roll against magic that is no casting, with all that helps them against a spell.
func Resist(fight *table.Fight, who *table.Combatant, mental bool, source dice.Source) (table.Roll, table.Account) {
	w := &work{fight: fight, source: source}
	w.Spell.Mental = mental
	roll := w.resistance(who, skills.Roll)
	return roll, w.Account
}

func effective(ability table.Ability) int { return table.Attempt{Ability: ability}.Begin().Effective }

// afterResisting brings on what a spell does even to those who withstand it.
func (w *work) afterResisting(m *mark) {
	defer w.drawForEffect()()
	w.ride(m, w.riders(m, spells.Resisted))
	again := *m
	if riders := w.riders(m, spells.SecondTry); len(riders) > 0 && w.rollAgain(&again) && w.overcomes(&again) {
		w.ride(&again, riders)
	}
}

// rebounds turns a resisted spell on its caster, with the roll that resisted it (p. 76).
func (w *work) rebounds(m *mark) bool {
	mirror, found := sheet.Of(m.Combatant).Modifiers().Find(aspects.Reflect)
	if !found || !m.defence.Succeeded() {
		return false
	}
	w.tell(m.Combatant, "sends it back with %s.", mirror.Name)
	if w.dispels(m.Combatant) {
		w.chooseQuarryOn(w.Caster)
	}
	m.Combatant, m.attack = w.Caster, m.defence
	if w.immunity(m) == "" && w.overcomes(m) {
		return true
	}
	w.tell(w.Caster, "resists.")
	return false
}

// isForPowerOnly is true of a modifier that does not apply to a lore rolled in Power's place.
func isForPowerOnly(m table.Modifier) bool { return !m.Bears([]string{ResistTag, MindTag}) }
