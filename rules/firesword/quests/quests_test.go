package quests_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

func rite(faces ...int) *sheet.Rite {
	return &sheet.Rite{Fight: &table.Fight{}, Source: dice.NewScript(faces, dice.Seeded(1))}
}

// quester joins a quest with so much awarded fame.
func quester(t *testing.T, q *quests.Quest, fame int) (*table.Combatant, *sheet.Sheet) {
	t.Helper()
	s, id := sheet.New(nil), int64(len(q.Questers)+1)
	s.Name, s.Condition, s.Fame = "Jason", sheet.Healthy, fame
	s.Characteristics, s.Skills = map[table.Characteristic]int{table.Power: 100}, map[string]int{"Sword Attack": 15, "Sword Parry": 15}
	who := &table.Combatant{Name: s.Name, Side: table.Party, CharacterID: id, Character: &table.Character{ID: id, Sheet: s}}
	must(t, q.Join(rite(), who))
	return who, s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func spend(q *quests.Quest, who *table.Combatant, use quests.Use, subject string) error {
	return q.Spend(rite(), quests.Wish{Use: use, Spender: who, Beneficiary: who, Subject: subject})
}

// p. 128: will makes one roll two, best of two three, and best of three four, and never adds more.
func TestWillAddsOneRoll(t *testing.T) {
	for rolls, had := range map[int]table.Modifiers{2: nil, 3: {{Aspect: table.BestOfTwo}}, 4: {{Aspect: skills.Tries, Amount: 3}}} {
		q := &quests.Quest{Stage: quests.Call}
		who, s := quester(t, q, 2)
		s.Effects = table.Effects{{Name: "Gift", Modifiers: had}}
		must(t, spend(q, who, quests.BestOfTwo, "sword attack"))
		if spend(q, who, quests.BestOfTwo, "sword attack") == nil {
			t.Error("will adds a second roll")
		}
		// Only the last roll succeeds, and one face is left over.
		script := dice.NewScript(append(slices.Repeat([]int{18}, rolls-1), 9, 12), nil)
		if roll := skills.Roll(table.Attempt{Ability: s.Ability("Sword Attack")}, script); roll.Value != 9 || len(script.Left()) != 1 {
			t.Errorf("the best of %d is %+v, leaving %v", rolls, roll, script.Left())
		}
		if s.Ability("Sword Parry").Modifiers.Has(skills.OneMore) {
			t.Error("attack and parry are one type")
		}
	}
}

// p. 128: luck and the casting of a traded spell are one type, and it lasts the scene.
func TestPowerIsOneType(t *testing.T) {
	q := &quests.Quest{Stage: quests.Call}
	who, s := quester(t, q, 1)
	must(t, spend(q, who, quests.BestOfTwo, "luck"))
	if !s.Ability("Power", "cast").Modifiers.Has(skills.OneMore) {
		t.Error("will for luck does not help Power to cast")
	}
	must(t, q.Begin(rite(), []*table.Combatant{who}, quests.Scene{}, false))
	if s.Ability("Power").Modifiers.Has(skills.OneMore) {
		t.Error("it outlasts the scene")
	}
}

func TestWillRegains(t *testing.T) {
	q := &quests.Quest{Stage: quests.Call}
	who, s := quester(t, q, 2)
	s.Spells, s.PointsLeft = slices.Repeat([]sheet.DivineSpell{{Name: "Bless III", Spent: true}}, 8), new(5)
	must(t, spend(q, who, quests.Spells, ""))
	must(t, spend(q, who, quests.MagicPoints, ""))
	if len(s.Ready("Bless III")) != 21/3 || s.MagicPoints() != 5+85 || spend(q, who, quests.Spells, "") == nil {
		t.Errorf("two will leave %v and %d magic points", s.Spells, s.MagicPoints())
	}
}

// The monster's terror and the freezing night of p. 128, for one with fame 4 who has spent a point.
func TestTrials(t *testing.T) {
	terror, night := quests.Trial{Die: 10, AgainstFame: true}, quests.Trial{Die: 20}
	for _, test := range []struct {
		trial      quests.Trial
		face, will int
		made       bool
	}{{terror, 4, 3, true}, {terror, 5, 3, false}, {night, 3, 3, true}, {night, 4, 2, false}} {
		q := &quests.Quest{Stage: quests.Call}
		who, _ := quester(t, q, 4)
		must(t, spend(q, who, quests.Terrain, ""))
		if made, err := q.Undergo(rite(test.face), who, test.trial); err != nil || made != test.made ||
			q.Questers[0].Will(who) != test.will {
			t.Errorf("%+v: made %t, will %d, %v", test, made, q.Questers[0].Will(who), err)
		}
	}
}

func TestSpareFameLetsOthersIn(t *testing.T) {
	q := &quests.Quest{Stage: quests.Call}
	hero, _ := quester(t, q, 2)
	first, _ := quester(t, q, 0)
	second, _ := quester(t, q, 0)
	q.Questers[0].Extra = 5
	must(t, q.Begin(rite(), []*table.Combatant{hero, first, second}, quests.Scene{Legendary: true, Toll: 1}, false))
	must(t, spend(q, hero, quests.Enter, ""))
	must(t, q.Spend(rite(), quests.Wish{Use: quests.Enter, Spender: hero, Beneficiary: first}))
	if q.Spend(rite(), quests.Wish{Use: quests.Enter, Spender: hero, Beneficiary: second}) == nil {
		t.Error("two awarded fame points take three in")
	}
}

// p. 127: the office and the pay of a title go, and their fame stays.
func TestTheSacrifice(t *testing.T) {
	for _, reinstated := range []bool{false, true} {
		q := &quests.Quest{Stage: quests.Call}
		who, s := quester(t, q, 1)
		party := []*table.Combatant{who}
		s.Titles, s.FTE = []string{"Azadan", "Argban"}, 7
		s.Appoint(sheet.Tenure{Title: "Azadan", Least: 7, Most: 10})
		s.Appoint(sheet.Tenure{Title: "Argban", Least: 9, Most: 12})
		must(t, q.Advance(rite(), party, quests.Sacrifice))
		must(t, q.Disgrace(rite(), who))
		if !slices.Equal(s.Titles, []string{"Azadan"}) || s.Entitlement() != 7 || q.Questers[0].Will(who) != 3 || s.Infamy != 1 {
			t.Fatalf("on the quest: %v, FTE %d, will %d", s.Titles, s.Entitlement(), q.Questers[0].Will(who))
		}
		must(t, q.Conclude(rite(), party, quests.Ending{Succeeded: true, Fame: 1, Forgiven: true, Reinstated: reinstated}))
		if want := map[bool]int{false: 8, true: 9}[reinstated]; s.Entitlement() != want || s.QuestFame != 1 || s.Infamy != 0 ||
			len(s.Effects) > 0 {
			t.Errorf("afterward: %v, FTE %d, want %d", s.Titles, s.Entitlement(), want)
		}
	}
}
