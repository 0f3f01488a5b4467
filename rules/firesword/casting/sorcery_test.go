package casting_test

import (
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func points(who role, left int) step {
	return edit(who, func(own *sheet.Sheet) { own.PointsLeft = &left })
}

func ally(s *stage) { s.bob.Side = table.Party }

func mystifies(shown ...int) step {
	return casts(bob, table.Casting{Spell: "Mystify I", Skill: 20}, shown, ann)
}

var sorceryCases = []spellCase{
	onSelf("Absence of the Spirit", has(ann, "absence", 10)).effect(2),
	onBob("Aid", magicPoints(bob, 18)).effect(2).dice().after(ally),
	onBob("Aid", magicPoints(bob, 24)).effect(5).dice().after(ally),
	onSelf("Aura of Power", rolls(ann, "Power", faces{2}, 15, 2, "resist"), rolls(ann, "Power", faces{2}, 15, 2, "spirit combat"),
		skillIs(ann, "Power", 12)).effect(3),
	onSelf("Awareness", skillIs(ann, "Spot", 18), skillIs(ann, "Listen", 18), skillIs(ann, "Hide", 15)).effect(3),
	// Bob fails, and drops on a 3. Cy makes his roll without beating 8, and Dee beats it.
	onBob("Blast of Air", hits(3), isDown(bob, true), barred(cy, "move"), bears(dee)).effect(8).on(bob, cy, dee).dice(20, 3, 8, 9),
	onBob("Blast of Air", isDown(bob, false), endsAt(bob, table.Expiry{Round: 2})).effect(9).dice(9, 2),
	onSelf("Blur", strikes(bob, "Sword", faces{10, 20, 20}, result{})),
	// p. 90: the cloud misses Foobar on 16, and then chokes him with 13 against 7.
	onBob("Burning Cloud", hits(7), barred(bob), nextRound(13, 7), barred(bob, "attack", "missile", "cast", "parry")).effect(7).
		dice(10, 16).after(wears(bob, "5")),
	onSelf("Calling on the Earth", has(ann, spells.OnRegeneration, 12)).effect(14),
	onSelf("Calling on the Fire", magicPoints(ann, 7)).effect(5).after(points(ann, 2), atPeace),
	onSelf("Seize the Essence of the Text", has(ann, table.FastReading, 1)),
	onSelf("Incredible Lightness of Being", has(ann, table.Flies, 3)),
	onSelf("Mystic Vision", has(ann, "mystic vision", 0)),
	onSelf("Vision Projection", has(ann, spells.Projected, 3, "cast"), has(ann, spells.Projected, 3, "resist")).effect(3),
	onSelf("Hearing Projection", has(ann, spells.Projected, 3, "resist")).effect(3),
	// p. 91: 18 counts as 8, which a 9 resists, and 8 comes to nothing.
	onSelf("Castle Defense", mystifies(18, 9), mystifies(8), bears(ann, "Castle Defense"), mystifies(18, 7),
		bears(ann, "Castle Defense", "Mystify I")).effect(10),
	// Armor 5 stops the first round's 5, and none of the second's 8.
	onBob("Clingfire", hits(0), nextRound(8, 8), isDown(bob, true)).effect(2).lasting("2").dice(5, 5).after(wears(bob, "5")),
	onBob("Clingfire", hits(12), bears(bob)).effect(4).dice(5, 12, 10),
	onSelf("Cushion Impact", strikes(bob, "Sword", faces{10, 20, 4, 2}, result{attack: 10, through: 4}),
		strikes(bob, "Sword", faces{10, 20, 4, 2}, result{attack: 10, through: 4, down: true})),
	onSelf("Damage Boosting", does("Sword", 10, 6), does("Axe", 10, 4)).effect(2).after(wields(ann, "Sword")),
	onSelf("Damage Resistance", suffers(1)).effect(2).after(given(ann, "Shield I", 0)),
	onBob("Engulfing Darkness", skillIs(bob, "Spot", 5), nextRound(6), barred(bob, everything...)).effect(6).lasting("2 rounds"),
	onBob("Fire Rain", hits(7, 2)).on(bob, cy).dice(12, 10, 2, 10).after(wears(bob, "5")),
	onBob("Freeze Blast", hits(7, 5, 5, 5)).effect(2).on(bob, cy, dee, extra("Eve")).dice(5, 4, 10, 5, 4, 10, 5, 4, 10, 5, 4, 10).
		after(wears(bob, "heavy")),
	onSelf("Image Intensification", despite("Spot", "darkness", -10, 13)).effect(2),
	onSelf("Intensify Healing", has(ann, table.BestOfTwo, 0, "recovery", "natural", "badly wounded"), func(s *stage) {
		s.expect("help for the dying", len(sheet.Of(s.ann).Modifiers("recovery", "natural", "dying")), 0)
	}).effect(2),
	onSelf("Invisibility", rolls(ann, "Hide", nil, 15, 30), does("Sword", 10, 4), bears(ann)),
	onBob("Lightning Fingers", hits(4, 6)).effect(3).on(bob, cy).dice(5, 4, 10, 6, 10, 11).after(wears(bob, "heavy")),
	// p. 95: Shield II takes 2 off a missile, and other armor nothing. The second one misses.
	onBob("Magic Missile", hits(6)).effect(2).dice(9, 8, 10, 19).after(wears(bob, "5"), given(bob, "Shield II", 0)),
	onBob("Mystic Light", skillIs(bob, "Archery", 13)),
	// The rope has 10. Bob dodges it once, is bound, and gets one try above 10.
	onBob("Purple Rope of Binding", barred(bob), nextRound(8, 5), barred(bob, everything...), nextRound(10), nextRound(),
		bears(bob, "Bound")).effect(5).dice(4, 5),
	onBob("Purple Rope of Binding", nextRound(11), bears(bob)).effect(5).dice(8, 5),
	// p. 98: with 12 points and Hide 16, a 6 is 10, and a 14 is 16 and may be critical.
	onSelf("Shadow Walk", rolls(ann, "Hide", faces{6}, 16, 10), rolls(ann, "Hide", faces{14, 9}, 16, 16)).effect(4).
		after(edit(ann, func(own *sheet.Sheet) { own.Skills["Hide"] = 16 })),
	// p. 98: 11 points are a Power of 20, and what beats that must roll again.
	onSelf("Sphere of Protection", mystifies(18, 19), magicPoints(ann, 13), mystifies(18, 17, 4, 5), bears(ann, "Sphere of Protection"),
		mystifies(18, 17, 6, 5), bears(ann, "Sphere of Protection", "Mystify I")).effect(11),
	onBob("Stairs of the Banana Peel", barred(bob, everything...), nextRound(6), bears(bob, "Fallen"), nextRound(7), bears(bob)).
		effect(6).dice(6),
	onSelf("Presence", has(ann, "fame doubled", 2)).effect(2),
	onSelf("Wing Foot", has(ann, aspects.OnFinalPace, 150)).effect(3),
}

// atPeace takes Ann out of the fight.
func atPeace(s *stage) { s.ann.ID = 0 }
