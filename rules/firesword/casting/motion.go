package casting

import (
	"cmp"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// gust is how many paces ahead a spell carries someone: as many as are named, or else up to the nearest enemy (p. 77).
func (w *work) gust(who *table.Combatant) (int, error) {
	most := w.Spell.Carries
	if w.With == "" {
		for _, enemy := range table.InSight(w.fight.Enemies(who.Side)) {
			if ahead := (enemy.Position - who.Position) * who.Side.Ahead(); ahead > table.MeleeGap {
				most = min(most, ahead-table.MeleeGap)
			}
		}
		return most, nil
	}
	paces, err := strconv.Atoi(w.With)
	if err != nil || paces < -most || paces > most {
		return 0, refusal.Newf("%s takes paces in with, from -%d (back) to %[2]d (ahead).", w.Spell.Name, most)
	}
	return paces, nil
}

func (w *work) carry(m *mark) {
	if paces, err := w.gust(m.Combatant); err == nil && m.InFight() {
		m.Position += paces * m.Side.Ahead()
		w.tell(m.Combatant, "is carried %s %s.", prose.Count(max(paces, -paces), "pace"), cmp.Or(prose.If(paces < 0, "back"), "ahead"))
	}
}

// passesPath lets each target after the first resist, as one through whom the wind blows. Only the first is carried (p. 77).
func (w *work) passesPath() bool {
	if w.Spell.Carries == 0 || len(w.Targets) == 0 {
		return true
	}
	inTheWay := w.Targets[1:]
	w.Targets = w.Targets[:1]
	for _, who := range inTheWay {
		if !w.given && !w.overcomes(&mark{Combatant: who, attack: w.Roll}) {
			w.Resisted = append(w.Resisted, who)
			w.tell(who, "resists, and bars the way.")
			return false
		}
	}
	return true
}

// isCountered ends an enemy's casting of the same spell, and this one with it (p. 58).
func (w *work) isCountered() bool {
	if !w.Spell.Counters || !w.Caster.InFight() {
		return false
	}
	for _, enemy := range w.fight.Enemies(w.Caster.Side) {
		if ended := enemy.Effects().RemoveNamed(w.Spell.Name); len(ended) > 0 {
			w.Account.Figured(w.Caster, "The two castings of "+w.Spell.Name+" cancel out.", "")
			return true
		}
	}
	return false
}

// unwilling is the word for followers who resist being gathered (p. 75).
const unwilling = "unwilling"

func (w *work) checkGathering(target *table.Combatant) error {
	switch gap := w.Caster.Gap(target); {
	case w.With != "" && !strings.EqualFold(w.With, unwilling):
		return refusal.Newf("%s takes with:%s, or nothing.", w.Spell.Name, unwilling)
	case target.InFight() && gap > w.Spell.Gathers && !w.given && !w.waived:
		return refusal.Newf("%s is %d paces away, and %s reaches %d. Leave them out.", target.Name, gap, w.Spell.Name, w.Spell.Gathers)
	}
	return nil
}

// gather halts a follower beside the caster.
func (w *work) gather(m *mark) bool {
	if w.With != "" && !w.given && !w.overcomes(m) {
		w.Resisted = append(w.Resisted, m.Combatant)
		w.tell(m.Combatant, "resists.")
		return false
	}
	if m.InFight() {
		m.Position = w.Caster.Position
	}
	w.tell(m.Combatant, "forms up on %s.", w.Caster.Name)
	return true
}
