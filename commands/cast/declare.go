package cast

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// inFight takes the caster's action, and declares the spell unless the GM wants it now.
func (r *rite) inFight(invocation table.Invocation, preview table.Preview) (commands.Reply, error) {
	rules, err := commands.RulesOf[table.Combat](r.c)
	if err != nil {
		return commands.Reply{}, err
	}
	atOnce := r.c.Flag(nowOption, false)
	if err := rules.AllowSpell(r.Fight, invocation.Caster, atOnce); err != nil {
		return commands.Reply{}, err
	}
	if atOnce {
		return r.resolve(invocation)
	}
	for _, target := range preview.At {
		if target.ID != 0 {
			invocation.Targets = append(invocation.Targets, target.ID)
		} else if target.Character != nil {
			return commands.Reply{}, refusal.Newf("%s is not in the fight. They can /combat join it.", target.Name)
		}
	}
	return r.declare(invocation, preview)
}

// declare keeps from the players which spell a foe means to cast, and at whom.
func (r *rite) declare(invocation table.Invocation, preview table.Preview) (commands.Reply, error) {
	caster := invocation.Caster
	caster.Casting, caster.Ready = &invocation.Casting, true
	intent := fmt.Sprintf("will cast %s%s in the magic phase.", preview.Spell, table.AimedAt(caster, preview.At))
	data := castData{Spell: preview.Spell, Declared: true, Affected: []string{}, Resisted: []string{}}
	var account table.Account
	if caster.Side == table.Party {
		account.Figured(caster, caster.Name+" "+intent, "")
	} else {
		account.Figured(caster, caster.Name+" begins a spell", intent)
		data.Spell = ""
	}
	reply := r.report(account, caster, caster)
	reply.Data = commands.DataOf(data)
	return reply, nil
}
