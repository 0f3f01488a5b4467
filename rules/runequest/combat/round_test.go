package combat_test

import (
	"testing"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func TestHigherDexterityStrikesFirstAndTheFallenNotAtAll(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.bor, "DEX 13")
	d.ana.Order.Action, d.bor.Order.Action = table.AttackOnce, table.AttackOnce
	d.next(1, "strike rank 7")
	if account := d.next(2, "declare", 50, 20, 4); account[0].Blow.Attacker != d.bor || !d.ana.Down() {
		t.Errorf("got %+v", account[0].Blow)
	}
	if bled := sheet.Of(d.ana).Damage(); bled != 5 {
		t.Errorf("4 to the head and a round's bleeding came to %d", bled)
	}
}

func TestASecondAttackComesThreeRanksLaterAndLeavesNoDefence(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.bor, "Dodge 50")
	d.bor.Order.Action = table.AttackTwice
	d.next(1, "strike rank 7")
	if blow := d.strike("", 50, 12, 1)[0].Blow; !blow.Unguarded {
		t.Error("a third action was found")
	}
	d.next(1, "strike rank 10", 90)
	d.next(2, "declare", 90)
}

func TestSurpriseAndMovingCostRanks(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.ana.Order.Action = table.AttackOnce
	d.must(d.rules.Surprise(d.Fight, d.ana, table.Surprised))
	d.next(1, "strike rank 10")
	d.next(2, "declare", 90)
	// Six paces at MV 3 are two ranks.
	d.bor.Position = 7
	d.next(2, "strike rank 9")
}

// The draft's sorcerer: 11 ranks end on rank 1 of the next round, and 22 on rank 2 of the third.
func TestASpellRunsIntoLaterRounds(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.ana.Order.Action = table.AttackOnce
	d.cast(d.ana, 11)
	d.cast(d.bor, 22)
	d.next(2, "declare")
	d.next(2, "strike rank 1")
	first := d.next(2, "strike rank 7")
	d.next(3, "declare", 90)
	d.next(3, "strike rank 2")
	if second := d.next(3, "strike rank 7"); first[0].Text != released || second[0].Text != released || d.bor.Casting != nil {
		t.Errorf("got %v and %v", first, second)
	}
}

func TestDamageBreaksASpellUnlessIntelligenceHolds(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.cast(d.bor, 15)
	d.strike("", 50, 1, 1, 30)
	if d.bor.Casting == nil {
		t.Error("30 is within INT 10 × 3")
	}
	d.strike("", 50, 5, 1, 31)
	if d.bor.Casting != nil {
		t.Error("31 is not")
	}
}
