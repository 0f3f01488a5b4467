package theism_test

import (
	"testing"

	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/table"
)

func offering(name string) theism.Offering {
	spell, _ := spells.Shelf.Get(nil, name)
	return theism.Offering{Spell: spell}
}

func TestSacrifice(t *testing.T) {
	for _, c := range []struct {
		title, spell string
		permission   theism.Permission
		die, power   int
	}{
		{"Initiate", "Bless I", "", 2, 11},
		{"Initiate", "Bless II", "", 5, 12},
		{"Initiate", "Bless II", "", 6, 10},
		{"Initiate", "Bless III", "", 10, 12},
		{"Initiate", "Bless III", "", 11, 9},
		{"Initiate", "Healing", theism.Suitable, 10, 11},
		{"Initiate", "Healing", theism.Unsuitable, 10, 12},
		{"Initiate", "Healing", theism.Unsuitable, 8, 11},
		{"Adherent", "Bless I", "", 10, 12},
		{"Initiate, Knight", "Death Resistance", "", 11, 9},
	} {
		who, o := worshipper(t, "Priscus", c.title, ""), offering(c.spell)
		o.Permission = c.permission
		learned, err := theism.Sacrifice(ritualtest.Rite(t, c.die), who, o)
		s := sheet.Of(who)
		if err != nil || s.Characteristics[table.Power] != c.power || learned != (c.power < 12) || s.DivinePoints("") != 12-c.power {
			t.Errorf("%+v: learned %v, Power %d, spells %v (%v)", c, learned, s.Characteristics[table.Power], s.Spells, err)
		}
	}
}

func TestAPriestIsGivenNoMorePrayerThanHeHasSacrificed(t *testing.T) {
	giver, gift := worshipper(t, "Priscus", "Initiate", ""), offering(spells.Prayer)
	gift.For = worshipper(t, "Aufidius", "Priest", "Bless I")
	r := ritualtest.Rite(t, 5)
	if _, err := theism.Sacrifice(r, giver, gift); err != nil || sheet.Of(gift.For).Prayers("Vijeta") != 1 {
		t.Fatalf("the priest has %v (%v)", sheet.Of(gift.For).Spells, err)
	}
	if _, err := theism.Sacrifice(r, giver, gift); err == nil {
		t.Error("he was given a second")
	}
}

// Under Bless III, a skill of 17 is 20 (p. 52).
func TestPermanentSpells(t *testing.T) {
	for title, want := range map[string][2]int{"Initiate": {17, 0}, "Devotee": {20, 0}, "Champion of Vijeta": {20, 3}} {
		s := sheet.Of(worshipper(t, "Petronius", title, ""))
		figures := func() [2]int {
			return [2]int{table.Attempt{Ability: s.Ability("Spot")}.Begin().Effective, s.Modifiers("stand").Sum(table.OnArmor)}
		}
		if got := figures(); got != want {
			t.Errorf("%s has Spot and magic armor %v, want %v", title, got, want)
		}
		for _, effect := range s.Permanent() {
			s.Effects = append(s.Effects, table.Effect{Magic: table.Magic{Suppresses: effect.Name}})
		}
		if got := figures(); got != [2]int{17, 0} {
			t.Errorf("dispelled, %s has %v", title, got)
		}
	}
}

// A traded spell is cast with Power, or with its deity's lore if that is higher (p. 81).
func TestTrade(t *testing.T) {
	priscus := worshipper(t, "Priscus", "Initiate", "Shield II")
	zenobia := worshipper(t, "Zenobia", "Priest (Sorana)", "Healing, Spell Trading I, Spell Trading III")
	trade := theism.Trade{Parties: [2]*table.Combatant{priscus, zenobia}, Spells: [2]string{"Shield II", "Healing"}, Middleman: zenobia}
	if made, err := trade.Make(ritualtest.Rite(t, 5, 5, 5)); !made || err != nil {
		t.Fatal(made, err)
	}
	p, z := sheet.Of(priscus), sheet.Of(zenobia)
	if got := p.CastingSkill(p.Spells[1]); got != "Power" {
		t.Errorf("Priscus casts %s with %s", p.Spells[1], got)
	}
	if got := z.CastingSkill(z.Spells[3]); got != "Cult Lore (Vijeta)" || len(z.Ready("Spell Trading I")) != 1 {
		t.Errorf("Zenobia has %v, and casts with %s", z.Spells, got)
	}
	if len(theism.Regainable(p, "")) != 0 {
		t.Error("Shield II can be regained before Healing is cast")
	}
	p.Spend(1)
	if len(theism.Regainable(p, "")) != 1 || len(p.Spells) != 1 {
		t.Errorf("once Healing is cast, Priscus has %v", p.Spells)
	}
}

func TestAFailedTradeSpendsOnlyWhatWasCast(t *testing.T) {
	priscus := worshipper(t, "Priscus", "Initiate", "Bless I")
	zenobia := worshipper(t, "Zenobia", "Priest (Sorana)", "Healing, Spell Trading I")
	trade := theism.Trade{Parties: [2]*table.Combatant{priscus, zenobia}, Spells: [2]string{"Bless I", "Healing"}, Middleman: zenobia}
	made, err := trade.Make(ritualtest.Rite(t, 5, 5, 12))
	if p, z := sheet.Of(priscus).SpellList(false), sheet.Of(zenobia).SpellList(false); made || err != nil || p != "" || z != "Healing" {
		t.Errorf("made %v (%v); ready are %q and %q", made, err, p, z)
	}
}

func TestBorrowingByPrayerKeepsTheLink(t *testing.T) {
	who, lender := worshipper(t, "Priscus", "Initiate", "Mind Link (spent), Prayer"), worshipper(t, "Zenobia",
		"Initiate (Sorana)", "Healing")
	*lender.Effects() = table.Effects{{Name: spells.MindLink, Magic: table.Magic{Spell: spells.MindLink, Points: 1, Caster: who.Name}}}
	if err := theism.Borrow(ritualtest.Rite(t), who, lender, "Healing", true); err != nil {
		t.Fatal(err)
	}
	s := sheet.Of(who)
	s.Spend(s.Ready("Healing")[0])
	if theism.LinkBetween(who, lender) != 1 || len(sheet.Of(lender).Ready("Healing")) != 1 {
		t.Error("the link or the lender's spell is gone")
	}
	if got := theism.Regainable(s, "Vijeta"); len(got) != 2 || got[0] != 0 || got[1] != 2 {
		t.Errorf("of %v, %v can be regained: want all but the Prayer", s.Spells, got)
	}
}

func TestASpoiledStickCostsOnlyItsSilver(t *testing.T) {
	who := worshipper(t, "Priscus", "Initiate", "Bless I, Prayer")
	made, err := theism.MakeStick(ritualtest.Rite(t, 11), who, "Vijeta", 1)
	if s := sheet.Of(who); made || err != nil || s.Silver != 0 || s.SpellList(true) != "" {
		t.Errorf("made %v (%v), with %d silver and %v", made, err, s.Silver, s.Spells)
	}
}
