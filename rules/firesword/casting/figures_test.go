package casting_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

func says(text string) step {
	return func(s *stage) {
		if !slices.ContainsFunc(s.last.Account, func(step table.Step) bool { return step.Text == text || step.Figures == text }) {
			s.Errorf("nothing says %q", text)
		}
	}
}

func raises(face int) step {
	return casts(ann, table.Casting{Spell: "Resurrection", Skill: 15}, faces{face}, bob)
}

func dies(s *stage) { health.Kill(s.fight, s.bob) }

var figureCases = []spellCase{
	// Reveal 12 against Conceal 8 (p. 91).
	onSelf("Conceal", defies(bob, ann, false, 13, 9), defies(bob, ann, false, 5, 7), defies(bob, ann, true, 5, 9)).effect(8).
		after(given(bob, "Reveal", 12)),
	onSelf("Illusory Paperwork", needs("Spot", 10, 0), bears(ann)),
	{spell: "Illusory Paperwork", shape: table.Manipulations{Subtlety: 2}, then: []step{needs("Spot", 14, 0)}},
	onSelf("Illusory Paperwork", says("The papers are as good as a roll of 17.")).effect(2).dice(7),
	onSelf("Illusory Paperwork", bears(ann)).effect(2).dice(16),
	onSelf("Scholar's Memory", says("Ann reads the text.")).dice(16, 3),
	onSelf("Scholar's Memory", says("Ann cannot read the text.")).dice(16, 17),
	onSelf("Heart of the Bull", knows(ann, "Fertility", 12), rolls(ann, "Fertility", faces{16, 7}, 12, 7)),
	onSelf("Banish Soul", strikes(ann, "Sword", faces{10, 16, 8, 1}, result{attack: 10, through: 8, down: true}), dies, raises(10),
		is(bob, sheet.Dead), raises(11), is(bob, sheet.Healthy)).after(wields(ann, "Sword")),
	onSelf("Banish Soul", raises(10), is(bob, sheet.Dead), raises(11), is(bob, sheet.Healthy)).on(bob).after(ally, dies),
}

func TestInspirationIsSwiftForAChampionOnly(t *testing.T) {
	s := play(t, champion(ann))
	for who, want := range map[*table.Combatant]bool{s.ann: true, s.bob: false} {
		preview, err := casting.Rules{}.Preview(s.fight,
			table.Invocation{Caster: who, Casting: table.Casting{Spell: "Inspiration", Skill: 15}})
		s.must(err)
		if preview.Swift != want {
			t.Errorf("for %s, swift is %v", who.Name, preview.Swift)
		}
	}
}

func TestSeizeTheInitiativeTakesOneOfTwoActions(t *testing.T) {
	s := play(t)
	s.must(s.game.Hurry(s.invoke(ann, table.Casting{Spell: "Seize the Initiative I"}, nil)))
	s.must(s.game.SpendAction(s.ann))
	if s.game.SpendAction(s.ann) == nil {
		t.Error("Ann has a third action")
	}
}

func TestAnimatedBronzeHasTheBooksFigures(t *testing.T) {
	for _, c := range []struct{ intensity, hitPoints, impact int }{{1, 5, 0}, {2, 10, 0}, {10, 50, 1}, {15, 100, 2}, {20, 250, 3}} {
		s := play(t, given(ann, "Animate", c.intensity))
		body, err := casting.Animation(s.fight, s.ann, &table.Combatant{State: s.game.NewState()}, "")
		s.must(err)
		it := func(*stage) *table.Combatant { return body }
		s.expect("hit points", sheet.Of(body).HitPoints, c.hitPoints)
		barred(it, prose.Given("attack", "parry", prose.If(c.intensity < 5, "move"))...)(s)
		casting.Steer(s.fight, body)
		strikes(it, "Sword", faces{14, 16, 8, 1}, result{attack: 14, through: 8 + c.impact, down: true})(s)
	}
}
