package combat_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

var rules combat.Rules

func person(t *testing.T, side table.Side, fields ...string) *table.Combatant {
	t.Helper()
	s := sheet.New(nil)
	s.Name = "Someone"
	if err := table.Tidy(s); err != nil {
		t.Fatal(err)
	}
	for at := 0; at < len(fields); at += 2 {
		if err := table.Set(s, fields[at], fields[at+1]); err != nil {
			t.Fatal(err)
		}
	}
	return &table.Combatant{Name: s.Name, Side: side, Named: side == table.Party, Own: s, State: rules.NewState()}
}

// snail is large, has 6 points of armor, and does not parry (pp. 30-34).
func snail(t *testing.T) *table.Combatant {
	t.Helper()
	return person(t, table.Foes, "Species", "Gaur", "Size Class", "large", "Armor", "4")
}

func bearing(c *table.Combatant, aspect table.Aspect, amount int) *table.Combatant {
	*c.Effects() = append(*c.Effects(), table.Effect{Name: string(aspect), Modifiers: table.Modifiers{{Aspect: aspect, Amount: amount}}})
	return c
}

// strike requires that the blow draws exactly these dice.
func strike(t *testing.T, attacker, defender *table.Combatant, modifier int, faces ...int) *table.Blow {
	t.Helper()
	fight := &table.Fight{Round: 1, Phase: "melee", Combatants: []*table.Combatant{attacker, defender}}
	attacker.ID, defender.ID = 1, 2
	script := dice.NewScript(faces, nil)
	manner := table.Manner{Modifiers: table.Modifiers{}.With(table.OnSkill, "", modifier)}
	account, err := rules.Attack(fight, table.Strike{Attacker: attacker, Defender: defender, Manner: manner}, script)
	if err != nil || script.Err() != nil || len(script.Left()) > 0 {
		t.Fatalf("dice %v: %v, %v, left %v", faces, err, script.Err(), script.Left())
	}
	return account[0].Blow
}

func TestTheDuel(t *testing.T) { // p. 29
	t.Parallel()
	priscus := person(t, table.Party, "Weapons", "Sword", "Shield", "medium", "Sword Attack", "20", "Shield Parry", "20")
	drunk := person(t, table.Foes, "Weapons", "Sword", "Shield", "medium", "Sword Attack", "15", "Shield Parry", "15")
	bearing(drunk, table.OnSkill, -5)
	if blow := strike(t, drunk, priscus, 0, 7, 15); blow.Hit {
		t.Error("a 7 beat a parry of 15")
	}
	if blow := strike(t, priscus, drunk, 0, 13, 19, 7, 2); !blow.Hit || blow.Damage() != 7 || !blow.Incapacitated {
		t.Errorf("got %+v", blow)
	}
}

// The example leaves out the snail's size modifier to hit, so -3 takes it away again.
func TestTheJavelins(t *testing.T) { // pp. 30, 32
	t.Parallel()
	thrower := func() *table.Combatant { return person(t, table.Party, "Weapons", "Javelin", "Javelin Attack", "18") }
	talwin := func() *table.Combatant {
		return bearing(bearing(person(t, table.Party, "Weapons", "Javelin", "Javelin Attack", "19"), table.OnSkill, 3), table.OnDamage, 3)
	}
	for _, c := range []struct {
		thrower         *table.Combatant
		faces           []int
		damage, through int
	}{
		{thrower(), []int{19}, 0, 0}, {thrower(), []int{20}, 0, 0},
		{thrower(), []int{10, 4}, 4, 0}, {thrower(), []int{6, 2}, 2, 0}, {thrower(), []int{4, 1}, 1, 0},
		{talwin(), []int{10, 7, 3}, 6, 0},
		// 4 get through, and a 3 stands thanks to the 5 for being large.
		{talwin(), []int{10, 7, 7, 3}, 10, 4},
	} {
		if blow := strike(t, c.thrower, snail(t), -3, c.faces...); blow.Damage() != c.damage || blow.Through != c.through ||
			blow.Incapacitated {
			t.Errorf("%v gave %+v", c.faces, blow.Harm)
		}
	}
}

func TestTheFireball(t *testing.T) { // p. 32: 10 points against 3 of armor and 3 of a spell
	t.Parallel()
	for _, c := range []struct {
		face             int
		tiesStand, drops bool
	}{{2, false, true}, {3, true, true}, {4, true, false}, {4, false, true}, {5, false, false}} {
		talwin := bearing(person(t, table.Party, "Armor", "heavy"), table.OnArmor, 3)
		hit := harm.Hit{Victim: talwin, Level: table.Success, Terms: table.Modifiers{}.With(table.OnDamage, "", 10)}
		got := harm.Deal(&table.Fight{Settings: table.Settings{TiesStand: c.tiesStand}}, hit, dice.NewScript([]int{c.face}, nil))
		if got.Through != 4 || got.Incapacitated != c.drops {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestTheSnailFalls(t *testing.T) { // p. 34: 9 + 3 + 1, less 5 for its size and 6 of armor, and it drops on 1 or 2
	t.Parallel()
	for face, drops := range map[int]bool{1: true, 2: true, 3: false} {
		swordsman := bearing(person(t, table.Party, "Weapons", "Sword", "Sword Attack", "15", "str", "15", "siz", "14"), table.OnDamage, 3)
		blow := strike(t, swordsman, snail(t), 0, 10, 9, face)
		if blow.Damage() != 13-5 || blow.Through != 2 || blow.Incapacitated != drops {
			t.Errorf("a %d gave %+v", face, blow.Harm)
		}
	}
}

func TestAParryLowersATellingHit(t *testing.T) { // p. 28
	t.Parallel()
	for _, c := range []struct {
		faces []int
		want  table.Level
	}{
		{[]int{3, 1, 6, 19, 1}, table.Success},     // a special 3 against a plain 6
		{[]int{7, 1, 6, 19, 9}, table.Special},     // the parry is the lower die
		{[]int{7, 1, 6, 1, 1}, table.Success},      // special against special
		{[]int{20, 19, 6, 1, 9}, table.Critical},   // a critical 20 against a special 6
		{[]int{20, 19, 19, 19, 9}, table.Critical}, // two levels apart
	} {
		attacker := person(t, table.Party, "Weapons", "Sword", "Sword Attack", "25")
		defender := person(t, table.Foes, "Shield", "small", "Shield Parry", "25", "Armor", "light")
		if blow := strike(t, attacker, defender, 0, c.faces...); !blow.Hit || blow.Level != c.want {
			t.Errorf("%v gave a %s", c.faces, blow.Level)
		}
	}
}

func TestDogAndCat(t *testing.T) { // p. 33: one class apart
	t.Parallel()
	spawn := func(kind string, side table.Side) *table.Combatant {
		s, err := rules.Recruit(table.Recruit{Kind: kind, Skill: 15}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return &table.Combatant{Name: kind, Side: side, Own: s, State: rules.NewState()}
	}
	// The dog is -5 to hit and does 5 more; the cat draws a d6.
	blow := strike(t, spawn("Hunting Dog", table.Party), spawn("Cat", table.Foes), 0, 9, 2, 1, 6)
	if blow.Attack.Effective != 10 || blow.Damage() != 6 || blow.Stand.Sides != 6 || blow.Incapacitated {
		t.Errorf("the dog: %+v, %+v", blow.Attack, blow.Harm)
	}
	// The cat is -3 to hit, and does 5 less to the dog, which draws a d8.
	blow = strike(t, spawn("Cat", table.Party), spawn("Hunting Dog", table.Foes), 0, 9, 2, 7, 2)
	if blow.Attack.Effective != 12 || blow.Through != 6-5 || blow.Stand.Sides != 8 || blow.Incapacitated {
		t.Errorf("the cat: %+v, %+v", blow.Attack, blow.Harm)
	}
}

func TestWeaponEntries(t *testing.T) {
	t.Parallel()
	// p. 22: a plain unarmed hit is a d6, and 10 less deadly.
	boxer, victim := person(t, table.Party, "Unarmed Combat", "15"), person(t, table.Foes)
	strike(t, boxer, victim, 0, 9, 6, 2)
	if sheet.Of(victim).Fall.Lethality != -10 {
		t.Errorf("a punch left %+v", sheet.Of(victim).Fall)
	}
	// p. 19: a hoplite parries with the spear, and the shield behind it adds 1.
	hoplite := person(t, table.Foes, "Weapons", "Long Spear", "Shield", "large", "Spear Parry", "15")
	swordsman := person(t, table.Party, "Weapons", "Sword", "Sword Attack", "20")
	if blow := strike(t, swordsman, hoplite, 0, 12, 5, 1); blow.Parry.Ability.Name != "Spear Parry" || blow.Through != 0 {
		t.Errorf("the hoplite: %+v", blow)
	}
	// p. 21: a sword's critical splits a fumbled shield. The fumble table then draws its d10.
	guard := person(t, table.Foes, "Shield", "medium", "Shield Parry", "10")
	strike(t, swordsman, guard, 0, 20, 5, 1, 15, 3, 1)
	if sheet.Of(guard).Shield != gear.NoShield {
		t.Error("the shield did not break")
	}
	// p. 7: a bow does a d10 within 10 paces.
	archer, target := person(t, table.Party, "Weapons", "Bow", "Archery", "15"), person(t, table.Foes, "Armor", "10")
	target.Position = 10
	if blow := strike(t, archer, target, 0, 9, 10); blow.Damage() != 10 {
		t.Errorf("point blank: %+v", blow.Harm)
	}
}
