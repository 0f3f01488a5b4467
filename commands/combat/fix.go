package combat

import (
	"errors"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var (
	rightTargetOption = &commands.Option{
		Name: arena.TargetOption.Name, Description: "Whom the blow was meant for", Suggest: scene.SuggestAnyone,
	}
	strikerOption = &commands.Option{
		Name: scene.ActorOption.Name, Description: "Whose blow, if not the last one struck", Suggest: scene.ActorOption.Suggest,
	}
	blowOption = &commands.Option{
		Name: "blow", Description: "Which of their blows, if not their last", Type: commands.Number, Min: 1, Max: 1000,
	}
)

var fixCommand = &commands.Command{
	Name: "combat fix", Description: "Correct the target or the modifier of a blow just struck, keeping its dice",
	Example: "/combat fix modifier:-5", Options: []*commands.Option{rightTargetOption, attempt.ModifierOption, strikerOption, blowOption},
	Access: commands.GMs, Mode: commands.Rolls, Run: commands.With(load, (*encounter).runFix),
}

func (e *encounter) runFix() (commands.Reply, error) {
	r := resolutions.Get(e.c.Tx, e.c.Channel)
	blow, err := e.blowToFix(r)
	if err != nil {
		return commands.Reply{}, err
	}
	correction, err := e.correct(r.Corrections[blow.Key], blow)
	if err != nil {
		return commands.Reply{}, err
	}
	if r.Corrections == nil {
		r.Corrections = map[string]table.Correction{}
	}
	r.Corrections[blow.Key] = correction
	if err := e.rewind(r); err != nil {
		return commands.Reply{}, err
	}
	if target := e.Combatant(correction.Target); target != nil && target.Down() {
		return commands.Reply{}, refusal.Newf("%s was already down.", target.Name)
	}
	account, err := e.replay(e.resolve(r))
	if err != nil {
		return commands.Reply{}, err
	}
	reply := e.recount(r, append(table.Account{e.corrected(blow)}, account...), true)
	reply.Data = dataOfBlow(table.Filter(account, func(step table.Step) bool { return step.Blow != nil && step.Blow.Key == blow.Key }))
	e.CallOn(&reply, nil)
	return reply, nil
}

// corrected says which blow it was, since a whole phase is told again.
func (e *encounter) corrected(blow blowMark) table.Step {
	whose := "A"
	if striker := e.Combatant(blow.Attacker); striker != nil && !striker.Hidden {
		whose = striker.Name + "'s"
	}
	return table.Step{Text: whose + " blow is corrected, with the same dice.", Outcome: true}
}

func (e *encounter) blowToFix(r *resolution) (blowMark, error) {
	blows := r.Blows
	if e.c.Has(strikerOption) {
		striker, err := e.Find(e.c.Text(strikerOption))
		if err != nil {
			return blowMark{}, err
		}
		blows = table.Filter(blows, func(blow blowMark) bool { return blow.Attacker == striker.ID })
	}
	if number := e.c.Number(blowOption, len(blows)); number > 0 && number <= len(blows) {
		return blows[number-1], nil
	}
	return blowMark{}, refusal.Newf("The last attack or phase had no such blow to fix. For an earlier one, step back with /undo.")
}

func (e *encounter) correct(correction table.Correction, blow blowMark) (table.Correction, error) {
	if !e.c.Has(rightTargetOption) && !e.c.Has(attempt.ModifierOption) {
		return correction, refusal.Newf("Say what was wrong, as in /combat fix target:Ork 2 or /combat fix modifier:-5.")
	}
	if e.c.Has(rightTargetOption) {
		target, err := e.Target()
		if err != nil {
			return correction, err
		}
		correction.Target = target.ID
		if target.ID == blow.Attacker {
			return correction, refusal.Newf("%s needs someone else to attack.", target.Name)
		}
	}
	modifiers, err := attempt.Modifiers(e.c)
	// A correction to no modifier at all must be stored as an empty list: null would mean no correction.
	commands.SetIfGiven(e.c, attempt.ModifierOption, &correction.Modifiers, new(append(table.Modifiers{}, modifiers...)))
	return correction, err
}

// rewind returns to the fight as it stood before the resolution.
func (e *encounter) rewind(r *resolution) error {
	err := e.c.Tx.Rewind(r.Entries)
	if later, depends := errors.AsType[*storage.DependentError](err); depends {
		return refusal.Newf("Entry %d has since built on that blow. Take it back first, with /undo entry:%[1]d.", later.Number)
	} else if err != nil {
		return refusal.Newf("That blow cannot be fixed: %v.", err)
	}
	e.Scene = scene.Load(e.c)
	return nil
}

func (e *encounter) replay(r *resolution) (account table.Account, err error) {
	if len(r.Strikes) == 0 {
		return e.advance(r), nil
	}
	for _, each := range r.Strikes {
		attacker, defender := e.Combatant(each.Attacker), e.Combatant(each.Defender)
		strike := table.Strike{Attacker: attacker, Defender: defender, Manner: each.Manner, Free: each.Free}
		// The correction may have dropped a later blow's striker or its target, and that blow is then not struck.
		more, err := e.Rules.Attack(e.Fight, strike, r.tape)
		if err != nil && !refusal.Is(err) {
			return nil, err
		}
		account.Add(more)
	}
	return account, nil
}
