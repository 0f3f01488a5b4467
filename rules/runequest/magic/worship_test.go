package magic_test

import (
	"fmt"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
)

func TestCultsNameOnlySpellsOfTheBooks(t *testing.T) {
	all := cults.Shelf.All(nil)
	newStage(t).want("cults", len(all), 41)
	for _, cult := range all {
		var vetting table.Vetting
		cult.Vet(&vetting)
		if len(vetting.Faults) > 0 {
			t.Errorf("%s: %v", cult.Name, vetting.Faults)
		}
	}
}

func TestRanks(t *testing.T) {
	for _, c := range []struct {
		from, to cults.Rank
		dice     []int
		won      bool
		allies   int
	}{
		{cults.Lay, cults.Initiate, d(90, 90, 91, 91, 90), true, 0},
		{cults.Lay, cults.Initiate, d(90, 91, 91, 91, 90), false, 0},
		{cults.Initiate, cults.Acolyte, d(61), false, 0},
		{cults.Initiate, cults.Acolyte, d(60, 37), false, 0},
		{cults.Initiate, cults.Acolyte, d(60, 36), true, 0},
		{cults.Initiate, cults.Priest, d(37), false, 0},
		{cults.Initiate, cults.Priest, d(36, 12), true, 1},
		{cults.Acolyte, cults.Priest, d(36, 95), true, 0},
		{cults.Initiate, cults.RuneLord, d(60, 60), true, 0},
		{cults.Initiate, cults.RuneLord, d(60, 36), true, 1},
		{cults.Priest, cults.Acolyte, nil, true, 0},
	} {
		t.Run(fmt.Sprint(c.from, c.to, c.dice), func(t *testing.T) {
			s := newStage(t)
			me := sheet.Of(s.me)
			me.Cults[0].Rank, me.Skills = c.from, map[string]int{
				"Ceremony": 90, "Orlanth Lore": 90, "Axe Attack": 90, "Jump": 90, "Orate": 90,
			}
			s.know("Shield 10")
			s.rite(func(r *sheet.Rite) error {
				return theism.Join(r, theism.Petition{Cult: cults.Named(nil, "Orlanth"), Rank: c.to})
			}, c.dice...)
			s.want("won", truth(me.Cults[0].Rank == c.to), truth(c.won))
			s.want("allies", len(me.Relics), c.allies)
		})
	}
}

func TestTempleSizes(t *testing.T) {
	for name, want := range map[string]cults.Size{
		"Sanctify": cults.Shrine, "Worship Orlanth": cults.Shrine, "Spellteaching": cults.Minor, "Thunderbolt": cults.Minor,
		"Extension": cults.Major, "Analyze Magic": cults.Great, "Restore CON": cults.Great,
	} {
		if size, offered := cults.Named(nil, "Orlanth").Offers(nil, spellOf(name)); size != want || !offered {
			t.Errorf("%s takes a %s temple (%t), want %s", name, size, offered, want)
		}
	}
}

func TestPrayerTakesADayAPoint(t *testing.T) {
	s := newStage(t)
	me := sheet.Of(s.me)
	s.cast("Shield 4", s.me)
	pray := func(days int) error {
		return theism.Pray((&sheet.Rite{Fight: s.fight}).By(s.me), theism.Devotion{
			Member: me.Cults[0], Temple: theism.Temple{Size: cults.Minor},
		}, days)
	}
	s.must(pray(1))
	s.want("a second prayer that day is refused", truth(pray(1) != nil), 1)
	s.pass(2*table.Day, s.me)
	s.must(pray(1))
	s.must(pray(1))
	s.want("ready", me.Divine.Ready("Shield"), 3)
}

func TestHighHolyDay(t *testing.T) {
	s := newStage(t)
	s.know("Worship Orlanth")
	for _, who := range []*table.Combatant{s.me, s.friend} {
		s.must(sheet.Of(who).Divine.Add(sheet.Holding{Name: "Shield", Points: 3, Spent: 3}))
	}
	s.rite(func(r *sheet.Rite) error {
		return theism.Serve(r, theism.Devotion{Member: r.Sheet.Cults[0], Temple: theism.Temple{Size: cults.Major}}, theism.HighHolyDay,
			s.fight.Combatants)
	}, 60, 100, 1)
	s.want("the priest's Shield", sheet.Of(s.me).Divine.Ready("Shield"), 3)
	s.want("the friend's Shield", sheet.Of(s.friend).Divine.Ready("Shield"), 1)
	s.want("the friend's POW", level(table.Power)(sheet.Of(s.friend)), 13)
}

func TestIntervention(t *testing.T) {
	for _, c := range []struct {
		rank                 cults.Rank
		face, granted, power int
	}{
		{cults.Initiate, 13, 0, 12}, {cults.Initiate, 2, 8, 10}, {cults.Acolyte, 5, 10, 7}, {cults.Priest, 5, 15, 7},
		{cults.RuneLord, 10, 30, 2}, {cults.Initiate, 12, 24, 0},
	} {
		s := newStage(t)
		s.know("Shield 4")
		s.rite(func(r *sheet.Rite) error {
			return theism.Intervene(r, sheet.Membership{Cult: "Orlanth", Rank: c.rank}, 0)
		}, c.face)
		me := sheet.Of(s.me)
		s.want("granted", me.Favor.Points, c.granted)
		s.want("POW", level(table.Power)(me), c.power)
		s.want("dead", dead(me), truth(c.power == 0))
	}
}

func TestWhatInterventionBuys(t *testing.T) {
	for _, c := range []struct {
		spell      string
		fellows    int
		fallen, gm bool
		cost       int
	}{
		{spell: "Truesword", fellows: 4, cost: 5},
		{spell: "Great Parry", gm: true, cost: 9},
		{spell: "Sureshot", gm: true, cost: 3},
		{spell: "Berserk", cost: 6},
		{spell: "Bladesharp 8", cost: 2},
		{spell: "Shimmer 4", gm: true, cost: 4},
		{spell: "Heal Body", fallen: true, cost: 9},
	} {
		s := newStage(t)
		me, at := sheet.Of(s.me), []*table.Combatant{s.me}
		for range c.fellows {
			at = append(at, person("Fellow", table.Party))
		}
		for _, who := range at {
			sheet.Of(who).Cults = []sheet.Membership{{Cult: "Humakt", Rank: cults.Initiate}}
		}
		me.Favor, me.Dead = sheet.Favor{Cult: "Humakt", Points: 10}, c.fallen
		s.rolling(nil, func(source dice.Source) error {
			cast, err := rules.Cast(s.fight, table.Invocation{Casting: table.Casting{Spell: c.spell, ByGM: c.gm}, Caster: s.me, At: at},
				source)
			s.want(c.spell+" affects", len(cast.Affected), len(at))
			return err
		})
		s.want(c.spell+" costs", 10-me.Favor.Points, c.cost)
		s.want("magic points", me.MagicPoints(), 12)
	}
}

var enchantments = []struct {
	ritual string
	work   relics.Work
	dice   []int
	probe  probe
	want   int
}{
	{"Armoring Enchantment 2", relics.Work{Sort: relics.Armoring, Item: "chest", Power: 2}, d(60, 1, 4), sum(table.OnArmor, "chest"), 5},
	{"Binding Enchantment", relics.Work{Sort: relics.Binding, Item: "Jar", Power: 2, Terms: relics.Terms{Release: true, Share: true}},
		d(60), level(table.Power), 7},
	{"Enchant Iron", relics.Work{Sort: relics.Metal, Item: "Sword", Power: 1, Subject: "Iron"}, d(60), sum(table.ParryArmor, "Sword"), 5},
	{"Enchant Iron", relics.Work{Sort: relics.Metal, Item: "Sword", Power: 1, Subject: "Iron"}, d(60),
		count(core.Bane, "Sword", "troll"), 1},
	{"Cult Magic Spell Enchantment 2", relics.Work{Sort: relics.Matrix, Item: "Ring", Power: 2, Spell: spellOf("Heal")}, d(60),
		func(s *sheet.Sheet) int { return s.Battle.Total() }, 1},
	{
		"Divine Magic Spell Enchantment 3",
		relics.Work{Sort: relics.Matrix, Item: "Floor", Power: 3, Spell: spellOf("Shield"), Terms: relics.Terms{Area: true}},
		d(60), func(s *sheet.Sheet) int { return s.Relics[0].Radius }, 3,
	},
}

func TestEnchantments(t *testing.T) {
	for _, c := range enchantments {
		s := newStage(t)
		for _, line := range []string{c.ritual, "Heal 3", "Shield 3"} {
			s.know(line)
		}
		s.rite(func(r *sheet.Rite) error { return relics.Enchant(r, c.work, 0) }, c.dice...)
		s.want(c.ritual, c.probe(sheet.Of(s.me)), c.want)
	}
}

func TestOnlyTheBestArmoringCounts(t *testing.T) {
	s := newStage(t)
	s.know("Armoring Enchantment 4")
	for _, faces := range [][]int{d(60, 3), d(60, 1, 4), d(60, 4)} {
		s.rite(func(r *sheet.Rite) error {
			return relics.Enchant(r, relics.Work{Sort: relics.Armoring, Item: "Sword", Power: len(faces) - 1}, 0)
		}, faces...)
	}
	s.want("armor points", sum(table.ParryArmor, "Sword")(sheet.Of(s.me)), 5)
}

func TestConditions(t *testing.T) {
	s := newStage(t)
	me := sheet.Of(s.me)
	me.Relics = []sheet.Relic{{Name: "Crystal", Kind: sheet.DeadCrystal, Power: 9, Points: 9}, {
		Name: "Wand", Kind: sheet.Matrix, Battle: sheet.Holdings{{Name: "Slow", Points: 2}, {Name: "Disruption", Points: 1}},
		Conditions: sheet.Conditions{Merged: true, Link: "Crystal", Spared: []string{"Orlanth"}},
	}}
	s.invoke(table.Casting{Spell: "Slow"}, s.foe, 60, 50, 3, 12)
	s.want("damage from the merged spell", sheet.Of(s.foe).Damage(), 3)
	s.want("points left in the crystal", me.Relics[0].Points, 6)
	s.want("spared", len(s.invoke(table.Casting{Spell: "Slow"}, s.friend, 60).Affected), 0)
}

func TestItemsThatAreUsedUp(t *testing.T) {
	s := newStage(t)
	use := func(name string, power int, on *table.Combatant, faces ...int) {
		stock, _ := relics.Shelf.Get(nil, name)
		relic, err := stock.Give(sheet.Of(s.me), "", power, nil)
		s.must(err)
		s.rite(func(r *sheet.Rite) error { return relics.Use(r, relic, on, relics.Usage{}) }, faces...)
	}
	s.me.State = combat.Rules{}.NewState()
	use("Thunderstone", 2, s.foe, 5, 1, 2, 12, 3, 4)
	s.want("damage", sheet.Of(s.foe).Damage(), 3)
	s.want("magic points", sheet.Of(s.foe).MagicPoints(), 5)
	use("Magic Point Potion", 0, s.foe, 4)
	s.want("magic points restored", sheet.Of(s.foe).MagicPoints(), 9)
	use("Healing Potion", 2, s.foe)
	s.want("damage left", sheet.Of(s.foe).Damage(), 1)
	use("Woad", 3, s.me)
	s.pass(table.Day, s.me)
	s.want("woad after a day", sum(spells.Shield)(sheet.Of(s.me)), 2)
	s.want("items left", len(sheet.Of(s.me).Relics), 0)
}
