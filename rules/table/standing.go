package table

import (
	"slices"

	"lawspeaker/rules/refusal"
)

// KeepCasting makes the declared spell a combatant's standing order.
func (c *Combatant) KeepCasting() error {
	if c.Casting == nil {
		return refusal.Newf("%s has declared no spell to keep casting. Use /cast first.", c.Name)
	}
	if c.Order.Assumed {
		c.Order = Order{}
	}
	c.Order.Spell = new(*c.Casting)
	c.Order.Spell.Foiled, c.Order.Spell.Displaced, c.Order.Spell.Second = false, nil, nil
	return nil
}

// CastTwice brings back the spell that the declared one displaced, to be cast before it.
func (c *Combatant) CastTwice() error {
	if c.Casting == nil || c.Casting.Displaced == nil {
		return refusal.Newf("%s needs two spells to cast. Use /cast for each first.", c.Name)
	}
	first, second := c.Casting.Displaced, c.Casting
	second.Displaced, second.AndAttack = nil, false
	first.Second, c.Casting = second, first
	return nil
}

// DeclareSpell has a caster begin a spell that goes off later in the round.
func (f *Fight) DeclareSpell(game Combat, caster *Combatant, wish Casting, preview Preview) error {
	if err := game.AllowSpell(f, caster, false); err != nil {
		return err
	}
	wish.Spell, wish.Ranks, wish.Targets = preview.Spell, preview.Ranks, nil
	for _, target := range preview.At {
		if target.InFight() {
			wish.Targets = append(wish.Targets, target.ID)
		} else if target.Character != nil {
			return refusal.Newf("%s is not in the fight. They can /combat join it.", target.Name)
		}
	}
	caster.Casting = &wish
	return nil
}

// RenewSpells declares, as a round begins, each spell that is a standing order.
func (f *Fight) RenewSpells(game Game) (account Account) {
	for _, caster := range f.Combatants {
		if caster.Order.Spell == nil || caster.Casting != nil {
			continue
		}
		spell := caster.Order.Spell.Spell
		if err := f.renewSpell(game, caster); err != nil {
			caster.Order.Spell = nil
			news := caster.Name + " stops casting " + spell + ". " + err.Error()
			account = append(account, Step{Who: caster, Text: news, Secret: caster.ActsInSecret()})
		}
	}
	return account
}

// renewSpell returns why the order can stand no longer. It only passes over a round in which the spell is not needed, or not allowed.
func (f *Fight) renewSpell(game Game, caster *Combatant) error {
	if caster.Down() {
		return refusal.Newf("They are down.")
	}
	call := Invocation{Casting: *caster.Order.Spell, Caster: caster}
	for _, id := range call.Targets {
		if target := f.Combatant(id); target != nil && caster.canStillAimAt(target) {
			call.At = append(call.At, target)
		}
	}
	if len(call.At) == 0 && len(call.Targets) > 0 {
		return refusal.Newf("Its target is gone.")
	}
	preview, err := SpellcraftOf(game).Preview(f, call)
	if err != nil {
		return err
	}
	lacks := func(target *Combatant) bool { return !f.outlastsRound(target, preview.Spell) }
	if len(preview.At) == 0 || slices.ContainsFunc(preview.At, lacks) {
		_ = f.DeclareSpell(game, caster, call.Casting, preview) // Whoever has no action this round tries again in the next.
	}
	return nil
}

// canStillAimAt is true of a friend who has fallen, since the spell may be a healing one.
func (c *Combatant) canStillAimAt(target *Combatant) bool {
	return target.Side == c.Side || (target.InPlay() && !target.Hidden)
}

// outlastsRound reports whether a spell is up on someone, and will still be in the next round. Its name may end in its points.
func (f *Fight) outlastsRound(bearer *Combatant, spell string) bool {
	return slices.ContainsFunc(*bearer.Effects(), func(effect Effect) bool {
		return effect.Magic.Spell == withoutSize(spell) && (!effect.LastsRounds() || effect.Until.Round > f.Round)
	})
}
