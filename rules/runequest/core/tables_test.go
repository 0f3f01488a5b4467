package core_test

import (
	"reflect"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

func TestScales(t *testing.T) {
	t.Parallel()
	for scale, steps := range map[string]map[int]string{
		core.DexterityRank: {1: "4", 9: "4", 10: "3", 15: "3", 16: "2", 19: "2", 20: "1", 50: "1"},
		core.SizeRank:      {9: "3", 10: "2", 15: "2", 16: "1", 19: "1", 20: "0", 50: "0"},
		core.DamageBonus: {
			12: "-1d4", 13: "0", 24: "0", 25: "+1d4", 32: "+1d4", 33: "+1d6", 40: "+1d6", 41: "+2d6", 56: "+2d6", 57: "+3d6",
		},
	} {
		for number, want := range steps {
			if got := core.Read(nil, scale, number).String(); got != want {
				t.Errorf("%s of %d: got %s, want %s", scale, number, got, want)
			}
		}
	}
}

func TestLocations(t *testing.T) {
	t.Parallel()
	body, _ := core.Anatomies.Get(nil, core.Humanoid)
	want := map[string][]int{
		"right leg": {1, 2, 3, 4}, "left leg": {5, 6, 7, 8}, "abdomen": {9, 10, 11}, "chest": {12},
		"right arm": {13, 14, 15}, "left arm": {16, 17, 18}, "head": {19, 20},
	}
	got := map[string][]int{}
	for face := 1; face <= 20; face++ {
		name := body.Draw(dice.NewScript([]int{face}, nil)).Name
		got[name] = append(got[name], face)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestResistance(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		active, passive, face int
		wins                  bool
	}{{14, 10, 70, true}, {14, 10, 71, false}, {10, 10, 50, true}, {1, 30, 5, true}, {1, 30, 6, false}, {30, 1, 96, false}} {
		roll := core.Overcome("Power", c.active, c.passive, dice.NewScript([]int{c.face}, nil))
		if roll.Succeeded() != c.wins || roll.EarnsCheck {
			t.Errorf("%+v: got %+v", c, roll)
		}
	}
}

// The draft's swordsman of 33 has 50 under Fanaticism.
func TestHalfAgain(t *testing.T) {
	t.Parallel()
	if got := core.Chance(table.Ability{Level: 33}, table.Modifiers{{Aspect: core.SkillShare, Amount: 50}}); got != 50 {
		t.Errorf("got %d", got)
	}
}

func TestMomentsRunIntoLaterRounds(t *testing.T) {
	t.Parallel()
	start := core.Now(&table.Fight{Round: 1, Phase: table.DeclarePhase})
	for ranks, want := range map[core.Moment]string{
		6: "strike rank 6 of round 1", 10: "strike rank 10 of round 1", 11: "strike rank 1 of round 2", 22: "strike rank 2 of round 3",
	} {
		if got := (start + ranks).String(); got != want {
			t.Errorf("%d ranks: got %s, want %s", ranks, got, want)
		}
	}
}

var writtenWeapons = map[string]string{
	"Broadsword (1D8 + 1, sr 2, ap: 10)": "Broadsword 1d8+1 SR 2 AP 10",
	"2H Spear d10 rank 1":                "2H Spear d10 SR 1",
	"Rock 1d4 missile":                   "Rock 1d4 missile",
	"Shield armour points 12":            "Shield AP 12",
	"Axe 5":                              "",
	"1d6":                                "",
	"Axe 1d6 SR 11":                      "",
	"Axe 99d999":                         "",
	"Axe 1d0":                            "",
	"Axe AP 99999999999999999999":        "",
}

func TestParseWeapon(t *testing.T) {
	t.Parallel()
	for line, want := range writtenWeapons {
		if weapon, err := core.ParseWeapon(nil, line); (err != nil) != (want == "") || (err == nil && weapon.String() != want) {
			t.Errorf("%q: got %q and %v, want %q", line, weapon, err, want)
		}
	}
}

func FuzzParseWeapon(f *testing.F) {
	for line := range writtenWeapons {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		weapon, err := core.ParseWeapon(nil, line)
		if err != nil {
			return
		}
		if again, err := core.ParseWeapon(nil, weapon.String()); err != nil || !reflect.DeepEqual(again, weapon) {
			t.Errorf("%#v came back as %#v: %v", weapon, again, err)
		}
	})
}

func FuzzParseArmor(f *testing.F) {
	body, _ := core.Anatomies.Get(nil, core.Humanoid)
	for _, text := range []string{"4", "4, Head: 6, arms 2", "left leg 3 AP", "none", "tail 2", "101"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		armor, err := core.ParseArmor(nil, text, body)
		if err != nil {
			return
		}
		if again, err := core.ParseArmor(nil, armor.String(), body); err != nil || again != armor {
			t.Errorf("%q came back as %q: %v", armor, again, err)
		}
	})
}

func TestAWeaponsLineKeepsWhatIsWrittenAndFollowsTheListForTheRest(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]struct {
		figures, stored string
		enc             int
	}{
		"sword":                       {"Broadsword 1d8+1 SR 2 AP 10", "Broadsword", 2},
		"Broadsword AP 9 damaged 3":   {"Broadsword 1d8+1 SR 2 AP 9", "Broadsword AP 9 damaged 3", 2},
		"Spear 1d6":                   {"Spear 1d6", "Spear 1d6", 0},
		"Shield AP 12":                {"Shield AP 12", "Shield AP 12", 0},
		"Spit 1d6 range 10 ENC 1":     {"Spit 1d6 missile", "Spit 1d6 missile ENC 1 range 10", 1},
		"Broadsword 1d8+1 SR 2 AP 10": {"Broadsword 1d8+1 SR 2 AP 10", "Broadsword 1d8+1 SR 2 AP 10", 0},
	} {
		got, err := core.ParseWeapon(nil, line)
		if err != nil || got.String() != want.figures || got.Line(nil) != want.stored || got.ENC != want.enc {
			t.Errorf("%s: got %s, stored as %s, ENC %d, %v", line, got, got.Line(nil), got.ENC, err)
		}
	}
}
