package combat_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// A duel is two alike: 12 hit points, no armor, no damage bonus, a skill of 60, and a blow on strike rank 7.
type duel struct {
	*table.Fight
	t        *testing.T
	rules    combat.Rules
	ana, bor *table.Combatant
}

func newDuel(t *testing.T) *duel {
	t.Helper()
	d := &duel{Fight: &table.Fight{ID: 1}, t: t}
	d.rules.Spells = spells{}
	d.ana, d.bor = d.join("Ana", table.Party), d.join("Bor", table.Foes)
	d.rules.Begin(d.Fight)
	return d
}

func (d *duel) join(name string, side table.Side) *table.Combatant {
	own, err := d.rules.Recruit(table.Recruit{Kind: name, Weapon: "Sword 1d8 SR 2, Bow 1d6", New: true}, nil)
	d.must(err)
	who := &table.Combatant{Name: name, Side: side, Own: own, State: d.rules.NewState(), Order: table.Order{Action: table.Defend}}
	d.set(who, "STR 12, CON 12, SIZ 12, DEX 12, INT 10, Sword Attack 60, Bow Attack 60, Dodge 0")
	d.must(d.Join(who, false))
	return who
}

func (d *duel) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *duel) set(who *table.Combatant, lines string) { d.must(sheetfile.SetAll(who.Own, lines)) }

func (d *duel) enchant(who *table.Combatant, modifiers ...table.Modifier) {
	d.must(sheet.Of(who).Effects.Add(table.Effect{Name: "Spell", Modifiers: modifiers}))
}

// with requires a rule to draw exactly these dice.
func (d *duel) with(faces []int, rule func(dice.Source)) {
	d.t.Helper()
	rule(dicetest.Exactly(d.t, faces...))
}

// strike is a free blow of Ana's.
func (d *duel) strike(weapon string, faces ...int) (account table.Account) {
	d.t.Helper()
	d.with(faces, func(source dice.Source) {
		var err error
		account, err = d.rules.Attack(d.Fight, table.Strike{
			Attacker: d.ana, Defender: d.bor, Manner: table.Manner{Weapon: weapon}, Free: true,
		}, source)
		d.must(err)
	})
	return account
}

// next resolves a step, and requires the fight to come to another.
func (d *duel) next(round int, phase string, faces ...int) (account table.Account) {
	d.t.Helper()
	d.with(faces, func(source dice.Source) { account = d.rules.Next(d.Fight, source) })
	if d.Round != round || d.Phase != phase {
		d.t.Fatalf("came to round %d, %s; want round %d, %s", d.Round, d.Phase, round, phase)
	}
	return account
}

func (d *duel) cast(who *table.Combatant, ranks int) {
	d.must(d.rules.AllowSpell(d.Fight, who, false))
	who.Casting = &table.Casting{Spell: "Spell", Ranks: ranks}
}

// spells take as many ranks as their casting says.
type spells struct{}

const released = "released"

func (spells) Release(*table.Fight, *table.Combatant, dice.Source) table.Account {
	return table.Account{{Text: released}}
}

func (spells) Return(*table.Fight, *table.Combatant, core.Rebound, dice.Source) table.Account {
	return nil
}
