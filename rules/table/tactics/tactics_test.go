package tactics_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/fighttest"
	"lawspeaker/rules/table/sheetfile"
	"lawspeaker/rules/table/tactics"
)

// skirmish has the ready-made characters, over and over, against some orks.
func skirmish(t *testing.T, heroes, orks int) (battle *fighttest.Fight, foes []*table.Combatant) {
	t.Helper()
	battle = fighttest.New(t, firesword.Game{})
	for range heroes {
		battle.Character(battle.Rules.ReadyMade()[0])
	}
	for range orks {
		foes = append(foes, battle.Recruit(table.Foes, table.Recruit{Kind: "ork"}))
	}
	return battle, foes
}

func TestBreakingPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tactic             table.Tactic
		heroes, orks, left int
		want               table.Morale
	}{
		{tactic: table.Cautious, heroes: 3, orks: 4, left: 2, want: table.Fleeing},
		{tactic: table.Cautious, heroes: 2, orks: 4, left: 2},
		{tactic: table.Cautious, heroes: 6, orks: 4, left: 3},
		{heroes: 4, orks: 6, left: 2, want: table.Fleeing},
		{heroes: 3, orks: 6, left: 2},
		{heroes: 6, orks: 2, left: 1},
		{heroes: 6, orks: 1, left: 1},
		{tactic: table.Fierce, heroes: 3, orks: 4, left: 1, want: table.Fleeing},
		{tactic: table.Fierce, heroes: 6, orks: 3, left: 1},
		{tactic: table.ToTheDeath, heroes: 6, orks: 12, left: 1},
	} {
		battle, orks := skirmish(t, c.heroes, c.orks)
		for at, ork := range orks {
			ork.Tactic, ork.Sheet().Core().Down = c.tactic, at >= c.left
		}
		tactics.New(battle.Rules, battle.Fight).OpenRound()
		if got := orks[0].Morale; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestWhoYieldsAndWhoFlees(t *testing.T) {
	t.Parallel()
	for kind, want := range map[string]table.Morale{"ork": table.Captive, "wolf": table.Fleeing, "ghost": ""} {
		battle, orks := skirmish(t, 2, 2)
		last := battle.Recruit(table.Foes, table.Recruit{Kind: kind})
		orks[0].Sheet().Core().Down, orks[1].Sheet().Core().Down = true, true
		battle.Combatants[0].Order = table.Order{Action: table.AttackOnce, Target: last.ID}
		tactics.New(battle.Rules, battle.Fight).OpenRound()
		if last.Morale != want {
			t.Errorf("%s with an enemy upon it: got %q, want %q", kind, last.Morale, want)
		}
		if target := battle.TargetOf(battle.Combatants[0]); (target == nil) != (want == table.Captive) {
			t.Errorf("%s: the hero's target is %v", kind, target)
		}
	}
}

func TestAPickedTargetIsDroppedBehindANewFrontRank(t *testing.T) {
	t.Parallel()
	battle, orks := skirmish(t, 2, 1)
	picker, chooser, archer := battle.Combatants[0], battle.Combatants[1], orks[0]
	archer.Back = true
	picker.Order, chooser.Order = table.Order{Action: table.AttackOnce}, table.Order{Action: table.AttackOnce, Target: archer.ID}
	battle.TargetOf(picker)
	guard := battle.Recruit(table.Foes, table.Recruit{Kind: "ork"})
	tactics.New(battle.Rules, battle.Fight).OpenRound()
	if battle.TargetOf(picker) != guard || battle.TargetOf(chooser) != archer {
		t.Errorf("the targets are %s and %s", battle.TargetOf(picker).Name, battle.TargetOf(chooser).Name)
	}
}

// magician faces the ready-made characters of RuneQuest, who do nothing.
func magician(t *testing.T, figures string) (*fighttest.Fight, *table.Combatant) {
	t.Helper()
	battle := fighttest.New(t, runequest.Game{})
	for _, hero := range battle.Rules.ReadyMade() {
		battle.Character(hero)
	}
	who := battle.Recruit(table.Foes, table.Recruit{Kind: "Magician", New: true, Skill: 20, HitPoints: 12})
	if err := sheetfile.SetAll(who.Own, "POW 16, INT 16, DEX 12, "+figures); err != nil {
		t.Fatal(err)
	}
	return battle, who
}

// declared plays some rounds, and lists the spell that someone declared in each.
func declared(battle *fighttest.Fight, who *table.Combatant, rounds int) (spells []string) {
	source := dice.Seeded(1)
	for range rounds {
		// At the table, each command has a tactician of its own.
		tactician, round := tactics.New(battle.Rules, battle.Fight), battle.Round
		tactician.Next(source)
		if who.Casting != nil {
			spells = append(spells, who.Casting.Spell)
		}
		for battle.Round == round {
			tactician.Next(source)
		}
	}
	return spells
}

func TestProtectionComesFirstAndSpellsRunOut(t *testing.T) {
	t.Parallel()
	battle, who := magician(t, "Divine Magic Shield 2; Lightning 2, Battle Magic Protection 1")
	if got, want := declared(battle, who, 4), []string{"Shield", "Lightning"}; !slices.Equal(got, want) {
		t.Errorf("cast %v, want %v", got, want)
	}
}

func TestAnOrderWins(t *testing.T) {
	t.Parallel()
	battle, who := magician(t, "Divine Magic Shield 2")
	who.Order = table.Order{Action: table.Defend}
	if got := declared(battle, who, 2); len(got) > 0 {
		t.Errorf("cast %v against orders", got)
	}
}

func TestACasterKeepsAQuarterOfTheirPoints(t *testing.T) {
	t.Parallel()
	battle, who := magician(t, "Battle Magic Disruption")
	declared(battle, who, 30)
	if left := who.Own.SheetFeatures().Vitals(who.Own).MagicPoints; left != 4 {
		t.Errorf("%d magic points are left of 16", left)
	}
}

func TestNoSpellReachesPastTheFrontRank(t *testing.T) {
	t.Parallel()
	for _, game := range []table.Game{firesword.Game{}, runequest.Game{}} {
		for seed := range uint64(10) {
			battle := fighttest.New(t, game)
			for _, side := range []table.Side{table.Party, table.Foes} {
				for _, hero := range game.ReadyMade() {
					who := battle.Character(hero)
					who.Side, who.Character.NPC = side, true
				}
			}
			if aimed := checkAims(t, battle, dice.Seeded(seed)); aimed == 0 {
				t.Errorf("%s, seed %d: nobody cast at an enemy", game.ID(), seed)
			}
		}
	}
}

// checkAims plays a fight, and counts the spells that were declared at enemies.
func checkAims(t *testing.T, battle *fighttest.Fight, source dice.Source) (aimed int) {
	t.Helper()
	tactician := tactics.New(battle.Rules, battle.Fight)
	for battle.Round < 10 {
		round := battle.Round
		barred := table.Filter(battle.Combatants, func(c *table.Combatant) bool { return battle.IsScreened(c) || c.HasQuit() })
		tactician.Next(source)
		for _, caster := range table.Filter(battle.Combatants, func(c *table.Combatant) bool { return c.Casting != nil }) {
			enemies := table.OnSide(table.Declared(battle.Fight, caster).At, caster.Side.Other())
			aimed += len(enemies)
			if wrong := table.FirstAmong(enemies, func(c *table.Combatant) bool { return slices.Contains(barred, c) }); wrong != nil {
				t.Errorf("round %d: %s aims at %s", round, caster.Name, wrong.Name)
			}
		}
		for battle.Round == round {
			tactician.Next(source)
		}
		tactician.OpenRound()
	}
	return aimed
}
