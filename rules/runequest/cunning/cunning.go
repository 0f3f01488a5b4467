// Package cunning tells the tactics what a RuneQuest fighter can do, and what each thing is worth.
package cunning

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Rules is the game's table.Cunning.
type Rules struct {
	// Magic is the engine, with every kind of magic plugged in.
	Magic func(*table.Homebrew) casting.Rules
}

// A study is one fighter's repertoire being drawn up.
type study struct {
	table.Repertoire
	magic casting.Rules
	fight *table.Fight
	who   *table.Combatant
	sheet *sheet.Sheet
	// weapon is their usual one, blowTags are those of an attack with it, and landing is its chance to get past a defence.
	weapon   core.Weapon
	blowTags []string
	landing  float64
	// reserve is the magic points that they will not spend.
	reserve int
}

func (r Rules) Repertoire(fight *table.Fight, who *table.Combatant) table.Repertoire {
	s := &study{fight: fight, who: who, sheet: sheet.Of(who)}
	s.magic = r.Magic(s.sheet.Homebrew)
	s.weighWeapons()
	s.addSpells()
	s.addPotions()
	if s.sheet.IsSpirit() {
		s.overlookConcealed()
		s.addSpiritCombat()
	}
	s.Weigh = func(spell *table.Effect) (table.Benefit, float64) {
		return s.worthsOfBearing(spell.Modifiers, spell.EndsOn).Best()
	}
	return s.Repertoire
}

func (s *study) addPotions() {
	for _, potion := range s.sheet.Relics {
		if potion.Kind != sheet.HealingPotion || !s.sheet.MayUse(potion) {
			continue
		}
		s.Moves = append(s.Moves, table.Move{
			Name: potion.Name, Benefit: table.Heals, Worth: float64(potion.Power),
			Ready: func() bool { return s.sheet.Relic(potion.Name) != nil },
			Suits: func(friend *table.Combatant) bool {
				return needsHealing(friend) && harm.Worst(sheet.Of(friend)) != core.General && s.who.Gap(friend) <= table.MeleeGap
			},
			Use: func(friend *table.Combatant, source dice.Source) (table.Account, error) {
				if err := combat.Spend(s.who); err != nil {
					return nil, err
				}
				rite := s.rite(source)
				err := relics.Use(rite, s.sheet.Relic(potion.Name), friend, relics.Usage{})
				return rite.Account, err
			},
		})
	}
}

// overlookConcealed keeps a spirit's spells from those who seem to have no magic points, or have got away.
func (s *study) overlookConcealed() {
	for at, move := range s.Moves {
		if move.Benefit == table.Hurts || move.Benefit == table.Hinders {
			s.Moves[at].Suits = func(enemy *table.Combatant) bool {
				return !sheet.Of(enemy).IsOverlooked() && !spirits.HasEscaped(enemy) && (move.Suits == nil || move.Suits(enemy))
			}
		}
	}
}

func (s *study) addSpiritCombat() {
	s.Moves = append(s.Moves, table.Move{
		Name: "spirit combat", Benefit: table.Hurts, Worth: knockout / usualRounds, Free: true,
		Ready: func() bool { return s.who.Engaging == 0 },
		Suits: func(enemy *table.Combatant) bool {
			return sheet.Of(enemy).MagicPoints() > 0 && !s.who.Overlooks(enemy) && !spirits.HasEscaped(enemy)
		},
		Use: func(enemy *table.Combatant, source dice.Source) (table.Account, error) {
			rite := s.rite(source)
			err := spirits.Engage(rite, enemy, false)
			return rite.Account, err
		},
	})
}

func (s *study) rite(source dice.Source) *sheet.Rite {
	return &sheet.Rite{Fight: s.fight, Source: source, Who: s.who, Sheet: s.sheet}
}

func (Rules) Mettle(who *table.Combatant) table.Mettle {
	s := sheet.Of(who)
	isMindless := s.Species != "" && s.Has(table.Strength) && !s.Has(table.Intelligence)
	isRaging := len(s.Effects.BearingOn(core.Unshakable)) > 0
	return table.Mettle{
		Fearless: isMindless || isRaging || s.IsSpirit(),
		Wild:     isMindless || s.Kind().FixedIntelligence,
		Lame:     s.HasLost(core.Leg) || len(s.Effects.BearingOn(table.Forbid, core.Moving)) > 0,
		Battered: s.Damage() > 0 && 2*s.Damage() >= s.HitPoints(),
	}
}

// FightingSkills has those of each weapon, even where a creature fights at its kind's base chance.
func (Rules) FightingSkills(of table.Sheet) []string {
	s := of.(*sheet.Sheet)
	sorceries := sorcery.Known(s)
	fighting := table.Filter(s.SkillNames(), func(name string) bool {
		return name == dodge || slices.Contains(sorceries, name) || strings.HasSuffix(name, "Attack") || strings.HasSuffix(name, "Parry")
	})
	for _, weapon := range s.Arms() {
		if attack, _ := s.SkillWith(weapon, core.Attacking); weapon.Damage != "" && !weapon.Is(core.Shield) {
			fighting = append(fighting, attack)
		}
		if parry, _ := s.SkillWith(weapon, core.Parrying); weapon.ArmorPoints > 0 {
			fighting = append(fighting, parry)
		}
	}
	if s.Kind().Skills[dodge] > 0 {
		fighting = append(fighting, dodge)
	}
	return names.Distinct(fighting)
}

const dodge = "Dodge"

// needsHealing is true of the living whom a wound has felled, has lamed or is bleeding.
func needsHealing(friend *table.Combatant) bool {
	s := sheet.Of(friend)
	if s.Dead || s.Damage() == 0 {
		return false
	}
	isRuined := func(location core.Location) bool {
		wound := s.Wounds[location.Name]
		return wound > 0 && wound >= s.HitPointsIn(location) && !slices.Contains(s.Maimed, location.Name)
	}
	return s.Shocked || len(s.Bleeding) > 0 || s.Damage() >= s.HitPoints() || slices.ContainsFunc(s.Anatomy().Locations, isRuined)
}
