package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// shared ends the name of what someone has from a spell on another, whom its Magic.Caster names.
const shared = " (shared)"

// coverIn brings the areas of spells up to date in a phase, with who has joined the fight or has moved.
func coverIn(phase string) table.Hooks {
	return table.Hooks{Phase: phase, Due: coverIsStale, Resolve: func(fight *table.Fight, _ dice.Source) table.Account {
		coverFight(fight)
		return nil
	}}
}

func isShared(effect table.Effect) bool { return strings.HasSuffix(effect.Name, shared) }

func isCovering(effect table.Effect) bool { return effect.Modifiers.Has(spells.Covering) }

func coverIsStale(fight *table.Fight) bool {
	hasArea := func(who *table.Combatant) bool {
		return slices.ContainsFunc(*who.Effects(), isCovering) || slices.ContainsFunc(*who.Effects(), isShared)
	}
	return slices.ContainsFunc(fight.Combatants, hasArea) && slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool {
		return !slices.Equal(table.Effects(table.Filter(*who.Effects(), isShared)).Names(), coverOf(who, fight.Combatants).Names())
	})
}

func coverFight(fight *table.Fight) {
	for _, who := range fight.Combatants {
		cover := coverOf(who, fight.Combatants)
		who.Effects().Remove(isShared)
		share(who, cover)
	}
}

// share passes over what a full sheet has no room for.
func share(who *table.Combatant, cover table.Effects) {
	for _, effect := range cover {
		_ = who.Effects().Add(effect)
	}
}

// Cover follows the start or the end of any spell. Outside a fight it only takes away, since nobody has a place there.
func Cover(fight *table.Fight) table.Account {
	if coverIsStale(fight) {
		coverFight(fight)
	}
	all := everyone(fight)
	for _, who := range all {
		if !who.InFight() && !who.FightsElsewhere() && slices.ContainsFunc(*who.Effects(), isShared) {
			left := coverOf(who, all).Names()
			who.Effects().Remove(func(effect table.Effect) bool { return isShared(effect) && !slices.Contains(left, effect.Name) })
		}
	}
	return nil
}

func everyone(fight *table.Fight) []*table.Combatant {
	if fight.People == nil {
		return fight.Combatants
	}
	return fight.People()
}

// coverOf is what someone gets from the spells on those near them.
func coverOf(who *table.Combatant, bearers []*table.Combatant) (cover table.Effects) {
	for _, bearer := range bearers {
		if bearer == who || !slices.ContainsFunc(*bearer.Effects(), isCovering) {
			continue
		}
		for _, effect := range bearer.Effects().Unsuppressed() {
			area := spellOf(bearer, effect).Covers
			if area == nil || who.Gap(bearer) > area.Paces || (area.Friends && who.Side != bearer.Side) {
				continue
			}
			has := slices.Concat(who.Effects().Spells(), cover.Names())
			if !shares(has, []string{effect.Magic.Spell, effect.Name + shared}) {
				cover = append(cover, sharedFrom(bearer, who, effect))
			}
		}
	}
	return cover
}

// sharedFrom lasts the episode, but friends keep what has no end for as long as its bearer does (p. 154).
func sharedFrom(bearer, who *table.Combatant, effect table.Effect) table.Effect {
	magic, endless := effect.Magic, effect.Until == table.Expiry{} && who.Side == bearer.Side
	return table.Effect{
		Name: effect.Name + shared, Group: effect.Group, Until: table.Expiry{Episode: !endless},
		Modifiers: table.Filter(effect.Modifiers, func(m table.Modifier) bool { return m.Aspect != spells.Covering }),
		Magic:     table.Magic{Caster: bearer.Name, Source: magic.Source, Points: magic.Points, SecretFigures: magic.SecretFigures},
	}
}

// spread gives a new area to those in it. Outside a fight those are the party, unless the caster named whom it is for.
func (w *work) spread() {
	if w.Spell.Covers == nil {
		return
	}
	coverFight(w.fight)
	if w.Caster.InFight() || len(w.Affected) != 1 || w.Affected[0] != w.Caster || w.Caster.ActsUnasked() {
		return
	}
	for _, who := range everyone(w.fight) {
		if who.Name != w.Caster.Name && !who.InFight() && !who.FightsElsewhere() && !who.ActsUnasked() {
			share(who, coverOf(who, w.Affected))
		}
	}
	w.Account.Figured(w.Caster, "", "The party shares it"+prose.If(w.Until == nil || *w.Until != table.Expiry{}, " in this episode")+
		". End it for anyone who is elsewhere.")
}

// isWithin reports whether someone bears an aspect by a spell of their own, and not merely by standing near one.
func isWithin(who *table.Combatant, aspect table.Aspect) bool {
	return slices.ContainsFunc(sheet.Of(who).Influences(), func(effect table.Effect) bool {
		return effect.Modifiers.Has(aspect) && !isShared(effect)
	})
}
