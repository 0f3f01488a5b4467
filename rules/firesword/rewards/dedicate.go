package rewards

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// dedicate makes an item's spells those of any deity, as if cast with the wearer's lore of it (p. 154).
func (u *use) dedicate() error {
	switch {
	case u.Learner.Bank == nil:
		return refusal.Newf("Only a character who earns checks can dedicate %s.", u.item.Name)
	case u.For == "":
		example := cmp.Or(u.sheet.Membership("").Deity, "DEITY")
		return refusal.Newf("Name the deity, which costs a Power check: /item use item:%s for:%s", u.item.Name, example)
	}
	deity, err := u.namedDeity()
	if err != nil {
		return err
	}
	// An unspent check pays too, since it could go into Power.
	if !u.Learner.Bank.Forgo(table.Power.Name()) {
		if err := u.Learner.Pay(1, "the dedication"); err != nil {
			return err
		}
	}
	lore := u.sheet.Skills[u.sheet.CultLore(deity)]
	for at := range u.item.Effects {
		effect := &u.item.Effects[at]
		spell, _ := spells.Shelf.Get(u.sheet.Homebrew, effect.Magic.Spell)
		effect.Magic.Source = deity
		effect.Modifiers = append(slices.DeleteFunc(effect.Modifiers, isResistWith), spell.Modifiers.Of(spells.ResistWith)...)
	}
	u.Say("For a check, it is now %s's%s.", deity, prose.Optional(", and meets spells with a lore of %d", lore))
	return nil
}

func isResistWith(modifier table.Modifier) bool { return modifier.Aspect == spells.ResistWith }
