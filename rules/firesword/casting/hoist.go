package casting

import (
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// load is the Size that a spell must hoist: the targets', and the object's if the caster gave that (p. 94).
func (a *Act) load() (size int) {
	// checkLoad refuses what is no number.
	size, _ = strconv.Atoi(a.With)
	for _, rider := range a.Targets {
		size += sheet.Of(rider).Characteristics[table.Size]
	}
	return size
}

func (a *Act) checkLoad() error {
	if a.Spell.Hoists == 0 || a.With == "" {
		return nil
	}
	if size, err := strconv.Atoi(a.With); err != nil || size < 1 || size > table.MaxLevel {
		return refusal.Newf("%s takes the Size of the object and its baggage in with, such as with:4.", a.Spell.Name)
	}
	return nil
}

// leastLift is the effect that gets the load off the ground, and moves it.
func (a *Act) leastLift() int {
	if a.Spell.Hoists == 0 {
		return 1
	}
	return min(a.load()/a.Spell.Hoists+1, a.Spell.MaxEffect())
}

// hoist makes a speed of the lift that is to spare, or leaves a rider on the ground if there is too little.
func (w *work) hoist(rider *table.Combatant, effect *table.Effect) {
	if w.Spell.Hoists == 0 {
		return
	}
	spare := w.Spell.Hoists*w.Effect - w.load()
	effect.Modifiers = slices.DeleteFunc(slices.Clone(effect.Modifiers), func(m table.Modifier) bool { return m.Aspect == table.Flies })
	if spare < 0 {
		w.Account.Figured(rider, "", fmt.Sprintf("A load of Size %d is too much, so it does not carry %s.", w.load(), rider.Name))
		return
	}
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: table.Flies, Amount: spare})
	w.Account.Figured(rider, "", fmt.Sprintf("With a load of Size %d, it carries %s %s a move.",
		w.load(), rider.Name, prose.Count(spare, "pace")))
}
