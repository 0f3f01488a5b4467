// Package macro is /macro: rolls and spells saved under a name, for /roll and /cast to use.
package macro

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

const (
	deleteName = "macro delete"
	// listRoom is what one message has for all the macros' rolls, beside their names.
	listRoom = 1500
)

var (
	newNameOption = &commands.Option{Name: attempt.MacroNameOption, Description: "What to call it", Required: true, Max: 32}
	whatOption    = &commands.Option{
		Name: attempt.WhatOption.Name, Description: "Dice or a skill, such as 1d10+impact, pow*5 or hide",
		Max: attempt.WhatOption.Max,
	}
	spellOption = &commands.Option{
		Name: invocation.SpellOption.Name, Description: "A spell to cast, in place of a roll", Suggest: suggestSpell,
	}
	nameOption = &commands.Option{
		Name: "name", Description: "Which macro", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string { return attempt.UsableMacros(c).Names() }),
	}
)

var Families = []*commands.Family{{
	Name: "macro", Description: "Save rolls and spells under names of your own",
	Pages: pages, Parts: parts, Kinds: []storage.Stored{attempt.SharedMacros},
	Commands: []*commands.Command{
		{
			Name: attempt.SaveMacroName, Description: "Save a roll or a spell with its options, or replace one",
			Example: "/macro save name:sword damage what:1d10+2",
			Options: slices.Concat([]*commands.Option{newNameOption, whatOption}, attempt.SavedOptions,
				[]*commands.Option{spellOption}, castingOptions, []*commands.Option{sharedOption, invocation.PackedOption}),
			Uses: arena.Uses, Mode: commands.Edits, Run: runSave,
		},
		{Name: "macro list", Description: "See your macros, and roll one", Example: "/macro list", Run: runList},
		{
			Name: deleteName, Description: "Forget a macro", Example: "/macro delete name:sword damage",
			Options: []*commands.Option{nameOption, sharedOption}, Mode: commands.Edits, Run: runDelete,
		},
	},
}}

func runSave(c *commands.Context) (commands.Reply, error) {
	name, err := names.Tidy("macro", c.Text(newNameOption))
	if err != nil {
		return commands.Reply{}, err
	}
	macro, err := read(c, name)
	if err != nil {
		return commands.Reply{}, err
	}
	f, err := openFolder(c)
	if err != nil {
		return commands.Reply{}, err
	}
	replaced := ""
	if old, taken := names.Exact(name, f.macros.Names()); taken {
		replaced = "It was " + markup.Headline(spell(take(&f.macros, old)), listRoom/3) + "."
	}
	if len(f.macros) >= attempt.MaxMacros {
		return commands.Reply{}, refusal.Newf(
			"You can keep %d macros on a server, and as many for a table. Make room with /macro delete.", attempt.MaxMacros)
	}
	f.macros = append(f.macros, macro)
	slices.SortFunc(f.macros, func(a, b attempt.Macro) int { return strings.Compare(names.Fold(a.Name), names.Fold(b.Name)) })
	use, verb := commands.To("roll", attempt.WhatOption.Is(name)), "roll"
	if macro.HoldsSpell() {
		use, verb = commands.To(invocation.CastName, invocation.SpellOption.Is(name)), "cast"
	}
	news := fmt.Sprintf("Saved. %s now %ss %s.", markup.Code("/"+verb+" "+name), verb, markup.Headline(spell(macro), listRoom/3))
	reply := f.store(news, replaced)
	if use.Fits() && (!macro.HoldsSpell() || c.Allows(use)) {
		reply = reply.With(commands.Button{Label: prose.Capital(verb) + " it", Route: use})
	}
	return reply, nil
}

func runDelete(c *commands.Context) (commands.Reply, error) {
	f, err := openFolder(c)
	if err != nil {
		return commands.Reply{}, err
	}
	name, err := names.Match("macro", c.Text(nameOption), f.macros.Names())
	if err != nil {
		return commands.Reply{}, err
	}
	gone := take(&f.macros, name)
	return f.store("Deleted " + markup.Bold(name) + ", which was " + markup.Headline(spell(gone), listRoom) + "."), nil
}

func runList(c *commands.Context) (commands.Reply, error) {
	macros, own := attempt.UsableMacros(c), len(attempt.OwnMacros(c))
	lines := []string{markup.Bold("Your macros")}
	if len(macros) == 0 {
		lines = []string{"You have no macros here. Try " + markup.Code("/macro save name:sword damage what:1d10+impact") + "."}
	}
	for at, macro := range macros {
		rolls := markup.Headline(spell(macro), listRoom/len(macros))
		lines = append(lines, prose.Dotted(macro.Name, rolls, prose.If(at >= own, "the table's")))
	}
	reply := listing(macros, lines...)
	route := commands.To("roll", attempt.WhatOption.Is(""))
	reply.AddMenu(commands.Menu{Prompt: "Roll one", Route: route, Choices: commands.ChoicesOf(macros.Names())})
	return reply, nil
}

// take removes the macro of exactly this name.
func take(macros *attempt.Macros, name string) attempt.Macro {
	at := slices.Index(macros.Names(), name)
	macro := (*macros)[at]
	*macros = slices.Delete(*macros, at, at+1)
	return macro
}

type macrosData struct {
	Macros []string `json:"macros"`
}

func listing(macros attempt.Macros, lines ...string) commands.Reply {
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(macrosData{Macros: macros.Names()})
	return reply
}

// spell writes a macro as it would be typed after /roll.
func spell(macro attempt.Macro) string {
	typed := []string{macro.Args[0].Value}
	for _, arg := range macro.Args[1:] {
		typed = append(typed, arg.Name+":"+arg.Value)
	}
	return markup.Code(strings.Join(typed, " "))
}
