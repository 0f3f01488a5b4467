package creation_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
)

// zabdas is the benchmark of pp. 26-27, with so many points of divine magic.
func zabdas(divineMagic int) *creation.Benchmark {
	s := sheet.New(nil)
	s.Name, s.FTE, s.Silver, s.Skills = "Zabdas", 7, 97, map[string]int{}
	for i, level := range []int{8, 20, 15, 10, 19, 20, 15, 18, 12, 16, 8, 15, 10, 20} {
		s.Skills[fmt.Sprint("Secret ", i)] = level
	}
	s.Spells = append(slices.Repeat([]sheet.DivineSpell{{Name: "Prayer", Spent: true}}, divineMagic-3),
		sheet.DivineSpell{Name: "Shield III"}, sheet.DivineSpell{Name: "Healing", TradedFor: "Bless I"})
	return creation.BenchmarkOf(s)
}

func priscus() *sheet.Sheet { return firesword.Game{}.ReadyMade()[0].(*sheet.Sheet) }

// The example's 97 points from a roll of 9 are the talented total (pp. 25-26).
func TestPriscusCharacteristics(t *testing.T) {
	choices := creation.Choices{Archetype: "peasant", Characteristics: "17 15 15 15 10 10 15"}
	if got := build(t, choices).Sheet.Characteristics; !maps.Equal(got, priscus().Characteristics) {
		t.Errorf("got %v", got)
	}
	choices.Archetype = "soldier"
	wantRefusal(t, choices, "need 97 points, and you have 93")
}

func TestPriscusAgainstZabdas(t *testing.T) {
	s := build(t, creation.Choices{
		Name: "Priscus", Archetype: "soldier", Benchmark: zabdas(12), Characteristics: "int 15", Cult: "Vijeta, Tanshar", Weapon: "sword",
		Skills: "sword attack, shield parry, bargaining, cult lore (Vijeta), spot, javelin, ride, language and custom, logistics, " +
			"cult lore (Tanshar), hide, ceremony, seamanship, rhetoric",
	}).Sheet
	want := priscus()
	if !maps.Equal(s.Skills, want.Skills) || !slices.Equal(s.Titles, want.Titles) || !slices.Equal(s.Weapons, want.Weapons) {
		t.Errorf("got %v, %v and %v", s.Skills, s.Titles, s.Weapons)
	}
	if s.FTE != 7 || s.Silver != 0 {
		t.Errorf("FTE %d and %d silver; want Zabdas's grade, and cash left to the GM", s.FTE, s.Silver)
	}
}

func TestPriscusAsASoldierWithMerchantSkills(t *testing.T) {
	s := build(t, creation.Choices{Archetype: "soldier", Skills: "bargaining, insight", Characteristics: "int 15"}).Sheet
	wantLevel(t, s, 14, "Bargain, Insight")
	wantLevel(t, s, 15, "Language and Custom (Kayan)")
}

// The rule takes 2 off the benchmark's points, which its example forgets (p. 26).
func TestDivineMagicAgainstABenchmark(t *testing.T) {
	for benchmark, want := range map[int]int{11: 9, 12: 10, 4: 5} {
		s := build(t, creation.Choices{Archetype: "initiate", Benchmark: zabdas(benchmark)}).Sheet
		if got := creation.BenchmarkOf(s).DivineMagic; got != want {
			t.Errorf("against %d points: %d, want %d", benchmark, got, want)
		}
	}
	choices := creation.Choices{
		Benchmark: zabdas(15), Cult: "Vijeta", Spells: "Bless III, Shield III, black blade, prayer, prayer, prayer, godly light",
	}
	if got := build(t, choices).Sheet.Spells; !slices.Equal(got, priscus().Spells) {
		t.Errorf("got %v", got)
	}
	choices.Benchmark = zabdas(12)
	wantRefusal(t, choices, "cost 13 points, and this character has 10")
}

func TestReadyMadeSpellsAreAnInitiates(t *testing.T) {
	for _, each := range (firesword.Game{}).ReadyMade() {
		s := each.(*sheet.Sheet)
		deity := s.Membership("").Deity
		offered := build(t, creation.Choices{Cult: deity}).DivineSpells.Offered
		for _, casting := range s.Spells {
			if spell, _ := spells.Shelf.Get(nil, casting.Name); !slices.Contains(offered, spell.Name) {
				t.Errorf("%s does not give %s to %s", deity, casting.Name, s.Name)
			}
		}
		if len(s.Spells) == 0 || s.Skills[s.CultLore(deity)] < 10 {
			t.Errorf("%s has no magic to cast", s.Name)
		}
	}
}
