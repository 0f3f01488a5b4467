package casting

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func checkChallenger(who, bearer *table.Combatant, effect table.Effect, contest spells.Contest) error {
	isKeen := func(sight table.Effect) bool {
		return tagged(who, spells.MagicalSight)(sight) &&
			(sight.Magic.Kind == string(spells.Divine) || sight.Magic.Points > contest.SightAbove)
	}
	isAlike := func(own table.Effect) bool { return slices.Contains(spellOf(bearer, effect).Groups, own.Group) }
	switch deity := effect.Magic.Source; {
	case contest.AnySight && Gazes(who):
	case contest.Sight && sightOf(who) == 0:
		return refusal.Newf("That takes Mage Sight or Mystic Vision, and %s has neither up.", who.Name)
	case contest.Sight && !slices.ContainsFunc(borne(who), isKeen):
		return refusal.Newf("That takes Mage Sight, or more than %d points of Mystic Vision.", contest.SightAbove)
	case contest.By == spells.Strangers && deity != "" && sheet.Of(who).Membership(deity).Initiated():
		return refusal.Newf("%s is an initiate of %s, and need not roll.", who.Name, deity)
	case contest.By == spells.Unaffected && slices.ContainsFunc(*who.Effects(), isAlike):
		return refusal.Newf("%s is under such a spell too. That roll is for someone who is not.", who.Name)
	case contest.Once && slices.Contains(who.Effects().Names(), fooled(bearer)):
		return refusal.Newf("%s has had their one try against %s.", who.Name, effect.Magic.Spell)
	}
	return nil
}

func abilitiesFor(s *sheet.Sheet, contest spells.Contest) (all []table.Ability) {
	for _, name := range contest.With {
		all = append(all, s.Ability(name))
		for _, learned := range s.SkillNames() {
			if learned != name && table.BaseSkill(learned) == name {
				all = append(all, s.Ability(learned))
			}
		}
	}
	for _, effect := range s.Influences() {
		if contest.Spell != "" && effect.Magic.Spell == contest.Spell {
			all = append(all, table.Ability{Name: contest.Spell, Level: effect.Magic.Points})
		}
	}
	for _, name := range s.Weapons {
		weapon, _ := s.Weapon(name)
		isUnwieldy := contest.OneHanded && weapon.TwoHanded
		if slices.Contains(contest.Weapons, weapon.Family) && !isUnwieldy {
			all = append(all, s.Ability(weapon.Skill))
		}
	}
	return slices.DeleteFunc(all, func(ability table.Ability) bool { return ability.Barred != "" })
}

// likeliest picks the best chance among some challenges. If one is rolled Besides, the best of the rest goes with it.
func likeliest(open []Challenge) Challenge {
	margin := func(c Challenge) int { return effective(c.ability) - c.figure() }
	byMargin := func(a, b Challenge) int { return margin(a) - margin(b) }
	best := slices.MaxFunc(open, byMargin)
	if rest := table.Filter(open, func(c Challenge) bool { return c.Besides != best.Besides }); len(rest) > 0 {
		best.next = new(slices.MaxFunc(rest, byMargin))
	}
	return best
}

// standing is the value at which the spell stands. An oath has its swearer's Cult Lore of today, if they have one (p. 73).
func (c Challenge) standing() int {
	magic, swearer := c.effect.Magic, sheet.Of(c.bearer)
	if spell := spellOf(c.bearer, c.effect); spell.Binds && spell.Stands == spells.AtSkill {
		return cmp.Or(swearer.Skills[swearer.CultLore(cmp.Or(magic.Source, swearer.Membership("").Deity))], magic.Value)
	}
	return magic.Value
}

// byLentSight puts the skill of whoever cast someone's Mage Sight in the place of their own Cult Lore (p. 71).
func byLentSight(who *table.Combatant, own table.Ability) table.Ability {
	for _, effect := range borne(who) {
		sight, _ := effect.Modifiers.Find(spells.SeesMagic)
		if sight.Amount > 0 && effect.Magic.Caster != who.Name && table.BaseSkill(own.Name) == "Cult Lore" {
			return table.Ability{Name: effect.Magic.Spell, Level: sight.Amount}
		}
	}
	return own
}

// byLentVision is the challenger's ability or, if all their magical sight is another's sorcery, that caster's (p. 71).
func (c Challenge) byLentVision(fight *table.Fight) table.Ability {
	sights := table.Filter(borne(c.who), tagged(c.who, spells.MagicalSight))
	isOwn := func(sight table.Effect) bool {
		return sight.Magic.Caster == c.who.Name || sight.Magic.Kind != string(spells.Sorcery)
	}
	if !c.Sight || len(sights) == 0 || !slices.Contains(c.With, "Cult Lore") || slices.ContainsFunc(sights, isOwn) {
		return c.ability
	}
	caster := personNamed(fight, sights[0].Magic.Caster)
	if caster == nil {
		return c.ability
	}
	lent := table.Ability{Name: sights[0].Magic.Spell}
	for _, ability := range abilitiesFor(sheet.Of(caster), c.Contest) {
		lent.Level = max(lent.Level, ability.Level)
	}
	return lent
}

// repel sends a loser running until they are off the ground that the spell covers (p. 77).
func (c Challenge) repel(r *sheet.Rite) {
	cover := spellOf(c.bearer, c.effect).Covers
	if !c.Repels || cover == nil || !c.who.InFight() {
		return
	}
	flight := table.Effect{
		Name: "Repelled", Until: table.Expiry{Episode: true}, Magic: table.Magic{Caster: c.bearer.Name},
		Modifiers: table.Modifiers{
			{Aspect: spells.Flees, Amount: cover.Paces},
			{Aspect: table.Forbid, On: []string{"missile", "cast", "advance"}},
		},
	}
	share(c.who, table.Effects{flight})
	r.Figured(c.who, c.who.Name+": Repelled, until off that ground", "")
}
