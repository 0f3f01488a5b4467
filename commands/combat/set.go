package combat

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/sheetfile"
)

var (
	noteOption   = &commands.Option{Name: "note", Description: "A note on the tracker, or none", Max: 100}
	renameOption = &commands.Option{Name: "name", Description: "A new name for a creature", Max: names.MaxLength}
	downOption   = &commands.Option{Name: "down", Description: "Drop them without an injury, or stand them up again", Type: commands.Flag}
	fieldOption  = &commands.Option{Name: "field", Description: "A line of a creature's sheet to change, such as armor or a skill"}
	valueOption  = &commands.Option{Name: "value", Description: "That line's new value"}

	gmEdits = []*commands.Option{renameOption, downOption, fieldOption, valueOption, commands.NewOption}
)

var errFieldAndValue = refusal.Newf("Give both field and value, as in field:armor value:heavy.")

var setCommand = &commands.Command{
	Name: "combat set", Description: "Change where and how combatants stand; a player, their own rank, mount and note",
	Example: "/combat set who:Zenobia rank:back",
	Options: slices.Concat([]*commands.Option{whoOption}, placings, []*commands.Option{noteOption}, gmEdits),
	Access:  commands.Players, Mode: commands.Plays, Run: commands.With(load, (*encounter).runSet),
}

func (e *encounter) runSet() (commands.Reply, error) {
	c := e.c
	combatants, err := e.fighters(c.Text(whoOption))
	switch {
	case err != nil:
		return commands.Reply{}, err
	case len(c.Args) == 1:
		return commands.Reply{}, refusal.Newf("Say what to change, as in /combat set who:Zenobia rank:back.")
	case slices.ContainsFunc(gmEdits, c.Has) && !c.IsGM():
		return commands.Reply{}, refusal.Newf("Only the GM can change that. You can set your own rank, mount and note.")
	case c.Has(fieldOption) != c.Has(valueOption):
		return commands.Reply{}, errFieldAndValue
	}
	awaited := e.AwaitedUsers()
	if err := e.place(combatants); err != nil {
		return commands.Reply{}, err
	}
	for _, each := range combatants {
		if err := e.edit(each); err != nil {
			return commands.Reply{}, err
		}
	}
	var changes []string
	for _, arg := range c.Args {
		if arg.Name != whoOption.Name && arg.Name != commands.NewOption.Name {
			changes = append(changes, arg.Name+" "+arg.Value)
		}
	}
	reply := e.tell(combatants, nil, prose.Dotted(markup.Bold(arena.Names(combatants)), strings.Join(changes, ", ")))
	reply.Private = reply.Private || c.Has(fieldOption) || c.Has(tacticOption)
	return e.withCall(reply, awaited)
}

func (e *encounter) edit(combatant *table.Combatant) (err error) {
	c := e.c
	commands.SetIfGiven(c, noteOption, &combatant.Note, c.TextOrNone(noteOption))
	commands.SetIfGiven(c, downOption, &combatant.Sheet().Core().Down, c.Flag(downOption, false))
	if c.Has(downOption) && combatant.Down() != c.Flag(downOption, false) {
		return refusal.Newf("%s is %s, which only healing or the end of its cause can change. See /heal cure.",
			combatant.Name, combatant.State.Unable(combatant))
	}
	if combatant.Character != nil && (c.Has(fieldOption) || c.Has(renameOption)) {
		return refusal.Newf("%s has a sheet: change it with /character set.", combatant.Name)
	}
	if c.Has(renameOption) {
		if _, taken := names.Exact(c.Text(renameOption), e.Names()); taken {
			return refusal.Newf("This fight already has a %s.", c.Text(renameOption))
		}
		if combatant.Name, err = names.Tidy("creature", c.Text(renameOption)); err != nil {
			return err
		}
		combatant.Named, combatant.Own.Core().Name = true, combatant.Name
		if combatant.IsUnseen() {
			combatant.PlainName = combatant.Name
		}
	}
	if c.Has(fieldOption) {
		editor := sheetfile.Editor{Game: c.Game, New: c.MeansNew()}
		return editor.Set(combatant.Own, sheetfile.Entry{Label: c.Text(fieldOption), Value: c.Text(valueOption)})
	}
	return nil
}
