package cast

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// inFight takes the caster's action, and declares the spell unless the GM wants it now.
func inFight(r *reading, call table.Invocation, preview table.Preview) (commands.Reply, error) {
	if r.Flag(invocation.NowOption, false) {
		if err := r.Game.AllowSpell(r.Fight, call.Caster, true); err != nil {
			return commands.Reply{}, err
		}
		return resolve(r, call)
	}
	caster, earlier := call.Caster, call.Caster.Casting
	here := arena.In(r.Context, r.Scene)
	awaited := here.AwaitedUsers()
	if err := r.DeclareSpell(r.Game, caster, call.Casting, preview); err != nil {
		return commands.Reply{}, err
	}
	if earlier != nil && r.Game.Features().HasActionBesideSpell != nil {
		earlier.Displaced, earlier.Second, earlier.AndAttack = nil, nil, false
		caster.Casting.Displaced = earlier
	}
	caster.Order.Spell, caster.Morale, caster.Ready = nil, "", true
	if r.Flag(invocation.KeepOption, false) {
		if err := caster.KeepCasting(); err != nil {
			return commands.Reply{}, err
		}
	}
	here.Stir()
	reply := announce(r, caster, preview, earlier)
	if caster.Order.Spell == nil {
		reply = reply.With(here.KeepCastingButton(caster))
	}
	if !reply.Private {
		here.CallOn(&reply, awaited)
	}
	return reply, nil
}

func swiftly(r *reading, call table.Invocation) (commands.Reply, error) {
	if pay := r.Game.Features().PayForSwift; pay != nil {
		if err := pay(call); err != nil {
			return commands.Reply{}, err
		}
	}
	return resolve(r, call)
}

// announce keeps from the players which spell a foe means to cast, and at whom.
func announce(r *reading, caster *table.Combatant, preview table.Preview, earlier *table.Casting) commands.Reply {
	when := cmp.Or(preview.When, "in the magic phase")
	intent := fmt.Sprintf("will cast %s%s %s.", preview.Spell, table.AimedAt(caster, preview.At), when)
	if caster.Order.Spell != nil {
		intent += " It is now their standing order."
	}
	overreach := func(target *table.Combatant) string { return prose.Optional(" %s", r.Overreach(caster, target)) }
	intent += strings.Join(prose.Each(preview.At, overreach), "")
	if earlier != nil && earlier.Spell != preview.Spell {
		intent += " That takes the place of " + earlier.Spell + "."
	}
	intent += otherAction(r, caster)
	data := castData{Spell: preview.Spell, Declared: true, Ranks: preview.Ranks, Affected: []string{}, Resisted: []string{}}
	var account table.Account
	if caster.Side == table.Party {
		account.Figured(caster, caster.Name+" "+intent, "")
	} else {
		account.Figured(caster, caster.Name+" begins a spell", intent)
		data.Spell, data.Ranks = "", 0
	}
	reply := report(r, account, caster, caster)
	reply.Data = commands.DataOf(data)
	return reply
}

// otherAction tells a caster how to do as well what the spell has displaced.
func otherAction(r *reading, caster *table.Combatant) string {
	const declare = "/combat declare action:"
	switch hasAction := r.Game.Features().HasActionBesideSpell; {
	case hasAction == nil || !hasAction(caster):
		return ""
	case caster.Casting.Displaced != nil:
		return " To cast both: " + declare + arena.CastTwice
	case caster.Order.Action.Attacks() && !caster.Order.Assumed:
		return " The other action is kept to parry. To attack with it: " + declare + arena.CastAndAttack
	default:
		return ""
	}
}
