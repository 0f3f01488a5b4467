package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// statues are the sizes of animated bronze, largest first (p. 89).
var statues = []statue{{20, 250, 3}, {15, 100, 2}, {10, 50, 1}, {2, 10, 0}, {0, 5, 0}}

type statue struct{ intensity, hitPoints, impact int }

const (
	// AnimatedFire is the creature that fire becomes.
	AnimatedFire = "Animated Fire"
	// bronzePerFire is how many hit points bronze has for each that fire has.
	bronzePerFire = 10
)

// inert is borne by an animation, and held down in each round that its caster runs it.
const inert = "Inert"

const (
	// animationOf follows the caster's name in that of their animation.
	animationOf = "'s Animation"
	// stopped is borne by one that is down only because its spell has ended.
	stopped = "No longer animated"
)

func Animates(who *table.Combatant) bool { return slices.Contains(borne(who).Spells(), spells.Animate) }

// AnimationMarks tell apart someone's castings of Animate, and the things that they move: "", " #2".
func AnimationMarks(who *table.Combatant) (marks []string) {
	for _, effect := range animations(who) {
		marks = append(marks, markOf(effect))
	}
	return marks
}

func animations(who *table.Combatant) table.Effects {
	return table.Filter(borne(who), func(effect table.Effect) bool { return effect.Magic.Spell == spells.Animate })
}

func markOf(effect table.Effect) string {
	if number := spells.NumberOf(effect); number > 1 {
		return fmt.Sprint(numberMark, number)
	}
	return ""
}

// animateFor is the casting that a name means: the one that it numbers, or else the first. Fire passes over those that move bronze.
func animateFor(fight *table.Fight, caster *table.Combatant, called string) table.Effect {
	all := animations(caster)
	at := slices.IndexFunc(all, func(effect table.Effect) bool {
		if strings.Contains(called, numberMark) {
			return spells.NumberOf(effect) == spells.NumberOf(table.Effect{Name: called})
		}
		body := slices.Index(fight.Names(), caster.Name+animationOf+markOf(effect))
		return called != AnimatedFire || body < 0 || sheet.Of(fight.Combatants[body]).Species == AnimatedFire
	})
	return all[max(0, at)]
}

// Animation returns the bronze or the fire of one who Animates. The first time in a fight, it fills in a blank combatant and brings it in.
func Animation(fight *table.Fight, caster, blank *table.Combatant, called string) (*table.Combatant, error) {
	spell, ofFire := animateFor(fight, caster, called), strings.HasPrefix(called, AnimatedFire)
	name := caster.Name + animationOf + markOf(spell)
	if at := slices.Index(fight.Names(), name); at >= 0 {
		body := fight.Combatants[at]
		if body.Effects().RemoveNamed(stopped) != nil {
			sheet.Of(body).Down = false
		}
		return body, nil
	}
	size := statues[slices.IndexFunc(statues, func(s statue) bool { return s.intensity <= spell.Magic.Points })]
	kind := creatures.Creature{Attacks: []creatures.Attack{{Weapon: gear.Weapon{Entry: table.Entry{Name: "Sword"}}}}}
	if ofFire {
		kind, _ = creatures.Shelf.Get(nil, AnimatedFire)
		size.hitPoints, size.impact = max(1, size.hitPoints/bronzePerFire), 0
	} else {
		kind.Armor, kind.ParrySkill = gear.Armor{Loose: table.Loosely("heavy")}, "Sword Parry"
	}
	kind.Skill, kind.Parry = creatures.Range{spell.Magic.Value}, creatures.Range{spell.Magic.Value}
	body, err := sheet.Spawn(sheet.Of(caster).Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	body.Name, body.HitPoints = name, size.hitPoints
	body.Effects = table.Effects{{Name: inert, Modifiers: table.Modifiers{{Aspect: table.Forbid, On: []string{"attack", "parry"}}}}}
	if size.impact > 0 {
		impact := table.Modifier{Aspect: table.OnDamage, Amount: size.impact, On: []string{"melee"}}
		body.Effects = append(body.Effects, table.Effect{Name: "Impact", Modifiers: table.Modifiers{impact}})
	}
	if !ofFire && spell.Magic.Points < fullSpeed {
		body.Effects = append(body.Effects, table.Effect{Name: "Ponderous", Modifiers: table.Modifiers{gait(spell.Magic.Points)}})
	}
	blank.Name, blank.Own = name, body
	return blank, fight.JoinBeside(caster, blank)
}

// stopAnimation takes an animation out of the fight once its spell is over, and stills it when its caster falls.
func stopAnimation(fight *table.Fight, body *table.Combatant) (account table.Account) {
	caster, mark, is := strings.Cut(body.Name, animationOf)
	if !is || body.Down() || !slices.Contains(body.Effects().Names(), inert) {
		return nil
	}
	switch at := slices.Index(fight.Names(), caster); {
	case at >= 0 && !slices.Contains(AnimationMarks(fight.Combatants[at]), mark):
		sheet.Of(body).Down = true
		share(body, table.Effects{{Name: stopped}})
		account.Figured(body, body.Name+" is a lifeless thing again.", "")
	case at >= 0 && fight.Combatants[at].Down():
		account.Ends(body, body.Effects().Remove(isSteering))
	}
	return account
}

// The intensities at which bronze moves at half a human's speed, and at all of it.
const halfSpeed, fullSpeed = 5, 10

func gait(intensity int) table.Modifier {
	if intensity < halfSpeed {
		return table.Modifier{Aspect: table.Forbid, On: []string{"move"}}
	}
	return table.Modifier{Aspect: aspects.OnPace, Amount: -50}
}

// Steer lets an animation attack and parry in this round, and reports whether it could not already.
func Steer(fight *table.Fight, body *table.Combatant) bool {
	if slices.ContainsFunc(*body.Effects(), isSteering) {
		return false
	}
	steered := table.Effect{Name: "Run by its caster", Until: table.Expiry{Round: fight.Round}, Magic: table.Magic{Suppresses: inert}}
	*body.Effects() = append(*body.Effects(), steered)
	return true
}

func isSteering(effect table.Effect) bool { return effect.Magic.Suppresses == inert }
