package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/tactics"
)

var nextCommand = &commands.Command{
	Name: arena.NextName, Description: "Resolve this phase for everyone, and move on", Example: "/combat next",
	Options: []*commands.Option{arena.RoundOption, arena.FightOption, arena.StepOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.Once(arena.StepOption, commands.With(load, (*encounter).runNext)),
}

func (e *encounter) runNext() (commands.Reply, error) {
	r := e.resolve(&resolution{WholeRound: e.c.Flag(arena.RoundOption, false)})
	reply := e.recount(r, e.advance(r), true)
	reply.Data = e.data(table.InSight(e.Combatants))
	e.CallOn(&reply, nil)
	return reply, nil
}

// advance resolves the phase, or all that is left of the round.
func (e *encounter) advance(r *resolution) (account table.Account) {
	round := e.Round
	account.Add(e.playPhase(r))
	for r.WholeRound && e.Round == round {
		account.Add(e.playPhase(r))
	}
	if e.Round != round {
		e.Wait = table.Wait{}
		account.Add(e.tick(r))
		account.Add(tactics.New(e.Rules, e.Fight).OpenRound())
	}
	e.Stir()
	return account
}

// playPhase resolves the present phase, and notes its name on what happens in it.
func (e *encounter) playPhase(r *resolution) table.Account {
	phase := e.Phase
	account := tactics.New(e.Rules, e.Fight).Next(r.tape)
	for at := range account {
		account[at].Phase = phase
	}
	return account
}

// tick moves the calendar on once a minute's rounds are over, in a game whose rounds have a length.
func (e *encounter) tick(r *resolution) table.Account {
	rounds := e.c.Game.Features().RoundsInMinute
	if rounds == 0 || (e.Round-1)%rounds != 0 {
		return nil
	}
	e.pauseOthers()
	// What a minute does to those who are elsewhere is no news here.
	return slices.DeleteFunc(ward.Elapse(e.c, e.Scene, e.Now+table.Minute, r.tape), func(step table.Step) bool {
		return step.Who != nil && step.Who.ID == 0
	})
}

// pauseOthers keeps this fight's minute off the effects in the other channels' fights, which count their own rounds.
func (e *encounter) pauseOthers() {
	for _, fight := range records.Fights.Headings(e.c.Tx) {
		if fight.Key == e.c.Channel {
			continue
		}
		other := scene.LoadAt(e.c, fight.Key)
		for _, who := range other.Combatants {
			if who.Character != nil {
				who = e.Of(who.Character)
			}
			for at, effect := range *who.Effects() {
				if effect.Until.Time > 0 {
					(*who.Effects())[at].Until.Time += table.Minute
				}
			}
		}
		other.Save()
	}
}
