package health_test

import (
	"fmt"
	"slices"
	"testing"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func TestInjuryTable(t *testing.T) {
	for _, row := range []struct {
		from, to    int
		then        []int
		want        sheet.Condition
		afflictions []string
	}{
		{1, 1, nil, sheet.Healthy, nil}, // Priscus, p. 34
		{2, 7, nil, sheet.WalkingWounded, nil},
		{8, 9, nil, sheet.BadlyWounded, nil},
		{10, 12, []int{6}, sheet.BadlyWounded, nil},
		{10, 12, []int{8}, sheet.BadlyWounded, []string{"Flesh Rot"}}, // Talwin's 11, p. 32
		{13, 13, []int{19}, sheet.BadlyWounded, []string{"hard of hearing"}},
		{14, 16, nil, sheet.Dying, nil},
		{17, 17, []int{20}, sheet.Dying, []string{"weakened"}},
		{18, 18, []int{11}, sheet.Dying, nil},
		{18, 18, []int{13}, doomed, nil},
		{19, 19, []int{4}, sheet.Dying, nil},
		{19, 19, []int{6}, doomed, nil},
		{20, 20, nil, doomed, nil},
	} {
		for face := row.from; face <= row.to; face++ {
			t.Run(fmt.Sprint(face, row.then), func(t *testing.T) {
				b := newBed(t, sheet.Healthy)
				b.fall(0, append([]int{face}, row.then...)...)
				b.expect(row.want, row.afflictions...)
				if !b.Down || b.Fall != nil {
					t.Errorf("down %t with fall %v, want down with none", b.Down, b.Fall)
				}
			})
		}
	}
}

func TestDisabilityTable(t *testing.T) {
	check := func(name, cure string, faces ...int) {
		b := newBed(t, sheet.Healthy)
		b.fall(0, append([]int{13}, faces...)...)
		b.expect(sheet.BadlyWounded, name)
		if got := health.CurableBy(b.who, cure); !slices.Equal(got, []string{name}) || len(health.CurableBy(b.who, health.Panacea)) > 0 {
			t.Errorf("%s cures %q, want %s, which Panacea does not", cure, got, name)
		}
	}
	for face := 1; face <= 12; face++ {
		limb := []string{"right leg", "left leg", "right arm", "left arm"}[(face-1)/3]
		check(limb+" broken", "Reset Bone", face)
		check(limb+" severed", "Regenerate", 17+face%2, face)
	}
	for second := range 2 {
		check("blind in one eye", "Restore Vision", 13+second)
		check("addled", "Cure Madness II", 15+second)
	}
	check("hard of hearing", "Heal Body", 19)
	check("weakened", "Heal Body", 20)
}

func TestDisabilitiesActOnRolls(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.Afflictions = []string{"hard of hearing", "weakened", "left arm broken"}
	for skill, want := range map[string]int{"Listen": -5, "Spot": 0, "Shield Parry": -10, "Archery": -10, "Sword Attack": 0} {
		if got := b.Ability(skill).Modifiers.Sum(table.OnSkill); got != want {
			t.Errorf("%s %+d, want %+d", skill, got, want)
		}
	}
	if melee, missile := b.Modifiers("melee", "damage"), b.Modifiers("missile", "damage"); melee.Sum(table.OnDamage) != -2 ||
		len(missile) > 0 {
		t.Errorf("melee %v and missile %v, want -2 and nothing", melee, missile)
	}
	if !b.Ability("Strength").Modifiers.Has(table.WorstOfTwo) || b.Ability("Intelligence").Modifiers.Has(table.WorstOfTwo) {
		t.Error("weakness must act on Strength, and not on Intelligence")
	}
}

func TestInjuryModifiers(t *testing.T) {
	for name, test := range map[string]struct {
		modifier  table.Modifier
		lethality int
		faces     []int
		want      sheet.Condition
	}{
		"lethality": {lethality: 5, faces: []int{3}, want: sheet.BadlyWounded},
		"above 20":  {lethality: 5, faces: []int{19}, want: doomed},
		"below 1":   {modifier: table.Modifier{Aspect: aspects.OnInjury, Amount: -5}, faces: []int{3}, want: sheet.Healthy},
		"lower of two": {
			modifier: table.Modifier{Aspect: table.BestOfTwo, On: []string{"injury"}}, faces: []int{20, 2}, want: sheet.WalkingWounded,
		},
		"ward":               {modifier: table.Modifier{Aspect: health.DeathWard}, faces: []int{20}, want: sheet.Dying},
		"ward after a save":  {modifier: table.Modifier{Aspect: health.DeathWard}, faces: []int{18, 20}, want: sheet.Dying},
		"cheated":            {modifier: table.Modifier{Aspect: health.CheatDeath}, faces: []int{20, 5}, want: sheet.WalkingWounded},
		"cheated in a save":  {modifier: table.Modifier{Aspect: health.CheatDeath}, faces: []int{18, 20, 4}, want: sheet.Dying},
		"cheated only once":  {modifier: table.Modifier{Aspect: health.CheatDeath}, faces: []int{20, 18, 20}, want: doomed},
		"no need of a cheat": {modifier: table.Modifier{Aspect: health.CheatDeath}, faces: []int{16}, want: sheet.Dying},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, sheet.Healthy)
			b.bear(test.modifier)
			b.fall(test.lethality, test.faces...)
			b.expect(test.want)
		})
	}
}

func TestInjuryNeverImproves(t *testing.T) {
	b := newBed(t, sheet.BadlyWounded)
	b.fall(0, 1)
	b.expect(sheet.BadlyWounded)
}

func TestOnlyAPlayersDeathWaits(t *testing.T) {
	for _, character := range []table.Character{{Owner: "gm"}, {Owner: "ann", NPC: true}, {}} {
		b := newBed(t, sheet.Healthy)
		b.who.Character.Owner, b.who.Character.NPC = character.Owner, character.NPC
		b.fall(0, 20)
		b.expect(sheet.Dead)
	}
}

func TestCreaturesAreNotRolledFor(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.who.Character, b.who.Own = nil, b.Sheet
	b.fall(0)
	b.expect(sheet.Healthy)
}

func TestReviveKeepsDisabilities(t *testing.T) {
	b := newBed(t, sheet.Dying)
	b.Afflictions = []string{"Plague", "addled"}
	if _, err := health.Revive(b.fight, b.who); err == nil {
		t.Error("revived the living")
	}
	health.Kill(b.fight, b.who)
	if _, err := health.Revive(b.fight, b.who); err != nil {
		t.Fatal(err)
	}
	b.expect(sheet.Healthy, "addled")
}
