package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// hiddenPerSubtlety is how many points of other manipulations a point of Subtlety hides (p. 86).
const hiddenPerSubtlety = 2

// checkParticulars refuses what a sorcery spell's own entry rules out.
func (p *plan) checkParticulars() error {
	spell, heroic := p.Spell, p.fight.Difficulty == table.Heroic
	switch other := table.FirstAmong(p.Targets, func(target *table.Combatant) bool { return target != p.Caster }); {
	case p.given || p.waived:
	case heroic && p.Effect < spell.HeroicLeast:
		return refusal.Newf("Where spells are cast on a d30, %s takes an intensity of %d.", spell.Name, spell.Intensity(spell.HeroicLeast))
	case spell.Mundane && (heroic || spirits.IsDiscorporate(p.Caster)):
		return refusal.Newf("%s does nothing on the spirit and hero planes (p. %d).", spell.Name, spell.Page)
	case spell.Inanimate && other != nil:
		return refusal.Newf("%s is not cast on a living being or a spirit, such as %s. Leave out target.", spell.Name, other.Name)
	case spell.OncePer && slices.Contains(p.Caster.Effects().Names(), p.record()):
		return refusal.Newf("%s works once for each caster, and %s has cast it on %s.", spell.Name, p.Caster.Name, p.With)
	case spell.Takes > 0 && p.Caster.InFight():
		return refusal.Newf("%s takes %s, and %s is in a fight.", spell.Name, prose.Count(spell.Takes, "hour"), p.Caster.Name)
	}
	return nil
}

// record names the effect that says that the caster has had their one casting on a thing (p. 96).
func (a *Act) record() string {
	return a.Spell.Name + " done on " + plainName(a.With)
}

// subject marks a spell that is about one sort of thing, which the modifier names.
const subject table.Aspect = "subject"

// passesWards takes a spell through what stands before a target whether or not they resist. No such thing stops a dart (p. 95).
func (w *work) passesWards(m *mark) bool {
	if w.Spell.Damage != nil && w.Spell.Damage.Aimed {
		return true
	}
	switch {
	case !w.passesSanctity(m):
		return false
	case w.given || m.Combatant == w.Caster:
		return true
	case w.Willing:
		return w.passesWalls(m)
	case !w.passesGuard(m):
		return false
	case w.isOpposed(m):
		return true
	case w.Spell.Searches:
		return w.passesSphere(m) && w.passesWalls(m) && w.overcomes(m)
	default:
		// What is cast at the walls themselves meets their own ward instead.
		return (w.quarry != nil && w.quarry.Magic.Spell == "Castle Defense") || w.passesWalls(m)
	}
}

// passesGuard is the contest with a spell that is up against this one, such as Conceal against Reveal (pp. 91, 95).
func (w *work) passesGuard(m *mark) bool {
	guard := w.Spell.MetBy
	if guard == nil || (guard.Outside && slices.Contains(borne(w.Caster).Spells(), guard.Spell)) {
		return true
	}
	for _, up := range borne(m.Combatant) {
		isOfAnother := up.Modifiers.Has(subject) && w.With != "" && !names.Same(subjectOf(up), plainName(w.With))
		if up.Magic.Spell == guard.Spell && !isOfAnother && !w.beatsGuard(m, up) {
			return false
		}
	}
	return true
}

func (w *work) beatsGuard(m *mark, up table.Effect) bool {
	guard := w.Spell.MetBy
	attack, figure := m.attack, guard.Points*up.Magic.Points
	if guard.Skill {
		figure += up.Magic.Value
	}
	if guard.Intensity {
		attack = w.attempt(table.Ability{Name: "Intensity", Level: w.Spell.Points(w.Effect)}, nil)
		w.Account.Rolled(w.Caster, attack)
	}
	passed := attack.Value > figure
	if guard.Opposed {
		answer := w.attempt(table.Ability{Name: guard.Spell, Level: figure}, nil)
		w.Account = append(w.Account, table.Step{Who: m.Combatant, Roll: &answer, SecretFigures: up.Magic.SecretFigures})
		passed = attack.Beats(answer)
	} else {
		w.Account.Confide("%s stands at %d", guard.Spell, figure)
	}
	if !passed {
		w.Account.Figured(m.Combatant, "", guard.Spell+" stops it.")
	}
	return passed
}

// concludeSorcery applies and tells what is particular to a sorcery spell, once it has gone off or failed.
func (w *work) concludeSorcery() {
	spell := w.Spell
	if !w.Roll.Succeeded() && spell.Failing != "" {
		w.Account.AskGM("%s", spell.Failing)
	}
	tookHold := len(w.Affected) > 0 || (len(w.Targets) == 0 && w.Roll.Succeeded() && !w.foiled)
	if spell.Kind != spells.Sorcery || !tookHold {
		return
	}
	if spell.OncePer && w.With != "" {
		w.add(w.Caster, table.Effect{Name: w.record()})
		w.breakSeals()
	}
	if round := w.fight.Round; spell.Ferries && w.Caster.InFight() {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("It forms in round %d, and can be entered from round %d.", round+1, round+2))
	}
	w.tellGrades()
	w.tellPast()
	if spell.Adds != "" && w.Effect == 1 {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("The papers are as good as a roll of %d.", w.Roll.Value))
	}
	if w.Subtlety > 0 && spell.Subtle == 0 {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("Subtlety hides %d points from magical sight.", hiddenPerSubtlety*w.Subtlety))
	}
	for _, bearer := range w.Affected {
		w.adjust(bearer)
	}
}

// tellPast gives the figures of a look into the past, which leaves no effect to show them (pp. 96, 99).
func (w *work) tellPast() {
	if !w.Spell.Backward {
		return
	}
	words := "Looks back: " + cmp.Or(w.lookback, "episode")
	if w.Spell.Unit != "" {
		words += ", for " + prose.Count(w.Effect, w.Spell.Unit)
	}
	w.Account.Figured(w.Caster, "", words+".")
}

func (w *work) tellGrades() {
	if w.Spell.Ferries && len(w.Targets) > 1 {
		return
	}
	manipulation, points := "Intensity", w.Spell.Points(w.Effect)
	if w.Spell.LeastArea > 0 {
		manipulation, points = "Area", max(w.area, w.Spell.LeastArea)
	}
	if gains := w.Spell.Graded(points); len(gains) > 0 {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("%s %d: %s.", manipulation, points, strings.Join(gains, "; ")))
	}
}

func (w *work) adjust(bearer *table.Combatant) {
	if w.Spell.Sincere && len(sheet.Of(bearer).Possessions) > 0 {
		w.Account.Confide("%s is possessed, so %s tells nothing.", bearer.Name, w.Spell.Name)
	}
	if w.Spell.Probes() && !w.given {
		bearer = w.Caster
	}
	effect := w.latestOn(bearer)
	if effect == nil || effect.Modifiers.Has(spells.Subtlety) {
		return
	}
	if w.Spell.OnlyUnwilling && (bearer == w.Caster || (w.Willing && !w.given)) {
		effect.Modifiers = nil
	}
	effect.Modifiers = effect.Modifiers.With(spells.Subtlety, "", hiddenPerSubtlety*w.Subtlety)
	if at := slices.IndexFunc(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect == skills.Sure }); at >= 0 {
		// The casting roll stands in for the bearer's own (p. 95).
		effect.Modifiers = slices.Clone(effect.Modifiers)
		effect.Modifiers[at].Amount += effect.Magic.Value
	}
	if !w.given {
		w.hoist(bearer, effect)
	}
	if w.Spell.Slows {
		w.tell(bearer, "ages %s.", sorcery.Aging(effect.Until, w.fight.Now))
	}
}

// latestOn is the effect that this casting has left on someone, or nil.
func (w *work) latestOn(bearer *table.Combatant) *table.Effect {
	effects := *bearer.Effects()
	for at, effect := range slices.Backward(effects) {
		if name, _, _ := strings.Cut(effect.Name, numberMark); name == w.Spell.Name {
			return &effects[at]
		}
	}
	return nil
}

// lend notes when the points that someone has gained will lapse, and takes them from a caster who pays (p. 88).
func (w *work) lend(to *table.Combatant, points int) {
	until := *cmp.Or(w.Until, &table.Expiry{Episode: true})
	name := names.Numbered(w.Spell.Name, to.Effects().Names())
	w.add(to, table.Effect{Name: name, Until: until, Uses: points, Modifiers: table.Modifiers{{Aspect: spells.Lent}}})
	if from := sheet.Of(w.Caster); w.paid && from.SpendMagicPoints(points) == nil {
		w.Account.Figured(w.Caster, "", fmt.Sprintf("Handed over: %s · %d left", sorcery.MagicPoints(points), from.MagicPoints()))
	}
}
