package combat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const (
	loadName  = "combat load"
	mostSaved = 100
)

// A SavedEncounter is creatures and NPCs kept ready for a later fight.
type SavedEncounter struct {
	Name string `json:"name"`
	// Members are combatants, which only a game can decode.
	Members []json.RawMessage `json:"members"`
	// Round is the one in which it was saved, from which its members' effects count. Without one, those effects are over.
	Round int `json:"round,omitempty"`
	// Surprised are the sides that were caught off guard in that round.
	Surprised map[table.Side]table.Surprise `json:"surprised,omitempty"`
	Legendary bool                          `json:"legendary,omitempty"`
}

// SavedEncounters are keyed by their folded names.
var SavedEncounters = storage.Kind[SavedEncounter]{Name: "encounter", Heading: func(s *SavedEncounter) (string, string) { return s.Name, "" }}

var (
	suggestSaved    = commands.Among(SavedNames)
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
	Options: []*commands.Option{savedOption, surpriseOption, hiddenOption, distanceOption, forgetOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(open, (*encounter).runLoad),
}

// SavedNames lists the campaign's saved encounters.
func SavedNames(c *commands.Context) []string {
	return prose.Each(SavedEncounters.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}

func (e *encounter) runSave() (commands.Reply, error) {
	members := keep(e.Combatants, func(c *table.Combatant) bool { return isSavable(c) && !c.Down() })
	if len(members) == 0 {
		return commands.Reply{}, refusal.Newf("This fight has no creature standing to save. Prepare one with /combat add creature:ork encounter:Bridge.")
	}
	saved := &SavedEncounter{Round: e.Round, Surprised: map[table.Side]table.Surprise{}, Legendary: e.Ascended}
	for _, side := range sides {
		if degree := e.SurpriseOf(side); degree != "" {
			saved.Surprised[side] = degree
		}
	}
	_, replaces := names.Exact(e.c.Text(saveAsOption), SavedNames(e.c))
	reply, err := e.store(e.c.Text(saveAsOption), saved, members)
	reply.Text = commands.Lines(reply.Text, prose.If(replaces, "It replaces the one of that name."), e.describeUnsaved(members))
	return reply, err
}

// addToSaved works in a fight of its own, which is never stored as one.
func (e *encounter) addToSaved() (commands.Reply, error) {
	name := e.c.Text(encounterOption)
	saved := SavedEncounters.Get(e.c.Tx, names.Fold(name))
	e.Fight = &table.Fight{Round: saved.Round}
	members, err := e.decodeMembers(saved)
	if err != nil {
		return commands.Reply{}, err
	}
	for _, member := range members {
		if err := e.rejoin(member); err != nil {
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

func (e *encounter) store(name string, saved *SavedEncounter, members []*table.Combatant) (reply commands.Reply, err error) {
	if saved.Name, err = names.Tidy("encounter", name); err != nil {
		return reply, err
	}
	known := SavedNames(e.c)
	if earlier, replaces := names.Exact(name, known); replaces {
		saved.Name = earlier
	} else if len(known) >= mostSaved {
		return reply, refusal.Newf("A campaign keeps at most %d encounters. Drop one with /combat load forget:true.", mostSaved)
	}
	if saved.Members, err = e.encodeMembers(members); err != nil {
		return reply, err
	}
	SavedEncounters.Save(e.c.Tx, names.Fold(name), saved)
	count, all := prose.Count(len(members), "creature"), strings.Join(table.NamesOf(members), ", ")
	return commands.Whisper(fmt.Sprintf("%s is saved with %s: %s.", markup.Bold(saved.Name), count, all),
		markup.Code("/combat load")+" brings it out."), nil
}

func (e *encounter) runLoad() (commands.Reply, error) {
	known := slices.Sorted(slices.Values(SavedNames(e.c)))
	if !e.c.Has(savedOption) {
		return offerSaved(known), nil
	}
	name, err := names.Match("saved encounter", e.c.Text(savedOption), known)
	if err != nil {
		return commands.Reply{}, err
	}
	if e.c.Flag(forgetOption, false) {
		SavedEncounters.Delete(e.c.Tx, names.Fold(name))
		return commands.Whisper(markup.Bold(name) + " is forgotten."), nil
	}
	return e.loadSaved(SavedEncounters.Get(e.c.Tx, names.Fold(name)))
}

func (e *encounter) loadSaved(saved *SavedEncounter) (commands.Reply, error) {
	opening, plane := "", ""
	if !e.Fighting() {
		opening = commands.Lines(markup.Bold("A fight begins.")+" Players: press Join.", e.begin(saved.Legendary))
	} else if saved.Legendary && e.Difficulty == "" {
		plane = "It was saved on the legendary plane, and this fight is not there."
	}
	first := len(e.Combatants)
	absent, err := e.bringOut(saved, (*table.Combatant).FightsElsewhere)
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
