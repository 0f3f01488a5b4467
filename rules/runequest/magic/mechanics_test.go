package magic_test

import (
	"fmt"
	"testing"

	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Slow 2 with 3 points of backing is a spell of 5.
func TestDefenses(t *testing.T) {
	for _, c := range []struct {
		wards            []string
		dice             []int
		affected, leftUp int
	}{
		{[]string{"Countermagic 7"}, d(60), 0, 1},
		{[]string{"Countermagic 6"}, d(60), 0, 0},
		{[]string{"Countermagic 4"}, d(60), 0, 0},
		{[]string{"Countermagic 3"}, d(60, 50), 1, 1},
		{[]string{"Shield 3"}, d(60), 0, 1},
		{[]string{"Shield 2"}, d(60, 50), 1, 2},
		{[]string{"Shield 1", "Countermagic 3"}, d(60), 0, 1},
		{[]string{"Shield 1", "Countermagic 2"}, d(60, 50), 1, 2},
		{[]string{"Absorption 3"}, d(60), 0, 1},
		{[]string{"Absorption 2"}, d(60, 50), 1, 2},
		{[]string{"Reflection 2"}, d(60, 51), 0, 1},
		{[]string{"Reflection 3", "Countermagic 5"}, d(60, 50), 0, 1},
	} {
		t.Run(fmt.Sprint(c.wards), func(t *testing.T) {
			s := newStage(t)
			s.put(s.foe, c.wards...)
			cast := s.invoke(table.Casting{Spell: s.know("Slow 2"), Manipulations: table.Manipulations{Backing: 3}}, s.foe, c.dice...)
			s.want("cost", cast.Cost, 5)
			s.want("affected", len(cast.Affected), c.affected)
			s.want("spells up", spellsUp(sheet.Of(s.foe)), c.leftUp)
		})
	}
}

func TestReflectionMeetsTheCastersPointsThatAreLeft(t *testing.T) {
	s := newStage(t)
	s.put(s.foe, "Reflection 1", "Countermagic 2")
	// 12 against the 10 that are left is 60%.
	s.cast("Slow 2", s.foe, 60, 51, 60)
	s.want("spells on the caster", spellsUp(sheet.Of(s.me)), 1)
	s.want("spells on the foe", spellsUp(sheet.Of(s.foe)), 2)
}

func TestAbsorbedPointsFade(t *testing.T) {
	s := newStage(t)
	s.put(s.foe, "Absorption 2")
	s.cast("Lightning 2", s.foe)
	s.want("magic points", sheet.Of(s.foe).MagicPoints(), 16)
	s.pass(15*table.Minute, s.foe)
	s.want("magic points afterwards", sheet.Of(s.foe).MagicPoints(), 12)
}

func TestMagicPointsReturnByTheHour(t *testing.T) {
	s := newStage(t)
	sheet.Of(s.me).SetMagicPoints(0)
	for hour := 1; hour <= 30; hour++ {
		s.pass(table.Hour, s.me)
		s.want(fmt.Sprint("hour ", hour), sheet.Of(s.me).MagicPoints(), min(12, hour/2))
	}
}

func TestSimilarSpellsDoNotStack(t *testing.T) {
	s := newStage(t)
	s.put(s.me, "Bladesharp 4", "Bladesharp 2")
	s.want("damage", sum(table.OnDamage, "Sword")(sheet.Of(s.me)), 4)
	s.must(s.me.Effects().Add(table.Effect{
		Name: "Boost Damage 6", Group: "weapon", Modifiers: table.Modifiers{{Aspect: table.OnDamage, Amount: 6}},
	}))
	s.want("damage when boosted", sum(table.OnDamage, "Sword")(sheet.Of(s.me)), 6)
	s.want("chance", chance(50, "attack", "Sword")(sheet.Of(s.me)), 70)
}

// The attacker needs 40 against POW 14, and rolls 37.
func TestMindlinkSharesOneRoll(t *testing.T) {
	for power, want := range map[int]int{15: 1, 14: 2} {
		s := newStage(t)
		s.cast("Mindlink", s.friend)
		sheet.Of(s.me).Characteristics[table.Power], sheet.Of(s.friend).Characteristics[table.Power] = 14, power
		target := s.me
		s.me = s.foe
		s.cast("Demoralize", target, d(60, 37, 99, 99)[:2+want]...)
		s.want("spells on the target", spellsUp(sheet.Of(target)), 2)
		s.want("spells on the friend", spellsUp(sheet.Of(s.friend)), want)
	}
}

func TestExtensionDoubles(t *testing.T) {
	for points, minutes := range []int{15, 30, 60, 120} {
		s := newStage(t)
		s.know("Extension 3")
		s.invoke(table.Casting{Spell: s.know("Shield"), Manipulations: table.Manipulations{Extension: points}}, s.me)
		s.want("minutes", int(sheet.Of(s.me).Effects[0].Until.Time), minutes)
		s.want("Extension left", sheet.Of(s.me).Divine.Ready("Extension"), 3-points)
	}
}

func TestIronHindersEvenDivineMagic(t *testing.T) {
	s := newStage(t)
	sheet.Of(s.me).Iron = 4
	s.want("affected on 81", len(s.cast("Shield", s.me, 81).Affected), 0)
	s.want("affected on 80", len(s.cast("Shield", s.me, 80).Affected), 1)
}

func TestTouchingTheUnwilling(t *testing.T) {
	s := newStage(t)
	s.want("affected past DEX × 3", len(s.cast("Strength 1", s.foe, 60, 37).Affected), 0)
	s.want("affected", len(s.cast("Vigor 1", s.foe, 60, 36, 45).Affected), 1)
}

func (s *stage) attuned(crystal string, power int) {
	s.Helper()
	stock, _ := relics.Shelf.Get(nil, crystal)
	relic, err := stock.Give(sheet.Of(s.me), "", power, nil)
	s.must(err)
	relic.Attuned = true
}

func TestCrystalsDoubleUpToTheirPower(t *testing.T) {
	for points, want := range map[int]int{1: 2, 2: 4, 4: 6} {
		s := newStage(t)
		s.attuned("Power Enhancing Crystal", 2)
		s.cast(fmt.Sprint("Bladesharp ", points), s.me, 60)
		s.want("Bladesharp", sum(table.OnDamage, "Sword")(sheet.Of(s.me)), want)
	}
	for points, want := range map[int]int{1: 2, 3: 6, 4: 7} {
		s := newStage(t)
		s.attuned("Healing Focusing Crystal", 3)
		sheet.Of(s.friend).SetWound("chest", 9)
		s.cast(fmt.Sprint("Heal ", points), s.friend, 60)
		s.want("healed", 9-sheet.Of(s.friend).Damage(), want)
	}
}

// With a crystal of 4, Befuddle counts as 4, and with 4 of backing as 10.
func TestSpellStrengtheningCrystal(t *testing.T) {
	for _, c := range []struct{ backing, countermagic, affected int }{{0, 2, 1}, {0, 3, 0}, {4, 8, 1}, {4, 9, 0}} {
		s := newStage(t)
		s.attuned("Spell Strengthening Crystal", 4)
		s.put(s.foe, fmt.Sprint("Countermagic ", c.countermagic))
		wanted := table.Casting{Spell: s.know("Befuddle"), Manipulations: table.Manipulations{Backing: c.backing}}
		s.want("affected", len(s.invoke(wanted, s.foe, d(60, 50, 99)[:1+2*c.affected]...).Affected), c.affected)
	}
}

func TestNamesLeadToTheCastersOwnSpell(t *testing.T) {
	s := newStage(t)
	s.know("Demoralize")
	s.know("Detect Enemies")
	for query, want := range map[string]string{
		"slay pest": "Disruption", "fear": "Demoralize", "Fear (divine)": "Fear", "detect": "Detect Enemies", "dowse (gold)": "Detect Gold",
		"detect truth": "Detect Truth", "restore con": "Restore Health CON", "true sword": "Truesword", "bladsharp": "Bladesharp",
	} {
		if spell, err := rules.Find(s.me, query); spell.Name != want {
			t.Errorf("%q is %q (%v), want %q", query, spell.Name, err, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("Shield 3 (Humakt, 1 spent), Detect (Gold)")
	f.Add("Shield (a(, 1 spent)")
	f.Add("users Humakt; trigger when drawn")
	f.Fuzz(func(t *testing.T, line string) {
		if terms, err := relics.ParseTerms(line); err == nil && terms.Cost() > 8 {
			t.Errorf("%q costs %d", line, terms.Cost())
		}
		var first, second sheet.Holdings
		if first.Read(nil, spells.Divine, line) != nil {
			return
		}
		if err := second.Read(nil, spells.Divine, sheet.Listed(first)); err != nil || sheet.Listed(first) != sheet.Listed(second) {
			t.Errorf("%q reads back as %q: %v", sheet.Listed(first), sheet.Listed(second), err)
		}
	})
}
