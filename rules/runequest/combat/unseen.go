package combat

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// How far Light and Dark Walk reach.
const (
	lightMetres    = 10
	darkWalkMetres = 100
)

func isInvisibility(effect table.Effect) bool { return effect.Modifiers.Has(table.Invisible) }

// Sees reports whether no spell keeps another from a viewer's sight.
func Sees(viewer, other *table.Combatant) bool {
	if viewer.Sees(other) {
		return true
	}
	s := sheet.Of(other)
	hides := func(effect table.Effect) bool {
		if effect.Modifiers.Has(core.Shadowy) {
			return blendsIn(viewer, other)
		}
		return isInvisibility(effect) && !sensesUnseen(viewer, other)
	}
	return !slices.ContainsFunc(s.Effects, hides)
}

// blendsIn reports whether a Dark Walk on the other holds against a viewer.
func blendsIn(viewer, other *table.Combatant) bool {
	isBeyond := viewer.InFight() && other.InFight() && viewer.Gap(other) > darkWalkMetres
	return !isBeyond && !sheet.Of(other).IsLit()
}

// lightOn lifts a viewer's darkness where the one whom they face is near anyone who bears a spell of light.
func (s *swing) lightOn(viewer, seen fighter) table.Modifiers {
	if !viewer.sheet.Bears(core.Darkness) {
		return nil
	}
	for _, bearer := range s.fight.Combatants {
		light := table.First(*bearer.Effects(), func(effect table.Effect) bool {
			return slices.Contains([]string{"Light", "Lightwall"}, effect.Magic.Spell) && effect.Modifiers.Has(table.Offset)
		})
		if light != nil && bearer.Gap(seen.Combatant) <= lightMetres {
			glow, _ := light.Modifiers.Find(table.Offset)
			glow.Name, glow.On = light.Magic.Spell, nil
			return table.Modifiers{glow}
		}
	}
	return nil
}

// relief is what spares the attacker darkness besides their own sheet: a light, or for a close shot a sense of short reach.
func (s *swing) relief() table.Modifiers {
	relief := s.lightOn(s.attacker, s.defender)
	if s.weapon.Missile && s.attacker.Gap(s.defender.Combatant) <= core.CloseRange {
		relief = append(relief, s.attacker.sheet.Modifiers(core.Close).Of(table.Offset)...)
	}
	return relief
}

// Looking takes the whole chance from a Scan or a Search for someone invisible, and from a Listen for one who walks in shadow.
// It also takes back the help of a Farsee that is turned on something else.
func Looking(viewer, other *table.Combatant, ability table.Ability) (lost table.Modifiers) {
	looks := ability.Name == "Scan" || ability.Name == "Search"
	if looks && !Sees(viewer, other) {
		lost = lost.With(core.SkillShare, "unseen", -core.Percentile)
	}
	if ability.Name == "Listen" && sheet.Of(other).Modifiers().Has(core.Shadowy) && blendsIn(viewer, other) {
		lost = lost.With(core.SkillShare, "unheard", -core.Percentile)
	}
	if looks {
		lost = append(lost, lookingElsewhere(viewer, other, ability)...)
	}
	return lost
}

// lookingElsewhere brings the greatest Farsee, which the ability has counted, down to the one that is turned on the other.
func lookingElsewhere(viewer, other *table.Combatant, ability table.Ability) table.Modifiers {
	counted, due, watched := 0, 0, ""
	for _, effect := range *viewer.Effects() {
		help := table.Effects{effect}.Bearing(ability.Name).Sum(table.OnSkill)
		if effect.Magic.Source != "" && help > counted {
			counted, watched = help, effect.Magic.Source
		}
		if names.Same(effect.Magic.Source, other.Name) {
			due = max(due, help)
		}
	}
	return table.Modifiers{}.With(table.OnSkill, "only for "+watched, due-counted)
}

// sensesUnseen is true of a sense that needs no eyes: a troll's Darksense, or a dwarf's Earthsense at close range.
func sensesUnseen(viewer, other *table.Combatant) bool {
	reach := prose.If(viewer.Gap(other) <= core.CloseRange, core.Close)
	return sheet.Of(viewer).Modifiers(reach).Has(table.Offset)
}

// Reveal shows someone invisible for the rest of the round in which they attack.
func Reveal(fight *table.Fight, who *table.Combatant) table.Account {
	if !slices.ContainsFunc(*who.Effects(), isInvisibility) || !who.InFight() || fighterOf(who).Round.Revealed {
		return nil
	}
	fighterOf(who).Round.Revealed = true
	return who.Expose(table.Invisible, fight.Round)
}

// revealAttackers shows, from the first strike rank, those who will attack in this round with a weapon or a spell.
func revealAttackers(fight *table.Fight) (account table.Account) {
	for _, who := range fight.Combatants {
		if !slices.ContainsFunc(*who.Effects(), isInvisibility) {
			continue
		}
		isEnemy := func(id int) bool { return fight.Combatant(id) != nil && fight.Combatant(id).Side != who.Side }
		if fighterOf(who).plan(fight).blows > 0 || (who.Casting != nil && slices.ContainsFunc(who.Casting.Targets, isEnemy)) {
			account.Add(Reveal(fight, who))
		}
	}
	return account
}

// isEngaged is true of someone who has been in melee this round, and still has a standing enemy within reach.
func (f fighter) isEngaged(fight *table.Fight) bool {
	return f.Round.Melee && f.Order.Action != table.Flee && slices.ContainsFunc(fight.Combatants, func(other *table.Combatant) bool {
		return other.Side != f.Side && other.InPlay() && f.Gap(other) <= table.MeleeGap
	})
}

// comeToBlows brings an invisible attacker into sight, and notes a melee.
func (s *swing) comeToBlows() {
	s.account.Add(Reveal(s.fight, s.attacker.Combatant))
	if s.weapon.Missile {
		return
	}
	s.attacker.Round.Melee = true
	s.defender.Round.Melee = true
}

// isBlind is true of a blow at someone unseen, unless darkness hinders it as much already.
func (s *swing) isBlind() bool {
	if Sees(s.attacker.Combatant, s.defender.Combatant) {
		return false
	}
	own := s.ability.Modifiers
	isDarkness := func(m table.Modifier) bool { return m.Name == core.Darkness }
	isSpared := own.Has(table.Offset) || len(s.lightOn(s.attacker, s.defender)) > 0
	return isSpared || !slices.ContainsFunc(slices.Concat(own, s.Modifiers), isDarkness)
}
