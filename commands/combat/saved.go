package combat

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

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

// A SavedEncounter is creatures kept ready for a later fight.
type SavedEncounter struct {
	Name string `json:"name"`
	// Members are combatants, which only a game can decode.
	Members []json.RawMessage `json:"members"`
}

// SavedEncounters are keyed by their folded names.
var SavedEncounters = storage.Kind[SavedEncounter]{Name: "encounter", Heading: func(s *SavedEncounter) (string, string) { return s.Name, "" }}

var (
	suggestSaved    = commands.Among(SavedNames)
	encounterOption = &commands.Option{Name: "encounter", Description: "Keep them for later under this name, unseen", Max: names.MaxLength, Suggest: suggestSaved}
	saveAsOption    = &commands.Option{Name: "name", Description: "What to call it", Required: true, Max: names.MaxLength, Suggest: suggestSaved}
	savedOption     = &commands.Option{Name: "name", Description: "Which one; leave it out to see them all", Suggest: suggestSaved}
	forgetOption    = &commands.Option{Name: "forget", Description: "Delete it instead", Type: commands.Flag}
)

var saveCommand = &commands.Command{
	Name: "combat save", Description: "Keep this fight's creatures as an encounter for later", Example: "/combat save name:Bridge",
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
	creatures := keep(e.Combatants, func(c *table.Combatant) bool { return c.Character == nil && !c.Down() })
	if len(creatures) == 0 {
		return commands.Reply{}, refusal.Newf("This fight has no creature standing to save. Prepare one with /combat add creature:ork encounter:Bridge.")
	}
	return e.store(e.c.Text(saveAsOption), creatures)
}

// addToSaved works in a fight of its own, which is never stored as one.
func (e *encounter) addToSaved() (commands.Reply, error) {
	e.Fight = &table.Fight{}
	name := e.c.Text(encounterOption)
	if err := e.bringOut(name); err != nil {
		return commands.Reply{}, err
	}
	first := len(e.Combatants)
	if err := e.recruit(); err != nil {
		return commands.Reply{}, err
	}
	if err := e.place(e.Combatants[first:]); err != nil {
		return commands.Reply{}, err
	}
	return e.store(name, e.Combatants)
}

func (e *encounter) store(name string, creatures []*table.Combatant) (reply commands.Reply, err error) {
	var saved SavedEncounter
	if saved.Name, err = names.Tidy("encounter", name); err != nil {
		return reply, err
	}
	known := SavedNames(e.c)
	if earlier, replaces := names.Exact(name, known); replaces {
		saved.Name = earlier
	} else if len(known) >= mostSaved {
		return reply, refusal.Newf("A campaign keeps at most %d encounters. Drop one with /combat load forget:true.", mostSaved)
	}
	for _, creature := range creatures {
		fresh := *creature
		fresh.Order, fresh.Casting, fresh.Engaging, fresh.State = table.Order{}, nil, 0, e.rules.NewState()
		member, err := json.Marshal(fresh)
		if err != nil {
			return reply, fmt.Errorf("encode %s: %w", creature.Name, err)
		}
		saved.Members = append(saved.Members, member)
	}
	SavedEncounters.Save(e.c.Tx, names.Fold(name), &saved)
	return commands.Whisper(fmt.Sprintf("%s is saved with %s: %s.", markup.Bold(saved.Name), prose.Count(len(creatures), "creature"), list(creatures)),
		markup.Code("/combat load")+" brings it out."), nil
}

var copyNumber = regexp.MustCompile(` \d+$`)

// bringOut has the members of a saved encounter join the fight.
func (e *encounter) bringOut(name string) error {
	for _, member := range SavedEncounters.Get(e.c.Tx, names.Fold(name)).Members {
		creature := e.Blank()
		if err := json.Unmarshal(member, creature); err != nil {
			return fmt.Errorf("decode a member of %s: %w", name, err)
		}
		// An effect of so many rounds belonged to the fight in which it was saved.
		creature.Effects().Remove(lastsRounds)
		plain := copyNumber.ReplaceAllString(creature.Name, "")
		numbered := plain != creature.Name
		creature.Name = plain
		if err := e.Join(creature, numbered); err != nil {
			return err
		}
		creature.Own.Core().Name = creature.Name
	}
	return nil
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
	opening := ""
	if !e.Fighting() {
		opening = commands.Lines(markup.Bold("A fight begins.")+" Players: press Join.", e.begin())
	}
	first := len(e.Combatants)
	if err := e.bringOut(name); err != nil {
		return commands.Reply{}, err
	}
	reply, err := e.introduce(first)
	if opening != "" {
		reply.Text, reply.Record = commands.Lines(opening, reply.Text), nil
		reply = reply.With(e.joinButton())
	}
	return reply, err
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
