package odds

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/forecast"
)

// stageFight sets up the fight to forecast, and saves nothing: the present one, or a new one against a saved encounter, whose title
// it returns. The party is the present fight's or, failing that, all of the campaign's who are fit.
func stageFight(c *commands.Context) (here *arena.Arena, title string, err error) {
	here, err = arena.Open(c)
	if err != nil {
		return nil, "", err
	}
	party := table.OnSide(here.Combatants, table.Party)
	newcomers := len(party) == 0
	if newcomers {
		party = table.Filter(here.Party(), func(who *table.Combatant) bool { return who.ID == 0 && who.State.Unable(who) == "" })
		for _, member := range party {
			member.Back = here.Rules.StandsBack(member)
		}
	}
	switch {
	case c.Has(encounterOption):
		title, err = stageSaved(c, here, party)
	case !here.Fighting():
		err = refusal.Newf("There is no fight in this channel. Start one with /combat start, "+
			"or name a saved encounter, as in /%s encounter:Bridge.", c.Command)
	case newcomers:
		if err := joinAfresh(here, party); err != nil {
			return nil, "", err
		}
		err = here.ShareSurprise(party)
	}
	switch {
	case err != nil:
	case !forecast.Stands(here.Fight, table.Party):
		err = refusal.Newf("Nobody of the party is fit to fight. Bring someone in with /combat join.")
	case !forecast.Stands(here.Fight, table.Foes):
		err = refusal.Newf("No foe is standing. Bring some in with /combat add creature:ork.")
	}
	return here, title, err
}

// stageSaved returns the encounter's title, which tells of anyone who is missing from it.
func stageSaved(c *commands.Context, here *arena.Arena, party []*table.Combatant) (title string, err error) {
	saved, err := arena.FindSaved(c, c.Text(encounterOption))
	if err != nil {
		return "", err
	}
	here.Combatants, here.Round, here.Caught = nil, 0, table.Caught{}
	here.Rules.Begin(here.Fight)
	if err := joinAfresh(here, party); err != nil {
		return "", err
	}
	if saved.Legendary {
		here.Difficulty = table.Heroic
	}
	// Nothing is saved, so an NPC can be here and in a real fight too.
	absent, err := here.BringOut(saved, func(*table.Combatant) bool { return false })
	return saved.Name + prose.Optional(" without %s", prose.And(absent)), err
}

// joinAfresh has the party join with nothing left over from another fight.
func joinAfresh(here *arena.Arena, party []*table.Combatant) error {
	for _, member := range party {
		member.Order, member.Casting, member.State = table.Order{}, nil, here.Rules.NewState()
		member.Engaging, member.Position, member.Morale = 0, 0, ""
		member.Effects().Remove(table.Effect.LastsRounds)
		if err := here.Join(member, false); err != nil {
			return err
		}
	}
	return nil
}
