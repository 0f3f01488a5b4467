package exact_test

import (
	"math"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/rewind"
)

// bruteForce tries every sequence of faces, with no stage merged and no die left out.
func bruteForce[T any](t *testing.T, rule func(dice.Source) T, count func(T, float64)) {
	t.Helper()
	if err := dice.Enumerate(5_000_000, func(every *dice.Every) T { return rule(struct{ dice.Source }{every}) }, count); err != nil {
		t.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func rollsOf(t *testing.T, attempt table.Attempt) exact.Rolls {
	t.Helper()
	rolls, err := exact.Roll(func(source dice.Source) (table.Roll, error) { return skills.Roll(attempt, source), nil })
	if err != nil {
		t.Fatal(err)
	}
	return rolls
}

func TestSkillFifteen(t *testing.T) {
	t.Parallel()
	got := rollsOf(t, table.Attempt{Ability: table.Ability{Level: 15}}).Levels()
	for level, want := range (exact.Levels{table.Fumble: 0.015, table.Failure: 0.285, table.Success: 0.665, table.Critical: 0.035}) {
		if !near(got[level], want) {
			t.Errorf("%s: %v, want %v", table.Level(level), got[level], want)
		}
	}
}

func TestMergedRollsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	for _, attempt := range []table.Attempt{
		{Ability: table.Ability{Level: 45}, Modifiers: table.Modifiers{{Aspect: table.OnDie, Amount: 1}, {Aspect: aspects.OnOddDie}}},
		{Ability: table.Ability{Level: 63}, Resistance: new(7)},
		{Ability: table.Ability{Level: 12}, Modifiers: table.Modifiers{{Aspect: table.BestOfTwo}, {Aspect: table.OnOvercome, Amount: 5}}},
		{Ability: table.Ability{Level: 17}, Modifiers: table.Modifiers{{Aspect: skills.Blur}}},
		{Ability: table.Ability{Level: 6}, Modifiers: table.Modifiers{{Aspect: skills.Tries, Amount: 3}, {Aspect: skills.OneMore}},
			Difficulty: table.Easy},
		{Ability: table.Ability{Level: 7}, Modifiers: table.Modifiers{{Aspect: table.WorstOfTwo}, {Aspect: skills.SecondTry}},
			Difficulty: table.Easy},
	} {
		left := map[table.Gist]float64{}
		bruteForce(t, func(source dice.Source) table.Roll { return skills.Roll(attempt, source) },
			func(roll table.Roll, chance float64) { left[roll.Gist()] += chance })
		for _, way := range rollsOf(t, attempt) {
			left[way.Result.Gist()] -= way.Chance
		}
		for gist, difference := range left {
			if !near(difference, 0) {
				t.Errorf("%+v: %+v is off by %v", attempt, gist, difference)
			}
		}
	}
}

func TestRepeatedRollsOnD30(t *testing.T) {
	t.Parallel()
	// One roll of 61 fails on a 1, and on a 2 that a further 1 makes a fumble.
	once := 1.0/30 + 1.0/900
	rolls := rollsOf(t, table.Attempt{Ability: table.Ability{Level: 61}, Difficulty: table.Heroic,
		Modifiers: table.Modifiers{{Aspect: table.WorstOfTwo}, {Aspect: skills.Tries, Amount: 3}}})
	either := 1 - (1-once)*(1-once)
	if want := 1 - either*either*either; !near(rolls.Levels().Success(), want) {
		t.Errorf("success %v, want %v", rolls.Levels().Success(), want)
	}
}

func TestOpposedEasyRolls(t *testing.T) {
	t.Parallel()
	// 3 against 3 on d10 wins with a 2 against 8 faces and a 3 against 9.
	three := rollsOf(t, table.Attempt{Ability: table.Ability{Level: 3}, Difficulty: table.Easy})
	contest, err := three.Against(func(table.Ability) (exact.Rolls, error) { return three, nil })
	if err != nil || !near(contest.Wins, 0.17) || !near(contest.Loses, 0.17) {
		t.Errorf("%+v, %v", contest, err)
	}
	if either := three.Or(three).Levels().Success(); !near(either, 1-0.8*0.8) {
		t.Errorf("either of two succeeds %v", either)
	}
}

func TestAttacksAgreeWithBruteForce(t *testing.T) {
	if testing.Short() {
		t.Skip("it strikes some 100,000 blows")
	}
	t.Parallel()
	for name, pair := range map[string][2]table.Recruit{
		"a shield":       {{Kind: "ork", Skill: 4}, {Kind: "ork", Skill: 3, Shield: "large", Armor: "medium"}},
		"a dagger":       {{Kind: "ork", Skill: 6, Size: "large"}, {Kind: "ork", Skill: 4, Weapon: "dagger", Shield: "none"}},
		"an arrow":       {{Kind: "ork", Skill: 23, Weapon: "bow"}, {Kind: "ork"}},
		"a tattered one": {{Kind: "ork", Skill: 12, Weapon: "bow"}, {Kind: "zombie"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := fighttest.New(t, firesword.Game{})
			f.Settings.NoFumbles = true
			strike := table.Strike{Attacker: f.Recruit(table.Party, pair[0]), Defender: f.Recruit(table.Foes, pair[1])}
			mark, hit, drop := rewind.At(f.Fight), 0.0, 0.0
			bruteForce(t, func(source dice.Source) *table.Blow {
				defer mark.Rewind()
				account, err := f.Rules.Attack(f.Fight, strike, source)
				if err != nil {
					t.Fatal(err)
				}
				return account[0].Blow
			}, func(blow *table.Blow, chance float64) {
				if blow.Hit {
					hit += chance
				}
				if blow.Incapacitated {
					drop += chance
				}
			})
			f.Settings.NoFumbles = false
			if odds, err := exact.Attack(f.Rules, f.Fight, strike); err != nil || !near(odds.Hit, hit) || !near(odds.Drop, drop) ||
				drop == 0 {
				t.Errorf("hits %v and drops %v (%v), want %v and %v", odds.Hit, odds.Drop, err, hit, drop)
			}
		})
	}
}
