package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// mannerOptions say how a blow is struck, in an order or at once.
var mannerOptions = []*commands.Option{
	arena.WeaponOption, attempt.ModifierOption, arena.RangeOption, arena.SweepOption, arena.LocationOption, arena.AimedOption,
}

var freeOption = &commands.Option{Name: "free", Description: "As the GM, allow a blow that costs no action", Type: commands.Flag}

var attackCommand = &commands.Command{
	Name: arena.AttackName, Description: "Strike a blow now, in a fight or outside one", Example: "/combat attack target:Ork 1",
	Options: slices.Concat([]*commands.Option{arena.TargetOption, scene.ActorOption}, mannerOptions,
		[]*commands.Option{freeOption, arena.FightOption, arena.StepOption}),
	Uses:   arena.Uses,
	Access: commands.Players, Mode: commands.Plays, Run: commands.With(open, (*encounter).runAttack),
}

type blowData struct {
	Hit           bool `json:"hit"`
	Incapacitated bool `json:"incapacitated"`
	*hitData
}

type hitData struct {
	Level    string `json:"level"`
	Damage   int    `json:"damage"`
	Through  int    `json:"through"`
	Location string `json:"location,omitempty"`
}

// dataOfBlow describes an account's first blow.
func dataOfBlow(account table.Account) commands.Data {
	var data blowData
	if at := slices.IndexFunc(account, func(step table.Step) bool { return step.Blow != nil }); at >= 0 {
		blow := account[at].Blow
		data.Hit, data.Incapacitated = blow.Hit, blow.Incapacitated
		if blow.Hit || len(blow.Terms) > 0 {
			data.hitData = &hitData{Level: blow.Level.String(), Damage: blow.Damage(), Through: blow.Through, Location: blow.Location}
		}
	}
	return commands.DataOf(data)
}

func (e *encounter) runAttack() (commands.Reply, error) {
	if e.c.Flag(freeOption, false) && !e.c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only the GM can allow a free blow.")
	}
	awaited := e.AwaitedUsers()
	r := e.resolve(&resolution{})
	account, err := e.strikeDue(r)
	if err != nil {
		return commands.Reply{}, err
	}
	if len(r.Strikes) == 0 {
		strike, err := e.NamedStrike()
		if err != nil {
			return commands.Reply{}, err
		}
		if strike.Defender == nil {
			return e.offerTargets(strike.Attacker)
		}
		if account, err = e.strikeAsTold(r, strike); err != nil {
			return commands.Reply{}, err
		}
	}
	e.c.Marks |= storage.Final
	e.Stir()
	leavesInjury := func(step table.Step) bool {
		return step.Blow != nil && step.Blow.Incapacitated && step.Blow.Location == ""
	}
	if !e.Fighting() && slices.ContainsFunc(account, leavesInjury) {
		account.Say("The GM rolls any injury with /session episode.")
	}
	reply := e.recount(r, account, true)
	reply.Data = dataOfBlow(account)
	e.CallOn(&reply, awaited)
	return reply, nil
}

func (e *encounter) strikeAsTold(r *resolution, strike table.Strike) (account table.Account, err error) {
	if strike.Manner, err = e.Manner(strike.Manner); err != nil {
		return nil, err
	}
	strike.Free = e.c.Flag(freeOption, false)
	r.Strikes = append(r.Strikes, struck{
		Attacker: strike.Attacker.ID, Defender: strike.Defender.ID, Manner: strike.Manner, Free: strike.Free,
	})
	caveat := e.Overreach(strike.Attacker, strike.Defender)
	account, err = e.Rules.Attack(e.Fight, strike, r.tape)
	if caveat != "" {
		account.Figured(strike.Attacker, caveat, "")
	}
	return account, err
}

// strikeDue strikes all that the caller has declared for this step, unless they name a target.
func (e *encounter) strikeDue(r *resolution) (account table.Account, err error) {
	if e.c.Has(arena.TargetOption) || !e.Fighting() {
		return nil, nil
	}
	mine := table.Filter(e.Combatants, e.RollsFor)
	if e.c.Has(scene.ActorOption) {
		if mine, err = e.actors(); err != nil {
			return nil, err
		}
	}
	for len(mine) > 0 {
		due := table.Filter(e.Rules.Due(e.Fight), func(strike table.Strike) bool { return slices.Contains(mine, strike.Attacker) })
		mine = nil
		for _, strike := range due {
			mine = append(mine, strike.Attacker)
			// If an earlier blow has dropped the target, the next turn of the loop aims anew.
			if strike.Defender.Down() {
				continue
			}
			more, err := e.strikeAsTold(r, strike)
			if err != nil {
				return nil, err
			}
			account.Add(more)
		}
		// A free blow leaves the declared one still due.
		if e.c.Flag(freeOption, false) {
			break
		}
	}
	return account, nil
}

func (e *encounter) offerTargets(attacker *table.Combatant) (commands.Reply, error) {
	if len(e.Targets(attacker)) == 0 {
		return commands.Reply{}, refusal.Newf("Say whom %s attacks, as in /combat attack target:Ork.", attacker.Name)
	}
	reply := commands.Whisper("Whom does " + markup.Bold(attacker.Name) + " attack?")
	reply.AddMenu(e.targetMenu(arena.AttackName, attacker, scene.ActorOption.Is(scene.Ref(attacker))))
	return reply, nil
}
