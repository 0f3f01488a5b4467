package health_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

var (
	healing        = health.Treatment{Name: "Healing", Rolls: 1, Weekly: true}
	greaterHealing = health.Treatment{Name: "Greater Healing", Rolls: 2, IfDying: 1, Weekly: true}
)

func TestEveryRecoveryFace(t *testing.T) {
	ladder := []sheet.Condition{sheet.Healthy, sheet.WalkingWounded, sheet.BadlyWounded, sheet.Dying, doomed}
	for from := 1; from <= 3; from++ {
		for face := 1; face <= 20; face++ {
			natural := from
			if slices.Contains([]int{2, 4, 6, 8, 10, 12}, face) {
				natural--
			} else if slices.Contains([]int{13, 15, 17, 19}, face) {
				natural++
			}
			daily, first, treated := newBed(t, ladder[from]), newBed(t, ladder[from]), newBed(t, ladder[from])
			daily.wait(table.Day, face)
			daily.expect(ladder[natural])
			first.Recovery = sheet.Fresh
			first.with([]int{face}, health.FirstRecovery)
			first.with(nil, health.FirstRecovery)
			first.expect(ladder[natural])
			treated.treat(health.Treatment{Rolls: 1, IfDying: 1}, face)
			treated.expect(ladder[min(natural, from)])
		}
	}
}

func TestRollsComeAtSunriseUntilHealthy(t *testing.T) {
	b := newBed(t, sheet.BadlyWounded)
	b.Afflictions = []string{"Flesh Rot", "addled"}
	b.wait(23 * table.Hour)
	b.wait(table.Hour, 2)
	b.wait(table.Year, 3, 20, 4)
	b.expect(sheet.Healthy, "addled")
	b.expectNow(table.Year + table.Day)
}

func TestTimeStopsForTheDying(t *testing.T) {
	b := newBed(t, sheet.WalkingWounded)
	b.wait(table.Week, 13, 3, 15)
	b.expect(sheet.Dying)
	b.expectNow(3 * table.Day)
	b.wait(table.Week, 3)
	b.expectNow(4 * table.Day)
	b.wait(table.Week, 2)
	b.expect(sheet.BadlyWounded)
	b.expectNow(5 * table.Day)
}

func TestHealingSpells(t *testing.T) {
	b := newBed(t, sheet.Dying)
	b.treat(healing)
	b.treat(greaterHealing, 2)
	b.treat(greaterHealing)
	b.treat(healing)
	b.wait(6 * table.Hour)
	b.treat(healing, 19)
	b.expect(sheet.BadlyWounded)
	b.wait(6*table.Day, 3, 3, 3, 3, 3, 3)
	b.treat(healing)
	b.wait(table.Day, 3)
	b.treat(greaterHealing, 2, 4)
	b.expect(sheet.Healthy)
}

func TestHealingTheFallenRollsTheInjuryAndLeavesThemDown(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.Drop(0)
	b.treat(greaterHealing, 5, 2)
	b.expect(sheet.Healthy)
	if !b.Down {
		t.Error("is back on their feet")
	}
}

func TestIntensifiedHealingIsNaturalAndRunsOut(t *testing.T) {
	b := newBed(t, sheet.BadlyWounded)
	b.bear(table.Modifier{Aspect: table.BestOfTwo, On: []string{health.NaturalTag}})
	b.Effects[0].Until.Time = table.Day + table.Hour
	b.treat(healing, 3)
	b.wait(2*table.Day, 19, 2, 3)
	b.expect(sheet.WalkingWounded)
}

func TestCurses(t *testing.T) {
	b := newBed(t, sheet.WalkingWounded)
	b.bear(table.Modifier{Aspect: health.NeverBetter})
	b.wait(2*table.Day, 2, 13)
	b.bear(table.Modifier{Aspect: health.NeverWorse})
	b.wait(100 * table.Year)
	b.expect(sheet.BadlyWounded)
}

func TestDeathIsCheatedInRecovery(t *testing.T) {
	b := newBed(t, sheet.Dying)
	b.bear(table.Modifier{Aspect: health.CheatDeath})
	b.wait(table.Day, 19, 3)
	b.expect(sheet.Dying)
	b.wait(table.Day, 19)
	b.expect(doomed)
}

func TestBonesTakeAWeek(t *testing.T) {
	b := newBed(t, sheet.Healthy)
	b.Afflictions = []string{"left leg broken"}
	health.Cure(b.fight, b.who, "left leg broken")
	b.wait(table.Week - table.Minute)
	b.expect(sheet.Healthy, "left leg broken")
	b.wait(table.Minute)
	b.expect(sheet.Healthy)
}
