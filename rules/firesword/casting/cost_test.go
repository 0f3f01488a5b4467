package casting_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

type shape = table.Manipulations

func stocked(who role, held ...string) step {
	return edit(who, func(own *sheet.Sheet) {
		for _, name := range held {
			own.Spells = append(own.Spells, sheet.DivineSpell{Name: name})
		}
	})
}

func knows(who role, spell string, level int) step {
	return edit(who, func(own *sheet.Sheet) { own.Skills[spell] = level })
}

func ready(who role, spell string, want int) step {
	return func(s *stage) { s.expect(spell+" ready", len(sheet.Of(who(s)).Ready(spell)), want) }
}

func refused(wish table.Casting, reason string, targets ...role) step {
	return func(s *stage) {
		if _, err := (casting.Rules{}).Preview(s.fight, s.invoke(ann, wish, targets)); err == nil ||
			!strings.Contains(err.Error(), reason) {
			s.Errorf("%+v gives %v, want a refusal with %q", wish, err, reason)
		}
	}
}

func TestADivineSpellIsKeptOnlyOnAPlainFailure(t *testing.T) {
	wish := table.Casting{Spell: "mystify", Manipulations: shape{Prayer: 1, Range: "longbow"}}
	for name, c := range map[string]struct {
		shown faces
		left  int
	}{"cast": {faces{10, 5}, 0}, "resisted": {faces{10, 11}, 0}, "fumbled": {faces{1, 20}, 0}, "failed": {faces{20}, 1}} {
		t.Run(name, func(t *testing.T) {
			play(t, stocked(ann, "Mystify I", "Prayer", "Prayer"), casts(ann, wish, c.shown, bob), ready(ann, "Mystify I", c.left),
				ready(ann, "Prayer", 2*c.left))
		})
	}
}

func TestAOneUseSpellIsGone(t *testing.T) {
	play(t, stocked(ann, "Preserve Scroll", "Preserve Scroll", "Preserve Scroll"), scrollOf(2),
		casts(ann, table.Casting{Spell: "Preserve Scroll", Manipulations: shape{Points: 2}}, faces{10}),
		holds(ann, "one casting is left", func(own *sheet.Sheet) bool { return len(own.Spells) == 1 && !own.Spells[0].Spent }))
}

// p. 86: three castings of Awareness +3 for a month cost 12 each, and succeed on 5, 15 and 12.
func TestManiCastsAwareness(t *testing.T) {
	wish := table.Casting{Spell: "Awareness", Willing: true, Manipulations: shape{Effect: 3, Duration: "month"}}
	play(t, knows(ann, "Awareness", 20), points(ann, 40),
		casts(ann, wish, faces{5}, bob), magicPoints(ann, 28), casts(ann, wish, faces{15}, cy), casts(ann, wish, faces{12}, dee),
		magicPoints(ann, 4),
		skillIs(dee, "Spot", 18), endsAt(dee, table.Expiry{Time: table.Month}), refused(wish, "takes 12 magic points, and Ann has 4"))
}

func TestFailedSorceryCostsOneAndAFumbleAll(t *testing.T) {
	wish := table.Casting{Spell: "Damage Resistance", Manipulations: shape{Effect: 3, Ease: new(0)}}
	play(t, knows(ann, wish.Spell, 15), casts(ann, wish, faces{20}), magicPoints(ann, 11), casts(ann, wish, faces{1, 20}),
		magicPoints(ann, 3), bears(ann))
}

func TestThePointsOfSorcery(t *testing.T) {
	for _, c := range []struct {
		spell         string
		shape         shape
		targets, want int
	}{
		{"Damage Resistance", shape{Effect: 4}, 1, 16},                  // p. 87
		{"Age at a Snail's Pace", shape{Duration: "season"}, 1, 16},     // p. 88
		{"Create Phantasm", shape{Points: 9}, 1, 9},                     // p. 92
		{"Create Phantasm", shape{Duration: "permanent"}, 1, 8},         // p. 92
		{"Fire Rain", shape{}, 6, 10},                                   // p. 93
		{"Fire Rain", shape{}, 10, 14},                                  // p. 93
		{"Freeze Blast", shape{Effect: 2, Range: "long bow"}, 3, 13},    // p. 93
		{"Invisibility", shape{Duration: "2 rounds"}, 1, 11},            // p. 95
		{"Presence", shape{Effect: 2}, 1, 8},                            // p. 97
		{"Shadow Walk", shape{Effect: 4}, 1, 12},                        // p. 98
		{"Burning Cloud", shape{Effect: 7}, 2, 13},                      // p. 90, by its rule: 3 + 4 × 2, and 2 of area
		{"Clingfire", shape{Effect: 3, Duration: "3"}, 2, 11},           // p. 86: intensity for each target, duration once
		{"Seal", shape{Duration: "indefinite", Subtlety: 2}, 1, 4},      // p. 98
		{"Intensify Healing", shape{Effect: 3, Duration: "day"}, 1, 15}, // p. 95
	} {
		s := play(t, knows(ann, c.spell, 40), points(ann, 40))
		var targets []role
		for i := range c.targets {
			targets = append(targets, extra(string(rune('C'+i))))
		}
		preview, err := casting.Rules{}.Preview(s.fight, s.invoke(ann, table.Casting{Spell: c.spell, Manipulations: c.shape}, targets))
		s.must(err)
		s.expect(c.spell, preview.Points, c.want)
	}
}

func TestWandsLightenASpell(t *testing.T) {
	wands := table.Effect{Name: "Wands", Modifiers: table.Modifiers{
		{Aspect: spells.FreeIntensity, Amount: 2}, {Aspect: spells.FreeDuration, Amount: 2}, {Aspect: spells.FreeEase, Amount: 2},
	}}
	// 6 − 2 and 10 − 2 fill a skill of 12, and the third wand eases that to 10.
	play(t, knows(ann, "Awareness", 12), edit(ann, func(own *sheet.Sheet) { own.Effects = table.Effects{wands} }),
		casts(ann, table.Casting{Spell: "Awareness", Manipulations: shape{Effect: 3, Duration: "month"}}, faces{5}), magicPoints(ann, 2))
}

func TestWhatCannotBeCast(t *testing.T) {
	plain := func(spell string) table.Casting { return table.Casting{Spell: spell} }
	shaped := func(spell string, s shape) table.Casting { return table.Casting{Spell: spell, Manipulations: s} }
	play(t, stocked(ann, "Mystify I", "Mind of Death", "Assassin's Dagger", "Bless I"), knows(ann, "Aid", 10),
		knows(ann, "Magic Missile", 10),
		refused(plain("Bless II"), "does not have"),
		refused(plain("Mystify"), "at most 1", bob, cy),
		refused(plain("Mind of Death"), "only on its caster", bob),
		refused(plain("Aid"), "someone else"),
		refused(shaped("Bless", shape{Prayer: 1}), "has 0 ready"),
		refused(shaped("Bless", shape{Duration: "month"}), "Leave out duration"),
		refused(shaped("Bless", shape{Ceremony: 1}), "divine spell"),
		refused(shaped("Magic Missile", shape{Effect: 4}), "limit", bob),
		refused(shaped("Magic Missile", shape{Duration: "day"}), "always instant", bob),
		refused(shaped("Magic Missile", shape{Ceremony: 2}), "in a fight", bob),
		wields(ann, "Axe"), given(ann, "Bloodaxe", 0), refused(plain("Assassin's Dagger"), "over Bloodaxe"),
		func(s *stage) { s.bob.Position = 51 }, refused(plain("Mystify"), "51 paces", bob),
		given(ann, "Mystify I", 0), refused(plain("Bless"), "now (Mystify I)"))
}

func TestAShortSpellDoesNotDestroyALongOne(t *testing.T) {
	month := func(spell string) step {
		return casts(ann, table.Casting{Spell: spell, Free: true, Manipulations: shape{Effect: 2, Duration: "month"}}, nil)
	}
	episodeEnds := edit(ann, func(own *sheet.Sheet) {
		own.Effects = slices.DeleteFunc(own.Effects, func(effect table.Effect) bool { return effect.Until.Episode })
	})
	play(t, month("Awareness"), given(ann, "Awareness", 4), skillIs(ann, "Spot", 19), episodeEnds, skillIs(ann, "Spot", 17))
	play(t, wields(ann, "Mace"), month("Damage Boosting"), given(ann, "Crush", 0), does("Mace", 10, 4),
		episodeEnds, does("Mace", 10, 6))
}
