package casting_test

import (
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

var cy, dee = extra("Cy"), extra("Dee")

func endsAt(who role, want table.Expiry) step {
	return func(s *stage) {
		if got := (*who(s).Effects())[0].Until; got != want {
			s.Errorf("it lasts %s, want %s", got, want)
		}
	}
}

var hostileCases = []spellCase{
	onBob("Banish II", isDown(bob, false), nextRound(), isDown(bob, true)).after(species(bob, "Demon")),
	onBob("Banish II", bears(bob)).dice(),
	// At +1/+5, her 10 beats an 11.
	onBob("Banish III", nextRound(), isDown(bob, true)).dice(11).after(species(bob, "Demon")),
	onBob("Blind", barred(bob, everything...), nextRound(), barred(bob), skillIs(bob, "Sword Attack", 10), skillIs(bob, "Listen", 15)),
	onBob("Blind", barred(bob), skillIs(bob, "Spot", 10), nextRound(), bears(bob)).dice(11),
	onBob("Calling the Dark", hits(7)).dice(5, 7, 10),
	onBob("Extinguish", hits(7)).dice(5, 7, 10),
	onBob("Extinguish", hits()).dice().after(species(bob, "Troll")),
	onBob("City Harmony I", barred(bob, "attack", "missile"), strikes(ann, "Sword", faces{20, 20}, result{}), nextRound(), bears(bob)),
	onBob("City Harmony III", bears(bob, "City Harmony III"), bears(cy)).on(bob, cy).dice(9, 5, 4, 5),
	onBob("Darkness", barred(bob, everything...), nextRound(), nextRound(), skillIs(bob, "Spot", 10)).dice(),
	onBob("Demoralize I", has(bob, table.Forbid, 0, "advance"), strikes(bob, "Sword", faces{14, 11}, result{attack: 10, parry: 11}),
		has(bob, aspects.OnOrder, -100)),
	onBob("Demoralize I", bears(bob)).dice().after(given(bob, "BraveHeart", 0)),
	// A champion's 10 counts as 12, and beats an 11.
	onBob("Demoralize I", bears(bob, "Demoralize I")).dice(11).after(champion(ann)),
	onBob("Demoralize III", bears(bob, "Demoralize III", "Fleeing"), bears(cy, "Demoralize III")).on(bob, cy).dice(15, 9, 5, 9, 5),
	// He must roll above her 10, and within his Constitution of 12.
	onBob("Great Shout", barred(bob, everything...), magicPhase(10), nextRound(13), bears(bob, "Great Shout"),
		nextRound(11), bears(bob)),
	onBob("Great Shout", strikes(ann, "Sword", faces{10, 4, 10}, result{attack: 10, through: 4}), bears(bob)),
	onBob("Madness", bears(bob, "Undecided"), barred(bob, "attack", "missile", "cast", "move"),
		endsAt(bob, table.Expiry{Time: table.Month})).dice(5, 2),
	onBob("Madness", bears(bob, "Catatonic"), barred(bob, everything...)).dice(5, 3),
	onBob("Madness", bears(bob, "Raving")).dice(5, 6),
	onBob("Madness", bears(bob, "Mystified")).dice(11, 9, 5),
	onBob("Madness", bears(bob)).dice().after(species(bob, "Wolf")),
	onBob("Mystify I", barred(bob, "attack", "missile", "cast"), strikes(ann, "Sword", faces{20, 20}, result{}), bears(bob)),
	onBob("Mystify I", bears(bob)).dice().after(species(bob, "Zombie")),
	// The 18 is above her skill, and is rolled again.
	onBob("Mystify III", bears(bob, "Mystify III"), bears(cy)).on(bob, cy).dice(18, 9, 5, 4, 5),
	onBob("Sever Spirit", is(bob, sheet.Dead)),
	onBob("Sever Spirit", is(bob, sheet.Healthy)).dice(10),
	onBob("Slow Horse", has(bob, aspects.OnPace, -50, "mounted"), has(bob, table.OnDamage, -4, "Lance", "damage")).
		after(func(s *stage) { s.bob.Mount = "Light Horse" }),
}

var dispelCases = []spellCase{
	// p. 62: two points against one cast at the whole skill. Shield lends Bob nothing, so his 13 fails.
	onBob("Dismiss Magic", bears(bob)).effect(2).dice(13).after(given(bob, "Shield I", 0)),
	// Three against three leave 10, which her 10 meets and her 12 does not confirm.
	onBob("Dismiss Magic", bears(bob, "Bless I")).effect(3).dice(12, 5).ending("shield").
		after(given(bob, "Bless I", 0), given(bob, "Shield III", 0)),
	onBob("Dismiss Magic", bears(bob, "Bless I")).effect(2).dice().ending("shield").after(given(bob, "Bless I", 0)),
	// The text was written at 15, and holds against a roll that does not beat it (p. 78).
	onSelf("Decrypt Text", bears(ann, "Secret Writing I")).dice(12).after(given(ann, "Secret Writing I", 0)),
	onSelf("Decrypt Text", bears(ann)).dice(12).after(casts(ann, table.Casting{Spell: "Secret Writing I", Skill: 15}, faces{5}, ann)),
	onSelf("Calling the Dark", bears(ann)).on(ann).ending("mystic light").
		after(casts(ann, table.Casting{Spell: "Mystic Light", Free: true}, nil, ann)),
	// 2 × 7 + 10 = 24 is above 2 × 5 + Power 12, and 2 × 6 + 10 is not.
	onBob("Neutralize Magic", bears(bob)).effect(7).dice().after(given(bob, "Shield II", 0)),
	onBob("Neutralize Magic", bears(bob, "Shield II")).effect(6).dice().after(given(bob, "Shield II", 0)),
	onBob("Neutralize Magic", has(bob, table.OnSkill, 3, "Ride (Horse)"), suffersNoShield).
		effect(9).dice().ending("shield").after(champion(bob)),
}

func suffersNoShield(s *stage) {
	s.expect("Bob's magical armor", sheet.Of(s.bob).Modifiers().Sum(table.OnArmor), 0)
	endsAt(bob, table.Expiry{Episode: true})(s)
}
