package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/roll"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const attackName = "combat attack"

var freeOption = &commands.Option{Name: "free", Description: "As the GM, allow a blow that costs no action", Type: commands.Flag}

var attackCommand = &commands.Command{
	Name: attackName, Description: "Strike a blow now; without a target, the one that you declared", Example: "/combat attack target:Ork 1",
	Options: []*commands.Option{targetOption, actorOption, weaponOption, roll.ModifierOption, freeOption, fightOption, stepOption},
	Access:  commands.Players, Mode: commands.Plays, Run: runAttack,
}

func runAttack(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Flag(freeOption, false) && !c.IsGM() {
		return commands.Reply{}, refusal.Newf("Only the GM can allow a free blow.")
	}
	modifiers, err := roll.Modifiers(c)
	if err != nil {
		return commands.Reply{}, err
	}
	strikes, err := e.strikes()
	if err != nil {
		return commands.Reply{}, err
	}
	if strikes[0].Defender == nil {
		reply := commands.Whisper("Whom does " + markup.Bold(strikes[0].Attacker.Name) + " attack?")
		reply.AddMenu(e.targetMenu(attackName, strikes[0].Attacker))
		return reply, nil
	}
	awaited := e.awaitedUsers()
	var blows []table.Blow
	for i, strike := range strikes {
		// An earlier blow of this press may have dropped the target. The next press aims anew.
		if i > 0 && strike.Defender.Down() {
			continue
		}
		strike.Weapon, strike.Modifiers, strike.Free = c.Text(weaponOption), modifiers, c.Flag(freeOption, false)
		blow, err := e.rules.Attack(e.Fight, strike, c.Dice)
		if err != nil {
			return commands.Reply{}, err
		}
		blows = append(blows, blow)
	}
	c.Marks |= storage.Final
	e.Save()
	reply := e.recount(blows)
	reply.Data = commands.DataOf(dataOfBlow(blows[0]))
	e.callOn(&reply, awaited)
	return reply, nil
}

// strikes returns the blow that the caller names, or else theirs that are due, or else one that lacks its defender.
func (e *encounter) strikes() ([]table.Strike, error) {
	actor, err := e.actor()
	if !e.c.Has(targetOption) {
		due := slices.DeleteFunc(e.rules.Due(e.Fight), func(strike table.Strike) bool {
			if e.c.Has(actorOption) {
				return strike.Attacker != actor
			}
			return !e.plays(strike.Attacker)
		})
		if len(due) > 0 {
			return due, nil
		}
	}
	if err != nil {
		return nil, err
	}
	strike := table.Strike{Attacker: actor}
	if e.c.Has(targetOption) {
		strike.Defender, err = e.Find(e.c.Text(targetOption))
	}
	return []table.Strike{strike}, err
}
