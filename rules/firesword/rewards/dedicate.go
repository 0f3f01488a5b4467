package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// dedicate makes an item's spells those of one of its wearer's deities, as if cast with the wearer's lore (p. 154).
func (u *use) dedicate() error {
	deities := prose.Each(u.sheet.Cults(), func(member sheet.Membership) string { return member.Deity })
	switch {
	case u.Learner.Bank == nil || len(deities) == 0:
		return refusal.Newf("Only a character who worships a deity can dedicate %s.", u.item.Name)
	case u.For == "":
		return refusal.Newf("Name the deity, which costs a check: /item use item:%s for:%s", u.item.Name, deities[0])
	}
	deity, err := names.Match("deity of "+u.User.Name+"'s", u.For, deities)
	if err != nil {
		return err
	}
	if err := u.Learner.Pay(1, "the dedication"); err != nil {
		return err
	}
	lore := u.sheet.Skills[u.sheet.CultLore(deity)]
	for at := range u.item.Effects {
		effect := &u.item.Effects[at]
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, effect.Magic.Spell)
		effect.Magic.Source = deity
		effect.Modifiers = slices.DeleteFunc(effect.Modifiers, isResistWith)
		for _, modifier := range spell.Modifiers.Of(spells.ResistWith) {
			modifier.Amount = lore
			effect.Modifiers = append(effect.Modifiers, modifier)
		}
	}
	u.Say("For a check, it is now %s's, and meets spells with a lore of %d.", deity, lore)
	return nil
}

func isResistWith(modifier table.Modifier) bool { return modifier.Aspect == spells.ResistWith }
