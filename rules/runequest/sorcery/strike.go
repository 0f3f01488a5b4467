package sorcery

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	animate   = "Animate "
	dead      = "Dead"
	touch     = "Illusion of Touch"
	sight     = "Illusion of Sight"
	sound     = "Illusion of Sound"
	substance = "Illusory Substance"
	motion    = "Illusory Motion"
	// deftness is the multiple of its caster's Dexterity at which a thing strikes.
	deftness = 3
)

var fluids = []string{"Air", "Water", "Darkness", "Dark"}

// A Puppetry says how a spell's thing is to strike.
type Puppetry struct {
	// Spell picks among several. Weapon is one of the caster's sheet, for a corpse or a statue to wield.
	Spell, Weapon string
	// Seen means that the caster can see an Illusion of Touch.
	Seen bool
}

// Strike is a blow by what the character has animated, or by their moving illusion.
func Strike(r *sheet.Rite, target *table.Combatant, how Puppetry) error {
	switch {
	case r.Who.Down() || r.Sheet.Incapacity() != "":
		return refusal.Newf("%s cannot concentrate now.", r.Who.Name)
	case target == r.Who || target.Down():
		return refusal.Newf("Name someone else, who is not down.")
	}
	spell, err := striker(r, how.Spell)
	if err != nil {
		return err
	}
	if spell.Spell == sound {
		return blare(r, target, spell.Points)
	}
	if r.Who.InFight() != target.InFight() || (!r.Who.InFight() && spell.Spell != touch) {
		return refusal.Newf("Both have to be in the fight. Use /combat join first.")
	}
	if spell.Spell == touch {
		return strikeWithIllusion(r, target, how)
	}
	return strikeWithThing(r, target, spell, how)
}

func strikeWithThing(r *sheet.Rite, target *table.Combatant, spell table.Magic, how Puppetry) error {
	if isDisrupted(r, spell.Spell) {
		return refusal.Newf("What %s moved has been disrupted. Cast it again.", spell.Spell)
	}
	thing, err := thingOf(r, spell, how)
	if err != nil {
		return err
	}
	direct := combat.Direct
	if spell.Spell == substance {
		direct = combat.DirectAsAttack
	}
	if err := direct(r.Who, isSustained(r, spell.Spell)); err != nil {
		return err
	}
	reaches := approach(r, spell, target)
	arm(r, spell.Spell, thing.Weapon)
	if !reaches {
		return r.Fail("It does not reach %s this round.", target.Name)
	}
	if !entersCircle(r, spell, target) {
		return r.Fail("The Protective Circle holds against %s.", spell.Spell)
	}
	account := thing.Strike(r.Fight, table.Strike{Attacker: r.Who, Defender: target, Manner: table.Manner{Modifiers: r.Modifiers}},
		r.Source)
	r.Add(account)
	r.Failed = !account[0].Blow.Hit
	return nil
}

// blare turns an Illusion of Sound on someone, to deafen them.
func blare(r *sheet.Rite, target *table.Combatant, intensity int) error {
	if r.Who.InFight() {
		if err := combat.Direct(r.Who, false); err != nil {
			return err
		}
	}
	r.Announce("%s turns the sound on %s.", r.Who.Name, target.Name)
	if !entersCircle(r, table.Magic{Spell: sound, Points: intensity}, target) {
		return r.Fail("The Protective Circle holds against %s.", sound)
	}
	r.Add(affliction(deafen).overpower(r.Fight, target, intensity, r.Source))
	return nil
}

// isSustained reports whether what moves a spell's thing takes an action each round already.
func isSustained(r *sheet.Rite, spell string) bool {
	if spell == substance {
		spell = motion
	}
	return slices.ContainsFunc(r.Sheet.Effects, func(effect table.Effect) bool {
		woken, _ := effect.Modifiers.Find(casting.Wakes)
		return cmp.Or(woken.Name, effect.Magic.Spell) == spell && effect.Modifiers.Sum(table.OnActions) < 0
	})
}

// castBy lists the character's spells, whoever in the fight bears them.
func castBy(r *sheet.Rite) (all []table.Effect) {
	bearers := r.Combatants
	if !r.Who.InFight() {
		bearers = r.Around()
	}
	for _, who := range bearers {
		all = append(all, table.Filter(*who.Effects(), func(effect table.Effect) bool { return effect.Magic.Caster == r.Who.Name })...)
	}
	return all
}

// pointsOf is the size of the character's largest spell of a name.
func pointsOf(r *sheet.Rite, spell string) (points int) {
	for _, effect := range castBy(r) {
		if effect.Magic.Spell == spell {
			points = max(points, effect.Magic.Points)
		}
	}
	return points
}

// striker finds the spell that is asked for, or else the last that can strike.
func striker(r *sheet.Rite, query string) (table.Magic, error) {
	var able []string
	for _, effect := range castBy(r) {
		name := effect.Magic.Spell
		isAnimated := strings.HasPrefix(name, animate) && effect.Magic.Kind == string(Book.Kind)
		if isAnimated || effect.Modifiers.Has(mobile) || name == substance || (name == sound && effect.Magic.Points >= overpowering) {
			able = append(able, name)
		}
	}
	if len(able) == 0 {
		return table.Magic{}, refusal.Newf("%s has nothing to strike with. "+
			"Cast Animate, Illusion of Touch with:move 1, Illusion of Sound 4, or Illusory Substance and Motion.", r.Who.Name)
	}
	name, err := names.Match("spell", cmp.Or(query, able[len(able)-1]), names.Distinct(able))
	return table.Magic{Spell: name, Points: pointsOf(r, name)}, err
}

func sizeMoved(r *sheet.Rite, spell table.Magic) int {
	for _, effect := range castBy(r) {
		if size, given := effect.Modifiers.Find(bulk); given && effect.Magic.Spell == spell.Spell && effect.Magic.Points == spell.Points {
			return size.Amount
		}
	}
	return sizPerPoint * spell.Points
}

func thingOf(r *sheet.Rite, spell table.Magic, how Puppetry) (thing combat.Thing, err error) {
	size := sizeMoved(r, spell)
	times, damage := deftness, fmt.Sprint(max(1, size/sizPerPoint), "d2")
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
	case subject == dead:
		damage = "1d3"
		var body sheet.Sheet
		body.Homebrew = r.Sheet.Homebrew
		body.Characteristics = map[table.Characteristic]int{
			table.Strength: sizPerPoint * spell.Points, table.Size: size,
		}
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
		if fists := r.Sheet.Ability("Brawl"); subject == dead && fists.Level > thing.Ability.Level {
			thing.Ability = table.Ability{Name: fists.Name, Level: fists.Level}
		}
		return thing, nil
	}
	if !animated || thing.General || thing.Knockback {
		return thing, refusal.Newf("%s cannot wield a weapon.", spell.Spell)
	}
	err = wield(&thing, r.Sheet, how.Weapon)
	return thing, err
}

// wield gives a thing one of its caster's weapons, and their skill with it if that is better.
func wield(thing *combat.Thing, caster *sheet.Sheet, query string) (err error) {
	thing.Weapon, err = names.Pick("weapon", query, caster.Arms(), core.WeaponNames(caster.Arms()))
	if err != nil {
		return err
	}
	if thing.Weapon.Missile || thing.Weapon.Damage == "" {
		return refusal.Newf("Name a weapon that does damage in melee.")
	}
	skill, _ := caster.SkillWith(thing.Weapon, core.Attacking)
	if level := caster.Ability(skill).Level; level > thing.Ability.Level {
		thing.Ability = table.Ability{Name: skill, Level: level}
	}
	return nil
}
