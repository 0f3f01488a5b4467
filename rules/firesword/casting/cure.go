package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (w *work) treatment() health.Treatment {
	cure := w.Spell.Cure
	return health.Treatment{Name: w.Spell.Name, Rolls: cure.Wounds, IfWalking: cure.Walking, IfDying: cure.Dying, Weekly: true}
}

// ailment is what this casting would cure: the one named, or else the first that it can.
func (w *work) ailment(patient *table.Combatant) (string, error) {
	if !w.Spell.Cure.Disabilities && !w.Spell.Cure.Disease {
		return "", nil
	}
	curable := slices.DeleteFunc(health.CurableBy(patient, cmp.Or(w.cures, w.Spell.Name)), func(ailment string) bool {
		return slices.Contains(patient.Effects().Names(), health.Beyond(ailment, w.Caster.Name).Name)
	})
	switch {
	case len(curable) == 0:
		return "", nil
	case w.Against != "":
		return names.Match("ailment", w.Against, curable)
	default:
		return curable[0], nil
	}
}

func (w *work) checkPatient(patient *table.Combatant) error {
	cure := w.Spell.Cure
	ailment, err := w.ailment(patient)
	switch {
	case cure.Death && !sheet.Of(patient).Lifeless():
		return refusal.Newf("%s is not dead. Name who is with target.", patient.Name)
	case cure.Death || err != nil:
		return err
	case sheet.Of(patient).Lifeless():
		return refusal.Newf("%s is dead, and beyond %s.", patient.Name, w.Spell.Name)
	case ailment != "" || slices.ContainsFunc(*patient.Effects(), w.lifts):
		return nil
	case cure.Wounds > 0:
		return health.Treatable(w.fight, patient, w.treatment())
	case cure.Possession != "" || (cure.Disease && w.possessor(patient) != nil):
		// Whether someone is possessed may be a secret.
		return nil
	default:
		return refusal.Newf("%s has nothing that %s can cure with %s. Name the patient with target.",
			patient.Name, w.Caster.Name, w.Spell.Name)
	}
}

func (w *work) cure(m *mark) bool {
	cure := w.Spell.Cure
	needsSpecial := cure.Death && sheet.Of(m.Combatant).Modifiers().Has(health.CuredBySpecial) && m.attack.Level < table.Special
	if reason := health.Resists(m.Combatant, m.attack); reason != "" && (cure.Wounds > 0 || needsSpecial) {
		w.Account.Figured(m.Combatant, reason+".", "")
		return false
	}
	if cure.Death {
		return w.resurrect(m)
	}
	if cure.Wounds > 0 && health.Treatable(w.fight, m.Combatant, w.treatment()) == nil {
		w.Account.Add(health.Treat(w.fight, m.Combatant, w.treatment(), w.source))
	}
	lifted := m.Effects().Remove(w.lifts)
	w.ended(m.Combatant, lifted)
	// The name has been checked, and the injury just rolled may have added a disability.
	ailment, _ := w.ailment(m.Combatant)
	if !w.overcomesDisease(m, ailment) || !w.exorcise(m, ailment != "") {
		return false
	}
	if ailment != "" {
		w.mend(m.Combatant, ailment)
	}
	if ailment != "" || len(lifted) > 0 {
		w.convalesce(m.Combatant)
	}
	return true
}

// convalesce takes one who has been cured out of play, if the spell does that.
func (w *work) convalesce(patient *table.Combatant) {
	cure := w.Spell.Cure
	if cure.Sessions == 0 {
		return
	}
	until := table.Expiry{Sessions: w.source.Roll(cure.Sessions)}
	if cure.Weeks > 0 {
		until.Time = w.fight.Now + table.GameTime(cure.Weeks)*table.Week
	}
	w.Account.Add(table.TakeOutOfPlay(patient, "Convalescing", until))
}

// mend cures an ailment and, unless that one was named, all the others that the spell cures with it (pp. 67, 76).
func (w *work) mend(patient *table.Combatant, first string) {
	ailments := []string{first}
	if w.Spell.Cure.Every && w.Against == "" {
		ailments = health.CurableBy(patient, w.Spell.Name)
	}
	for _, ailment := range ailments {
		w.Account.Add(health.Cure(w.fight, patient, ailment))
	}
}

// overcomesDisease takes the state of a patient who has fallen ill off the roll, which must stay above 0 (p. 60).
func (w *work) overcomesDisease(m *mark, disease string) bool {
	if !w.Spell.Cure.Disease || w.given {
		return true
	}
	difficulty := 0
	if slices.Contains(sheet.Of(m.Combatant).Afflictions, disease) {
		difficulty = health.CureDifficulty(m.Combatant)
	}
	m.attack.Value += difficulty
	if difficulty != 0 {
		w.Account.Figured(w.Caster, "",
			fmt.Sprintf("%d for the patient's state leaves %d, which must be above 0", difficulty, m.attack.Value))
	}
	if m.attack.Value > 0 {
		return true
	}
	w.failCure(m.Combatant, disease)
	return false
}

// failCure keeps this caster from ever curing the patient's disease (p. 60).
func (w *work) failCure(patient *table.Combatant, disease string) {
	if disease != "" {
		w.add(patient, health.Beyond(disease, w.Caster.Name))
		w.tell(patient, "needs another healer for %s.", disease)
	}
}

// settledCure begins the name of a caster's record of what Cure Specific Disease has become, where no sheet holds the spell.
const settledCure = health.AnyCure + " is "

// recallCure holds such a caster to that disease.
func (p *plan) recallCure() {
	for _, name := range p.Caster.Effects().Names() {
		if cure, found := strings.CutPrefix(name, settledCure); found && p.gratis && !p.given && p.Spell.Family() == health.AnyCure {
			p.cures = cure
		}
	}
}

// specialize makes a Cure Specific Disease, once it is spent, the spell for the disease that it has met (p. 60).
func (p *plan) specialize(w *work) {
	if p.Spell.Family() != health.AnyCure || p.cures != "" || !w.Roll.Succeeded() {
		return
	}
	// The name has been checked.
	ailment, _ := w.ailment(w.Targets[0])
	disease, _ := health.Diseases.Get(p.sheet.Homebrew, ailment)
	if spirit := w.possessor(w.Targets[0]); ailment == "" && spirit != nil && spirit.Evident() {
		disease = diseaseOf(w.Targets[0], spirit)
	}
	own, exists := spells.Shelf.Get(p.sheet.Homebrew, disease.CureFor(p.Spell.Name))
	at := slices.IndexFunc(p.sheet.Spells, func(held sheet.DivineSpell) bool { return held.Spent && held.Name == p.Spell.Name })
	switch {
	case !exists || own.Name == p.Spell.Name:
	case p.gratis:
		w.add(p.Caster, table.Effect{Name: settledCure + disease.Cure, Until: table.Expiry{Episode: true}})
	case p.ally != nil:
		p.ally.Rename(p.Spell.Name, own.Name)
	case at >= 0:
		p.sheet.Spells[at].Name, p.sheet.Spells[at].Deity = own.Name, p.Source
		w.tell(p.Caster, "has this spell as %s from now on.", own.Name)
	}
}
