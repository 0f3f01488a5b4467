package casting_test

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func scrollOf(checks int) step {
	return edit(ann, func(own *sheet.Sheet) {
		own.Items = []sheet.Item{{Name: "Scroll", Find: sheet.Find{Kind: "Scroll", Amount: checks}}}
	})
}

func faithless(s *stage) { s.must(s.bob.Effects().Add(table.Effect{Name: "Bad initiate"})) }

var deedCases = []spellCase{
	onBob("Excommunication", holds(bob, "he is no initiate", func(own *sheet.Sheet) bool { return len(own.Titles) == 0 })).
		after(faithless),
	// It keeps its caster's skill of 15, for meeting a mask (p. 71).
	onSelf("Mage Sight I", has(ann, "sees magic", 15)),
	onSelf("Mage Sight II", has(ann, "sees magic", 15)),
	// A sylph moves at 9.
	onSelf("Master the Air", has(ann, "flies", 9)),
	onSelf("Preserve Scroll", holds(ann, "the scroll lasts", func(own *sheet.Sheet) bool { return own.Items[0].Lasting })).
		after(scrollOf(1)),
	// A bowshot is 50 paces.
	onSelf("Ride the Wind", func(s *stage) { s.expect("the gap", s.ann.Gap(s.bob), 30) }).
		after(func(s *stage) { s.bob.Position = s.ann.Position + 80*s.ann.Side.Ahead() }),
	onSelf("Rally Round", func(s *stage) { s.expect("the gap", s.ann.Gap(s.bob), 0) }).on(bob).
		after(func(s *stage) {
			s.bob.Side, s.bob.Position = s.ann.Side, s.ann.Position+12
			s.ann.Mount, s.bob.Mount = "Light Horse", "Light Horse"
		}),
	onSelf("Hide Affiliation", endsAt(ann, table.Expiry{})),
	onSelf("Create Phantasm", has(ann, spells.Illusion, 15)),
	onBob("Speak with the Dead", func(s *stage) {
		refused(table.Casting{Spell: "Speak with the Dead", Skill: 15}, "not spoken with", bob)(s)
	}).after(slain(0)),
	onSelf("Wall's Ear", endsAt(ann, table.Expiry{Time: table.Week})),
}
