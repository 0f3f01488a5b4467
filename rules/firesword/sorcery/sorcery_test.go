package sorcery_test

import (
	"testing"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/ritual/ritualtest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

func mani(t *testing.T) (*table.Combatant, *sheet.Sheet) {
	t.Helper()
	who := ritualtest.Person(t, `name = "Mani"
silver = 10
characteristics = { pow = 12, con = 12 }
skills = { "Sorcery Lore" = 18, Ceremony = 10, Enchant = 24, Summoning = 18, Aid = 18, Awareness = 20, "Damage Resistance" = 17 }`)
	return who, sheet.Of(who)
}

func spell(name string) spells.Spell {
	found, _ := spells.Shelf.Get(nil, name)
	return found
}

func TestMagicPointsReturnWithTime(t *testing.T) {
	earth := spell("Calling on the Earth").Effect(spells.Working{Effect: 12})
	earth.Until.Time = 6 * table.Hour
	for name, c := range map[string]struct {
		from, want int
		step, span table.GameTime
		effects    table.Effects
	}{
		"half a day":             {0, 6, 12 * table.Hour, 12 * table.Hour, nil},
		"in minutes":             {0, 6, 10, 12 * table.Hour, nil},
		"no more than Power":     {5, 12, table.Week, table.Week, nil},
		"Aid's points stay":      {20, 20, table.Day, table.Day, nil},
		"doubled for some of it": {0, 9, 12 * table.Hour, 12 * table.Hour, table.Effects{earth}},
	} {
		who, s := mani(t)
		s.PointsLeft, s.Effects = &c.from, c.effects
		for now := c.step; now <= c.span; now += c.step {
			sorcery.Hooks.TimePasses(&table.Fight{Now: now}, who, now-c.step, nil)
		}
		if got := s.MagicPoints(); got != c.want {
			t.Errorf("%s: %d magic points, want %d", name, got, c.want)
		}
	}
}

func TestCeremony(t *testing.T) {
	for _, c := range []struct {
		hours int
		dice  []int
		held  bool
	}{{8, nil, true}, {10, []int{5, 5}, true}, {10, []int{13}, false}, {11, nil, false}} {
		who, _ := mani(t)
		if _, held, err := sorcery.Ceremony(who, c.hours, 0, ritualtest.Rite(t, c.dice...).Source); held != c.held ||
			(err != nil) != (c.hours > 10) {
			t.Errorf("%+v: held %v (%v)", c, held, err)
		}
	}
}

func TestResearchNeedsACritical(t *testing.T) {
	for want, dice := range map[int][]int{0: {17}, 4: {18, 5}} {
		who, s := mani(t)
		_, err := sorcery.Study(ritualtest.Rite(t, dice...), who, sorcery.Lesson{Spell: spell("Blur"), Research: true})
		if err != nil || s.Skills["Blur"] != want {
			t.Errorf("on %v, Blur is %d (%v)", dice, s.Skills["Blur"], err)
		}
	}
}

// The first two are the examples of p. 87, with a second die for each success above skill 20.
func TestEnchant(t *testing.T) {
	resisting := func(s *sheet.Sheet) int { return s.Ability("Power", "resist").Modifiers.Sum(table.OnSkill) }
	armor := func(s *sheet.Sheet) int { return s.Modifiers("stand").Sum(table.OnArmor) }
	casting := func(s *sheet.Sheet) int { return s.Ability("Aid", "cast").Modifiers.Sum(table.OnSkill) }
	daily := func(s *sheet.Sheet) int { return sorcery.DailyPoints(s, 0) }
	for name, c := range map[string]struct {
		design      sorcery.Design
		dice        []int
		measure     func(*sheet.Sheet) int
		power, want int
	}{
		"ring": {sorcery.Design{Kind: sorcery.Resistance, Power: 4}, []int{12, 9, 3, 2, 15, 9, 20, 14}, resisting, 4, 6},
		"iron armor": {
			sorcery.Design{Kind: sorcery.PermanentSpell, Subject: "Damage Resistance", Metal: true, Power: 4},
			[]int{12, 9, 3, 2, 1, 14, 17, 9}, armor, 3, 4,
		},
		"bronze armor": {
			sorcery.Design{Kind: sorcery.PermanentSpell, Subject: "Damage Resistance", Amount: 4},
			[]int{9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9}, armor, 7, 4,
		},
		"wand":         {sorcery.Design{Kind: sorcery.SpellSkill, Subject: "Aid", Amount: 1}, []int{9, 9, 9, 9}, casting, 2, 1},
		"regeneration": {sorcery.Design{Kind: sorcery.Regeneration, Amount: 4}, []int{9, 9, 9, 9, 9, 9}, daily, 3, 9 + 4},
		"fumble":       {sorcery.Design{Kind: sorcery.Resistance, Amount: 3}, []int{9, 9, 9, 9, 1, 1}, resisting, 3, 0},
	} {
		who, s := mani(t)
		c.design.Item = name
		_, err := sorcery.Enchant(ritualtest.Rite(t, c.dice...), who, c.design)
		if power, got := 12-s.Characteristics[table.Power], c.measure(s); err != nil || power != c.power || got != c.want {
			t.Errorf("%s: %d for %d Power (%v), want %d for %d", name, got, power, err, c.want, c.power)
		}
	}
}

func TestAPotionLeavesAtMostTwicePower(t *testing.T) {
	who, s := mani(t)
	r := ritualtest.Rite(t, 9, 9, 9)
	if made, err := sorcery.Brew(r, who, 6); !made || err != nil || s.MagicPoints() != 0 || s.Items[0].MagicPoints != 9 {
		t.Fatalf("made %v (%v), with %d points left", s.Items, err, s.MagicPoints())
	}
	s.PointsLeft = new(20)
	if err := sorcery.Drink(r, who, 0); err != nil || s.MagicPoints() != 24 || len(s.Items) > 0 {
		t.Errorf("%d points and %v (%v)", s.MagicPoints(), s.Items, err)
	}
}

func TestMaintainedSpellsShareEightHours(t *testing.T) {
	who, s := mani(t)
	keep := func(name string, effect, hours int) error {
		return sorcery.Maintain(ritualtest.Rite(t), who, sorcery.Upkeep{Spell: spell(name), On: who, Effect: effect, Ceremony: hours})
	}
	// 10 + 10 points under a limit of 25 leave 5 for Ease.
	if err := keep("Awareness", 4, 5); err != nil || sorcery.PoolOf(s, 0) != (sorcery.Pool{Points: 84, Used: 15, Hours: 5}) {
		t.Errorf("%v (%v)", sorcery.PoolOf(s, 0), err)
	}
	if keep("Damage Resistance", 1, 4) == nil || keep("Damage Resistance", 1, 3) != nil {
		t.Error("the limit is not 8 hours")
	}
}

func TestAServitorKeepsItsWounds(t *testing.T) {
	who, s := mani(t)
	gnome, _ := creatures.Shelf.Get(nil, "Gnome")
	week, _ := sorcery.ParseDuration("week")
	r := ritualtest.Rite(t, 5)
	// 6 hit points, and 6 of duration eased by 3.
	if came, err := sorcery.Summon(r, who, sorcery.Summons{Kind: gnome, HitPoints: 6, Duration: week}); !came || err != nil ||
		s.MagicPoints() != 3 {
		t.Fatalf("came %v (%v), leaving %d points", came, err, s.MagicPoints())
	}
	body := &table.Combatant{}
	if err := sorcery.Embody(r.Fight, who, s.Servitors[0], body); err != nil || sheet.Of(body).HitPoints != 6 {
		t.Fatal(err, sheet.Of(body).HitPoints)
	}
	for _, c := range []struct{ left, servitors int }{{2, 1}, {0, 0}} {
		sheet.Of(body).HitPoints = c.left
		sorcery.Hooks.EpisodeEnds(r.Fight, who, nil)
		if len(s.Servitors) != c.servitors || (c.left > 0 && s.Servitors[0].HitPoints != c.left) {
			t.Errorf("with %d hit points left: %v", c.left, s.Servitors)
		}
	}
}
