package arena

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Rehearse reads a strike as /combat attack does, for a command that saves nothing. A creature outside a fight is an average one.
func Rehearse(c *commands.Context) (*table.Fight, table.Strike, error) {
	e, err := Open(c)
	if err != nil {
		return nil, table.Strike{}, err
	}
	strike, err := e.NamedStrike()
	if err != nil {
		return nil, strike, err
	}
	if strike.Defender == nil {
		return nil, strike, refusal.Newf("Say whom %s attacks, as in /%s target:Ork.", strike.Attacker.Name, c.Command)
	}
	strike.Manner, err = e.Manner(strike.Manner)
	return e.Fight, strike, err
}

// Stage returns the present fight or, given the name of a saved encounter, a new one against it, for a command that saves nothing.
// The party is the present fight's or, failing that, those of the campaign's who are fit.
func Stage(c *commands.Context, saved string) (fight *table.Fight, title string, err error) {
	e, err := Open(c)
	if err != nil {
		return nil, "", err
	}
	party := Keep(e.Combatants, func(who *table.Combatant) bool { return who.Side == table.Party })
	newcomers := len(party) == 0
	if newcomers {
		party = e.fitToJoin()
	}
	if saved == "" && !e.Fighting() {
		return nil, "", refusal.Newf("There is no fight in this channel. Start one with /combat start, or name a saved encounter, as in /%s encounter:Bridge.", c.Command)
	}
	if saved != "" {
		if title, err = names.Match("saved encounter", saved, SavedNames(c)); err != nil {
			return nil, "", err
		}
		e.Combatants, e.Round, e.Caught = nil, 0, table.Caught{}
		e.Rules.Begin(e.Fight)
	}
	for _, member := range party {
		if slices.Contains(e.Combatants, member) {
			continue
		}
		if newcomers {
			member.Back = e.Rules.StandsBack(member)
		}
		member.Order, member.Casting, member.Engaging, member.Position, member.State = table.Order{}, nil, 0, 0, e.Rules.NewState()
		member.Effects().Remove(LastsRounds)
		if err := e.Join(member, false); err != nil {
			return nil, "", err
		}
	}
	if saved != "" {
		title, err = e.stageSaved(title)
	} else if newcomers {
		err = e.ShareSurprise(party)
	}
	return e.Fight, title, err
}

// stageSaved returns the encounter's title, which tells of anyone who is missing from it.
func (e *Arena) stageSaved(name string) (title string, err error) {
	saved := SavedEncounters.Get(e.c.Tx, names.Fold(name))
	if saved.Legendary {
		e.Difficulty = table.Heroic
	}
	// Nothing is saved, so an NPC can be here and in a real fight too.
	absent, err := e.BringOut(saved, func(*table.Combatant) bool { return false })
	return name + prose.Optional(" without %s", prose.And(absent)), err
}

func (e *Arena) fitToJoin() []*table.Combatant {
	return Keep(e.Party(), func(c *table.Combatant) bool { return c.ID == 0 && c.State.Unable(c) == "" })
}
