package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// checkNeeds refuses a casting whose conditions do not hold. They do not bind an inborn power, or what is simply given.
func (w *work) checkNeeds() error {
	if w.given || w.Innate || w.waived {
		return nil
	}
	if err := w.meets(w.Caster, "caster", w.Spell.Needs.Caster); err != nil {
		return err
	}
	for _, target := range w.Targets {
		if err := w.meets(target, "target", w.Spell.Needs.Target); err != nil && !isStranger(target) {
			return err
		}
	}
	return nil
}

func (w *work) meets(who *table.Combatant, role string, needs []string) error {
	holds := func(mark string) bool {
		mark, negated := strings.CutPrefix(mark, "not ")
		return w.hasMark(who, mark) != negated
	}
	for _, need := range needs {
		if !slices.ContainsFunc(strings.Split(need, " or "), holds) {
			return refusal.Newf("%s needs a %s who is %s, which rules out %s. The GM can add with:%s.",
				w.Spell.Name, role, need, who.Name, spells.Anyway)
		}
	}
	return nil
}

func (w *work) hasMark(who *table.Combatant, mark string) bool {
	s := sheet.Of(who)
	switch mark {
	case spells.AtPeace:
		return !who.InFight()
	case spells.Declaring:
		return w.fight.Phase == table.DeclarePhase
	case spells.Mounted:
		return who.Mount != ""
	case spells.OnHorseback:
		return isHorse(who.Mount)
	case spells.Horse:
		return isHorse(s.Species)
	case spells.Sorcerer:
		return who == w.Caster || s.Skills["Sorcery Lore"] > 0 || len(s.KnownSorcery()) > 0
	case spells.Blind:
		return IsBlind(who)
	case spells.Dead:
		return s.Lifeless()
	case spells.InHiding:
		return who.Hidden || slices.ContainsFunc(w.Targets, func(target *table.Combatant) bool { return !target.Sees(who) })
	case spells.OnHolyGround:
		// An item that casts the spell is itself a sanctified object (p. 63).
		return s.Sanctity(w.Source) > 0 || slices.Contains(s.ItemNames(), w.Ability.Name)
	case spells.InTheCult:
		return s.Membership(w.Source).Initiated()
	case spells.TheCaster:
		return who == w.Caster
	case spells.OnOurSide:
		return w.knows(who)
	}
	mark = strings.TrimPrefix(strings.TrimPrefix(mark, "a "), "an ")
	marks := slices.Concat(s.Nature(), s.Afflictions, s.Influences().Names())
	return slices.ContainsFunc(marks, func(own string) bool { return names.Same(own, mark) }) || s.Holds("", mark)
}

// readWith takes the GM's words out of what the caster named besides targets.
func (p *plan) readWith() error {
	p.byGM = p.wish.ByGM
	p.waived = strings.EqualFold(p.With, spells.Anyway)
	p.forfeit = p.With != "" && strings.EqualFold(p.With, p.Spell.Forfeit)
	switch {
	case p.waived && !p.byGM:
		return refusal.Newf("Only the GM can waive a spell's conditions. Leave out with.")
	case p.waived:
		p.With = ""
	case p.With != "" && p.Spell.Forfeit != "" && !p.forfeit:
		return refusal.Newf("%s takes with:%s, or nothing.", p.Spell.Name, p.Spell.Forfeit)
	}
	return nil
}

// choice is the one that the caster named, or else the first. It is blank for a spell that has none.
func (w *work) choice() (spells.Choice, error) {
	choices := w.Spell.Choices
	if len(choices) == 0 {
		return spells.Choice{}, nil
	}
	if w.With == "" {
		return choices[0], nil
	}
	all := prose.Each(choices, func(choice spells.Choice) string { return choice.Name })
	name, err := names.Match("choice", w.With, all)
	if err != nil {
		return spells.Choice{}, refusal.Newf("%s takes one of these in with: %s.", w.Spell.Name, strings.Join(all, ", "))
	}
	return choices[slices.Index(all, name)], nil
}

// followsThrough makes the further roll that some spells rest on (pp. 69, 75).
func (w *work) followsThrough() bool {
	if !w.clearsDoubt() {
		return false
	}
	if w.Spell.Follows == "" || w.given {
		return true
	}
	roll := w.attempt(sheet.Of(w.Caster).Ability(w.Spell.Follows), nil)
	w.Account.Rolled(w.Caster, roll)
	return roll.Succeeded()
}

// refer puts before the GM what only they can say of a casting that succeeded.
func (w *work) refer() {
	w.Account.Refer(w.Spell.Heading())
	for _, verdict := range slices.Backward(w.Spell.Verdicts) {
		// A difficulty is a value to beat, or comes off the skill (p. 54).
		if w.Roll.Value > verdict.Above || w.Modifiers.Sum(table.OnSkill) <= -verdict.Above {
			w.Account.AskGM("%s", verdict.Judge)
			return
		}
	}
}
