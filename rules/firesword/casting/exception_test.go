package casting_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// p. 55.
func TestVenomMeltsItsWeapon(t *testing.T) {
	play(t, given(ann, "Assassin's Venom", 0), strikes(ann, "Sword", faces{10, 20, 4, 10}, result{attack: 10, through: 4}),
		holds(ann, "the sword is gone", func(own *sheet.Sheet) bool { return !slices.Contains(own.Weapons, "Sword") }))
}

// p. 56. The dice are Ann's Power, and then the ghost's.
func TestBlackBladeMeetsAGhost(t *testing.T) {
	hit := func(weapon string, shown ...int) step {
		return func(s *stage) {
			tags := append(sheet.Of(s.bob).Nature(), "melee", weapon)
			s.draws(shown, func(source dice.Source) { casting.Lay(s.fight, s.ann, s.bob, tags, source) })
		}
	}
	blade := given(ann, "Black Blade of Death", 0)
	play(t, blade, hit("sword"), species(bob, "Ghost"), hit("axe"), hit("sword", 5, 5), bears(ann, "Black Blade of Death"),
		hit("sword", 6, 5), isDown(bob, true))
	play(t, champion(ann), blade, species(bob, "Ghost"), hit("sword", 5, 6), bears(ann), isDown(bob, false))
}

// p. 61. A failed casting is kept.
func TestAChampionLoosesSeveralDemoralizesOnce(t *testing.T) {
	wish := table.Casting{Spell: "Demoralize I"}
	play(t, stocked(ann, slices.Repeat([]string{"Demoralize I"}, 4)...), refused(wish, "at most 1", bob, cy), champion(ann),
		edit(ann, func(own *sheet.Sheet) { own.Skills["Cult Lore (Vijeta)"] = 12 }),
		casts(ann, wish, faces{10, 5, 20, 5, 11}, bob, cy, dee), bears(bob, "Demoralize I"), bears(cy), bears(dee),
		ready(ann, "Demoralize I", 2), refused(wish, "in this episode already", cy, dee))
}

// p. 61: her 2 counts as 4, and his 3 is not raised to 10.
func TestAChampionHasNoEdgeAgainstAnother(t *testing.T) {
	without := edit(bob, func(own *sheet.Sheet) {
		own.Effects = table.Effects{{Name: "Down", Magic: table.Magic{Suppresses: "Shield III"}}}
	})
	play(t, champion(ann), champion(bob), without, casts(ann, table.Casting{Spell: "Demoralize I", Skill: 15}, faces{2, 3}, bob),
		has(bob, table.Forbid, 0, "advance"))
}

// pp. 66, 69, 70: the spell resists at Power 12, or at Cult Lore 15, with no die.
func TestSomeSpellsCling(t *testing.T) {
	for spell, figure := range map[string]int{"Godly Light": 12, "Justice of the Lawgiver": 12, "Lock": 15} {
		dismiss := func(value int) step {
			// The two further points add 10 to the die (p. 62).
			face := value - 10
			return casts(ann, table.Casting{Spell: "Dismiss Magic", Skill: 20, Manipulations: shape{Points: 3}}, faces{face}, bob)
		}
		up := []string{spell}
		if spell == "Justice of the Lawgiver" {
			up = append(up, "Binding verdict")
		}
		play(t, given(bob, spell, 0), dismiss(figure), bears(bob, up...), dismiss(figure+1), bears(bob))
	}
}

// p. 91: a skill of 25 makes a special of 10 and then 5.
func TestCastleDefenseReachesFifteenOnASpecial(t *testing.T) {
	play(t, casts(ann, table.Casting{Spell: "Castle Defense", Skill: 25, Manipulations: shape{Effect: 15}}, faces{10, 5}),
		has(ann, table.OnValue, -15, "cast", table.Incoming))
}

// pp. 90-91: with the 12 that return anyway, 24 from fires make three times a day's points.
func TestAFireAtMostTriplesADaysPoints(t *testing.T) {
	wish := table.Casting{Spell: "Calling on the Fire", Skill: 15, Manipulations: shape{Effect: 10}}
	fire := func(gives int) step {
		return func(s *stage) { points(ann, 0)(s); casts(ann, wish, faces{10})(s); magicPoints(ann, gives)(s) }
	}
	play(t, atPeace, fire(10), fire(10), fire(4), fire(0), given(ann, "Calling on the Earth", 1), refused(wish, "cannot be cast over"))
}

// p. 98: of two points absorbed, Ann has room for one.
func TestASpheresPointsEndWithIt(t *testing.T) {
	ends := func(s *stage) { casting.Rules{}.End(s.ann, (*s.ann.Effects())[0]) }
	spends := func(s *stage) { s.must(sheet.Of(s.ann).SpendMagicPoints(1)) }
	absorbs := []step{given(ann, "Sphere of Protection", 11), points(ann, 11), mystifies(18, 19), mystifies(18, 19), magicPoints(ann, 13)}
	play(t, append(absorbs, ends, magicPoints(ann, 12))...)
	play(t, append(absorbs, spends, ends, magicPoints(ann, 12))...)
}

// p. 90.
func TestABreathingSpellCountersTheCloud(t *testing.T) {
	play(t, given(bob, "Breathe Water/Air", 0), casts(ann, table.Casting{Spell: "Burning Cloud", Skill: 15}, faces{10, 10}, bob),
		nextRound(), barred(bob))
}

// p. 72.
func TestFiveFameQualifyForSlayer(t *testing.T) {
	slayer, _ := spells.Find(nil, "slayer")
	own := sheet.Of(play(t).ann)
	for fame, want := range map[int]bool{4: false, 5: true} {
		own.Fame = fame
		if own.Qualifies("Vijeta", slayer.Only) != want {
			t.Errorf("with fame %d, qualifying should be %v", fame, want)
		}
	}
}

// Examples within the spells' own entries, on pp. 68, 72, 81 and 83.
func TestTheExamplesInTheEntries(t *testing.T) {
	power := func(level int) step {
		return edit(ann, func(own *sheet.Sheet) { own.Characteristics[table.Power] = level })
	}
	play(t, power(15), given(ann, "Spirit of the Faithful I", 0), rolls(ann, "Power", faces{5}, 20, 5, "spirit combat"),
		given(ann, "Spirit of the Faithful III", 0), rolls(ann, "Power", faces{5, 9}, 25, 5, "spirit combat"))
	play(t, knows(ann, "Sword Attack", 20), given(ann, "Mind of Death", 0), rolls(ann, "Sword Attack", faces{18, 9}, 20, 28))
	play(t, given(ann, "True Sight", 0), rolls(ann, "Spot", faces{14}, 15, 24))
	play(t, knows(ann, "Ride", 9), knows(ann, "Archery", 16), func(s *stage) { s.ann.Mount = "Horse" },
		strikes(ann, "Bow", faces{15}, result{}), given(ann, "Horse Mastery", 0), strikes(ann, "Bow",
			faces{15, 4, 10}, result{attack: 15, through: 4}))
}

func TestASpellIsKnownUnderItsOtherName(t *testing.T) {
	play(t, knows(ann, "damage boost", 15), wields(ann, "Sword"), casts(ann, table.Casting{Spell: "Damage Boosting"}, faces{10}),
		does("Sword", 10, 5))
}
