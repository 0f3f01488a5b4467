package spirits_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// The example of pp. 36-37. Where it leaves out a die that the rule calls for, that die misses.
func TestGokleyaDefeatsTheGuardian(t *testing.T) {
	account, result := attack(t, stranger("Ghost", 15), discorporate(t, gokleya()),
		12, 9, 13, // Her Spirit Combat holds where her Power would not.
		8, miss, 9,
		28, miss, miss,
		15, miss, 10, 5, 7, // Dominance 5, and it holds out on a 7.
		miss, miss, miss,
		15, miss, 10, 5, 4, // The 5 of the round before does not count again.
		10)
	if want := (spirits.Result{Ending: spirits.Defeat, Winner: "Gokleya", Rounds: 3}); result != want ||
		!tells(account, "banished for the week") {
		t.Errorf("got %+v, %+v", result, account)
	}
}

// The example of p. 36: either side can spend a winning attack on leaving.
func TestDisengaging(t *testing.T) {
	shaman := discorporate(t, gokleya())
	e := sheet.Engagement{Stranger: stranger("Ghost", 15), Withdraw: sheet.AtOnce}
	account, result, _ := spirits.Engage(&table.Fight{}, shaman, shaman, e, dicetest.Exactly(t, 12, 9, 11))
	if result.Ending != spirits.Withdrawal || !tells(account, "spirit withdraws") {
		t.Errorf("the guardian: %+v", result)
	}

	sheet.Of(shaman).Tactics.Withdraw = sheet.IfPressed
	_, result = attack(t, stranger("Ghost", 15), shaman, 12, 9, 11, 3, 8, 15, miss, 10)
	if result.Ending != spirits.Withdrawal || spirits.IsDiscorporate(shaman) {
		t.Errorf("Gokleya: %+v", result)
	}
	if _, _, err := spirits.Engage(&table.Fight{}, discorporate(t, shaman), discorporate(t, gokleya()), sheet.Engagement{},
		dicetest.Exactly(t)); err == nil {
		t.Error("she attacks again in the same episode")
	}
}

func TestAShamanWhoAttackedLeavesWithoutARoll(t *testing.T) {
	shaman, rival := discorporate(t, gokleya()), discorporate(t, gokleya())
	_, result, err := spirits.Engage(&table.Fight{}, shaman, rival, sheet.Engagement{Withdraw: sheet.IfPressed},
		dicetest.Exactly(t, miss, miss, miss, miss, 10, miss, miss, miss, 2, 9))
	if err != nil || result.Ending != spirits.Withdrawal || result.Rounds != 2 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestAFightThatCannotEndIsBounded(t *testing.T) {
	weakling := person("Weakling", 1, nil)
	_, result, _ := spirits.Engage(&table.Fight{}, weakling, weakling, sheet.Engagement{Stranger: stranger("Ghost", 1)}, dice.Seeded(1))
	if result.Ending != spirits.StandOff || result.Rounds != spirits.MaxRounds {
		t.Errorf("got %+v", result)
	}
}

func TestEffectsTableForAShaman(t *testing.T) {
	episode, week, month := table.Expiry{Episode: true}, table.Expiry{Time: table.Week}, table.Expiry{Time: table.Month}
	for _, row := range []struct {
		faces  []int
		effect string
		until  table.Expiry
	}{
		{[]int{1, 4}, "Shaken in spirit", episode}, {[]int{5, 8}, "Addled", episode}, {[]int{9, 12}, "Addled", week},
		{[]int{13, 15}, "Addled", month}, {[]int{16, 17}, "Shaken in spirit", episode},
		{[]int{18, 19, 20}, "Lost on the spirit plane", week},
	} {
		for _, face := range row.faces {
			shaman := discorporate(t, gokleya())
			attack(t, stranger("Ghost", 15), shaman, 12, miss, miss, 6, 5, face)
			got, borne := effect(shaman, row.effect)
			_, addled := effect(shaman, "Addled")
			if !borne || got.Until != row.until || addled != (row.effect == "Addled") || shaman.Down() != (face == 16 || face == 17) {
				t.Errorf("%d: %+v", face, *shaman.Effects())
			}
			if _, err := spirits.Discorporate(&table.Fight{}, shaman, nil, dicetest.Exactly(t)); err == nil {
				t.Errorf("%d: she can discorporate again", face)
			}
		}
	}
}

func TestEffectsTableForABoundSpirit(t *testing.T) {
	for face, want := range map[int]sheet.Absence{
		4:  {Until: table.Expiry{Episode: true}},
		5:  {Until: table.Expiry{Episode: true}, Summon: "easy"},
		12: {Until: table.Expiry{Time: table.Week}, Summon: "normal"},
		13: {Until: table.Expiry{Time: table.Month}, Summon: "normal"},
		17: {Until: table.Expiry{Time: table.Month}, Summon: "hard"},
		18: {}, 20: {},
	} {
		master := gokleya()
		hag, own := serve(t, master, "Hag Spirit", 15, sheet.InFetish), sheet.Of(master)
		if _, _, err := spirits.Engage(&table.Fight{}, master, person("Victim", 15, nil), sheet.Engagement{By: "hag"},
			dicetest.Exactly(t, miss, miss, 12, miss, 6, 5, face)); err != nil {
			t.Fatal(err)
		}
		want.Why = "banished"
		if face >= 18 {
			if len(own.Spirits) != 0 || len(own.Fetishes) != 1 {
				t.Errorf("%d: it has not left an empty fetish", face)
			}
		} else if *hag.Away != want || hag.Addled != (face == 17) {
			t.Errorf("%d: %+v", face, hag.Away)
		}
	}
}

func TestATieIsAMarginalDefeatAndTwentyKillsTheEmbodied(t *testing.T) {
	victim := person("Victim", 10, nil)
	attack(t, stranger("Hag Spirit", 15), victim, 12, miss, 6, 6)
	if names := victim.Effects().Names(); len(names) != 1 || names[0] != "Shaken in spirit" {
		t.Errorf("a tie leaves %v", names)
	}
	attack(t, stranger("Hag Spirit", 15), victim, 12, miss, 6, 5, 20)
	if !sheet.Of(victim).Lifeless() {
		t.Error("a 20 does not kill")
	}
}

func TestTheFetchFightsAlongOrStandsBefore(t *testing.T) {
	shaman := gokleya()
	fetch := serve(t, shaman, "Animal Spirit", 14, sheet.Fetch)
	// Power, Spirit Combat and the fetch, whose 13 alone holds. Then its 13 alone wins.
	if _, result := attack(t, stranger("Demon", 15), shaman, 12, miss, miss, 13, miss, miss, 13, 12, 9, 2, 3); result.Winner != "Gokleya" {
		t.Errorf("got %+v", result)
	}
	sheet.Of(shaman).Tactics.Champion = fetch.Name
	// It falls first, and she then has only her own two rolls.
	attack(t, stranger("Demon", 15), shaman, 12, miss, 9, 2, 3, 12, miss, miss, 9, 2)
	if fetch.Away == nil || spirits.Possessor(shaman, "") == nil {
		t.Error("the demon has not gone through both")
	}
}

func TestAnAncestorOnlyDefends(t *testing.T) {
	heir := person("Heir", 10, nil)
	serve(t, heir, "Ancestor Spirit", 15, sheet.InFetish)
	if _, result := attack(t, stranger("Demon", 15), heir, 12, 13, 9, miss, 9, 2, 3); result.Winner != "Heir" {
		t.Errorf("got %+v", result)
	}
	if _, _, err := spirits.Engage(&table.Fight{}, heir, discorporate(t, gokleya()), sheet.Engagement{By: "ancestor"},
		dicetest.Exactly(t)); err == nil {
		t.Error("an ancestor attacks")
	}
}

func TestWardsAgainstBeingEngaged(t *testing.T) {
	for intensity, protects := range map[int]int{5: 3, 10: 4, 15: 5, 40: 5} {
		sorcerer := person("Sorcerer", 10, nil)
		*sorcerer.Effects() = table.Effects{{Name: "Absence", Modifiers: table.Modifiers{{Aspect: spirits.Absence, Amount: intensity}}}}
		_, warded := attack(t, stranger("Demon", 15), sorcerer, protects)
		_, grasped := attack(t, stranger("Demon", 15), sorcerer, protects+1, 12, miss, 9, 2)
		if warded.Ending != spirits.Unfought || grasped.Ending != spirits.Defeat {
			t.Errorf("intensity %d: %+v, then %+v", intensity, warded, grasped)
		}
	}
	tiger := stranger("Demon", 15)
	tiger.Skills = map[string]int{"Manifestation (Tiger)": 12}
	if _, result := attack(t, tiger, person("Victim", 10, nil), 7, 8); result.Ending != spirits.Unfought {
		t.Errorf("Power 8 does not keep out Manifestation 7: %+v", result)
	}
}

// p. 37: an 11 on the table banishes the curse for a week, wherever it is beaten.
func TestABoundSpiritBeatenInAHostIsBanished(t *testing.T) {
	witch, healer, host := gokleya(), person("Zenobia", 15, nil), person("Priscus", 10, nil)
	curse := serve(t, witch, "Curse Spirit", 15, sheet.InFetish)
	serve(t, healer, "Healing Spirit", 15, sheet.InFetish)
	_, _, cursed := spirits.Engage(&table.Fight{}, witch, host, sheet.Engagement{By: curse.Name}, dicetest.Exactly(t, 9, miss, 8, 2))
	_, _, healed := spirits.Engage(&table.Fight{}, healer, host, sheet.Engagement{By: "Healing Spirit"},
		dicetest.Exactly(t, 9, miss, 8, 2, 11), witch)
	if want := (sheet.Absence{Why: "banished", Until: table.Expiry{Time: table.Week}, Summon: "normal"}); cursed != nil || healed != nil ||
		*curse.Away != want {
		t.Errorf("it is %+v: %v, %v", curse.Away, cursed, healed)
	}
}
