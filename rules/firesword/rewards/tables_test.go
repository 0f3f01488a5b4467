package rewards_test

import (
	"fmt"
	"slices"
	"testing"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func TestEveryTableCoversItsDieOnce(t *testing.T) {
	dice := map[string]int{
		"Loot": 60, "Scrolls": 60, "Common Sorcery Spells": 20, "Sorcery Items": 20, "Divine Items": 20, "Shamanic Items": 20,
		"Player's Choice of Scroll": 6, "GM's Choice of Scroll": 6, "Wing Foot Boots": 6, "Rings of Protection": 6,
		"Kinds of Protection": 6,
		"Trickster's Shapes":  6, "Herbalism": 20, "Rare Herbalism": 20, "Demonic Features": 100, "Injuries": 20, "Disabilities": 20,
		"Severed Limbs": 12, "Fumbles": 10, "Madness": 6, "Spirit Combat Effects": 20, "Deities": 8,
	}
	all := rewards.AllTables(nil)
	if len(all) != len(dice) {
		t.Errorf("%d tables, want %d", len(all), len(dice))
	}
	for _, each := range all {
		covered, from := make([]int, dice[each.Name]+1), 1
		for _, row := range each.Rows {
			if _, leads := all.Get(row.Then); row.To < from || row.To > dice[each.Name] || leads == (row.Name != "") {
				t.Fatalf("%s has the row %+v from face %d", each.Name, row, from)
			}
			for ; from <= row.To; from++ {
				covered[from]++
			}
		}
		if at := slices.IndexFunc(covered[1:], func(times int) bool { return times != 1 }); at >= 0 {
			t.Errorf("%s covers face %d %d times", each.Name, at+1, covered[at+1])
		}
	}
}

func TestEveryResultCanBeGivenAndUsed(t *testing.T) {
	found := map[string]bool{}
	for _, each := range rewards.AllTables(nil) {
		for _, row := range each.Rows {
			prize := prizeAt(each.Name, row.To)
			found[prize.Item] = true
			t.Run(fmt.Sprint(each.Name, row.To), func(t *testing.T) { giveAndUse(t, prize) })
		}
	}
	for _, price := range means.Prices.All(nil) {
		found[price.Item] = true
	}
	for _, item := range rewards.Items.All(nil) {
		// The Scrolls table prints this one on a face that an earlier row has.
		if !found[item.Name] && item.Name != "Advanced Sorcery Scroll" {
			t.Errorf("no table gives %s, and no shop sells it", item.Name)
		}
	}
}

func giveAndUse(t *testing.T, prize table.Prize) {
	t.Helper()
	who, s := hero("Priscus")
	kind, _ := rewards.Items.Get(nil, prize.Item)
	if kind.Use != nil {
		prize.Count = max(prize.Count, kind.Use.Doses)
	}
	before := encoded(t, s)
	give(t, who, prize)
	if encoded(t, s) == before && prize.Name != string(sheet.Healthy) {
		t.Errorf("%s changes nothing", prize.Name)
	}
	if err := table.Tidy(s); err != nil {
		t.Errorf("with %s the sheet could not be imported: %v", prize.Name, err)
	}
	if kind.Use == nil {
		return
	}
	h := occasion(who, kind, prize)
	before = encoded(t, s)
	r := rite()
	if err := rewards.Handle(r, h); err != nil {
		t.Fatalf("use %s: %v", prize.Name, err)
	}
	// A spirit's body is in a fight, and not on the sheet.
	if len(r.Account) < 2 || (encoded(t, s) == before && h.Target == nil && kind.Use.Skill == 0 && kind.Use.Becomes == "") {
		t.Errorf("using %s does nothing: %+v", prize.Name, r.Account)
	}
	if kind.Use.Checks != "" && h.Learner.Bank.Ready() != 1 {
		t.Errorf("%s leaves %d checks to roll", prize.Name, h.Learner.Bank.Ready())
	}
}

// occasion sets up whatever an item is for.
func occasion(who *table.Combatant, kind rewards.Item, prize table.Prize) rewards.Handling {
	h, s, use := handling(who), sheet.Of(who), kind.Use
	other, theirs := hero("Dalan")
	s.Items[0].Dormant, s.Down, s.PointsLeft = false, use.WhenDown, new(10)
	if use.Routs {
		h.Target, theirs.Species = other, "Ghost"
	}
	if use.Revives {
		h.Target, theirs.Condition = other, sheet.Dead
	}
	if use.Dedicates {
		h.For, h.Learner.Bank.Awards = "Vijeta", []*table.Award{{Unspent: 1}}
	}
	if use.Poison != "" {
		h.Target = other
	}
	for _, name := range use.Spells {
		switch spell, _ := spells.Shelf.Get(nil, name); {
		case spell.Cure != nil && spell.Cure.Death:
			h.Target, theirs.Condition = other, sheet.Dead
		case spell.Cure != nil && spell.Cure.Disease:
			health.Infect(&table.Fight{}, who, "Flesh Rot", rite().Source)
		case spell.Cure != nil:
			s.Condition = sheet.WalkingWounded
		case spell.Gift != nil || spell.Hostile:
			h.Target = other
		}
	}
	return studying(h, use, prize.Subject)
}

// studying names what an item stores or teaches, where it leaves that open.
func studying(h rewards.Handling, use *rewards.Use, taught string) rewards.Handling {
	s := sheet.Of(h.User)
	switch skill, listed := skills.Shelf.Get(nil, taught); {
	case use.Stores:
		h.For = "Deadly Dart"
	case use.Checks == "" || taught == "Power":
		return h
	case skill.Speciality != "":
		h.For, taught = "Kayan", taught+" (Kayan)"
	case taught == "any lore":
		h.For = "Legend Lore"
	case !listed && !slices.Contains(spells.Names(nil, spells.Sorcery), taught):
		h.For, taught = "Aid", "Aid"
		s.Skills[taught] = 4
	}
	if use.Checks == "advanced scroll" {
		s.Skills[taught] = 15
	}
	return h
}

func TestNestedRolls(t *testing.T) {
	for _, test := range []struct {
		table                string
		faces                []int
		name                 string
		count, amount, value int
	}{
		{"Loot", []int{8, 3, 7}, "Ruby", 3, 0, 350},
		{"Loot", []int{17}, "Silk Robes", 1, 0, 750},
		{"Scrolls", []int{5, 3}, "Scroll of Bargain", 1, 3, 600},
		{"Scrolls", []int{28}, "Scroll of Legend Lore", 1, 1, 300},
		{"Scrolls", []int{42, 1}, "Scroll of Sorcery Lore", 1, 1, 100},
		{"Scrolls", []int{46, 20, 2}, "Sorcery Scroll (Wing Foot)", 1, 2, 200},
		{"Scrolls", []int{56, 6}, "Advanced Scroll of Any Skill", 1, 1, 300},
		{"Scrolls", []int{58, 58, 1, 3}, "Scroll of Administration", 1, 12, 1200},
		{"Scrolls", []int{59, 1, 2}, "Scroll of Administration", 1, 2, 2000},
		{"Sorcery Items", []int{10, 4}, "Wing Foot Boots of Intensity 10", 1, 2, 0},
		{"Sorcery Items", []int{17, 6, 4}, "Ring of Protection 10 (divine)", 1, 10, 0},
		{"Divine Items", []int{5, 5}, "Demon Dagger (Tough)", 1, 0, 0},
		{"Herbalism", []int{20, 20, 2}, "Universal antidote", 2, 0, 0},
		{"Disabilities", []int{17, 7}, "right arm severed", 1, 0, 0},
	} {
		got := prizeAt(test.table, 0, test.faces...)
		if got.Name != test.name || got.Count != test.count || got.Amount != test.amount || got.Value != test.value {
			t.Errorf("%s on %v gives %+v, want %+v", test.table, test.faces, got, test)
		}
	}
}
