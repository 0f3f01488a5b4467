package sorcery_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

// engage puts the wizard in a fight with a foe who has nothing to parry with.
func (s *study) engage() {
	s.fight.Combatants, s.fight.Round = []*table.Combatant{s.wizard, s.foe}, 1
	for at, who := range s.fight.Combatants {
		who.ID, who.State = at+1, &combat.State{}
	}
	sheet.Of(s.foe).Weapons = nil
	sheet.Of(s.foe).Skills["Dodge"] = 0
}

func (s *study) bear(spell string, points int) {
	s.own().Effects = append(s.own().Effects, table.Effect{
		Name: spell, Magic: table.Magic{Spell: spell, Points: points, Caster: s.wizard.Name},
	})
}

func TestAThingStrikesAtItsCastersDexterity(t *testing.T) {
	// DEX 16 gives 48, or 16 for an illusion that is not seen. Location 12 is the chest.
	for _, c := range []struct {
		spell  string
		how    sorcery.Puppetry
		faces  []int
		damage int
	}{
		{"Animate Stone 3; move 1", sorcery.Puppetry{}, []int{48, 12, 2, 1}, 3},
		{"Animate Stone 3", sorcery.Puppetry{}, []int{49}, 0},
		{"Animate Stone 3", sorcery.Puppetry{Weapon: "Broadsword"}, []int{48, 12, 2}, 3},
		{"Animate Dead 3", sorcery.Puppetry{}, []int{48, 12, 3}, 3},
		{"Animate Dead 5", sorcery.Puppetry{}, []int{48, 12, 1, 2}, 3},
		{"Animate Fire 3", sorcery.Puppetry{}, []int{48}, 3},
		{"Animate Water 2", sorcery.Puppetry{}, []int{48, 4, 4}, 0},
		{"Illusion of Touch 3; move 1", sorcery.Puppetry{}, []int{17}, 0},
		{"Illusion of Touch 3; move 1", sorcery.Puppetry{Seen: true}, []int{48, 12, 2, 2}, 4},
	} {
		t.Run(c.spell, func(t *testing.T) {
			s := newStudy(t)
			s.cast(c.spell, nil, 50)
			s.engage()
			s.work(func(r *sheet.Rite) error { return sorcery.Strike(r, s.foe, c.how) }, c.faces...)
			s.expect("the damage", sheet.Of(s.foe).Damage(), c.damage)
			s.wizard.State = &combat.State{}
			if c.how.Seen && sorcery.Strike((&sheet.Rite{Fight: s.fight}).By(s.wizard), s.foe, c.how) == nil {
				t.Error("the illusion hurts the same target twice")
			}
		})
	}
}

func TestOnlySubstanceThatHasMotionStrikes(t *testing.T) {
	s := newStudy(t)
	s.bear("Illusory Substance", 3)
	s.bear("Illusory Motion", 2)
	s.engage()
	s.work(func(r *sheet.Rite) error { return sorcery.Strike(r, s.foe, sorcery.Puppetry{}) }, 48, 12, 3, 1)
	s.expect("the damage", sheet.Of(s.foe).Damage(), 4)
}

func TestForcingTakesOneOfTwoActions(t *testing.T) {
	s := newStudy(t)
	s.cast("Bind 3", nil, 50)
	s.engage()
	force := func(r *sheet.Rite) error { return sorcery.Force(r, s.wizard, "Bind", "") }
	s.work(force, 90)
	s.work(force, 90)
	if force((&sheet.Rite{Fight: s.fight, Source: dice.Seeded(1)}).By(s.wizard)) == nil {
		t.Error("a third try in a round is allowed")
	}
}

func TestColdMetalHurtsEachRoundAfterFiveMinutes(t *testing.T) {
	// Intensity 4 takes 20° C to 20° below.
	s, rounds := newStudy(t), sorcery.Hooks[1]
	s.cast("Call Cold 4; held", s.friend, 50, 12)
	s.pass(4 * table.Minute)
	s.fight.Combatants, s.friend.ID = []*table.Combatant{s.friend}, 1
	if rounds.Due(s.fight) {
		t.Fatal("the metal is cold after four minutes")
	}
	s.pass(table.Minute)
	for range 2 {
		rounds.Resolve(s.fight, dice.Seeded(1))
	}
	s.expect("the chest's damage", sheet.Of(s.friend).Wounds["chest"], 4)
}

func TestABindingHoldsThreeDiceOfPowerForEachPoint(t *testing.T) {
	for power, want := range map[int]int{18: 18, 19: 0} {
		s := newStudy(t)
		s.own().Skills["Dominate Ghost"] = 95
		s.script(nil, func(source dice.Source) error {
			_, err := relics.Make(s.wizard, relics.Work{Sort: relics.Binding, Item: "Jar", Power: 1}, source)
			return err
		})
		s.own().Effects = table.Effects{{Name: "Summoned: Ghost", Modifiers: table.Modifiers{{Aspect: "summoned", Amount: power}}}}
		s.cast("Dominate Ghost 10; Jar", nil, 50, 5)
		s.expect("the POW in the jar", s.own().Relic("Jar").Power, want)
	}
}
