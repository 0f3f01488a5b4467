package sorcery

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// attention is what a keeper bears while a spell depends on their mind. The spell fails when that ends.
// Any wound breaks off a ritual, and a task only if its worker loses concentration.
func attention(bond sheet.Keeping) (effect table.Effect, needed bool) {
	switch bond {
	case sheet.Attended:
		return table.Effect{
			Name: "In a long ritual", EndsOn: []string{core.Hurt, core.Senseless, core.Interrupted},
			Note:      "a wound or a fight breaks it off",
			Modifiers: table.Modifiers{{Aspect: table.Forbid, On: []string{core.Casting}}},
		}, true
	case sheet.Tasked:
		return table.Effect{
			Name: "At a task", EndsOn: []string{core.Distracted, core.Jolted}, Note: "an interruption takes a concentration roll",
		}, true
	default:
		return effect, false
	}
}

func isInterrupted(keeper *table.Combatant, kept sheet.Kept) bool {
	mind, _ := attention(kept.Bond)
	return (kept.Minded && !sheet.Of(keeper).Bears(mind.Name)) || (kept.Bond == sheet.Attended && keeper.InFight())
}

// relax frees a keeper's mind, once nothing of that sort is kept.
func relax(s *sheet.Sheet, bond sheet.Keeping) {
	mind, needed := attention(bond)
	if needed && !slices.ContainsFunc(s.Kept, func(kept sheet.Kept) bool { return kept.Bond == bond }) {
		s.Shed(mind.Name)
	}
}

// checkTask admits a spell that is to last for as long as its caster works.
func (d *design) checkTask() error {
	switch {
	case d.Spell.Timing == spells.Instant || d.Duration != "" || d.shaping.Ritual || len(d.shaping.With)+len(d.shaping.Empowered) > 0:
		return refusal.Newf("Task magic lasts as long as the task, so it cannot be instant, or take a duration or another word in with.")
	case !d.Spell.Is(low) && !d.Sheet.IsSorcerer():
		return d.Unmet("Only a sorcerer can keep up High Magic at a task.")
	default:
		return nil
	}
}

// toil ends the spell of a task whose last hour its worker could not pay for.
func toil(fight *table.Fight, keeper *table.Combatant, kept sheet.Kept) (account table.Account) {
	account.Figured(keeper, keeper.Name+" can no longer keep up "+kept.Spell+".", "")
	return append(account, stop(fight, keeper, kept)...)
}

// BreakOff ends the spells that hung on a keeper's attention, as soon as that is lost.
func BreakOff(fight *table.Fight, keeper *table.Combatant) (account table.Account) {
	for _, kept := range slices.Clone(sheet.Of(keeper).Kept) {
		if isInterrupted(keeper, kept) {
			account.Add(stop(fight, keeper, kept))
		}
	}
	return account
}

// Interrupt is the GM's word that someone is disturbed. A long ritual fails, and any other spell that takes their mind
// is lost unless they concentrate.
func Interrupt(r *sheet.Rite) error {
	s := r.Sheet
	ritual, _ := attention(sheet.Attended)
	switch {
	case s.CheckAttention() != nil:
		s.Shed(ritual.Name)
		r.Announce("%s's ritual is broken off.", r.Who.Name)
		r.Add(stop(r.Fight, r.Who, *table.First(s.Kept, func(kept sheet.Kept) bool { return kept.Bond == sheet.Attended })))
	case !slices.ContainsFunc(s.Effects, harm.NeedsConcentration):
		return refusal.Newf("%s keeps up nothing that an interruption could end.", r.Who.Name)
	case casting.Roll(r, harm.Concentration(s)).Succeeded():
		r.Announce("%s keeps concentrating.", r.Who.Name)
	default:
		r.Announce("%s loses concentration.", r.Who.Name)
		r.Ends(r.Who, s.Effects.Notice(core.Distracted))
	}
	r.Add(Settle(r.Fight, r.Who))
	return nil
}
