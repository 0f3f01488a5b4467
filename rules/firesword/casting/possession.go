package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// possessor is the spirit in someone that the cure would drive out, or nil.
func (w *work) possessor(host *table.Combatant) *sheet.Possession {
	switch cure := w.Spell.Cure; {
	case cure.Disease:
		return sheet.Of(host).StrongestOf(func(p *sheet.Possession) bool {
			return p.Manner != kinds.Voluntary && p.Kind(sheet.Of(host).Homebrew).Has(kinds.Infectious) &&
				diseaseOf(host, p).YieldsTo(w.Spell.Name)
		})
	case cure.Possession == spells.MadnessSpirit:
		return spirits.Possessor(host, kinds.Maddening)
	case cure.Possession == spells.AnySpirit:
		return w.exorcised(host)
	default:
		return nil
	}
}

// exorcised is the possessor that the caster named, or else the strongest that they can still drive out (p. 64).
func (w *work) exorcised(host *table.Combatant) *sheet.Possession {
	isMeant := func(p *sheet.Possession) bool {
		_, err := names.Match("spirit", w.Against, names.Distinct([]string{p.Name, cmp.Or(p.Form, p.Name)}))
		return w.Against == "" || err == nil
	}
	isOpen := func(p *sheet.Possession) bool { return isMeant(p) && !p.Leaving && !w.hasFailed(p) }
	// A channeled spirit can be forced out too (p. 38), and comes last.
	isUnwanted := func(p *sheet.Possession) bool { return isOpen(p) && p.Manner != kinds.Voluntary }
	return cmp.Or(sheet.Of(host).StrongestOf(isUnwanted), sheet.Of(host).StrongestOf(isOpen), sheet.Of(host).StrongestOf(isMeant))
}

// failures lists the casters who have had their one try at a spirit with this sort of spell (pp. 60, 64).
func (w *work) failures(spirit *sheet.Possession) *[]string {
	if w.Spell.Cure.Disease {
		return &spirit.Uncured
	}
	return &spirit.Foiled
}

func (w *work) hasFailed(spirit *sheet.Possession) bool {
	return slices.Contains(*w.failures(spirit), w.Caster.Name)
}

func (w *work) failAgainst(spirit *sheet.Possession) {
	if failures := w.failures(spirit); !w.hasFailed(spirit) {
		*failures = append(*failures, w.Caster.Name)
	}
}

func diseaseOf(host *table.Combatant, spirit *sheet.Possession) health.Disease {
	own := sheet.Of(host).Homebrew
	disease, _ := health.Diseases.Get(own, spirit.Kind(own).Form(spirit.Form).Name)
	return disease
}

// exorcise sets the roll against a possessor's Power. To the players, an unseen spirit that holds on looks like none (p. 64).
func (w *work) exorcise(m *mark, ill bool) bool {
	if w.Spell.Cure.Possession == spells.MadnessSpirit {
		w.Account.Add(spirits.CureAddled(m.Combatant))
		w.Account.Add(spirits.EaseMadness(m.Combatant))
	}
	spirit := w.possessor(m.Combatant)
	if spirit == nil {
		return true
	}
	if w.given || (!w.hasFailed(spirit) && w.overpowers(m, spirit)) {
		if w.Spell.Cure.Disease && ill && !w.given {
			// In one who is already ill, the spirit fights for its place again (p. 44). In the latency it is banished (p. 60).
			w.Account.Add(spirits.Rematch(w.fight, m.Combatant, spirit, table.DiceFor(w.source, "", table.ForEffect)))
		} else {
			w.expel(m, spirit)
		}
		return true
	}
	if w.Spell.Cure.Possession != spells.MadnessSpirit {
		w.failAgainst(spirit)
	}
	news := spirit.Name + " holds on to " + m.Name + "."
	w.Account = append(w.Account, table.Step{Who: m.Combatant, Text: news, Secret: !spirit.Evident()})
	return !spirit.Evident()
}

func (w *work) overpowers(m *mark, spirit *sheet.Possession) bool {
	figure := spirits.Figure(m.Combatant, spirit)
	hold := w.attempt(figure.Sheet().Ability(table.Power.Name(), ResistTag), nil)
	w.Account = append(w.Account, table.Step{Who: figure, Roll: &hold, Secret: !spirit.Evident()})
	return m.attack.Beats(hold)
}

// stopsAtFetch lets a fetch that stands before its shaman meet a spell alone. Once it is beaten, the next reaches the shaman (p. 40).
func (w *work) stopsAtFetch(m *mark) bool {
	if !w.Spell.IsHostile() || w.dispels(m.Combatant) || !spirits.FetchInterposes(m.Combatant) {
		return false
	}
	own := sheet.Of(m.Combatant)
	power, _ := spirits.FetchPower(m.Combatant)
	m.defence = w.attempt(power, nil)
	w.Account.Rolled(m.Combatant, m.defence)
	if !m.attack.Beats(m.defence) {
		w.Account.Say("%s stands before %s, and resists.", own.Fetch().Name, m.Name)
		return true
	}
	own.Tactics.Champion = ""
	w.Account.Say("%s takes the spell in %s's place, and no longer meets attackers first.", own.Fetch().Name, m.Name)
	w.Account.AskGM("Judge what %s does to a spirit. If the fetch is fit to interpose again, /spirit tactics puts it back.", w.Spell.Name)
	return true
}

// withFetch lets a shaman's fetch resist too, and keeps the better roll (p. 40).
func (w *work) withFetch(who *table.Combatant, own table.Roll) table.Roll {
	power, present := spirits.FetchPower(who)
	if !present {
		return own
	}
	roll := w.attempt(power, nil)
	w.Account.Rolled(who, roll)
	if roll.Compare(own) > 0 {
		return roll
	}
	return own
}
