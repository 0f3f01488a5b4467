package magic

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

var deityOption = option.Suggested("deity", "Which deity", scene.Suggesting(deities))

var suggestCult = commands.AmongShelf(cults.Shelf)

func deities(a *act) []string {
	return prose.Each(a.Sheet.Cults(), func(member sheet.Membership) string { return member.Deity })
}

// findDeity is the one of the actor's that an option names, or else their main one.
func findDeity(a *act, option *commands.Option) (string, error) {
	joined := deities(a)
	switch {
	case len(joined) == 0:
		return "", refusal.Newf("%s belongs to no cult. See /magic join.", a.Who.Name)
	case !a.Has(option):
		return joined[0], nil
	default:
		return names.Match("cult of "+a.Who.Name+"'s", cults.Of(a.Sheet.Homebrew, a.Text(option)).Worships(), joined)
	}
}

// findCult is the one that an option names. The actor's own count even where the shelf lacks them.
func findCult(a *act, option *commands.Option) (cults.Cult, error) {
	if deity, own := names.Exact(a.Text(option), deities(a)); own {
		return cults.Of(a.Sheet.Homebrew, deity), nil
	}
	cult, err := cults.Shelf.Match(a.Sheet.Homebrew, "cult", a.Text(option))
	if errors.Is(err, names.ErrUnknown) {
		err = refusal.Newf("%v The GM adds others with /magic temple.", err)
	}
	return cult, err
}

// spellNames lists the divine spells on a sheet that are spent, or those that are not.
func spellNames(s *sheet.Sheet, spent bool) (all []string) {
	for _, spell := range s.Spells {
		if spell.Spent == spent && !slices.Contains(all, spell.Name) {
			all = append(all, spell.Name)
		}
	}
	return all
}

// findSpell is the one that an option names: one of the likely ones if it can be, so that "bless" means the size that is to hand.
func findSpell(a *act, option *commands.Option, likely []string) (spells.Spell, error) {
	query := a.Text(option)
	named, err := spells.Find(a.Sheet.Homebrew, query)
	if names.Same(named.Name, query) || slices.Contains(likely, named.Name) {
		return named, err
	}
	guess, _ := names.Match("spell", query, likely)
	if near, found := spells.Shelf.Get(a.Sheet.Homebrew, guess); found && (named.Name == "" || near.Family() == named.Family()) {
		named, err = near, nil
	}
	return named, err
}
