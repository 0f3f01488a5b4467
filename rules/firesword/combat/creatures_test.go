package combat_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/table"
)

// Every entry makes a sound sheet, and each of its attacks can be used on a man.
func TestEveryCreatureFights(t *testing.T) {
	t.Parallel()
	source := dice.Seeded(1)
	for _, kind := range creatures.Shelf.All(nil) {
		if !isInBook(kind) || kind.Summary == "" || kind.Speed.Rank() < 0 || len(kind.Attacks) == 0 {
			t.Errorf("%s: page %d, speed %q, %d attacks", kind.Name, kind.Page, kind.Speed, len(kind.Attacks))
		}
		for _, attack := range kind.Attacks {
			if _, listed := health.Poisons.Get(nil, attack.Poison); attack.Poison != "" && !listed {
				t.Errorf("%s: no poison %q", kind.Name, attack.Poison)
			}
			s, err := rules.Recruit(table.Recruit{Kind: kind.Name, Rolled: true, Features: "2"}, source)
			if err != nil || table.Tidy(s) != nil {
				t.Fatalf("%s: %v, %v", kind.Name, err, table.Tidy(s))
			}
			creature := &table.Combatant{ID: 1, Side: table.Foes, Own: s, State: rules.NewState()}
			man := person(t, table.Party, "Armor", "light")
			man.ID = 2
			fight := &table.Fight{Round: 1, Combatants: []*table.Combatant{creature, man}}
			if attack.Assault != nil && attack.Assault.FeedsOn != "" {
				*man.Effects() = table.Effects{{Name: attack.Assault.FeedsOn}}
			}
			if attack.Assault != nil && attack.Assault.Rounds > 0 {
				// Outside a fight, its rounds pass at once.
				fight.Round = 0
			}
			account, err := rules.Attack(fight,
				table.Strike{Attacker: creature, Defender: man, Manner: table.Manner{Weapon: attack.Name}}, source)
			if err != nil {
				t.Fatalf("%s with %s: %v", kind.Name, attack.Name, err)
			}
			if attack.Assault != nil && attack.Assault.Sure {
				continue
			}
			if level := firstLevelRolled(account); level < 10 {
				t.Errorf("%s has %s at %d", kind.Name, attack.Name, level)
			}
		}
	}
}

// isInBook expects chapter X, but for those that the Animate spell, the chapter on spirits and the fetishes describe.
func isInBook(kind creatures.Creature) bool {
	elsewhere := map[string]int{"Animated Fire": 89, "Hag Spirit": 45, "Air Spirit": 155, "Doll Hag": 155}
	return (kind.Page >= 130 && kind.Page <= 146) || (kind.Page > 0 && kind.Page == elsewhere[kind.Name])
}

func firstLevelRolled(account table.Account) int {
	first := account[slices.IndexFunc(account, func(step table.Step) bool { return step.Roll != nil || step.Blow != nil })]
	if first.Roll != nil {
		return first.Roll.Ability.Level
	}
	return first.Blow.Attack.Ability.Level
}

func TestFeaturesCoverTheirDie(t *testing.T) {
	t.Parallel()
	last := 0
	for _, feature := range creatures.Features.All(nil) {
		if feature.UpTo == 0 {
			// A creature's entry gives it, and no roll.
			continue
		}
		if feature.UpTo <= last {
			t.Errorf("%s ends at %d, after %d", feature.Name, feature.UpTo, last)
		}
		last = feature.UpTo
	}
	// p. 134 gives 78 to two rows, and the earlier has it.
	if got := creatures.RollFeature(dice.NewScript([]int{78}, nil)).Name; last != 100 || got != "Axe Resistance" {
		t.Errorf("the table ends at %d, and 78 is %s", last, got)
	}
}

func TestAverages(t *testing.T) {
	t.Parallel()
	for notation, want := range map[string]int{"2d6+6": 13, "3d6+12": 23, "1d6": 4, "15": 15} {
		if got, err := table.Sum(notation, nil); got != want || err != nil {
			t.Errorf("%s averages %d (%v), want %d", notation, got, err, want)
		}
	}
}
