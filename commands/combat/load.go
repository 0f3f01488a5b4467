package combat

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var loadCommand = &commands.Command{
	Name: loadName, Description: "Bring out a saved encounter, starting a fight if there is none",
	Example: "/combat load name:Bridge",
	Options: []*commands.Option{savedOption, partyOption, arena.SurpriseOption, hiddenOption, distanceOption, forgetOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runLoad),
}

func (e *encounter) runLoad() (commands.Reply, error) {
	known := slices.Sorted(slices.Values(arena.SavedNames(e.c)))
	if !e.c.Has(savedOption) {
		return offerSaved(known), nil
	}
	saved, err := arena.FindSaved(e.c, e.c.Text(savedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if e.c.Flag(forgetOption, false) {
		arena.SavedEncounters.Delete(e.c.Tx, names.Fold(saved.Name))
		return commands.Whisper(markup.Bold(saved.Name) + " is forgotten."), nil
	}
	return e.loadSaved(saved)
}

func (e *encounter) loadSaved(saved *arena.SavedEncounter) (commands.Reply, error) {
	begins, notice, plane := !e.Fighting(), "", ""
	if begins {
		notice = e.begin(saved.Legendary)
	} else if saved.Legendary && e.Difficulty == "" {
		plane = "It was saved on the legendary plane, and this fight is not there."
	}
	news, err := e.bringParty()
	if err != nil {
		return commands.Reply{}, err
	}
	first := len(e.Combatants)
	absent, err := e.BringOut(saved, (*table.Combatant).FightsElsewhere)
	if err != nil {
		return commands.Reply{}, err
	}
	leftOut := commands.Lines(prose.Labelled("Left out", absent), plane)
	if len(e.Combatants) == first {
		return commands.Reply{}, refusal.Newf("%s", commands.Lines("Nobody of "+saved.Name+" can come.", leftOut))
	}
	reply, err := e.introduce(first)
	if err != nil {
		return commands.Reply{}, err
	}
	if begins {
		reply, news = reply.With(e.joinButton()), commands.Lines(opening(news), notice)
	}
	if news != "" {
		reply.Text, reply.Record = commands.Lines(news, reply.Text), nil
	}
	return e.addForGM(reply, commands.Lines(leftOut, briefing(saved), briefOn(e.Combatants[first:])))
}

// addForGM answers the GM with a further note, which the table does not hear.
func (e *encounter) addForGM(reply commands.Reply, note string) (commands.Reply, error) {
	if note == "" {
		return reply, nil
	}
	if !reply.Private {
		if err := e.c.Post(e.c.Channel, reply.Message); err != nil {
			return commands.Reply{}, err
		}
		reply.Private, reply.Ping = true, nil
		reply.Record = &commands.Record{Public: reply.Text}
	}
	reply.Text = commands.Lines(reply.Text, note)
	return reply, nil
}

func offerSaved(known []string) commands.Reply {
	if len(known) == 0 {
		return commands.Whisper("No encounter is saved. Prepare one with " +
			markup.Code("/combat add creature:ork count:3 encounter:Bridge") + ".")
	}
	reply := commands.Whisper(markup.Bold("Saved encounters"), commands.Lines(known...))
	route := commands.To(loadName, savedOption.Is(""))
	reply.AddMenu(commands.Menu{Prompt: "Bring one out", Route: route, Choices: commands.ChoicesOf(known)})
	return reply
}
