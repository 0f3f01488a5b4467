package magic_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

var rounds = combat.Rules{Chapters: magic.Hooks, Spells: rules}

// newFight is a stage on which everyone only defends.
func newFight(t *testing.T) *stage {
	t.Helper()
	s := newStage(t)
	for at, who := range s.fight.Combatants {
		who.ID, who.State, who.Order = at+1, rounds.NewState(), table.Order{Action: table.Defend}
	}
	rounds.Begin(s.fight)
	return s
}

func (s *stage) next(faces ...int) {
	s.Helper()
	s.rolling(faces, func(source dice.Source) error {
		rounds.Next(s.fight, source)
		return nil
	})
}

// playRound moves the clock as a table does.
func (s *stage) playRound() {
	s.Helper()
	s.next()
	if s.fight.Round%core.RoundsInMinute == 1 {
		s.fight.Now += table.Minute
		s.me.Effects().Remove(func(effect table.Effect) bool { return effect.Until.Passed(s.fight.Now) })
	}
}

func TestFiveMinutesAreTwentyFiveRounds(t *testing.T) {
	for first := 1; first <= 7; first++ {
		s := newFight(t)
		for s.fight.Round < first {
			s.playRound()
		}
		s.cast("Protection 1", s.me, 60)
		for spellsUp(sheet.Of(s.me)) > 0 && s.fight.Round < 50 {
			s.playRound()
		}
		s.want("rounds", s.fight.Round-first, 25)
	}
}

func TestReflectionTakesUntilTheNextStrikeRank(t *testing.T) {
	for rank, arrives := range map[int]int{4: 5, 10: 1} {
		s := newFight(t)
		s.put(s.foe, "Reflection 1")
		s.fight.Phase = core.PhaseOf(rank)
		s.cast("Slow 2", s.foe, 60, 51)
		s.next()
		if rank == core.RanksInRound {
			s.next()
		}
		s.want("strike rank", core.RankOf(s.fight), arrives)
		s.want("spells on the caster so far", spellsUp(sheet.Of(s.me)), 0)
		// 12 against the 10 that are left is 60%.
		s.next(60)
		s.want("points on the caster", sheet.Of(s.me).Effects[0].Magic.Points, 2)
	}
}

func TestATouchMeetsADefence(t *testing.T) {
	// The touch is DEX × 3, or 36%, and special on 7.
	for _, c := range []struct {
		skill    string
		dice     []int
		affected int
	}{
		{"Dodge", []int{60, 36, 50}, 0},
		{"Dodge", []int{60, 36, 51, 50}, 1},
		{"Dodge", []int{60, 7, 50, 50}, 1},
		{"Shield Parry", []int{60, 7, 50}, 0},
		{"Dodge", []int{60, 37}, 0},
	} {
		s := newFight(t)
		sheet.Of(s.foe).Skills[c.skill], sheet.Of(s.foe).Weapons = 50, []string{"Wicker Shield AP 6"}
		s.want("affected", len(s.cast("Heal 1", s.foe, c.dice...).Affected), c.affected)
	}
}

func TestCountermagicOnAnItemGuardsItsEarlierSpells(t *testing.T) {
	for _, c := range []struct {
		dispel string
		left   []string
	}{
		{"Dispel Magic 1", []string{"Bladesharp 1 (Sword)", "Countermagic 3 (Sword)"}},
		{"Dispel Magic 4", []string{"Bladesharp 1 (Sword)"}},
		{"Dispel Magic 5", nil},
	} {
		s := newStage(t)
		s.put(s.friend, "Bladesharp 1")
		s.invoke(table.Casting{Spell: s.know("Countermagic 3"), Manipulations: table.Manipulations{With: "Sword"}}, s.friend, 60)
		s.want("spells that reach its bearer", len(s.cast("Heal 1", s.friend, 60).Affected), 1)
		s.invoke(table.Casting{Spell: s.know(c.dispel), Against: "Bladesharp"}, s.friend, 60)
		if left := s.friend.Effects().Names(); !slices.Equal(left, c.left) {
			t.Errorf("%s leaves %q, want %q", c.dispel, left, c.left)
		}
	}
}

func TestCountermagicOnArmorGuardsItsProtection(t *testing.T) {
	for dispel, left := range map[string]int{"Dispel Magic 1": 2, "Dispel Magic 4": 1, "Dispel Magic 5": 0} {
		s := newStage(t)
		s.put(s.friend, "Protection 1")
		s.invoke(table.Casting{Spell: s.know("Countermagic 3"), Manipulations: table.Manipulations{With: "armor"}}, s.friend, 60)
		s.want("spells that reach its bearer", len(s.cast("Heal 1", s.friend, 60).Affected), 1)
		s.invoke(table.Casting{Spell: s.know(dispel), Against: "Protection"}, s.friend, 60)
		s.want("spells left by "+dispel, len(*s.friend.Effects()), left)
	}
}
