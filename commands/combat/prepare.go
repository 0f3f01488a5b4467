package combat

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Encounters is /encounter, which works on saved encounters without starting a fight.
var Encounters = &commands.Family{
	Name: "encounter", Description: "Prepare fights: see, change, copy and balance them",
	Commands: []*commands.Command{showSavedCommand, editSavedCommand, setSavedCommand, copySavedCommand},
	Pages:    panel.Pages(savedPage, savedNotePage),
	Parts:    []commands.Part{panel.Part(panel.Fight, 100, linkToSaved)},
}

var (
	editedOption = &commands.Option{
		Name: arena.SavedOption.Name, Description: "A saved encounter, or a new one", Required: true, Max: names.MaxLength,
		Suggest: suggestSaved, Takes: commands.AnyText,
	}
	savedNoteOption = &commands.Option{
		Name: "note", Description: "For your eyes, when it is brought out; or none", Max: arena.MaxNote, Lines: true,
	}
	lootOption = &commands.Option{
		Name: "loot", Max: arena.MaxNote,
		Description: "Tables, items, money and things, as in 2 Loot, Woad, 50 silver, Ring worth 40; or none",
	}
	npcOption = &commands.Option{
		Name: "npc", Description: "NPCs to put in it; commas between several", Max: 600, Suggest: commands.Among(npcNames),
		Takes: commands.SeveralSuggested,
	}
	newNameOption = &commands.Option{Name: "rename", Description: "A new name for it", Max: names.MaxLength}
	copyToOption  = &commands.Option{Name: "to", Description: "What to call the copy", Required: true, Max: names.MaxLength}

	memberOption = &commands.Option{Name: "who", Description: "A name, a kind or a group; commas between several", Max: 1000}
	numberOption = &commands.Option{
		Name: countOption.Name, Description: "How many there are to be; 0 takes them out", Type: commands.Number, Max: table.MaxCombatants,
	}
	prowessOption = &commands.Option{
		Name: skillOption.Name, Description: "Their best fighting skill; the others move with it", Type: commands.Number, Min: 1,
		Max: table.MaxLevel,
	}
	savedEdits  = []*commands.Option{savedNoteOption, lootOption, npcOption, newNameOption}
	memberEdits = []*commands.Option{
		numberOption, prowessOption, tacticOption, rankOption, distanceOption, hiddenOption, mountOption, groupOption, fieldOption,
		valueOption,
	}
)

var editSavedCommand = &commands.Command{
	Name: "encounter edit", Description: "Give an encounter NPCs, a note, loot or a new name",
	Example: "/encounter edit encounter:Bridge note:They want a toll",
	Options: slices.Concat([]*commands.Option{editedOption}, savedEdits, []*commands.Option{commands.NewOption}),
	Access:  commands.GMs, Mode: commands.Edits, Run: commands.With(open, (*encounter).runEditSaved),
}

var setSavedCommand = &commands.Command{
	Name: arena.SetSavedName, Description: "Change how many of an encounter's creatures there are, their skill, tactic or place",
	Example: "/encounter set encounter:Bridge count:5",
	Options: slices.Concat([]*commands.Option{arena.SavedOption, memberOption}, memberEdits, []*commands.Option{commands.NewOption}),
	Access:  commands.GMs, Mode: commands.Edits, Run: commands.With(open, (*encounter).runSetSaved),
}

var copySavedCommand = &commands.Command{
	Name: "encounter copy", Description: "Copy an encounter under another name", Example: "/encounter copy encounter:Bridge to:Ford",
	Options: []*commands.Option{arena.SavedOption, copyToOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runCopySaved,
}

func npcNames(c *commands.Context) []string {
	return roster.Names(roster.RosterOf(c, func(person *table.Character) bool { return person.NPC }))
}

// layOut has a saved encounter's members join a fight of their own, which is never stored as one.
// Its NPCs get their sheets to look at, but for any who have left the campaign.
func (e *encounter) layOut(saved *arena.SavedEncounter) error {
	e.Fight = &table.Fight{Round: saved.Round}
	members, err := e.DecodeMembers(saved)
	if err != nil {
		return err
	}
	return e.lineUp(members)
}

// lineUp numbers some members anew.
func (e *encounter) lineUp(members []*table.Combatant) error {
	e.Fight = &table.Fight{Round: e.Round}
	for _, member := range members {
		if member.CharacterID != 0 {
			member.Character = roster.Peek(e.c, commands.Key(member.CharacterID))
			if member.Character.ID == 0 {
				continue
			}
			member.Name = member.Character.Name()
		}
		if err := e.Rejoin(member); err != nil {
			return err
		}
	}
	return nil
}

func (e *encounter) runEditSaved() (commands.Reply, error) {
	c := e.c
	if !slices.ContainsFunc(savedEdits, c.Has) {
		return commands.Reply{}, refusal.Newf("Say what to change: note, loot, npc or rename. /encounter set changes its creatures.")
	}
	name, err := names.Written("encounter", arena.SavedName(c, c.Text(editedOption)), arena.SavedNames(c), c.MeansNew())
	if err != nil {
		return commands.Reply{}, err
	}
	saved := arena.SavedEncounters.Get(c.Tx, names.Fold(name))
	if err := e.layOut(saved); err != nil {
		return commands.Reply{}, err
	}
	if err := e.addNPCs(); err != nil {
		return commands.Reply{}, err
	}
	commands.SetIfGiven(c, savedNoteOption, &saved.Note, c.TextOrNone(savedNoteOption))
	commands.SetIfGiven(c, lootOption, &saved.Loot, names.Split(c.TextOrNone(lootOption)))
	if err := checkLoot(c, saved.Loot); err != nil {
		return commands.Reply{}, err
	}
	if c.Has(newNameOption) {
		arena.SavedEncounters.Delete(c.Tx, names.Fold(name))
		name = c.Text(newNameOption)
		if err := checkUnused(c, name); err != nil {
			return commands.Reply{}, err
		}
	}
	return e.store(name, saved, e.Combatants)
}

func (e *encounter) addNPCs() error {
	for _, query := range names.Split(e.c.Text(npcOption)) {
		person, err := roster.UnlessRetired(roster.Find(e.c, query))
		switch {
		case err != nil:
			return err
		case !person.NPC:
			return refusal.Newf("%s is no NPC. The party joins each fight for itself.", person.Name())
		case e.Playing(person.ID) != nil:
			return refusal.Newf("%s is in it already.", person.Name())
		}
		// Joining marks a character as fighting, so it is a copy that joins.
		member := &table.Combatant{
			Name: person.Name(), Side: table.Foes, Named: true, CharacterID: person.ID, Character: new(*person), State: e.Rules.NewState(),
		}
		if err := e.admit(member, false); err != nil {
			return err
		}
	}
	return nil
}

func checkLoot(c *commands.Context, lines []string) error {
	results := 0
	for _, line := range lines {
		plan, err := loot.ReadPlan(c, line)
		if err != nil {
			return err
		}
		results += plan.Results()
	}
	if results > loot.MaxResults {
		return refusal.Newf("An encounter's loot is at most %d things and rolls, and that is %d.", loot.MaxResults, results)
	}
	return nil
}

func checkUnused(c *commands.Context, name string) error {
	if earlier, taken := names.Exact(name, arena.SavedNames(c)); taken {
		return refusal.Newf("There is already an encounter called %s. Choose another name.", earlier)
	}
	return nil
}

func runCopySaved(c *commands.Context) (commands.Reply, error) {
	model, err := arena.FindSaved(c, c.Text(arena.SavedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := checkUnused(c, c.Text(copyToOption)); err != nil {
		return commands.Reply{}, err
	}
	saved := new(*model)
	if err := keepSaved(c, c.Text(copyToOption), saved); err != nil {
		return commands.Reply{}, err
	}
	return commands.Whisper(markup.Bold(saved.Name) + " is a copy of " + markup.Bold(model.Name) + ".").With(viewButton(saved)), nil
}

// briefing is what the GM is told as an encounter is brought out.
func briefing(saved *arena.SavedEncounter) string {
	loot := prose.Optional("Loot, when the fight ends: %s", strings.Join(saved.Loot, ", "))
	return markup.CleanLines(commands.Lines(prose.Optional("Note: %s", saved.Note), loot))
}
