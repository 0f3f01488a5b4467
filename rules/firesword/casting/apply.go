package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// nearby ends the name of a spell on a place, which is tracked on its caster and does nothing to them.
const nearby = " (nearby)"

// A mark is one target as the spell meets them.
type mark struct {
	*table.Combatant
	// place is their index among the targets.
	place int
	// attack is the spell's roll against them, and defence theirs.
	attack, defence table.Roll
}

func (w *work) goOff() {
	if w.isCountered() || !w.passesPath() {
		return
	}
	// A place outlasts what it does to those who are in it now (p. 60).
	isPlace := len(w.Targets) == 0 || (w.isSphere() && !w.joins)
	w.numberSphere()
	w.meetTargets()
	if (isPlace || w.awaitsLatecomers()) && w.Spell.Lasts != spells.Instant {
		w.markPlace()
	}
	if w.Spell.Harvest > 0 {
		w.reap()
	}
	if w.Spell.Note != "" && (len(w.Affected) > 0 || len(w.Targets) == 0) {
		w.advise(w.Spell.Note)
	}
}

// markPlace keeps a spell on a place with its caster, unless all whom it met put an end to it.
func (w *work) markPlace() {
	if len(w.Targets) == 0 || len(w.Affected) > 0 {
		effect := w.Spell.Effect(w.working(w.Caster))
		effect.Name, effect.Modifiers, effect.Group = unusedName(w.Caster, effect.Name+w.sphere, nearby), nil, ""
		w.bear(&mark{Combatant: w.Caster, attack: w.Roll}, effect, w.Spell.Lasting)
	}
}

func (w *work) meetTargets() {
	for place, target := range w.Targets {
		// What is cast on the caster, or rebounds on them, can change the rolls against the rest.
		if table.Ignores(w.source, target) && target != w.Caster && !sheet.Of(target).Modifiers().Has(aspects.Reflect) {
			continue
		}
		m := &mark{Combatant: target, place: place, attack: w.Roll}
		w.addStack(m)
		if w.breaks(m) || (w.reaches(m) && w.prevails(m) && w.act(m)) {
			w.Affected = append(w.Affected, m.Combatant)
		}
	}
}

// advise gives a note, which is the GM's alone if it would tell of a foe's own magic.
func (w *work) advise(note string) {
	w.Account.Figured(w.Caster, "", "For the GM: "+note)
}

// act does all that the spell does to a target whom it has reached, and reports whether that was anything.
func (w *work) act(m *mark) bool {
	if w.Spell.Cure != nil || w.Spell.Dispel != nil {
		sheet.BreakLinks(w.fight, m.Combatant)
	}
	switch {
	case w.dispels(m.Combatant):
		return w.dispel(m)
	case w.Spell.Cure != nil:
		return w.cure(m)
	case len(w.Spell.Reads) > 0:
		w.read(m)
		return true
	case w.Spell.Adds != "" && w.Effect > 1 && !w.given && !w.forges(m):
		return false
	case w.banishes(m.Combatant):
		return w.add(m.Combatant, banishment(m.attack.Value))
	case w.Spell.Gathers > 0 && m.Combatant != w.Caster:
		return w.gather(m)
	case w.Spell.Preserves:
		return w.preserve(m)
	case w.Spell.Fate == spells.Excommunicated:
		return w.excommunicate(m)
	case w.Spell.Fate == spells.Slain:
		w.Account.Add(health.Kill(w.fight, m.Combatant))
		return true
	case w.Spell.Fate == spells.Banished && m.ID == 0:
		w.vanish(m.Combatant)
		return true
	}
	if !w.setsOut(m) {
		w.affect(m)
	}
	return true
}

// affect gives, harms and leaves effects.
func (w *work) affect(m *mark) {
	defer w.drawForEffect()()
	if w.Spell.Carries > 0 {
		w.carry(m)
	}
	if w.Spell.Gift != nil {
		w.give(m)
	}
	if w.Spell.Damage != nil {
		w.strike(m)
	}
	riders := w.riders(m, spells.Overcome)
	if m.attack.Level >= table.Critical {
		riders = append(riders, w.riders(m, spells.Critical)...)
	}
	if trial := w.Spell.Trial; trial != nil && (trial.Pace != spells.NextRound || m.ID == 0) {
		riders = append(riders, w.undergo(m)...)
	}
	if w.leavesEffect(m) && !slices.ContainsFunc(riders, func(rider spells.Rider) bool { return rider.Replaces }) {
		w.settle(m)
	}
	w.ride(m, riders)
}

// drawForEffect marks the dice drawn from now until done is called as not deciding whom the spell affects.
func (w *work) drawForEffect() (done func()) {
	source := w.source
	w.source = table.DiceFor(source, "", table.ForEffect)
	return func() { w.source = source }
}

func (w *work) leavesEffect(m *mark) bool {
	if w.Spell.Damage != nil && w.Spell.Damage.Lingers {
		return m.ID != 0 && w.Rounds > 1 && !m.Down()
	}
	return w.Spell.Lasts != spells.Instant && !w.Spell.Backward
}

// breaks strips a target of the spells that stand in this one's way, with no contest (p. 61).
func (w *work) breaks(m *mark) bool {
	ended := m.Effects().Remove(tagged(m.Combatant, w.Spell.Breaks))
	w.ended(m.Combatant, ended)
	return len(ended) > 0
}

func (w *work) vanish(who *table.Combatant) {
	sheet.Of(who).Down = true
	w.tell(who, "vanishes.")
}

// give hands over magic points. What a day's limit has let through is kept as the uses of an effect.
func (w *work) give(m *mark) {
	gift, s := w.Spell.Gift, sheet.Of(m.Combatant)
	power, offered := s.Characteristics[table.Power], gift.Each*w.Effect
	tally := table.Effect{Name: w.Spell.Name + " today", Until: table.Expiry{Time: w.fight.Now.NextSunrise()}}
	if at := slices.Index(s.Effects.Names(), tally.Name); at >= 0 {
		tally.Uses = s.Effects[at].Uses
	}
	if gift.Daily > 0 {
		offered = min(offered, gift.Daily*power-tally.Uses)
	}
	if gift.Lent && w.paid {
		offered = min(offered, sheet.Of(w.Caster).MagicPoints())
	}
	gained := s.GainMagicPoints(offered, max(gift.Ceiling*power, s.FullMagicPoints()))
	if gift.Lent && gained > 0 {
		defer w.lend(m.Combatant, gained)
	}
	w.Account.Figured(m.Combatant, m.Name+" gains magic points", fmt.Sprintf("+%d, for %d", gained, s.MagicPoints()))
	tally.Uses += gained
	if gift.Daily > 0 && gained > 0 {
		w.add(m.Combatant, tally)
	}
}

// loresOf lists someone's specialities of a skill, or only those that are wanted.
func loresOf(who *table.Combatant, skill, wanted string) []table.Ability {
	return slices.DeleteFunc(abilitiesFor(sheet.Of(who), spells.Contest{With: []string{skill}}), func(lore table.Ability) bool {
		return wanted != "" && len(names.Suggest(wanted, []string{lore.Name}, 1)) == 0
	})
}

// read rolls the target's best speciality of each skill, or of the first the one that is named (p. 78).
func (w *work) read(m *mark) {
	verdict, wanted := "cannot read the text.", w.With
	for _, skill := range w.Spell.Reads {
		if lores := loresOf(m.Combatant, skill, wanted); len(lores) > 0 {
			roll := w.attempt(slices.MaxFunc(lores, func(a, b table.Ability) int { return effective(a) - effective(b) }), nil)
			w.Account.Rolled(m.Combatant, roll)
			if roll.Succeeded() {
				verdict = "reads the text."
			}
		}
		wanted = ""
	}
	w.tell(m.Combatant, "%s", verdict)
}

// bestPlainPapers is the most that one d20 gives. A sum above it is a special (p. 94).
const bestPlainPapers = 20

// forges adds the caster's own roll to the papers' quality, and spoils them if it fails (p. 94).
func (w *work) forges(m *mark) bool {
	roll := w.attempt(sheet.Of(w.Caster).Ability(w.Spell.Adds), nil)
	w.Account.Rolled(w.Caster, roll)
	if roll.Level == table.Fumble {
		w.Account.Figured(w.Caster, "", "The papers are a fumble.")
	}
	if roll.Succeeded() {
		sum := m.attack.Value + roll.Value
		level := max(m.attack.Level, roll.Level)
		if sum > bestPlainPapers {
			level = max(level, table.Special)
		}
		grade := prose.If(level > table.Success, ", a "+level.String())
		w.Account.Figured(w.Caster, "", fmt.Sprintf("The papers are as good as a roll of %d%s.", sum, grade))
	}
	return roll.Succeeded()
}

// lacksLore reports whether the target has no speciality of the name that the caster gave.
func (w *work) lacksLore(target *table.Combatant) bool {
	return len(w.Spell.Reads) > 0 && w.With != "" && len(loresOf(target, w.Spell.Reads[0], w.With)) == 0
}
