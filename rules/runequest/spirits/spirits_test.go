package spirits_test

import (
	"cmp"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// A camp has a shaman and another, each with 14 in every characteristic.
type camp struct {
	*testing.T
	*sheet.Sheet
	shaman, other *table.Combatant
	fight         *table.Fight
}

func newCamp(t *testing.T, gifts ...sheet.Gift) *camp {
	t.Helper()
	person := func(name string) *table.Combatant {
		who := spirits.NewSpirit(nil, name, 14)
		for _, key := range table.Characteristics {
			sheet.Of(who).Characteristics[key] = 14
		}
		return who
	}
	c := &camp{T: t, shaman: person("Crow"), other: person("Harsk")}
	c.Sheet, c.fight = sheet.Of(c.shaman), &table.Fight{People: func() []*table.Combatant { return []*table.Combatant{c.shaman, c.other} }}
	c.Skills = map[string]int{"Summon": 60, "Enchant": 60, "Spirit Travel": 60}
	c.Gifts = gifts
	if len(gifts) > 0 {
		c.Fetch = 8
	}
	return c
}

func gift(name string, level, figure int) sheet.Gift {
	return sheet.Gift{Name: name, Tier: sheet.Tertiary, Level: level, Figure: figure}
}

// work runs a rite that must draw exactly these faces.
func (c *camp) work(run func(*sheet.Rite) error, faces ...int) *sheet.Rite {
	c.Helper()
	script := dice.NewScript(faces, nil)
	r := (&sheet.Rite{Fight: c.fight, Source: script}).By(c.shaman)
	r.ByGM = true
	if err := cmp.Or(run(r), script.Err()); err != nil || len(script.Left()) > 0 {
		c.Fatalf("%v, with %v left over", err, script.Left())
	}
	return r
}

func (c *camp) expect(what string, got, want int) {
	c.Helper()
	if got != want {
		c.Errorf("%s is %d, want %d", what, got, want)
	}
}

func TestSpiritCombatSetsAFloor(t *testing.T) {
	for _, example := range [][3]int{{14, 52, 7}, {19, 122, 23}} {
		c := newCamp(t)
		c.Characteristics[table.Power], c.Skills["Spirit Combat"] = example[0], example[1]
		c.SetMagicPoints(2)
		c.expect("the strength", spirits.Strength(c.Sheet), example[2])
	}
}

func TestAwakening(t *testing.T) {
	// Spirit Combat 60 and Power 10 after the sacrifice average to 55.
	for faces, want := range map[[2]int][2]int{{60, 55}: {4, 0}, {60, 56}: {0, 1}, {61, 4}: {0, 1}, {61, 3}: {0, 0}} {
		c := newCamp(t)
		c.Skills["Spirit Combat"] = 60
		c.work(func(r *sheet.Rite) error { return spirits.Awaken(r, 4) }, 3, faces[0], faces[1])
		if c.Fetch != want[0] || c.Dead != (want[1] == 1) || c.MagicPoints() != 10 || c.Characteristic(table.Power) != 10 {
			t.Errorf("%v leaves a fetch of %d, dead %v, %d magic points", faces, c.Fetch, c.Dead, c.MagicPoints())
		}
	}
}

func TestMasteryAddsToDamageAndDefenceAgainstASpirit(t *testing.T) {
	c := newCamp(t, gift("Spirit Mastery", 1, 2))
	spirit := spirits.NewSpirit(nil, "Ghost", 8)
	// 14 against 8 is 80%, and 8 against 16 is 10%; then 14 against 3, and 3 against 16.
	c.work(func(r *sheet.Rite) error { return spirits.Engage(r, spirit, false) }, 80, 3, 11, 50, 1, 5, 2)
	c.expect("the spirit's magic points", sheet.Of(spirit).MagicPoints(), 0)
	c.expect("the shaman's", c.MagicPoints(), 12)
}

func TestAffinitiesHastenAndSlowASearch(t *testing.T) {
	spell := func(name string) spirits.Quarry {
		found, _ := spells.Battle.Get(nil, name)
		return spirits.Quarry{Spell: found, Points: 1}
	}
	for _, c := range []struct {
		affinity    string
		quarry      spirits.Quarry
		times, over int
	}{
		{"Air", spell("Bladesharp"), 1, 3}, {"Air", spell("Darkwall"), 3, 1}, {"Air", spell("Repair"), 1, 1},
		{"Truth", spell("Detect Enemies"), 1, 3}, {"Stasis", spell("Mobility"), 3, 1}, {"Magic", spell("Heal"), 1, 3},
		{"Magic", spirits.Quarry{Name: "Ghost"}, 3, 1}, {"Water", spirits.Quarry{Name: "Old Undine"}, 1, 3},
	} {
		times, over := spirits.Haste(newCamp(t, gift(c.affinity+" Affinity", 2, 3)).Sheet, c.quarry)
		if times != c.times || over != c.over {
			t.Errorf("%s for %s%s: × %d/%d, want %d/%d", c.affinity, c.quarry.Name, c.quarry.Spell.Name, times, over, c.times, c.over)
		}
	}
}

func TestASearchTrapsASpiritThatLeavesAWeakFetch(t *testing.T) {
	c := newCamp(t, gift(traditions.Discorporation, 1, 0), gift(traditions.SpiritTrapping, 1, 0))
	search := func(r *sheet.Rite) error {
		return spirits.Search(r, spirits.Quarry{Name: "Ghost", Power: 7, Sentient: true, Trap: true})
	}
	c.work(search, 50, 96)
	c.expect("spirits after it got away", len(c.Spirits), 0)
	c.work(search, 50, 95)
	c.expect("spirits", len(c.Spirits), 1)
	c.FetchSpent = 2
	c.expect("those that escape", len(c.LoseSpirits()), 1)
}

func TestASpellSpiritTeachesOrPossesses(t *testing.T) {
	heal, _ := spells.Battle.Get(nil, "Heal")
	learn := func(r *sheet.Rite) error { return spirits.Learn(r, heal, 2) }
	c := newCamp(t)
	c.work(learn, 1, 2, 50, 3, 50)
	c.expect("Heal", c.Battle.Ready("Heal"), 2)

	c = newCamp(t)
	c.SetMagicPoints(2)
	c.work(learn, 6, 6, 50, 50, 2)
	if c.Incapacity() != "helpless" || c.Battle.Total() != 0 {
		t.Errorf("the loser is %q, and knows %v", c.Incapacity(), c.Battle)
	}
}

func TestPossessionHalvesSkillsAndShocksOnDeath(t *testing.T) {
	c := newCamp(t, gift(traditions.Discorporation, 1, 0), gift(traditions.Possession, 1, 0))
	host := sheet.Of(c.other)
	c.Skills["Dodge"], host.Skills["Dodge"], host.Skills["Ride"] = 70, 90, 50
	c.work(func(r *sheet.Rite) error { return spirits.Discorporate(r, 2) }, 50)
	host.SetMagicPoints(0)
	c.work(func(r *sheet.Rite) error { return spirits.TakeOver(r, c.other) })
	c.expect("Dodge", core.Chance(host.Ability("Dodge"), nil), 35)
	// Ride falls to half of the shaman's base chance, which has their Agility modifier.
	c.expect("Ride", core.Chance(host.Ability("Ride"), nil), core.Nearest(5+c.CategoryModifier("agility"), 2))
	host.Dead = true
	c.work(spirits.Return, 4)
	if c.Damage() != 4 || c.IsDiscorporate() {
		t.Errorf("the shaman has %d damage, discorporate %v", c.Damage(), c.IsDiscorporate())
	}
}

func TestTaboosAndTheMoon(t *testing.T) {
	for phase, want := range map[string][3]int{"half": {4, 3, 1}, "full": {5, 4, 2}, "crescent": {3, 1, 1}, "dark": {1, 1, 1}} {
		c := newCamp(t)
		c.Homebrew, c.Fetch = &table.Homebrew{Chosen: func(string) string { return phase }}, 9
		for at, level := range []int{4, 3, 1} {
			c.Gifts = append(c.Gifts, sheet.Gift{
				Name: string(sheet.Tiers[at]), Tier: sheet.Tiers[at], Level: level, Figure: 2 * level, Tradition: "Red Masks",
			})
		}
		for at, gift := range c.Gifts {
			c.expect(gift.Name+" at the "+phase+" moon", c.Working(gift).Level, want[at])
			c.expect("its figure", c.Working(gift).Figure, 2*want[at])
		}
		c.Broken = []string{"Red Masks"}
		c.expect("a level under a broken taboo", c.Working(c.Gifts[0]).Level, 0)
	}
}

func TestSelfResurrectionAndLoneWorship(t *testing.T) {
	c := newCamp(t, gift(traditions.SelfResurrection, 1, 0), gift(traditions.SpiritAffinity, 3, 0))
	c.Dead, c.Wounds = true, map[string]int{"head": 12}
	c.work(spirits.Resurrect)
	c.expect("hit points", c.HitPoints()-c.Damage(), 1)
	for face, failed := range map[int]bool{32: false, 33: true} {
		c.Stored, c.FetchSpent = nil, 0
		if r := c.work(func(r *sheet.Rite) error { return spirits.Worship(r, 10, 2) }, face); r.Failed != failed {
			t.Errorf("on %d against 32%%, failed is %v", face, r.Failed)
		}
	}
	c.expect("Power", c.Characteristic(table.Power), 11)
}

func TestShamansSpells(t *testing.T) {
	for _, example := range []struct {
		table.Casting
		faces   []int
		measure func(c *camp, other *sheet.Sheet) int
		want    int
	}{
		{table.Casting{Spell: "Armoring Enchantment", Manipulations: table.Manipulations{Location: "head", With: "pow 2"}}, []int{50, 3, 2},
			func(c *camp, other *sheet.Sheet) int {
				return other.Modifiers("head").Sum(table.OnArmor) + c.Characteristic(table.Power)
			}, 5 + 12},
		{table.Casting{Spell: "Strengthening Enchantment", Willing: true}, []int{50, 3},
			func(_ *camp, other *sheet.Sheet) int { return other.HitPoints() + other.Characteristic(table.Power) }, 17 + 13},
		{table.Casting{Spell: "Defeat Spirit 3"}, []int{50},
			func(_ *camp, other *sheet.Sheet) int { return core.Chance(other.Ability("Spirit Combat"), nil) }, 30},
		{table.Casting{Spell: "Torpor"}, []int{50, 50},
			func(_ *camp, other *sheet.Sheet) int { return other.Modifiers().Sum(table.OnActions) }, -1},
		{table.Casting{Spell: "Paralyze"}, []int{50, 50},
			func(_ *camp, other *sheet.Sheet) int { return len(other.Modifiers("dodge").Of(table.Forbid)) }, 1},
		{table.Casting{Spell: "Draw"}, []int{50, 50}, func(_ *camp, other *sheet.Sheet) int { return len(other.Effects) }, 2},
		{table.Casting{Spell: "Banish", Manipulations: table.Manipulations{With: "holy place"}}, []int{50, 75},
			func(_ *camp, other *sheet.Sheet) int { return len(other.Effects) }, 0},
		{table.Casting{Spell: "Summon Ghost 9"}, []int{50}, func(c *camp, _ *sheet.Sheet) int { return c.FetchPoints() }, 0},
	} {
		c := newCamp(t)
		name, _ := spells.CutPoints(example.Spell)
		c.Effects, c.Spirits = table.Effects{{Name: sheet.Discorporate}}, []sheet.Spirit{{Name: "Ghost", Power: 9}}
		c.Fetch = 9
		c.Battle, sheet.Of(c.other).Effects = sheet.Holdings{{Name: name, Points: 4}}, table.Effects{{Name: sheet.Discorporate}}
		c.work(func(r *sheet.Rite) error {
			_, err := runequest.Game{}.Magic().Cast(c.fight, table.Invocation{
				Casting: example.Casting, Caster: c.shaman, At: []*table.Combatant{c.other},
			}, r.Source)
			return err
		}, example.faces...)
		c.expect(name, example.measure(c, sheet.Of(c.other)), example.want)
	}
}
