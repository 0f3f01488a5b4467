package spirits_test

import (
	"maps"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

func possessed(t *testing.T, kind, form string) *table.Combatant {
	t.Helper()
	host, spirit := person("Host", 20, map[string]int{"Hide": 15}), stranger(kind, 15)
	spirit.Form = form
	if _, err := spirits.Possess(&table.Fight{}, host, spirit, dicetest.Exactly(t)); err != nil {
		t.Fatal(err)
	}
	return host
}

func TestEveryTypeIsSound(t *testing.T) {
	for _, kind := range kinds.Shelf.All(nil) {
		if _, err := table.Sum(kind.Power, nil); err != nil || kind.Page == 0 || kind.Summary == "" {
			t.Errorf("%s: %v", kind.Name, err)
		}
		for _, name := range kind.Spells {
			if spell, _ := spells.Shelf.Get(nil, name); spell.Name != name {
				t.Errorf("%s: %s is called %q", kind.Name, name, spell.Name)
			}
		}
		for _, form := range kind.Forms {
			if _, listed := health.Diseases.Get(nil, form.Name); kind.Has(kinds.Infectious) && !listed {
				t.Errorf("%s is no disease", form.Name)
			}
		}
		for seed := range 20 {
			target := person("Target", 12, map[string]int{"Hide": 5})
			_, result, err := spirits.Engage(&table.Fight{}, target, target, sheet.Engagement{Stranger: stranger(kind.Name, 18)},
				dice.Seeded(uint64(seed)))
			if err != nil || result.Ending != spirits.Defeat {
				t.Errorf("%s: %+v, %v", kind.Name, result, err)
			}
		}
	}
}

// The example of p. 46.
func TestMemoryEating(t *testing.T) {
	victim := person("Victim", 10, map[string]int{"Hide": 22, "Ride": 20, "Spot": 19})
	attack(t, stranger("Memory Eating Spirit", 15), victim, 12, miss, 4, 3)
	if own := sheet.Of(victim); !maps.Equal(own.Skills, map[string]int{"Hide": 19, "Ride": 19, "Spot": 19}) || len(own.Possessions) > 0 {
		t.Errorf("got %v", own.Skills)
	}
	// With one point for three equals, a d3 picks.
	attack(t, stranger("Memory Eating Spirit", 15), victim, 12, miss, 1, 1, 2)
	if sheet.Of(victim).Skills["Ride"] != 18 {
		t.Errorf("got %v", sheet.Of(victim).Skills)
	}
}

func TestAgonyMeetsConstitution(t *testing.T) {
	victim := person("Victim", 20, map[string]int{"Hide": 15})
	// 14 is within Power 20, and above Constitution 12.
	attack(t, stranger("Agony Spirit", 15), victim, 10, 14, 9, 2)
	if own := sheet.Of(victim); !own.Down || own.Fall != nil || !own.Ability("Hide").Modifiers.Has(aspects.OnOddDie) {
		t.Errorf("down %v, fall %v, modifiers %v", own.Down, own.Fall, own.Ability("Hide").Modifiers)
	}
}

func TestTwoOfATypeCountOnce(t *testing.T) {
	host := possessed(t, "Nightmare Spirit", "")
	attack(t, stranger("Nightmare Spirit", 15), host, 12, miss, 9, 2)
	if own := sheet.Of(host); len(own.Possessions) != 2 || own.Ability("Hide").Modifiers.Sum(table.OnSkill) != -10 ||
		len(own.Ability("Power").Modifiers) > 0 {
		t.Errorf("got %v", own.Ability("Hide").Modifiers)
	}
}

func TestOnlyOneSpiritDominates(t *testing.T) {
	host := possessed(t, "Madness Spirit", "")
	attack(t, stranger("Demon", 15), host, 12, miss, 9, 2, miss, miss, 12, miss, 9, 2)
	attack(t, stranger("Object Spirit", 15), host, 12, miss, 9, 2, 12, miss, 9, 2)
	own := sheet.Of(host)
	if len(own.Possessions) != 1 || own.Possessions[0].Type != "Object Spirit" {
		t.Fatalf("got %v", own.Possessions)
	}
	spirits.Hooks.EpisodeEnds(&table.Fight{}, host, nil)
	if len(own.Possessions) > 0 {
		t.Error("an object's will outlasts the episode")
	}
}

func TestMadnessLeavesItsHostAddled(t *testing.T) {
	host := possessed(t, "Madness Spirit", "")
	spirits.Expel(&table.Fight{}, host, spirits.Possessor(host, kinds.Maddening))
	if got, _ := effect(host, "Addled"); got.Until.Time != table.Week ||
		sheet.Of(host).Ability("Sword Parry").Modifiers.Sum(table.OnSkill) != 0 {
		t.Errorf("got %+v", got)
	}
	spirits.CureAddled(host)
	if len(*host.Effects()) > 0 {
		t.Error("still addled")
	}
}

func TestDiseaseBreaksOutAfterADay(t *testing.T) {
	host := possessed(t, "Disease Spirit", "Plague")
	own := sheet.Of(host)
	spirits.Hooks.TimePasses(&table.Fight{Now: table.Day - 1}, host, 0, dicetest.Exactly(t))
	if own.Condition != sheet.Healthy {
		t.Errorf("%s too early", own.Condition)
	}
	spirits.Hooks.TimePasses(&table.Fight{Now: table.Day}, host, table.Day-1, dicetest.Exactly(t))
	if own.Condition != sheet.Dying || len(own.Possessions) > 0 {
		t.Errorf("%s, with %v", own.Condition, own.Possessions)
	}
}

func TestAHealedCurseFightsAgainAtMidnight(t *testing.T) {
	const midnight = 18 * table.Hour
	host := possessed(t, "Curse Spirit", "crippling")
	own := sheet.Of(host)
	pass := func(from, to table.GameTime, want sheet.Condition, dice ...int) {
		t.Helper()
		spirits.Hooks.TimePasses(&table.Fight{Now: to}, host, from, dicetest.Exactly(t, dice...))
		if own.Condition != want {
			t.Errorf("%s at %s", own.Condition, to)
		}
	}
	pass(0, table.Day, sheet.BadlyWounded)
	own.Assign(sheet.Healthy)
	pass(0, midnight-1, sheet.Healthy)
	pass(midnight-1, midnight, sheet.BadlyWounded, 12, miss, 9, 2)
	own.Assign(sheet.Healthy)
	pass(midnight, midnight+table.Day, sheet.Healthy, miss, miss, 12, miss, 9, 2)
	if len(own.Possessions) > 0 {
		t.Error("the beaten curse stays")
	}
}

func TestLosingToDiseaseOutOfTheBodyBringsItToo(t *testing.T) {
	shaman, pox := discorporate(t, gokleya()), stranger("Disease Spirit", 15)
	pox.Form = "Brown Pox"
	attack(t, pox, shaman, 12, miss, miss, 9, 2, 6)
	if _, addled := effect(shaman, "Addled"); !addled || sheet.Of(shaman).Condition != sheet.WalkingWounded {
		t.Errorf("addled %v and %s", addled, sheet.Of(shaman).Condition)
	}
}

func TestAnInsidiousSpiritMustBeSpotted(t *testing.T) {
	seer, host := person("Seer", 10, map[string]int{"Second Sight": 15, "Spot": 15}), possessed(t, "Demon", "")
	demon := spirits.Possessor(host, "")
	demon.Skills = map[string]int{"Hide": 25}
	if _, err := spirits.Look(&table.Fight{}, seer, host, nil, dicetest.Exactly(t, 5, 10, 22)); err != nil || demon.Known {
		t.Errorf("seen through its Hide: %v", err)
	}
	if _, err := spirits.Look(&table.Fight{}, seer, host, nil, dicetest.Exactly(t, 5, 10, 9)); err != nil || !demon.Known {
		t.Errorf("not seen: %v", err)
	}
}
