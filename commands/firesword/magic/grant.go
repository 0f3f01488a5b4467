package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var (
	grantedOption = option.Shelved("spell", "Which spell", spells.Shelf)
	countOption   = option.Number("count", "How many castings", 1, 20)
	granterOption = option.Suggested("deity", "Whose it is", suggestCult)
	removedOption = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(allSpells)))
)

var grantCommand = &commands.Command{
	Name: "magic grant", Description: "Give a character a spell for nothing",
	Example: "/magic grant spell:Prayer count:2 character:Priscus",
	Options: []*commands.Option{grantedOption, actorOption, countOption, granterOption}, Access: commands.GMs, Mode: commands.Edits,
	Run: doing(runGrant),
}

var removeCommand = &commands.Command{
	Name: "magic remove", Description: "Take a spell from a character", Example: "/magic remove spell:Prayer character:Priscus",
	Options: []*commands.Option{removedOption, actorOption}, Access: commands.GMs, Mode: commands.Edits, Run: doing(runRemove),
}

func allSpells(a *act) []string {
	return names.Distinct(slices.Concat(spellNames(a.Sheet, false), spellNames(a.Sheet, true), a.Sheet.KnownSorcery()))
}

func runGrant(a *act) error {
	a.Actors = nil // The character takes no part, and so does not attend.
	spell, err := findSpell(a, grantedOption, nil)
	if err != nil {
		return err
	}
	if spell.Kind == spells.Sorcery {
		a.Announce("%s is granted %s, at skill %d.", a.Who.Name, spell.Name, sorcery.NewSpellSkill)
		return sorcery.Teach(a.Sheet, spell.Name)
	}
	granted := sheet.DivineSpell{Name: spell.Name}
	granted.Deity = a.Sheet.DeityOf(granted)
	if a.Has(granterOption) {
		cult, err := findCult(a, granterOption)
		if err != nil {
			return err
		}
		granted.Deity = cult.Worships()
	}
	for range a.Number(countOption, 1) {
		if err := a.Sheet.AddSpell(granted); err != nil {
			return err
		}
	}
	a.Announce("%s is granted %s, and has %d ready.", a.Who.Name, granted, len(a.Sheet.Ready(spell.Name)))
	if spell.CastWhenLearned && !slices.Contains(a.Sheet.Effects.Names(), spell.Name) {
		a.Say("It does nothing until it is up: /cast spell:%s", spell.Name)
	}
	return nil
}

// runRemove takes a spent casting before a ready one.
func runRemove(a *act) error {
	a.Actors = nil // The character takes no part, and so does not attend.
	spell, err := findSpell(a, removedOption, allSpells(a))
	if err != nil {
		return err
	}
	a.Announce("%s loses %s.", a.Who.Name, spell.Name)
	if skill, learned := a.Sheet.SpellSkill(spell.Name); learned {
		delete(a.Sheet.Skills, skill)
		return nil
	}
	for _, spent := range []bool{true, false} {
		at := slices.IndexFunc(a.Sheet.Spells, func(each sheet.DivineSpell) bool { return each.Name == spell.Name && each.Spent == spent })
		if at >= 0 {
			a.Sheet.Forget(at)
			return nil
		}
	}
	return refusal.Newf("%s has no %s.", a.Who.Name, spell.Name)
}
