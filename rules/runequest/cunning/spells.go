package cunning

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/tactics"
)

const (
	// standInPower is that of the enemy at whom a spell is priced.
	standInPower = 11
	// reserveShare is the part of their magic points that a caster keeps, to stay conscious and to resist with.
	reserveShare = 4
)

func (s *study) addSpells() {
	s.reserve = max(1, s.sheet.RestedPoints()/reserveShare)
	for _, art := range s.magic.Arts {
		for _, name := range names.Distinct(art.Known(s.who)) {
			if spell, listed := art.Book().Get(s.sheet.Homebrew, name); listed && s.moveOf(spell, spell.Least()).Benefit != 0 {
				s.addSizes(spell)
			}
		}
	}
}

// addSizes adds each size of a spell that the caster has, that is not too dear, and that is worth more than a smaller one.
func (s *study) addSizes(spell spells.Spell) {
	store, best := s.store(), 0.0
	// The size of a spell that turns magic points into healing is how many of them it takes.
	isFueled := spell.Heal != nil && spell.Heal.Fueling
	for size := spell.Least(); size == spell.Least() || ((spell.Variable || isFueled) && size <= spells.MaxPoints); size++ {
		move, points := s.moveOf(spell, size), size
		move.Casting = table.Casting{Spell: spell.Name + " (" + string(spell.Kind) + ")"}
		move.Casting.With = store
		if isFueled {
			move.Casting.Effect, points = size, spell.Least()
		} else if spell.Variable {
			move.Casting.Points = size
		}
		trial := table.Invocation{Casting: move.Casting, Caster: s.who}
		if spell.Hostile {
			trial.Power = standInPower
		}
		preview, err := s.magic.Preview(s.fight, trial)
		if err != nil || (best > 0 && preview.Cost > tactics.Share(move.Benefit, s.sheet.RestedPoints())) {
			return
		}
		move.Casting.Spell = preview.Spell
		move.Worth *= chanceOf(preview.Skill) / float64(core.RoundedUp(preview.Ranks, core.RanksInRound))
		move.Ready = func() bool { return (preview.Cost == 0 || s.spare(store) >= preview.Cost) && s.hasUses(spell, points) }
		if move.Worth > best {
			s.Moves, best = append(s.Moves, move), move.Worth
		}
	}
}

// store names a relic whose magic points the caster can spend before their own, if they have one.
func (s *study) store() string {
	for _, relic := range s.sheet.Relics {
		if relic.HoldsPoints() && relic.Points > 0 && s.sheet.MayUse(relic) {
			return relic.Name
		}
	}
	return ""
}

// spare is the magic points that the caster is willing to spend.
func (s *study) spare(store string) int {
	points := s.sheet.MagicPoints() + s.sheet.Reserved() - s.reserve
	if store == "" {
		return points
	}
	if relic := s.sheet.Relic(store); relic != nil {
		points = max(0, points) + relic.Points
	}
	return points
}

// hasUses is false only of a divine spell that is spent.
func (s *study) hasUses(spell spells.Spell, points int) bool {
	if spell.Kind != spells.Divine.Kind || s.sheet.Divine.Ready(spell.Name) >= points {
		return true
	}
	return table.First(s.sheet.Relics, func(relic sheet.Relic) bool { return relic.Divine.Ready(spell.Name) >= points }) != nil
}
