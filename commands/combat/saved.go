package combat

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	loadName  = "combat load"
	mostSaved = 100
)

var (
	suggestSaved    = commands.Among(arena.SavedNames)
	encounterOption = &commands.Option{Name: "encounter", Description: "Keep them for later under this name, unseen", Max: names.MaxLength, Suggest: suggestSaved}
	saveAsOption    = &commands.Option{Name: "name", Description: "What to call it", Required: true, Max: names.MaxLength, Suggest: suggestSaved}
	savedOption     = &commands.Option{
		Name: "name", Description: "Which one; leave it out to see them all", Suggest: suggestSaved, Secrecy: commands.Secret,
	}
	forgetOption = &commands.Option{Name: "forget", Description: "Delete it instead", Type: commands.Flag}
)

var saveCommand = &commands.Command{
	Name: "combat save", Description: "Keep this fight's creatures and NPCs as an encounter for later", Example: "/combat save name:Bridge",
	Options: []*commands.Option{saveAsOption}, Access: commands.GMs, Mode: commands.Edits, Run: commands.With(load, (*encounter).runSave),
}

var loadCommand = &commands.Command{
	Name: loadName, Description: "Bring out a saved encounter, starting a fight if there is none", Example: "/combat load name:Bridge",
	Options: []*commands.Option{savedOption, arena.SurpriseOption, hiddenOption, distanceOption, forgetOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runLoad),
}

func (e *encounter) runSave() (commands.Reply, error) {
	members := arena.Keep(e.Combatants, func(c *table.Combatant) bool { return isSavable(c) && !c.Down() })
	if len(members) == 0 {
		return commands.Reply{}, refusal.Newf("This fight has no creature standing to save. Prepare one with /combat add creature:ork encounter:Bridge.")
	}
	saved := &arena.SavedEncounter{Round: e.Round, Surprised: map[table.Side]table.Surprise{}, Legendary: e.Ascended}
	for _, side := range arena.Sides {
		if degree := e.SurpriseOf(side); degree != "" {
			saved.Surprised[side] = degree
		}
	}
	_, replaces := names.Exact(e.c.Text(saveAsOption), arena.SavedNames(e.c))
	reply, err := e.store(e.c.Text(saveAsOption), saved, members)
	reply.Text = commands.Lines(reply.Text, prose.If(replaces, "It replaces the one of that name."), e.describeUnsaved(members))
	return reply, err
}

// addToSaved works in a fight of its own, which is never stored as one.
func (e *encounter) addToSaved() (commands.Reply, error) {
	name := e.c.Text(encounterOption)
	saved := arena.SavedEncounters.Get(e.c.Tx, names.Fold(name))
	e.Fight = &table.Fight{Round: saved.Round}
	members, err := e.DecodeMembers(saved)
	if err != nil {
		return commands.Reply{}, err
	}
	for _, member := range members {
		if err := e.Rejoin(member); err != nil {
			return commands.Reply{}, err
		}
	}
	if err := e.recruit(); err != nil {
		return commands.Reply{}, err
	}
	if err := e.place(e.Combatants[len(members):]); err != nil {
		return commands.Reply{}, err
	}
	return e.store(name, saved, e.Combatants)
}

func (e *encounter) store(name string, saved *arena.SavedEncounter, members []*table.Combatant) (reply commands.Reply, err error) {
	if saved.Name, err = names.Tidy("encounter", name); err != nil {
		return reply, err
	}
	known := arena.SavedNames(e.c)
	if earlier, replaces := names.Exact(name, known); replaces {
		saved.Name = earlier
	} else if len(known) >= mostSaved {
		return reply, refusal.Newf("A campaign keeps at most %d encounters. Drop one with /combat load forget:true.", mostSaved)
	}
	if saved.Members, err = e.encodeMembers(members); err != nil {
		return reply, err
	}
	arena.SavedEncounters.Save(e.c.Tx, names.Fold(name), saved)
	count, all := prose.Count(len(members), "creature"), strings.Join(table.NamesOf(members), ", ")
	return commands.Whisper(fmt.Sprintf("%s is saved with %s: %s.", markup.Bold(saved.Name), count, all),
		markup.Code("/combat load")+" brings it out."), nil
}

func (e *encounter) runLoad() (commands.Reply, error) {
	known := slices.Sorted(slices.Values(arena.SavedNames(e.c)))
	if !e.c.Has(savedOption) {
		return offerSaved(known), nil
	}
	name, err := names.Match("saved encounter", e.c.Text(savedOption), known)
	if err != nil {
		return commands.Reply{}, err
	}
	if e.c.Flag(forgetOption, false) {
		arena.SavedEncounters.Delete(e.c.Tx, names.Fold(name))
		return commands.Whisper(markup.Bold(name) + " is forgotten."), nil
	}
	return e.loadSaved(arena.SavedEncounters.Get(e.c.Tx, names.Fold(name)))
}

func (e *encounter) loadSaved(saved *arena.SavedEncounter) (commands.Reply, error) {
	opening, plane := "", ""
	if !e.Fighting() {
		opening = commands.Lines(markup.Bold("A fight begins.")+" Players: press Join.", e.begin(saved.Legendary))
	} else if saved.Legendary && e.Difficulty == "" {
		plane = "It was saved on the legendary plane, and this fight is not there."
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
	if opening != "" {
		reply.Text, reply.Record = commands.Lines(opening, reply.Text), nil
		reply = reply.With(e.joinButton())
	}
	return e.addForGM(reply, leftOut)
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
		reply.Private, reply.Ping, reply.Record = true, nil, &commands.Record{Public: reply.Text}
	}
	reply.Text = commands.Lines(reply.Text, note)
	return reply, nil
}

func offerSaved(known []string) commands.Reply {
	if len(known) == 0 {
		return commands.Whisper("No encounter is saved. Prepare one with " + markup.Code("/combat add creature:ork count:3 encounter:Bridge") + ".")
	}
	reply, menu := commands.Whisper(append([]string{markup.Bold("Saved encounters")}, known...)...), commands.Menu{
		Prompt: "Bring one out", Route: commands.To(loadName, savedOption.Is("")),
	}
	menu.Choices = commands.ChoicesOf(known)
	reply.AddMenu(menu)
	return reply
}
