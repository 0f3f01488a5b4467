package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// spellSpirit draws a d6 of Power for each point.
func spellSpirit(r *sheet.Rite, spell spells.Spell, points int) sheet.Spirit {
	spirit := sheet.Spirit{
		Name: fmt.Sprintf("%.50s spirit", spell.Sized(points)), Power: casting.Dice(points, 6, r.Source), Spell: spell.Name, Size: points,
	}
	r.Figured(r.Who, "", fmt.Sprintf("%s: Power %d (%dd6)", spirit.Name, spirit.Power, points))
	return spirit
}

// Learn fights a spell spirit for its spell: one that a shaman of the party has trapped, or else a new one. The loser is possessed.
func Learn(r *sheet.Rite, spell spells.Spell, points int) error {
	if err := cmp.Or(casting.Undisturbed(r.Who), mayMemorize(r, spell, points)); err != nil {
		return err
	}
	found, brought := takeTrapped(r, spell, points)
	if !brought {
		found = spellSpirit(r, spell, points)
	}
	spirit := NewSpirit(r.Sheet.Homebrew, found.Name, found.Power)
	r.Add(duel(r.Who, spirit, false, r.Source))
	switch {
	case isBeaten(spirit):
		return memorize(r, spell, points)
	case isBeaten(r.Who) && !r.Sheet.IsSpirit():
		account, err := Possess(r.Who, sheet.Possessor{Name: found.Name, Power: found.Power, Mindless: true})
		r.Add(account)
		if err != nil {
			return err
		}
		return r.Fail("%s lies in a coma until it is driven out.", r.Who.Name)
	default:
		return r.Fail("%s gets away.", found.Name)
	}
}

// takeTrapped draws only on the learner's own fetch, unless the GM is asking.
func takeTrapped(r *sheet.Rite, spell spells.Spell, points int) (sheet.Spirit, bool) {
	for _, shaman := range append([]*table.Combatant{r.Who}, r.Around()...) {
		s := sheet.Of(shaman)
		at := slices.IndexFunc(s.Spirits, func(spirit sheet.Spirit) bool {
			return spirit.Trapped && spirit.Spell == spell.Name && spirit.Size == points
		})
		if at >= 0 && (shaman == r.Who || (r.ByGM && shaman.Side == r.Who.Side)) {
			spirit := s.Spirits[at]
			Dismiss(s, spirit.Name)
			return spirit, true
		}
	}
	return sheet.Spirit{}, false
}

func mayMemorize(r *sheet.Rite, spell spells.Spell, points int) error {
	s := r.Sheet
	for _, name := range s.Traditions {
		if tradition, _ := traditions.Shelf.Get(s.Homebrew, name); spell.Among(s.Homebrew, spells.Battle, tradition.ForbiddenSpells) {
			return refusal.Newf("The %s tradition forbids %s.", name, spell.Name)
		}
	}
	if err := battle.CheckVows(r, spell, points); err != nil {
		return err
	}
	// A copy shows whether there is room, before anything is risked.
	trial := *s
	trial.Battle = slices.Clone(s.Battle)
	return battle.Give(&table.Combatant{Name: r.Who.Name, Own: &trial}, spell, points)
}

func memorize(r *sheet.Rite, spell spells.Spell, points int) error {
	r.Announce("%s learns %s.", r.Who.Name, spell.Sized(points))
	return battle.Give(r.Who, spell, points)
}
