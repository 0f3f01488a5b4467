package rewards

import (
	"slices"

	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/combat"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// HandleUnbidden is Handle in the midst of a round, which cannot be thrown away: it refuses before it changes anything.
// For names the spell that is wanted of the item, if it has any.
func HandleUnbidden(r *sheet.Rite, h Handling) error {
	s := sheet.Of(h.User)
	item := s.Items[h.At]
	kind, _ := Items.Get(s.Homebrew, item.Kind)
	use := kind.Use
	// The rules of a round do not know which session it is.
	isResting := item.ReadyAt > r.Now || use.Every == everySession || slices.Contains(s.Effects.Names(), pauseAfter(kind))
	isLacking := max(1, item.Count) < use.Doses || s.MagicPoints() < use.Cost || (use.Stores && !slices.Contains(item.Stored, h.For))
	if isResting || isLacking {
		return refusal.Newf("%s cannot be used now.", item.Name)
	}
	if !use.Free {
		if err := (combat.Rules{}).AllowSpell(r.Fight, h.User, false); err != nil {
			return err
		}
	}
	if spell, casts := spells.Shelf.Get(s.Homebrew, h.For); casts {
		act := casting.Act{Caster: h.User, Spell: spell, Effect: use.Effect, Targets: []*table.Combatant{h.Target}}
		if err := casting.Check(r.Fight, act); err != nil {
			return err
		}
	}
	if !use.Stores {
		h.For = ""
	}
	return Handle(r, h)
}

// pauseAfter names the effect that keeps its bearer from another item of a kind.
func pauseAfter(kind Item) string { return "Had " + kind.Name }
