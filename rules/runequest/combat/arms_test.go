package combat_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func (d *duel) chance(weapon string) int { return d.strike(weapon, 96)[0].Blow.Attack.Effective }

func (d *duel) refuses(strike table.Strike, words string) {
	d.t.Helper()
	strike.Attacker, strike.Defender = d.ana, d.bor
	if _, err := d.rules.Attack(d.Fight, strike, dice.Seeded(1)); err == nil || !strings.Contains(err.Error(), words) {
		d.t.Errorf("got %v, want %q", err, words)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestLocationsShareHitPointsInBandsOfThree(t *testing.T) {
	t.Parallel()
	body := core.AnatomyNamed(nil, core.Humanoid)
	for points, shares := range map[int][2]int{10: {5, 3}, 12: {5, 3}, 16: {8, 5}, 19: {9, 6}} {
		want(t, "chest and arm", [2]int{body.ShareOf(points, body.Locations[3]), body.ShareOf(points, body.Locations[4])}, shares)
	}
}

func TestAMissileHasItsOwnLocationsAndAThrownOneHalfTheBonus(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.ana, "STR 18, SIZ 18, weapons Javelin, Javelin Attack 60")
	// Half of 1d6 is 1d3, and the script refuses a face that a die lacks.
	blow := d.strike("", 50, 15, 1, 3)[0].Blow
	want(t, "location", blow.Location, "chest")
	want(t, "bonus", blow.Terms[1].Name, "bonus +1d3")
}

func TestRangesAndBoostRange(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	for gap, chance := range map[int]int{75: 60, 76: 30, 150: 30} {
		d.bor.Position = gap
		want(t, "chance", d.chance("bow"), chance)
	}
	d.bor.Position = 151
	d.refuses(table.Strike{Manner: table.Manner{Weapon: "bow"}}, "beyond")
	d.enchant(d.ana, table.Modifier{Aspect: core.OnRange, Amount: 20})
	d.bor.Position = 90
	want(t, "boosted", d.chance("bow"), 60)
}

func TestACrossbowShootsEveryOtherRound(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.ana, "weapons Light Crossbow")
	d.ana.Order.Action = table.AttackTwice
	d.next(1, "strike rank 3")
	d.next(2, "declare", 90)
	d.refuses(table.Strike{}, "until round 3")
	d.next(3, "declare")
	d.next(3, "strike rank 3")
}

func TestABluntWeaponKnocksBackAndHasItsMostOnACritical(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.ana, "weapons Light Mace, Mace Attack 60")
	d.set(d.bor, "armor Plate")
	// 6 points are two paces, and 61 fails DEX 12 × 5.
	want(t, "a special's damage", d.strike("", 12, 12, 6, 61)[0].Blow.Damage(), 6)
	want(t, "paces", d.bor.Position, 2)
	want(t, "prone", sheet.Of(d.bor).IsProne(), true)
	want(t, "a critical's damage", d.strike("", 1, 12)[0].Blow.Through, 8)
}

func TestAnImpalingWeaponCanStick(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.strike("", 12, 12, 1, 1, 31)
	d.refuses(table.Strike{Manner: table.Manner{Weapon: "sword"}}, "out of hand")
	d.next(2, "declare")
	d.next(3, "declare")
	want(t, "in hand again", d.rules.Weapons(d.ana)[0], "Sword")
}

func TestAParryWearsWhatIsOverwhelmed(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		faces []int
		left  int
	}{
		"it holds":       {[]int{50, 50, 12, 4}, 4},
		"a point":        {[]int{50, 50, 12, 5}, 3},
		"a special, two": {[]int{12, 50, 12, 3, 2, 30}, 2},
		"a critical":     {[]int{1, 50, 12, 3, 2, 30}, 0},
	} {
		d := newDuel(t)
		d.set(d.bor, "weapons Club, Club Parry 50")
		d.strike("", c.faces...)
		want(t, name, sheet.Of(d.bor).Arms()[0].PointsLeft(), c.left)
		want(t, name+" leaves it usable", slices.Contains(d.rules.Weapons(d.bor), "Club"), c.left > 0)
	}
}

func TestTheParryThatStopsMostIsChosenIfAHandIsFree(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.bor, "weapons Knife, Target Shield, Greatsword")
	d.set(d.bor, "Knife Parry 55, Shield Parry 50, Greatsword Parry 20")
	want(t, "with a knife", d.strike("", 50, 60, 1, 1)[0].Blow.Parry.Ability.Name, "Shield Parry")
	d.must(d.rules.Declare(d.Fight, d.bor, table.Order{Action: table.AttackOnce, Manner: table.Manner{Weapon: "Greatsword"}}))
	want(t, "with a greatsword", strings.Join(d.rules.Parries(d.bor), ", "), "Greatsword")
	order := d.bor.Order
	order.Parry = "target"
	if err := d.rules.Declare(d.Fight, d.bor, order); err == nil || !strings.Contains(err.Error(), "no hand free") {
		t.Errorf("got %v", err)
	}
}

func TestChangingWeaponsAndAimingTakeRanks(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.strike("sword", 90)
	d.ana.Order = table.Order{Action: table.AttackOnce, Manner: table.Manner{Weapon: "Bow"}}
	d.next(1, "strike rank 6")
	d.next(2, "declare", 90)
	d.ana.Order.Aim, d.ana.Order.Aimed = "head", true
	d.next(2, "strike rank 10")
	blow := d.next(3, "declare", 30, 1)[0].Blow
	want(t, "chance", blow.Attack.Effective, 30)
	want(t, "location", blow.Location, "head")
}

// A spell of 2 points goes off on rank 5, and so puts a blow on rank 7 off by 2.
func TestAnAttackFollowsASpellWhereTheRanksAllow(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.ana.Order.Action = table.AttackOnce
	d.cast(d.ana, 5)
	d.next(1, "strike rank 5")
	d.next(1, "strike rank 9")
	d.next(2, "declare", 90)
	d.cast(d.ana, 7)
	d.next(2, "strike rank 7")
	d.next(3, "declare")
}

func TestFumbles(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		faces  []int
		effect string
	}{
		"off balance":          {[]int{100, 15}, "off balance"},
		"a fall":               {[]int{100, 26}, "on the ground"},
		"no ally to hit":       {[]int{100, 76}, "Sword dropped"},
		"twice more":           {[]int{100, 99, 66, 3, 41}, "half blind, Sword dropped"},
		"the weapon is broken": {[]int{100, 61, 1}, ""},
	} {
		d := newDuel(t)
		d.strike("", c.faces...)
		want(t, name, strings.Join(sheet.Of(d.ana).Effects.Names(), ", "), c.effect)
		want(t, name+", broken", sheet.Of(d.ana).Arms()[0].IsBroken(), c.effect == "")
	}
}

func TestAFumbleHitsAnAllyOrOpensTheDefender(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	friend := d.join("Cal", table.Party)
	d.strike("", 100, 76, 12, 3)
	want(t, "the ally's wound", sheet.Of(friend).Wounds["chest"], 3)
	d.set(d.bor, "weapons Buckler, Shield Parry 50")
	d.strike("", 50, 100, 1, 1, 86)
	blow := d.strike("", 95, 12, 1, 1, 30)[0].Blow
	want(t, "the next blow", blow.Level, table.Special)
	want(t, "the opening is over", len(sheet.Of(d.bor).Effects), 0)
}

func TestTheHelplessAreHitWhereTheAttackerLikes(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	sheet.Of(d.bor).SetWound(core.General, 12)
	d.with([]int{95, 8}, func(source dice.Source) {
		_, err := d.rules.Attack(d.Fight, table.Strike{Attacker: d.ana, Defender: d.bor, Manner: table.Manner{Aim: "head"}}, source)
		d.must(err)
	})
	d.refuses(table.Strike{}, "dead")
}

func TestAGrappleHoldsAndThenWrenches(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.ana, "Grapple 50")
	d.set(d.bor, "armor 8")
	d.strike("grapple", 50)
	want(t, "kept from moving by", sheet.Of(d.bor).Forbidding(core.Moving), "held by Ana")
	want(t, "through the armor", d.strike("grapple", 50, 12, 2)[0].Blow.Through, 2)
}

func TestFiveRoundsOfFightingTire(t *testing.T) {
	t.Parallel()
	d := newDuel(t)
	d.set(d.ana, "armor Ringmail")
	d.ana.Order.Action = table.AttackOnce
	for round := 1; round < 5; round++ {
		d.next(round, "strike rank 7")
		d.next(round+1, "declare", 90)
	}
	d.next(5, "strike rank 7")
	// CON 12 × 5, less ENC 5.
	d.next(6, "declare", 90, 56)
	want(t, "chance when tired", d.chance(""), 50)
	d.set(d.ana, "Dodge 50, Swim 50")
	want(t, "Dodge", core.Chance(sheet.Of(d.ana).Ability("Dodge"), nil), 35)
	want(t, "Swim", core.Chance(sheet.Of(d.ana).Ability("Swim"), nil), 15)
}

// withBeasts gives the duel a campaign's own creatures, so that its figures do not depend on the book's.
func (d *duel) withBeasts() *duel {
	saved := map[string]string{}
	d.rules.Homebrew = &table.Homebrew{
		Load: func(kind string) string { return saved[kind] }, Save: func(kind, text string) { saved[kind] = text },
	}
	big := map[table.Characteristic]string{"str": "28", "siz": "28", "con": "12", "dex": "12"}
	d.must(creatures.Shelf.SetOwn(d.rules.Homebrew, []creatures.Creature{
		{Entry: table.Entry{Name: "Nag"}, Characteristics: big, Anatomy: "Four-legged", Move: 10, Mount: true},
		{
			Entry: table.Entry{Name: "Cat"}, Anatomy: "Four-legged", Skills: map[string]int{"Attack": 50},
			Weapons: []string{"Claw 1d4 SR 2", "Bite 1d6 SR 2 venom 6"}, Attacks: []string{"Claw", "Claw", "Bite"},
		},
		{Entry: table.Entry{Name: "Ooze"}, Characteristics: big, Anatomy: "Formless", Skin: 2, Skills: map[string]int{"Dodge": 0}},
	}))
	sheet.Of(d.ana).Homebrew = d.rules.Homebrew
	return d
}

func (d *duel) become(who *table.Combatant, kind string) {
	var err error
	who.Own, err = d.rules.Recruit(table.Recruit{Kind: kind}, nil)
	d.must(err)
}

func TestACreatureStrikesWithAllItsAttacksForOneAction(t *testing.T) {
	t.Parallel()
	d := newDuel(t).withBeasts()
	d.become(d.ana, "Cat")
	d.ana.Order.Action = table.AttackOnce
	d.next(1, "strike rank 7")
	// Two claws miss. The bite does 1, and its venom overcomes CON 12 on 20.
	d.next(2, "declare", 90, 90, 50, 1, 1, 20)
	want(t, "damage", sheet.Of(d.bor).Damage(), 7)
}

func TestAFormlessBodyHasArmorAndNoLocations(t *testing.T) {
	t.Parallel()
	d := newDuel(t).withBeasts()
	d.become(d.bor, "Ooze")
	d.strike("", 50, 7)
	want(t, "general damage", sheet.Of(d.bor).Wounds[core.General], 5)
}

func TestARiderChargesFromAboveWithinTheirRide(t *testing.T) {
	t.Parallel()
	d := newDuel(t).withBeasts()
	d.set(d.ana, "weapons Lance, Lance Attack 70, Ride 40")
	d.set(d.bor, "armor 30, SIZ 15")
	d.ana.Mount, d.ana.Order.Action, d.bor.Position = "Nag", table.AttackOnce, 21
	d.next(1, "strike rank 7")
	// 2 on the upper half of the d20 is 12. STR + SIZ of 56 gives 2d6.
	blow := d.next(2, "declare", 40, 2, 1, 3, 3)[0].Blow
	want(t, "chance", blow.Attack.Effective, 40)
	want(t, "location", blow.Location, "chest")
	want(t, "damage", blow.Damage(), 8)
}
