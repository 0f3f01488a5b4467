package casting_test

import (
	"testing"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func mystify(shown ...int) step {
	return casts(ann, table.Casting{Spell: "Mystify I", Skill: 15}, shown, bob)
}

func TestWhoCanBeMystified(t *testing.T) {
	proof := edit(bob, func(own *sheet.Sheet) {
		own.Effects = table.Effects{{Name: "Potion", Modifiers: table.Modifiers{{Aspect: spells.SpellProof}}}}
	})
	for name, c := range map[string]struct {
		setup          step
		escapes, takes faces
	}{
		"a tie goes to the target":                  {species(bob, ""), faces{9, 9}, faces{9, 8}},
		"a beast takes an even die":                 {species(bob, "Wolf"), faces{11}, faces{10, 5}},
		"a beast takes 10 or more":                  {species(bob, "Wolf"), faces{8}, faces{12, 5}},
		"a champion's success counts as 10 or more": {champion(bob), faces{10, 2}, faces{11, 2}},
		"a jotun always resists at 20":              {species(bob, "Jotun"), faces{14}, faces{15, 9}},
		"a potion admits only a critical":           {proof, faces{14}, faces{15, 9, 5}},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, c.setup, mystify(c.escapes...), barred(bob), mystify(c.takes...), barred(bob, "attack", "missile", "cast"))
		})
	}
}

func TestAGhostTakesAnOddDieAbove10(t *testing.T) {
	shout := func(shown ...int) step { return casts(ann, table.Casting{Spell: "Great Shout", Skill: 15}, shown, bob) }
	play(t, species(bob, "Ghost"), shout(12), bears(bob), shout(11, 5), bears(bob, "Great Shout"))
}

func TestAnEnemyResistsEvenAKindSpell(t *testing.T) {
	play(t, casts(ann, table.Casting{Spell: "Darksee", Skill: 15}, faces{10, 11}, bob), bears(bob))
}

func TestMadnessLastsAfterACritical(t *testing.T) {
	play(t, casts(ann, table.Casting{Spell: "Madness", Skill: 15}, faces{15, 9, 5, 3}, bob), endsAt(bob, table.Expiry{}))
}

// p. 62: Shield III with a point of Prayer is a four-point spell. p. 74: Mystify with two is a three-point one.
func TestPrayerBacksASpellAgainstDismissal(t *testing.T) {
	for spell, c := range map[string]struct{ prayer, skill int }{"Shield III": {1, 30 - 20}, "Mystify I": {2, 30 - 15}} {
		s := play(t, ally, casts(bob, table.Casting{Spell: spell, Free: true, Manipulations: shape{Prayer: c.prayer}}, nil, bob),
			casts(ann, table.Casting{Spell: "Dismiss Magic", Skill: 30}, faces{5}, bob), bears(bob))
		s.expect("Dismiss Magic against "+spell, s.last.Roll.Effective, c.skill)
	}
}

func TestDismissMagic(t *testing.T) {
	dismiss := func(s shape, shown ...int) step {
		return casts(ann, table.Casting{Spell: "Dismiss Magic", Skill: 15, Manipulations: s}, shown, bob)
	}
	skillWas := func(want int) step {
		return func(s *stage) { s.expect("the skill", s.last.Roll.Effective, want) }
	}
	t.Run("draws lots, and is never above the skill", func(t *testing.T) {
		play(t, ally, given(bob, "Bless I", 0), given(bob, "Catseye", 0), dismiss(shape{Points: 3}, 2, 5), skillWas(15),
			bears(bob, "Bless I"))
	})
	t.Run("counts each 2 of intensity as a point", func(t *testing.T) {
		play(t, ally, given(bob, "Awareness", 2), dismiss(shape{}, 5), skillWas(10), bears(bob))
	})
	t.Run("can be for the episode only", func(t *testing.T) {
		play(t, ally, given(bob, "Bless I", 0), dismiss(shape{Duration: "episode"}, 5), skillIs(bob, "Ride", 15),
			bears(bob, "Bless I", "Bless I suppressed"))
	})
	t.Run("does not touch Secret Writing", func(t *testing.T) {
		play(t, given(bob, "Secret Writing I", 0), dismiss(shape{}, 5), bears(bob, "Secret Writing I"))
	})
}

func declares(who role, spell string, s shape, at role) step {
	return func(stage *stage) {
		who(stage).Casting = &table.Casting{Spell: spell, Manipulations: s, Targets: []int{at(stage).ID}}
	}
}

func TestNeutralizeMagicGoesFirst(t *testing.T) {
	setup := []step{
		stocked(ann, "Mystify I"), knows(bob, "Neutralize Magic", 15),
		declares(ann, "Mystify I", shape{}, bob), declares(bob, "Neutralize Magic", shape{Effect: 4}, ann),
	}
	// 2 × 4 and the roll must be above 5 + Power 12.
	play(t, append(setup, magicPhase(10), bears(bob), ready(ann, "Mystify I", 0))...)
	play(t, append(setup, magicPhase(9, 10, 5), bears(bob, "Mystify I"))...)
}

func TestOtherSpellsAreSimultaneous(t *testing.T) {
	play(t, stocked(ann, "Mystify I"), stocked(bob, "Mystify I"), declares(ann, "Mystify I", shape{}, bob),
		declares(bob, "Mystify I", shape{}, ann),
		magicPhase(10, 5, 10, 5), bears(ann, "Mystify I"), bears(bob, "Mystify I"))
}

func TestASpellIsKeptIfItsTargetHasDropped(t *testing.T) {
	play(t, stocked(ann, "Mystify I"), declares(ann, "Mystify I", shape{}, bob), edit(bob, func(own *sheet.Sheet) { own.Drop(0) }),
		magicPhase(), ready(ann, "Mystify I", 1))
}

func TestRoundsOutsideAFight(t *testing.T) {
	noFight := func(s *stage) { s.fight.Round, s.fight.Combatants, s.ann.ID, s.bob.ID = 0, nil, 0, 0 }
	wish := func(spell, duration string) table.Casting {
		return table.Casting{Spell: spell, Skill: 15, Manipulations: shape{Duration: duration}}
	}
	play(t, noFight, casts(ann, wish("Blind", ""), faces{10, 5}, bob), bears(bob, "Blind", "Reeling"))
	play(t, noFight, casts(ann, wish("Charge!", ""), faces{10}), endsAt(ann, table.Expiry{Round: 2}))
	play(t, noFight, casts(ann, wish("Clingfire", "2"), faces{10, 5, 3, 10, 4, 10}, bob), hits(3, 4), bears(bob))
}

// p. 82: three points give three rounds, from the one after the casting.
func TestThiefsCloakStacksInRounds(t *testing.T) {
	play(t, magicPhase(), casts(ann, table.Casting{Spell: "Thief's Cloak", Skill: 15, Manipulations: shape{Points: 3}}, faces{10}),
		endsAt(ann, table.Expiry{Round: 4}), casts(ann, table.Casting{Spell: "Bless I", Skill: 15}, faces{10}), bears(ann, "Bless I"))
}
