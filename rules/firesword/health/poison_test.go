package health_test

import (
	"fmt"
	"slices"
	"testing"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func TestPoisons(t *testing.T) {
	for _, test := range []struct {
		poison string
		faces  []int
		want   sheet.Condition
		down   bool
	}{
		{"Basilisk Venom", []int{3}, sheet.Dying, true},
		{"Dragon Fumes", []int{2, 3}, sheet.Healthy, true},
		{"Naga Venom", []int{2, 1}, sheet.Healthy, false},
		{"Hydra Venom", []int{9, 8}, sheet.Dying, true},
		{"Hydra Venom", []int{8, 8, 9, 13}, sheet.BadlyWounded, true},
		{"Hydra Venom", []int{16, 20, 4, 6}, sheet.WalkingWounded, false},
		{"Bitter Plant Poison", []int{3}, doomed, true},
		{"Bitter Plant Poison", []int{2, 20}, sheet.BadlyWounded, true},
		{"Tasteless Plant Poison", []int{13}, doomed, true},
		{"Tasteless Plant Poison", []int{11}, sheet.BadlyWounded, true},
		{"Blade Venom", nil, sheet.Healthy, false},
		{"Sleeping Draught", nil, sheet.Healthy, true},
	} {
		t.Run(fmt.Sprint(test.poison, test.faces), func(t *testing.T) {
			b := newBed(t, sheet.Healthy)
			b.give(health.Poison, test.poison, test.faces...)
			b.expect(test.want)
			if b.Down != test.down {
				t.Errorf("down is %t", b.Down)
			}
		})
	}
}

func TestRattlesnake(t *testing.T) {
	bitten := func(faces ...int) bed {
		b := newBed(t, sheet.Healthy)
		b.give(health.Poison, "Rattlesnake Venom")
		b.with(faces, health.SlowPoisons)
		b.with(nil, health.SlowPoisons)
		return b
	}
	bitten(12, 5).expect(sheet.Healthy)
	// The injuries are 13 and 11, with neither the disability nor the flesh rot.
	bitten(13, 8).expect(sheet.BadlyWounded)
	bitten(13, 6).expect(sheet.BadlyWounded)
	b := bitten(6)
	b.with(nil, health.FirstRecovery)
	b.expect(sheet.WalkingWounded)
	b.wait(table.Day)
	b.expect(sheet.Healthy)
}

func TestLowRollsDoNothingAgainstBasiliskVenom(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.give(health.Poison, "Basilisk Venom", 10)
	b.treat(health.Treatment{IfDying: 2}, 2, 10)
	b.expect(sheet.Dying)
	b.treat(health.Treatment{IfDying: 3}, 12, 12, 12)
	b.expect(sheet.Healthy)
	if len(b.Effects) > 0 {
		t.Errorf("still bears %v", b.Effects.Names())
	}
}

func TestStingsResistCures(t *testing.T) {
	for _, name := range []string{"Manticore Venom", "Scorpion Venom"} {
		b := newBed(t, sheet.BadlyWounded)
		b.give(health.Poison, name)
		if health.Resists(b.who, table.Roll{Level: table.Success, Value: 15}) == "" ||
			health.Resists(b.who, table.Roll{Level: table.Success, Value: 16}) != "" {
			t.Errorf("%s must withstand 15 and yield to 16", name)
		}
		if toxin, _ := health.Poisons.Get(nil, name); toxin.Modifiers.Sum(aspects.Incapacitate) != 5 ||
			toxin.Modifiers.Sum(aspects.Lethality) != 5 {
			t.Errorf("%s adds %v to a blow", name, toxin.Modifiers)
		}
	}
}

func TestSleepersWakeOnAConstitutionRoll(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.give(health.Poison, "Sleeping Draught")
	b.wait(table.Day, 13)
	if b.Ability("Spot").Barred == "" {
		t.Error("can roll while asleep")
	}
	b.wait(table.Week, 5)
	if b.Unfit() != "" {
		t.Errorf("is still %s", b.Unfit())
	}
}

func TestBestiaryPoisonsAreListed(t *testing.T) {
	for _, creature := range creatures.Shelf.All(nil) {
		for _, attack := range creature.Attacks {
			if _, listed := health.Poisons.Get(nil, attack.Poison); attack.Poison != "" && !listed {
				t.Errorf("%s has %s", creature.Name, attack.Poison)
			}
		}
	}
}

func TestDiseases(t *testing.T) {
	for _, test := range []struct {
		disease, cure string
		faces         []int
		want          sheet.Condition
	}{
		{"Flesh Rot", "Cure Flesh Rot", []int{11}, sheet.WalkingWounded},
		{"Flesh Rot", "Cure Flesh Rot II", []int{13}, sheet.BadlyWounded},
		{"Frostbite", "Cure Frostbite", []int{11}, sheet.WalkingWounded},
		{"Frostbite", health.Panacea, []int{13}, sheet.BadlyWounded},
		{"Mild Grippe", "Cure Grippe", nil, sheet.WalkingWounded},
		{"Serious Grippe", "Cure Grippe", nil, sheet.BadlyWounded},
		{"Very Serious Grippe", "Cure Grippe", nil, sheet.Dying},
		{"Plague", "Cure Plague", nil, sheet.Dying},
		{"Brown Pox", "Cure Pox", nil, sheet.WalkingWounded},
		{"Black Pox", "Cure Pox", nil, sheet.Dying},
		{"Madness", "Cure Madness I", nil, sheet.Healthy},
	} {
		b := newBed(t, sheet.Healthy)
		b.give(health.Infect, test.disease, test.faces...)
		b.expect(test.want, test.disease)
		if got := health.CurableBy(b.who, test.cure); !slices.Equal(got, []string{test.disease}) {
			t.Errorf("%s cures %q", test.cure, got)
		}
	}
}

// On p. 60, a cure leaves someone dying unable to walk for two days.
func TestPlagueBreaksOutAndIsCured(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	health.Expose(b.fight, b.who, "Plague", 30*table.Hour)
	b.wait(table.Week)
	b.expect(sheet.Dying, "Plague")
	b.expectNow(30 * table.Hour)
	if got := health.CureDifficulty(b.who); got != -15 {
		t.Errorf("difficulty %d, want -15", got)
	}
	health.Cure(b.fight, b.who, "Plague")
	b.wait(table.Day)
	b.expect(sheet.BadlyWounded)
	b.wait(table.Day)
	b.expect(sheet.WalkingWounded)
}
