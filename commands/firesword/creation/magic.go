package creation

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/drafting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

// batchOption counts the presses of "Other spells".
var batchOption = commands.Carried("batch")

func (k card) batch() int { return k.c.Number(batchOption, 0) }

// isLong reports whether a selection needs several menus' worth, of which each starts with what has been taken.
func isLong(among selection.Selection) bool {
	return len(among.Offered) > commands.MaxChoices && len(among.Taken) < commands.MaxChoices
}

func (k card) spellMenu(option *commands.Option, prompt string, among selection.Selection) commands.Menu {
	taken, long := names.Distinct(among.Taken), isLong(among)
	if long {
		others := table.Filter(among.Offered, func(name string) bool { return !slices.Contains(taken, name) })
		batches := slices.Collect(slices.Chunk(others, commands.MaxChoices-len(taken)))
		among.Offered = slices.Concat(taken, batches[k.batch()%len(batches)])
	}
	menu := k.Several(drafting.MagicPage, option, fmt.Sprintf(prompt, among.Max), among)
	for at, choice := range menu.Choices {
		spell, _ := spells.Shelf.Get(k.c.Homebrew, choice.Value)
		menu.Choices[at].Note = prose.Dotted(prose.If(spell.Cost > 0, prose.Count(spell.Cost, "point")), spell.Summary)
		menu.Choices[at].Chosen = long && at < len(taken)
	}
	return menu
}

func (k card) spiritMenu() commands.Menu {
	menu := k.Several(drafting.MagicPage, spiritsOption, fmt.Sprintf("Up to %d spirits", k.draft.Spirits.Max), k.draft.Spirits)
	for at, choice := range menu.Choices {
		kind, _ := kinds.Shelf.Get(k.c.Homebrew, choice.Value)
		menu.Choices[at].Note = kind.Summary
	}
	return menu
}

// explainMagic says in a line what each of the draft's cults and spells is.
func (k card) explainMagic() string {
	var lines []string
	for _, cult := range k.draft.Cults {
		lines = append(lines, explained(cult.Entry))
	}
	for _, name := range names.Distinct(slices.Concat(k.draft.DivineSpells.Taken, k.draft.SorcerySpells.Taken)) {
		spell, _ := spells.Shelf.Get(k.c.Homebrew, name)
		lines = append(lines, explained(spell.Entry))
	}
	return commands.Lines(lines...)
}

func explained(entry table.Entry) string {
	return prose.If(entry.Summary != "", markup.Bold(entry.Name)+": "+markup.Clean(entry.Summary))
}
