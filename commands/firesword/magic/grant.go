package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var (
	grantedOption = &commands.Option{
		Name: "spell", Description: "Which spell", Required: true,
		Suggest: commands.AmongShelf(spells.Shelf),
	}
	countOption   = &commands.Option{Name: "count", Description: "How many castings", Type: commands.Number, Min: 1, Max: 20}
	granterOption = &commands.Option{Name: "deity", Description: "Whose it is", Suggest: suggestCult}
	removedOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting((*act).allSpells)}
)

var grantCommand = &commands.Command{
	Name: "magic grant", Description: "Give a character a spell for nothing", Example: "/magic grant spell:Prayer count:2 character:Priscus",
	Options: []*commands.Option{grantedOption, actorOption, countOption, granterOption}, Access: commands.GMs, Mode: commands.Edits, Run: acting((*act).grant),
}

var removeCommand = &commands.Command{
	Name: "magic remove", Description: "Take a spell from a character", Example: "/magic remove spell:Prayer character:Priscus",
	Options: []*commands.Option{removedOption, actorOption}, Access: commands.GMs, Mode: commands.Edits, Run: acting((*act).remove),
}

func (a *act) allSpells() []string {
	all := slices.Concat(spellNames(a.sheet, false), spellNames(a.sheet, true), a.sheet.KnownSorcery())
	return names.Distinct(all)
}

func (a *act) grant() (commands.Reply, error) {
	spell, err := a.spell(grantedOption, nil)
	if err != nil {
		return commands.Reply{}, err
	}
	if spell.Kind == spells.Sorcery {
		a.rite.Announce("%s is granted %s, at skill %d.", a.who.Name, spell.Name, sorcery.NewSpellSkill)
		return a.edited(sorcery.Teach(a.sheet, spell.Name))
	}
	granted := sheet.DivineSpell{Name: spell.Name}
	if granted.Deity = a.sheet.DeityOf(granted); a.c.Has(granterOption) {
		cult, err := a.cult(granterOption)
		if granted.Deity = cult.Worships(); err != nil {
			return commands.Reply{}, err
		}
	}
	for range a.c.Number(countOption, 1) {
		if err := a.sheet.AddSpell(granted); err != nil {
			return commands.Reply{}, err
		}
	}
	a.rite.Announce("%s is granted %s, and has %d ready.", a.who.Name, granted, len(a.sheet.Ready(spell.Name)))
	return a.edited(nil)
}

// remove takes a spent casting before a ready one.
func (a *act) remove() (commands.Reply, error) {
	spell, err := a.spell(removedOption, a.allSpells())
	if err != nil {
		return commands.Reply{}, err
	}
	a.rite.Announce("%s loses %s.", a.who.Name, spell.Name)
	if skill, learned := a.sheet.SpellSkill(spell.Name); learned {
		delete(a.sheet.Skills, skill)
		return a.edited(nil)
	}
	for _, spent := range []bool{true, false} {
		if at := slices.IndexFunc(a.sheet.Spells, func(each sheet.DivineSpell) bool { return each.Name == spell.Name && each.Spent == spent }); at >= 0 {
			a.sheet.Forget(at)
			return a.edited(nil)
		}
	}
	return commands.Reply{}, refusal.Newf("%s has no %s.", a.who.Name, spell.Name)
}

// edited is done for a change in which the character took no part, and so did not attend.
func (a *act) edited(err error) (commands.Reply, error) {
	a.passive = true
	return a.done(err)
}
