package casting

import (
	"strconv"

	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Embody puts the thing of this casting in the fight.
func (a *Act) Embody(body *sheet.Sheet) { a.Add(Embody(a.Fight, a.Caster, a.Spell.Name, body)) }

// Embody puts a spell's thing in a fight beside its caster, where it can be struck. It takes the place of the last casting's.
func Embody(fight *table.Fight, caster *table.Combatant, spell string, body *sheet.Sheet) (account table.Account) {
	if !caster.InFight() {
		return nil
	}
	body.Species = creatures.AnimatedThing
	// Its blows are its caster's to direct. The effect's name and caster tie it to the spell.
	body.Effects = table.Effects{{
		Name: spell, Magic: table.Magic{Caster: caster.Name},
		Modifiers: table.Modifiers{{Aspect: table.Forbid, On: []string{core.Attacking}}},
	}}
	if old := ThingOf(fight, caster, spell); old != nil {
		body.Name, old.Own = old.Name, body
		return nil
	}
	thing := &table.Combatant{Name: body.Name, Own: body, State: combat.Rules{}.NewState(), Order: table.Order{Action: table.Defend}}
	if err := fight.JoinBeside(caster, thing); err != nil {
		account.Figured(caster, err.Error(), "")
		return account
	}
	account.Figured(thing, thing.Name+" joins the fight, and strikes by /sorcery strike.", "")
	return account
}

// Illusion is the body of an Illusory Substance.
func Illusion(own *table.Homebrew, points int) *sheet.Sheet {
	body := sheet.New(own)
	body.Name, body.Skills = "Illusion", map[string]int{}
	Solidify(body, points)
	return body
}

// Solidify gives an illusion a SIZ, a hit point and an armor point for each point of its Substance.
func Solidify(body *sheet.Sheet, points int) {
	body.GivenHitPoints, body.Characteristics = points, map[table.Characteristic]int{table.Size: points}
	// A number is always armor.
	_ = table.Set(body, "Armor", strconv.Itoa(points))
}

// ThingOf finds what a caster's spell moves in a fight, or nil.
func ThingOf(fight *table.Fight, caster *table.Combatant, spell string) *table.Combatant {
	return table.FirstAmong(fight.Combatants, func(who *table.Combatant) bool {
		tie := TieOf(who)
		return tie != nil && tie.Name == spell && tie.Magic.Caster == caster.Name
	})
}

// TieOf is what ties a thing to its spell. It is nil for anyone else, and for a thing that the GM has added.
func TieOf(who *table.Combatant) *table.Effect {
	s := sheet.Of(who)
	if s.Species != creatures.AnimatedThing {
		return nil
	}
	return table.First(s.Effects, func(effect table.Effect) bool { return effect.Magic.Caster != "" && effect.Magic.Spell == "" })
}
