package shamanism

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

// spellSpirit draws a d6 of Power for each point.
func spellSpirit(w *working.Working, spell spells.Spell, points int) sheet.Spirit {
	spirit := sheet.Spirit{Name: fmt.Sprintf("%.50s spirit", spell.Sized(points)), Power: working.Dice(points, 6, w.Source), Spell: spell.Name, Size: points}
	w.Figured(w.Who, "", fmt.Sprintf("%s: Power %d (%dd6)", spirit.Name, spirit.Power, points))
	return spirit
}

// Learn fights a spell spirit for its spell: one that a shaman of the party has trapped, or else a new one. The loser is possessed.
func Learn(w *working.Working, spell spells.Spell, points int) error {
	if err := cmp.Or(w.Undisturbed(), mayMemorize(w, spell, points)); err != nil {
		return err
	}
	found, brought := takeTrapped(w, spell, points)
	if !brought {
		found = spellSpirit(w, spell, points)
	}
	spirit := NewSpirit(w.Sheet.Homebrew, found.Name, found.Power)
	switch w.Add(duel(w.Who, spirit, false, w.Source)); {
	case isBeaten(spirit):
		return memorize(w, spell, points)
	case isBeaten(w.Who) && !w.Sheet.IsSpirit():
		account, err := Possess(w.Who, sheet.Possessor{Name: found.Name, Power: found.Power, Mindless: true})
		w.Add(account)
		return cmp.Or(err, w.Fail("%s lies in a coma until it is driven out.", w.Who.Name))
	default:
		return w.Fail("%s gets away.", found.Name)
	}
}

// takeTrapped draws only on the learner's own fetch, unless the GM is asking.
func takeTrapped(w *working.Working, spell spells.Spell, points int) (sheet.Spirit, bool) {
	for _, shaman := range append([]*table.Combatant{w.Who}, w.Fight.Around()...) {
		s := sheet.Of(shaman)
		at := slices.IndexFunc(s.Spirits, func(spirit sheet.Spirit) bool {
			return spirit.Trapped && spirit.Spell == spell.Name && spirit.Size == points
		})
		if at >= 0 && (shaman == w.Who || (w.ByGM && shaman.Side == w.Who.Side)) {
			spirit := s.Spirits[at]
			Dismiss(s, spirit.Name)
			return spirit, true
		}
	}
	return sheet.Spirit{}, false
}

func mayMemorize(w *working.Working, spell spells.Spell, points int) error {
	s := w.Sheet
	for _, name := range s.Traditions {
		if tradition, _ := traditions.Shelf.Get(s.Homebrew, name); spell.Among(s.Homebrew, spells.Battle, tradition.ForbiddenSpells) {
			return refusal.Newf("The %s tradition forbids %s.", name, spell.Name)
		}
	}
	// A copy shows whether there is room, before anything is risked.
	trial := *s
	trial.Battle = slices.Clone(s.Battle)
	return battle.Give(&table.Combatant{Name: w.Who.Name, Own: &trial}, spell, points)
}

func memorize(w *working.Working, spell spells.Spell, points int) error {
	w.Announce("%s learns %s.", w.Who.Name, spell.Sized(points))
	return battle.Give(w.Who, spell, points)
}
