package casting_test

import (
	"slices"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func ails(condition sheet.Condition, afflictions ...string) step {
	return edit(bob, func(own *sheet.Sheet) { own.Condition, own.Afflictions = condition, afflictions })
}

func cured(want bool) step {
	return func(s *stage) {
		if left := health.CurableBy(s.bob, health.Panacea); (len(left) == 0) != want {
			s.Errorf("Bob still has %q, and cured should be %v", left, want)
		}
	}
}

func mended(spell string) step {
	return func(s *stage) {
		if left := health.CurableBy(s.bob, spell); len(left) > 0 {
			s.Errorf("Bob still has %q", left)
		}
	}
}

// disabled gives Bob the first disability that a spell cures.
func disabled(spell string) step {
	all := sheet.Disabilities.All(nil)
	return ails(sheet.Healthy, all[slices.IndexFunc(all, func(d sheet.Disability) bool { return d.Cure == spell })].Name)
}

func possessed(kind string) step {
	return edit(bob, func(own *sheet.Sheet) {
		own.Possessions = []*sheet.Possession{{Being: sheet.Being{Name: "Gloom", Type: kind + " Spirit", Power: 14}}}
	})
}

func freed(want bool) step {
	return holds(bob, "the spirit has left or stayed as expected",
		func(own *sheet.Sheet) bool { return (len(own.Possessions) == 0) == want })
}

func slain(daysAgo table.GameTime) step {
	return func(s *stage) {
		health.Kill(s.fight, s.bob)
		sheet.Of(s.bob).Skills["Ride"], sheet.Of(s.bob).Skills["Hide"] = 25, 19
		s.fight.Now += daysAgo * table.Day
	}
}

func waitsUntil(day table.GameTime) step {
	return func(s *stage) {
		s.fight.Now = (day - 1) * table.Day
		casting.Hooks.TimePasses(s.fight, s.ann, 0, nil)
	}
}

func diesOn(day table.GameTime) step {
	return func(s *stage) {
		waitsUntil(day)(s)
		health.Kill(s.fight, s.ann)
	}
}

func keeps(skill string, want int) step {
	return func(s *stage) { s.expect(skill, sheet.Of(s.bob).Skills[skill], want) }
}

// An even die within Constitution 12 is a level better.
func healingCases() []spellCase {
	cases := []spellCase{
		onBob("Healing", is(bob, sheet.WalkingWounded)).dice(4).after(ails(sheet.BadlyWounded)),
		onBob("Healing", is(bob, sheet.BadlyWounded)).dice(19).after(ails(sheet.BadlyWounded)),
		onBob("Greater Healing", is(bob, sheet.Healthy)).dice(4, 6).after(ails(sheet.BadlyWounded)),
		onBob("Greater Healing", is(bob, sheet.BadlyWounded)).dice(4).after(ails(sheet.Dying)),
		onBob("Heal Body", is(bob, sheet.Healthy)).dice(19, 4, 6).after(ails(sheet.BadlyWounded)),
		onBob("Heal Body", is(bob, sheet.WalkingWounded)).dice(4, 6).after(ails(sheet.Dying)),
		// Her 10 less 10 is not above 0. At +1/+5 it is.
		onBob("Cure Specific Disease I", cured(false), bears(bob, "Pox beyond Ann")).dice().after(ails(sheet.BadlyWounded, "Pox")),
		onBob("Cure Specific Disease II", cured(true)).dice().after(ails(sheet.BadlyWounded, "Pox")),
		onBob("Panacea", cured(true)).dice().after(ails(sheet.WalkingWounded, "Plague")),
		// The spirit fights again (p. 44). Bob rolls Power and Spirit Combat each time, and his dominance of 9 beats its 2.
		onBob("Panacea", freed(true)).dice(9).after(possessed("Disease")),
		onBob("Cure Madness I", freed(true)).dice(9).after(possessed("Madness")),
		onBob("Cure Madness I", freed(false)).dice(11).after(possessed("Madness")),
		onBob("Cure Madness II", freed(true)).dice(13).after(possessed("Madness")),
		onBob("Exorcism II", freed(false), nextRound(), freed(true)).dice(9).after(possessed("Madness")),
		onBob("Exorcism II", casts(ann, table.Casting{Spell: "Exorcism II", Skill: 15}, faces{14}, bob), freed(false)).dice(11).
			after(possessed("Madness")),
		onBob("Exorcism III", nextRound(), freed(true)).dice(13).after(possessed("Madness")),
		onBob("Resurrection", is(bob, sheet.Healthy), keeps("Ride", 25), skillIs(bob, "Climb", 5)).dice().after(slain(0)),
		// Two days take 1 + 2 from a skill above 20, and 1 from one above 18.
		onBob("Resurrection", keeps("Ride", 22), keeps("Hide", 18), keeps("Climb", 15)).dice(9, 5).after(slain(2)),
		onBob("Resurrection", is(bob, sheet.Dead)).dice(9, 11).after(slain(2)),
		onSelf("Return like the Phoenix", diesOn(3), waitsUntil(15), is(ann, sheet.Dead), waitsUntil(16), is(ann, sheet.Healthy),
			skillIs(ann, "Ride", 5),
			endsAt(ann, table.Expiry{Time: 43 * table.Day})),
		onSelf("Return like the Phoenix", diesOn(15), waitsUntil(16), is(ann, sheet.Healthy), bears(ann)),
		onSelf("Return like the Phoenix", diesOn(16), waitsUntil(43), is(ann, sheet.Dead), waitsUntil(44), is(ann, sheet.Healthy)),
	}
	for _, spell := range []string{"Heal Body", "Reset Bone"} {
		cases = append(cases, onBob(spell, mended(spell)).dice().after(disabled(spell)))
	}
	for _, spell := range []string{"Regenerate", "Restore Vision"} {
		cases = append(cases, onBob(spell, mended(spell), bears(bob, "Convalescing")).dice(4).after(disabled(spell)))
	}
	for _, disease := range []string{"Flesh Rot", "Frostbite", "Grippe", "Plague", "Pox"} {
		cases = append(cases,
			onBob("Cure "+disease+" I", cured(true)).dice().after(ails(sheet.WalkingWounded, disease)),
			onBob("Cure "+disease+" II", cured(true)).dice().after(ails(sheet.BadlyWounded, disease)))
	}
	return cases
}
