package cast

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// inFight takes the caster's action, and declares the spell unless the GM wants it now.
func inFight(r *reading, call table.Invocation, preview table.Preview) (commands.Reply, error) {
	atOnce, earlier := r.Flag(invocation.NowOption, false), call.Caster.Casting
	if err := r.Game.AllowSpell(r.Fight, call.Caster, atOnce); err != nil {
		return commands.Reply{}, err
	}
	if atOnce {
		return resolve(r, call)
	}
	for _, target := range preview.At {
		if target.ID != 0 {
			call.Targets = append(call.Targets, target.ID)
		} else if target.Character != nil {
			return commands.Reply{}, refusal.Newf("%s is not in the fight. They can /combat join it.", target.Name)
		}
	}
	return arena.Declaring(r.Context, r.Scene, func() commands.Reply { return declare(r, call, preview, earlier) }), nil
}

func swiftly(r *reading, call table.Invocation) (commands.Reply, error) {
	if pay := r.Game.Features().PayForSwift; pay != nil {
		if err := pay(call); err != nil {
			return commands.Reply{}, err
		}
	}
	return resolve(r, call)
}

// declare keeps from the players which spell a foe means to cast, and at whom.
func declare(r *reading, call table.Invocation, preview table.Preview, earlier *table.Casting) commands.Reply {
	caster := call.Caster
	call.Ranks = preview.Ranks
	caster.Casting, caster.Ready = &call.Casting, true
	when := cmp.Or(preview.When, "in the magic phase")
	intent := fmt.Sprintf("will cast %s%s %s.", preview.Spell, table.AimedAt(caster, preview.At), when)
	if earlier != nil && earlier.Spell != preview.Spell {
		intent += " That takes the place of " + earlier.Spell + "."
	}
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
