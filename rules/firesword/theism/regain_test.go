package theism_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/table"
)

// worshipper has Power 12, Ceremony 10 and Vijeta's lore at 19, as Priscus has on p. 53.
func worshipper(t *testing.T, name, titles, spells string) *table.Combatant {
	t.Helper()
	who := ritualtest.Person(t, fmt.Sprintf(`name = %q
silver = 10
characteristics = { pow = 12 }
skills = { "Cult Lore (Vijeta)" = 19, "Cult Lore (Sorana)" = 11, Ceremony = 10, Meditation = 10, Enchant = 10, Spot = 17 }`, name))
	for field, value := range map[string]string{"Titles": titles, "Spells": spells} {
		if err := table.Set(who.Sheet(), field, value); err != nil {
			t.Fatal(err)
		}
	}
	return who
}

func TestRegain(t *testing.T) {
	const three = "Bless I (spent), Black Blade of Death (spent), Shield III (spent)"
	for _, c := range []struct {
		name, titles, spells string
		devotion             theism.Devotion
		dice                 []int
		want                 string
		check                bool
	}{
		{name: "p. 53", spells: "Black Blade of Death (spent)", dice: []int{8, 7}, want: "Black Blade of Death"},
		{name: "failed ceremony", spells: three, dice: []int{11}},
		{name: "5 is good for 1 point", spells: three, dice: []int{8, 5}, want: "Bless I"},
		{name: "10 is good for 2", spells: three, dice: []int{8, 10}, want: "Black Blade of Death"},
		{name: "11 is good for 3", spells: three, dice: []int{8, 11}, want: "Shield III"},
		{name: "the wanted spell first", spells: three, devotion: theism.Devotion{Spell: "Bless I"}, dice: []int{8, 11}, want: "Bless I"},
		{name: "p. 74, three Prayer as one", spells: strings.Repeat("Prayer (spent),", 4), dice: []int{8, 11},
			want: "Prayer, Prayer, Prayer"},
		{name: "p. 77, a 5 is 10 and not 11", spells: three, devotion: theism.Devotion{Ground: 1}, dice: []int{8, 5},
			want: "Black Blade of Death"},
		{name: "Sanctify III", spells: three, devotion: theism.Devotion{Ground: 3}, dice: []int{8, 2}, want: "Shield III"},
		{name: "special in a temple", spells: three, devotion: theism.Devotion{Form: theism.InTemple}, dice: []int{3, 2},
			want: "Shield III, Black Blade of Death"},
		{name: "critical", spells: three, dice: []int{8, 12, 5}, want: "Shield III, Black Blade of Death, Bless I"},
		{name: "critical for a check", spells: three, devotion: theism.Devotion{Check: true}, dice: []int{8, 12, 5}, want: "Shield III",
			check: true},
		{name: "critical with one spell spent", spells: "Bless I (spent)", dice: []int{8, 12, 5}, want: "Bless I", check: true},
		{name: "a priest alone has +1", titles: "Priest", spells: three, dice: []int{8, 13, 20}, want: "Shield III"},
		{name: "meditation", titles: "Initiate (Sorana)", spells: "Healing (spent)", devotion: theism.Devotion{Form: theism.ByMeditation},
			dice: []int{4, 4}, want: "Healing"},
		{name: "p. 71, the borrowed spell first", spells: "Mind Link (spent), Healing (Sorana, borrowed through Mind Link, spent)",
			devotion: theism.Devotion{Form: theism.InTemple}, dice: []int{3, 2}, want: "the borrowed Healing, Mind Link"},
	} {
		t.Run(c.name, func(t *testing.T) {
			who, r := worshipper(t, "Priscus", "Initiate,"+c.titles, c.spells), ritualtest.Rite(t, c.dice...)
			regained, err := theism.Regain(r, who, c.devotion)
			if got := strings.Join(regained, ", "); err != nil || got != c.want {
				t.Fatalf("regained %q (%v), want %q", got, err, c.want)
			}
			rolls := table.Filter(r.Account, func(step table.Step) bool { return step.Roll != nil })
			if got := rolls[len(rolls)-1].Roll.EarnsCheck; got != c.check {
				t.Errorf("earns a check: %v", got)
			}
		})
	}
}

func TestRegainingIsOnceADayForEachDeity(t *testing.T) {
	who := worshipper(t, "Priscus", "Initiate (Vijeta), Initiate (Sorana)", "God Spear (spent), Healing (spent)")
	r := ritualtest.Rite(t, 15, 15, 15)
	for i, c := range []struct {
		now     table.GameTime
		allowed bool
	}{{0, true}, {0, true}, {table.Day - 1, false}, {table.Day, true}} {
		r.Now = c.now
		if _, err := theism.Regain(r, who, theism.Devotion{}); (err == nil) != c.allowed {
			t.Errorf("attempt %d: %v", i+1, err)
		}
	}
}

func TestAServiceSparesTheOthersTheirCeremony(t *testing.T) {
	for _, c := range []struct {
		present, power int
		dice           []int
	}{{2, 14, []int{5, 3}}, {3, 14, []int{5, 3}}, {4, 15, []int{5, 3}}, {40, 15, []int{5, 3}}, {4, 12, []int{18, 5, 3}}} {
		leader, who := worshipper(t, "Aufidius", "Priest", ""), worshipper(t, "Priscus", "Initiate", "Bless I (spent)")
		r := ritualtest.Rite(t, c.dice...)
		if _, err := theism.Serve(r, leader, "Vijeta", c.present); err != nil {
			t.Fatal(err)
		}
		if _, err := theism.Regain(r, who, theism.Devotion{Leader: leader}); err != nil {
			t.Fatal(err)
		}
		if got := r.Account[len(r.Account)-1].Roll.Effective; got != c.power {
			t.Errorf("with %d present and dice %v, Power is %d, want %d", c.present, c.dice, got, c.power)
		}
	}
}

func TestOnlyAnInitiatesPrayerRegainsForAnAdherent(t *testing.T) {
	adherent := worshipper(t, "Talwin", "Adherent", "Shield II (spent), Prayer, Prayer")
	initiate, r := worshipper(t, "Priscus", "Initiate", "Prayer, Prayer, Prayer"), ritualtest.Rite(t)
	if _, err := theism.Regain(r, adherent, theism.Devotion{}); err == nil {
		t.Error("an adherent held a ceremony")
	}
	if theism.Pray(r, adherent, adherent, "Shield II") == nil {
		t.Error("an adherent prayed")
	}
	if err := theism.Pray(r, initiate, adherent, "Shield II"); err != nil {
		t.Fatal(err)
	}
	if ready, left := sheet.Of(adherent).Ready("Shield II"), sheet.Of(initiate).Prayers("Vijeta"); len(ready) != 1 || left != 1 {
		t.Errorf("%d Shield II ready and %d Prayer left, want 1 and 1", len(ready), left)
	}
}

// p. 60.
func TestRegainingDarknessEndsIt(t *testing.T) {
	who := worshipper(t, "Priscus", "Initiate", "Darkness (spent)")
	*who.Effects() = table.Effects{{Name: "Darkness (nearby)", Magic: table.Magic{Spell: "Darkness", Caster: "Priscus"}}}
	if _, err := theism.Regain(ritualtest.Rite(t, 8, 7), who, theism.Devotion{}); err != nil || len(*who.Effects()) > 0 {
		t.Errorf("%v is left: %v", who.Effects().Names(), err)
	}
}
