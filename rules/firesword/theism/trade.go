package theism

import (
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Trade is two spells that are to change hands (p. 81). The Middleman can be one of the parties.
type Trade struct {
	Parties   [2]*table.Combatant
	Spells    [2]string
	Middleman *table.Combatant
}

func (t Trade) Check() error {
	_, _, err := t.places()
	return err
}

// places finds each party's spell, and the smallest Spell Trading that will do.
func (t Trade) places() (given [2]int, trading int, err error) {
	if t.Parties[0] == t.Parties[1] {
		return given, 0, refusal.Newf("A trade takes two characters.")
	}
	var pantheons [2]string
	largest := 0
	for i, party := range t.Parties {
		given[i], err = shareable(party, t.Spells[i])
		if err != nil {
			return given, 0, err
		}
		s := sheet.Of(party)
		spell := s.Spells[given[i]]
		largest = max(largest, s.CostOf(spell))
		pantheons[i] = cults.Of(s.Homebrew, s.DeityOf(spell)).Pantheon
	}
	if !strings.EqualFold(pantheons[0], pantheons[1]) {
		return given, 0, refusal.Newf("Spells can be traded only within one pantheon.")
	}
	for size := largest; size <= largestSpell; size++ {
		for _, at := range ownReady(sheet.Of(t.Middleman), "", tradingOf(size)) {
			if (t.Middleman != t.Parties[0] || at != given[0]) && (t.Middleman != t.Parties[1] || at != given[1]) {
				return given, at, ritual.Undisturbed(t.Parties[0], t.Parties[1], t.Middleman)
			}
		}
	}
	return given, 0, refusal.Newf("That trade needs a middleman with %s ready, and %s has none.", tradingOf(largest), t.Middleman.Name)
}

func tradingOf(size int) string { return "Spell Trading " + strings.Repeat("I", size) }

// Make casts Spell Trading, and then each party's spell. The first failure ends it, and what was cast is spent.
func (t Trade) Make(r *sheet.Rite) (made bool, err error) {
	given, trading, err := t.places()
	if err != nil {
		return false, err
	}
	for i, party := range t.Parties {
		if err := sheet.Of(party).CheckKnowable(t.Spells[1-i]); err != nil {
			return false, err
		}
	}
	if !cast(r, t.Middleman, []int{trading}) || !cast(r, t.Parties[0], given[:1]) || !cast(r, t.Parties[1], given[1:]) {
		r.Conclude("The trade fails. What was cast is spent.")
		return false, nil
	}
	for i, party := range t.Parties {
		other := sheet.Of(t.Parties[1-i])
		gained := sheet.DivineSpell{Name: t.Spells[1-i], Deity: other.DeityOf(other.Spells[given[1-i]]), TradedFor: t.Spells[i]}
		if err := sheet.Of(party).AddSpell(gained); err != nil {
			return false, err
		}
	}
	r.Conclude("%s now has %s, and %s has %s.", t.Parties[0].Name, t.Spells[1], t.Parties[1].Name, t.Spells[0])
	r.Say("Neither can regain the spell that they gave until they have cast the one that they got.")
	return true, nil
}
