package casting_test

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// defies has someone roll against the last contestable effect on a bearer.
func defies(who, bearer role, wins bool, shown ...int) step {
	return func(s *stage) {
		open := casting.Contestable(bearer(s))
		challenge, err := casting.ChallengeTo(who(s), bearer(s), open[len(open)-1])
		s.must(err)
		s.draws(shown, func(source dice.Source) {
			if won := challenge.Make(&sheet.Rite{Fight: s.fight, Source: source}); won != wins {
				s.Errorf("on %v, winning is %v", shown, won)
			}
		})
	}
}

// needs is Bob's roll against Ann's spell, which takes a value above some figure. His skill is 20, with any bonus to overcome.
func needs(skill string, figure, bonus int) step {
	return func(s *stage) {
		excels(s, skill, bonus)
		defies(bob, ann, false, figure-bonus)(s)
		defies(bob, ann, true, figure-bonus+1)(s)
	}
}

func excels(s *stage, skill string, bonus int) {
	sheet.Of(s.bob).Skills[skill] = 20
	s.must(s.bob.Effects().Add(table.Effect{Name: "Help", Modifiers: table.Modifiers{}.With(table.OnOvercome, "", bonus)}))
}

func spotsWell(s *stage) { excels(s, "Spot", 10) }

func layman(who role) step {
	return edit(who, func(own *sheet.Sheet) { own.Titles = nil })
}

func armed(who role, weapon string) step {
	return edit(who, func(own *sheet.Sheet) { own.Weapons = []string{weapon} })
}

// dodging is the action that Bob has spent against the rope in this round.
const dodging = "Dodging Purple Rope of Binding"

func bolt(shown ...int) step {
	return casts(bob, table.Casting{Spell: "Lightning Fingers", Skill: 15}, shown, ann)
}

const (
	kayan = "Language and Custom (Kayan)"
	elven = "Language and Custom (Elven)"
)

var sighted = given(bob, "Mage Sight I", 0)

// Ann has cast each on a 10, with a skill of 15.
var defianceCases = []spellCase{
	onSelf("Alarm", needs("Lightfingers", 10, 0)),
	onSelf("Battle Frenzy", defies(bob, ann, false, 10), defies(bob, ann, true, 11), bears(ann)),
	onSelf("Castle Defense", needs("Lightfingers", 8, 0)).effect(4),
	onSelf("Castle Defense", has(ann, table.OnValue, -10, "cast", table.Incoming)).effect(15),
	onSelf("Change Color of Horse", needs("Spot", 20, 10)),
	onSelf("Create Market I", defies(bob, ann, false, 5, 6), defies(bob, ann, true, 5, 11)),
	onSelf("Create Market III", defies(bob, ann, false, 5, 19)),
	onSelf("Hide Magic", defies(bob, ann, false, 5, 14), defies(bob, ann, true, 5, 16)).after(sighted),
	onSelf("Insignificance", needs("Spot", 7, 0)).effect(8),
	onSelf("Invisibility", needs("Spot", 30, 20), defies(bob, ann, true, 20, 5)),
	onSelf("Lawspeaking", defies(bob, ann, false, 10), defies(bob, ann, true, 11)).dice(5),
	onSelf("Lock", needs("Lightfingers", 15, 0)),
	onSelf("Mask of the Hag", needs("Cult Lore (Vijeta)", 20, 10)).after(sighted),
	// 15 + 2 × 3 against a roll + 2 × 4.
	onSelf("Mystic Block", defies(bob, ann, false, 13), defies(bob, ann, true, 14)).effect(3).after(sighted),
	onSelf("Oath of Loyalty", defies(ann, ann, false, 11, 14), defies(ann, ann, true, 11, 10)),
	onSelf("Oath of Veracity", defies(ann, ann, false, 13, 16), defies(ann, ann, true, 2, 16)),
	onSelf("Seeing Behind the Mask", needs("Spot", 10, 0)).after(sighted),
	onSelf("Thief's Cloak", defies(bob, ann, false, 14), defies(bob, ann, true, 15, 9)),
	onSelf("Thief's Mask", needs("Cult Lore (Vijeta)", 20, 10)).after(sighted),
	onSelf("Trickster's Mask", spotsWell, defies(bob, ann, false, 10)),
	onSelf("Trickster's Mask", spotsWell, defies(bob, ann, true, 11)),

	// A bolt's 3 intensity are one point, so one point of Dismiss Magic is at 10, and two are at the whole 15.
	onSelf("Sanctify I", rolls(ann, "Power", faces{5}, 17, 5, "spirit combat"), bolt(10, 9), hits(), bolt(10, 11, 9, 4, 10), hits(4)),
	// The stranger rolls first, and then the spell at a lore of 10, where 11 fails (p. 77).
	onSelf("Sanctify I", layman(bob), defies(bob, ann, false, 5, 9), defies(bob, ann, true, 5, 11)),
	onSelf("Sanctify II", rolls(ann, "Power", faces{5}, 17, 5, "spirit combat")),
	onSelf("Sanctify III", rolls(ann, "Power", faces{5, 9}, 22, 5, "spirit combat"), bolt(10, 14), hits()).
		after(given(ann, "Spirit of the Faithful I", 0)),
	// Ann's 18 is held to Bob's best, which is 16.
	onBob("Lend Language", skillIs(bob, kayan, 16)).dice().after(ally, knows(ann, kayan, 18), knows(bob, elven, 16)),
	onBob("Lend Language", skillIs(bob, kayan, 9)).dice().after(ally, knows(ann, kayan, 9), knows(bob, elven, 16)),
	onSelf("Soul Sight", has(ann, spirits.SeesPossessors, 0)),
	onSelf("Healer's Sight", has(ann, spirits.SeesPossessors, 0)),

	// The rope has 5 intensity. A dagger must beat 5, a sword 10, and a friend hit twice running.
	onBob("Purple Rope of Binding", armed(bob, "Dagger"), defies(bob, bob, false, 5), defies(bob, bob, true, 6), bears(bob, dodging)).
		effect(5).dice(8, 5),
	onBob("Purple Rope of Binding", defies(bob, bob, false, 10), defies(bob, bob, true, 11), bears(bob, dodging)).effect(5).dice(8, 5),
	onBob("Purple Rope of Binding", defies(cy, bob, false, 2), defies(cy, bob, false, 20), defies(cy, bob, false, 2),
		defies(cy, bob, true, 2), bears(bob, dodging)).effect(5).dice(8, 5),
	onBob("Purple Rope of Binding", defies(bob, bob, true, 6), bears(bob)).effect(5).dice(19),
}
