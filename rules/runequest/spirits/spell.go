package spirits

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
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
	if !brought && !isHandedDown(r.Sheet, spell) {
		r.Add(remindOfKind(r.Sheet, Quarry{Spell: spell, Points: points}))
	}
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
		r.AskGM("Most shamans exorcise it, with /spirit expel. An outsider pays extra for that.")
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
	if err := cmp.Or(s.CheckTeachable(), battle.CheckVows(r, spell, points)); err != nil {
		return err
	}
	isTrapped := slices.ContainsFunc(s.Spirits, func(spirit sheet.Spirit) bool { return spirit.Spell == spell.Name })
	if isUnique(s, spell) && !isTrapped && !r.ByGM {
		return refuseUnique(spell)
	}
	// A copy shows whether there is room, before anything is risked.
	trial := *s
	trial.Battle = slices.Clone(s.Battle)
	return battle.Give(&table.Combatant{Name: r.Who.Name, Own: &trial}, spell, points)
}

// isUnique is true of a spell that is neither common, nor one that the character's own shamans hand down.
func isUnique(s *sheet.Sheet, spell spells.Spell) bool {
	return cults.IsRare(spell) && !isHandedDown(s, spell)
}

func isHandedDown(s *sheet.Sheet, spell spells.Spell) bool {
	var handed []string
	for _, tradition := range s.Ways() {
		handed = append(handed, tradition.Spells...)
	}
	for _, member := range s.Cults {
		if cult := cults.Named(s.Homebrew, member.Cult); cult.Spirit {
			handed = append(handed, cult.CultMagic...)
		}
	}
	return spell.Among(s.Homebrew, spells.Battle, handed)
}

func refuseUnique(spell spells.Spell) error {
	return refusal.Newf("%s is a unique spell, which is found only by rare luck or at a secret site. The GM can run this for you.",
		spell.Name)
}

func memorize(r *sheet.Rite, spell spells.Spell, points int) error {
	r.Announce("%s learns %s.", r.Who.Name, spell.Sized(points))
	if isUnique(r.Sheet, spell) {
		r.AskGM("It is a unique spell. A shaman comes on one about once in ten years, and almost never parts with it.")
	}
	r.Add(r.Sheet.Imbalance(spell))
	if err := battle.Give(r.Who, spell, points); err != nil {
		return err
	}
	// Only a cult's member would be taken to have it from elsewhere.
	if held := r.Sheet.Battle.Of(spell.Name); len(r.Sheet.Cults) > 0 && !r.Sheet.IsShaman() && !held.Is(sheet.FromShaman) {
		held.Marks = append(held.Marks, sheet.FromShaman)
	}
	return nil
}
