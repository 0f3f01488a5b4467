package sorcery

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func thingOf(r *sheet.Rite, spell table.Magic, how Puppetry) (thing combat.Thing, err error) {
	times, damage := deftness, fmt.Sprint(spell.Points, "d2")
	subject, animated := strings.CutPrefix(spell.Spell, animate)
	switch {
	case spell.Spell == touch:
		if !how.Seen {
			times = 1
		}
	case !animated:
		points := min(spell.Points, pointsOf(r, motion))
		if points == 0 {
			return thing, refusal.Newf("Each point of Illusory Substance needs one of Illusory Motion to strike.")
		}
		damage = fmt.Sprint(points, "d4")
	case subject == "Dead":
		damage = "1d3"
		var body sheet.Sheet
		body.Homebrew = r.Sheet.Homebrew
		body.Characteristics = map[table.Characteristic]int{table.Strength: sizPerPoint * spell.Points, table.Size: sizPerPoint * spell.Points}
		if bonus := body.DamageBonus(); bonus.Value != 0 {
			thing.Bonus = bonus.String()
		}
	case subject == "Fire":
		damage, thing.General = fmt.Sprint(spell.Points), true
	case slices.Contains(fluids, subject):
		damage, thing.Knockback = fmt.Sprint(spell.Points, "d4"), true
	}
	thing.Weapon.Name, thing.Weapon.Damage = spell.Spell, damage
	thing.Ability = table.Ability{Name: fmt.Sprint("DEX ×", times), Level: times * r.Sheet.Characteristic(table.Dexterity)}
	if how.Weapon == "" {
		return thing, nil
	}
	if !animated || thing.General || thing.Knockback {
		return thing, refusal.Newf("%s cannot wield a weapon.", spell.Spell)
	}
	return thing, wield(&thing, r.Sheet, how.Weapon)
}

// wield gives a thing one of its caster's weapons, and their skill with it if that is better.
func wield(thing *combat.Thing, caster *sheet.Sheet, query string) error {
	var all []string
	for _, weapon := range caster.Arms() {
		all = append(all, weapon.Name)
	}
	name, err := names.Match("weapon", query, all)
	if err != nil {
		return err
	}
	if thing.Weapon = caster.Arms()[slices.Index(all, name)]; thing.Weapon.Missile || thing.Weapon.Damage == "" {
		return refusal.Newf("Name a weapon that does damage in melee.")
	}
	skill, _ := caster.SkillWith(thing.Weapon, core.Attacking)
	if level := caster.Ability(skill).Level; level > thing.Ability.Level {
		thing.Ability = table.Ability{Name: skill, Level: level}
	}
	return nil
}
