package spirits_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

// miss fails any roll of these tests on d30, and threatens nothing.
const miss = 29

func person(name string, power int, skills map[string]int) *table.Combatant {
	s := sheet.New(nil)
	s.Name, s.Condition, s.Skills = name, sheet.Healthy, skills
	s.Characteristics = map[table.Characteristic]int{table.Power: power, table.Constitution: 12, table.Intelligence: 14, table.Charm: 13}
	return &table.Combatant{Name: name, Side: table.Party, Named: true, Character: &table.Character{Sheet: s}}
}

// gokleya is the shaman of pp. 36-38.
func gokleya() *table.Combatant {
	return person("Gokleya",
		22, map[string]int{"Spirit Combat": 15, "Summoning": 14, "Discorporation": 15, "Channeling": 15, "Tradition Lore": 15})
}

func discorporate(t *testing.T, who *table.Combatant) *table.Combatant {
	t.Helper()
	if _, err := spirits.Discorporate(&table.Fight{}, who, nil, dicetest.Exactly(t, 5)); err != nil || !spirits.IsDiscorporate(who) {
		t.Fatalf("not discorporate: %v", err)
	}
	return who
}

func stranger(kind string, power int) *sheet.Possession {
	return &sheet.Possession{Being: sheet.Being{Name: kind, Type: kind, Power: power}}
}

func serve(t *testing.T, master *table.Combatant, kind string, power int, bond sheet.Bond) *sheet.Spirit {
	t.Helper()
	spirit := &sheet.Spirit{Being: sheet.Being{Type: kind, Power: power}, Bond: bond, Mastered: true}
	if _, err := spirits.Grant(master, spirits.Gift{Spirit: spirit, Free: true}); err != nil {
		t.Fatal(err)
	}
	return spirit
}

func attack(t *testing.T, spirit *sheet.Possession, target *table.Combatant, dice ...int) (table.Account, spirits.Result) {
	t.Helper()
	account, result, err := spirits.Engage(&table.Fight{}, target, target, sheet.Engagement{Stranger: spirit}, dicetest.Exactly(t, dice...))
	if err != nil {
		t.Fatal(err)
	}
	return account, result
}

func tells(account table.Account, text string) bool {
	return slices.ContainsFunc(account, func(step table.Step) bool { return strings.Contains(step.Text, text) })
}

func effect(who *table.Combatant, name string) (table.Effect, bool) {
	at := slices.Index(who.Effects().Names(), name)
	if at < 0 {
		return table.Effect{}, false
	}
	return (*who.Effects())[at], true
}
