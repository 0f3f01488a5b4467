package combat

import (
	"encoding/json"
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
	loadName = "combat load"
	maxSaved = 100
)

var (
	suggestSaved    = commands.Among(arena.SavedNames)
	encounterOption = &commands.Option{
		Name: "encounter", Description: "Keep them for later under this name, unseen", Max: names.MaxLength, Suggest: suggestSaved,
		Takes: commands.AnyText,
	}
	saveAsOption = &commands.Option{
		Name: "name", Description: "What to call it", Required: true, Max: names.MaxLength, Suggest: suggestSaved, Takes: commands.AnyText,
	}
	savedOption = &commands.Option{
		Name: "name", Description: "Which one; leave it out to see them all", Suggest: suggestSaved, Secrecy: commands.Secret,
	}
	forgetOption = &commands.Option{Name: "forget", Description: "Delete it instead", Type: commands.Flag}
)

var saveCommand = &commands.Command{
	Name: "combat save", Description: "Keep this fight's creatures and NPCs as an encounter for later",
	Example: "/combat save name:Bridge",
	Options: []*commands.Option{saveAsOption}, Access: commands.GMs, Mode: commands.Edits, Run: commands.With(load, (*encounter).runSave),
}

func (e *encounter) runSave() (commands.Reply, error) {
	members := table.Filter(e.Combatants, func(c *table.Combatant) bool { return isSavable(c) && !c.Down() })
	if len(members) == 0 {
		return commands.Reply{}, refusal.Newf(
			"This fight has no creature standing to save. Prepare one with /combat add creature:ork encounter:Bridge.")
	}
	saved := &arena.SavedEncounter{Round: e.Round, Surprised: map[table.Side]table.Surprise{}, Legendary: e.Ascended}
	for _, side := range arena.Sides {
		if degree := e.SurpriseOf(side); degree != "" {
			saved.Surprised[side] = degree
		}
	}
	_, replaces := names.Exact(e.c.Text(saveAsOption), arena.SavedNames(e.c))
	earlier := arena.SavedEncounters.Get(e.c.Tx, names.Fold(e.c.Text(saveAsOption)))
	saved.Note, saved.Loot = earlier.Note, earlier.Loot
	reply, err := e.store(e.c.Text(saveAsOption), saved, members)
	reply.Text = commands.Lines(reply.Text, prose.If(replaces, "It replaces the one of that name."), e.describeUnsaved(members))
	return reply, err
}

func (e *encounter) addToSaved() (commands.Reply, error) {
	name := arena.SavedName(e.c, e.c.Text(encounterOption))
	saved := arena.SavedEncounters.Get(e.c.Tx, names.Fold(name))
	if err := e.layOut(saved); err != nil {
		return commands.Reply{}, err
	}
	first := len(e.Combatants)
	if err := e.recruit(); err != nil {
		return commands.Reply{}, err
	}
	if err := e.place(e.Combatants[first:]); err != nil {
		return commands.Reply{}, err
	}
	return e.store(name, saved, e.Combatants)
}

func (e *encounter) store(name string, saved *arena.SavedEncounter, members []*table.Combatant) (reply commands.Reply, err error) {
	saved.Members, err = e.encodeMembers(members)
	if err != nil {
		return reply, err
	}
	if err := keepSaved(e.c, name, saved); err != nil {
		return reply, err
	}
	count, all := prose.Count(len(members), "creature"), prose.Optional(": %s", strings.Join(table.NamesOf(members), ", "))
	reply = commands.Whisper(fmt.Sprintf("%s is saved with %s%s.", markup.Bold(saved.Name), count, all))
	if e.c.Back == savedPageName {
		return reply, nil
	}
	reply.Text = commands.Lines(reply.Text, markup.Code("/combat load")+" brings it out.")
	return reply.With(viewButton(saved)), nil
}

// keepSaved stores an encounter under a name, as that is already spelled if it is in use.
func keepSaved(c *commands.Context, name string, saved *arena.SavedEncounter) (err error) {
	saved.Name, err = names.Tidy("encounter", name)
	if err != nil {
		return err
	}
	known := arena.SavedNames(c)
	if earlier, replaces := names.Exact(name, known); replaces {
		saved.Name = earlier
	} else if len(known) >= maxSaved {
		return refusal.Newf("A campaign keeps at most %d encounters. Drop one with /combat load name:NAME forget:true.", maxSaved)
	}
	arena.SavedEncounters.Save(c.Tx, names.Fold(name), saved)
	return nil
}

// isSavable leaves out the party's characters, who join each fight for themselves.
func isSavable(c *table.Combatant) bool {
	return c.Character == nil || c.Character.NPC || c.Side == table.Foes
}

// encodeMembers keeps a creature whole. Of an NPC it keeps who they are and how they stand, since their sheet lives on.
func (e *encounter) encodeMembers(members []*table.Combatant) (encoded []json.RawMessage, err error) {
	for _, member := range members {
		fresh := *member
		fresh.Order.Target, fresh.Order.Spell, fresh.Picked, fresh.Engaging = 0, nil, 0, 0
		fresh.Ready, fresh.Casting, fresh.State = false, nil, e.Rules.NewState()
		if fresh.Order.Assumed || fresh.Morale != "" {
			fresh.Order, fresh.Morale = table.Order{}, ""
		}
		body, err := json.Marshal(fresh)
		if err != nil {
			return nil, fmt.Errorf("encode %s: %w", member.Name, err)
		}
		encoded = append(encoded, body)
	}
	return encoded, nil
}

// describeUnsaved lists what of the fight is lost when only these members are saved.
func (e *encounter) describeUnsaved(members []*table.Combatant) string {
	var unsaved []string
	for _, each := range e.Combatants {
		switch {
		case !isSavable(each):
			unsaved = append(unsaved, each.Name+" (of the party)")
		case !slices.Contains(members, each):
			unsaved = append(unsaved, each.Name+" (down)")
		case each.Casting != nil || each.Engaging != 0:
			unsaved = append(unsaved, each.Name+"'s declared magic")
		case each.Order.Target != 0 && !each.Order.Assumed:
			unsaved = append(unsaved, each.Name+"'s target")
		}
		if each.Character == nil || !slices.Contains(members, each) {
			continue
		}
		for _, effect := range *each.Effects() {
			if effect.LastsRounds() && (!table.IsSurprise(effect) || e.SurpriseOf(each.Side) == "") {
				unsaved = append(unsaved, effect.Name+" on "+each.Name)
			}
		}
	}
	return prose.Labelled("Not saved", unsaved)
}
