package cast

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/combat"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// inFight takes the caster's action, and declares the spell unless the GM wants it now.
func (r *rite) inFight(invocation table.Invocation, preview table.Preview) (commands.Reply, error) {
	rules, err := commands.RulesOf[table.Combat](r.c)
	if err != nil {
		return commands.Reply{}, err
	}
	atOnce, earlier := r.c.Flag(nowOption, false), invocation.Caster.Casting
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
	return combat.Declaring(r.c, r.Scene, func() (commands.Reply, error) { return r.declare(invocation, preview, earlier), nil })
}

// A hurrier is a game in which a spell that does not wait for its turn can still take an action.
type hurrier interface {
	Hurry(table.Invocation) error
}

func (r *rite) swiftly(invocation table.Invocation) (commands.Reply, error) {
	if game, ok := r.c.Game.(hurrier); ok {
		if err := game.Hurry(invocation); err != nil {
			return commands.Reply{}, err
		}
	}
	return r.resolve(invocation)
}

// declare keeps from the players which spell a foe means to cast, and at whom.
func (r *rite) declare(invocation table.Invocation, preview table.Preview, earlier *table.Casting) commands.Reply {
	caster := invocation.Caster
	invocation.Ranks = preview.Ranks
	caster.Casting, caster.Ready = &invocation.Casting, true
	intent := fmt.Sprintf("will cast %s%s %s.", preview.Spell, table.AimedAt(caster, preview.At), cmp.Or(preview.When, "in the magic phase"))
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
	reply := r.report(account, caster, caster)
	reply.Data = commands.DataOf(data)
	return reply
}
