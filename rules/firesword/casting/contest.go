package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Contestable lists the effects on someone that can be rolled against.
func Contestable(bearer *table.Combatant) table.Effects {
	return slices.DeleteFunc(slices.Clone(sheet.Of(bearer).Influences()), func(effect table.Effect) bool {
		return len(contestsOf(bearer, effect)) == 0
	})
}

// seesThrough is the win that shows an unseen bearer to the winner.
const seesThrough = "sees through"

// seeingSubtlety is magical sight and a Spot roll above the casting roll (p. 86), or a strong Mystic Vision's own (p. 96).
var seeingSubtlety = []spells.Contest{
	{With: []string{"Spot"}, Roll: true, Sight: true, Wins: seesThrough + " the subtlety of"},
	{Spell: "Mystic Vision", Roll: true, Sight: true, SightAbove: showsCaster - 1, Wins: seesThrough + " the subtlety of"},
}

func contestsOf(bearer *table.Combatant, effect table.Effect) []spells.Contest {
	lasting := spellOf(bearer, effect).Behind(effect)
	own := lasting.Contests
	if escape := lasting.Escape; escape != nil && escape.Below && !bearer.InFight() {
		// There are no rounds to bring the try by itself (p. 66).
		with := []string{escape.Against.Name()}
		return []spells.Contest{{With: with, By: spells.Bearer, Roll: true, Below: true, Wins: "breaks free of", Ends: true}}
	}
	if len(own) == 0 && effect.Modifiers.Has(spells.Subtlety) {
		return seeingSubtlety
	}
	return own
}

func HasContests(own *table.Homebrew, name string) bool {
	spell, _ := spells.Shelf.Get(own, name)
	return len(spell.Contests) > 0 || slices.ContainsFunc(spell.Riders, func(rider spells.Rider) bool { return len(rider.Contests) > 0 })
}

// A Challenge is someone's best way into one of an effect's contests.
type Challenge struct {
	spells.Contest
	who, bearer *table.Combatant
	effect      table.Effect
	ability     table.Ability
	// next is tried if this one is lost.
	next *Challenge
}

// ChallengeTo picks the contest and the skill that give someone the best chance against one of Contestable.
func ChallengeTo(who, bearer *table.Combatant, effect table.Effect) (Challenge, error) {
	var open []Challenge
	var needed []string
	var barred error
	for _, contest := range contestsOf(bearer, effect) {
		if contest.By != "" && (contest.By == spells.Bearer) != (who == bearer) {
			continue
		}
		if contest.Under != "" && !slices.Contains(borne(who).Spells(), contest.Under) {
			continue
		}
		if err := checkChallenger(who, bearer, effect, contest); err != nil {
			barred = cmp.Or(barred, err)
			continue
		}
		needed = slices.Concat(needed, contest.With, contest.Weapons)
		if contest.Spell != "" {
			needed = append(needed, contest.Spell)
		}
		sight := sightOf(who)
		for _, ability := range abilitiesFor(sheet.Of(who), contest) {
			ability = byLentSight(who, ability)
			ability.Modifiers = ability.Modifiers.With(table.OnValue, spells.MagicalSight, sight*contest.SightPoints)
			open = append(open, Challenge{Contest: contest, who: who, bearer: bearer, effect: effect, ability: ability})
		}
	}
	switch {
	case open == nil && barred != nil:
		return Challenge{}, barred
	case needed == nil:
		return Challenge{}, refusal.Newf("That roll against %s is for someone other than %s.", effect.Magic.Spell, who.Name)
	case open == nil:
		return Challenge{}, refusal.Newf("That takes one of these, and %s has none: %s.", who.Name, strings.Join(needed, ", "))
	}
	return likeliest(open), ritual.Able(who)
}

// fooled names the record of a failure in a contest that is made only once.
func fooled(bearer *table.Combatant) string { return "Fooled by " + bearer.Name }

func undeceived(bearer *table.Combatant) string { return "Not fooled by " + bearer.Name }

// withstand resists a spell that stands as if it were cast now.
func (c Challenge) withstand(r *sheet.Rite) bool {
	defence, account := Resist(r.Fight, c.who, false, r.Source)
	r.Add(account)
	lore := table.Attempt{Ability: table.Ability{Name: "Strength of the spell", Level: c.figure()}}
	return !ritual.Try(r, &table.Combatant{Name: c.effect.Magic.Spell, Side: table.Foes}, lore).Beats(defence)
}

func (c Challenge) figure() int {
	figure := c.Plus + c.Points*c.effect.Magic.Points
	if c.Roll {
		figure += c.standing()
	}
	return figure
}

// Make draws the challenger's dice, and then any of the spell's. Its figure is the GM's, since the spell may be a foe's.
func (c Challenge) Make(r *sheet.Rite) (won bool) {
	if c.CasterPasses && c.who.Name == c.effect.Magic.Caster {
		return c.settle(r, true)
	}
	if c.Attacks {
		return c.settle(r, c.withstand(r))
	}
	roll, spell := *ritual.Try(r, c.who, table.Attempt{Ability: c.byLentVision(r.Fight)}), c.effect.Magic.Spell
	switch stand := (table.Roll{Level: table.Success, Value: c.figure()}); {
	case c.Opposed:
		strength := table.Ability{Name: "Strength of the spell", Level: stand.Value}
		answer := ritual.Try(r, &table.Combatant{Name: spell, Side: table.Foes}, table.Attempt{Ability: strength})
		won = roll.Beats(*answer)
	case c.Beats == spells.AsSpecial:
		stand.Level = table.Special
		fallthrough
	case c.Beats == spells.AsSuccess:
		won = roll.Beats(stand)
	default:
		won = clears(roll, stand.Value, c.Below)
	}
	if !c.Opposed && c.figure() > 0 {
		r.Confide("%s stands at %d", spell, c.figure())
	}
	if !won && c.next != nil {
		return c.next.Make(r)
	}
	return c.settle(r, won)
}

// settle counts wins in a row as the effect's uses.
func (c Challenge) settle(r *sheet.Rite, won bool) bool {
	effects, wins := c.bearer.Effects(), 0
	spell := c.effect.Magic.Spell + table.AimedAt(c.who, []*table.Combatant{c.bearer})
	if won {
		wins = c.effect.Uses + 1
	}
	if at := slices.Index(effects.Names(), c.effect.Name); at >= 0 && c.InARow > 1 {
		(*effects)[at].Uses = wins
	}
	switch needed := cmp.Or(c.InARow, 1); {
	case !won:
		r.Conclude("%s holds against %s.", spell, c.who.Name)
		c.bringRider(r)
		c.repel(r)
		if c.IfLost != "" {
			r.AskGM("%s", c.IfLost)
		}
		if c.Once {
			share(c.who, table.Effects{{Name: fooled(c.bearer), Until: c.effect.Until}})
		}
	case wins < needed:
		r.Conclude("%s has %d of the %d successes in a row that it takes against %s.", c.who.Name, wins, needed, spell)
	default:
		r.Conclude("%s %s %s.", c.who.Name, c.Wins, spell)
		if c.IfWon != "" {
			r.AskGM("%s", c.IfWon)
		}
		if c.Once {
			share(c.who, table.Effects{{Name: undeceived(c.bearer), Until: c.effect.Until}})
		}
		if strings.HasPrefix(c.Wins, seesThrough) || tagged(c.bearer, resistsSight)(c.effect) {
			seeThrough(c.who, c.bearer, c.effect)
		}
		if c.Ends && effects.RemoveNamed(c.effect.Name) != nil {
			r.Ends(c.bearer, []string{c.effect.Name})
		}
		return true
	}
	return false
}

// bringRider leaves on a loser what the spell would have, had they been there at the casting (p. 99).
func (c Challenge) bringRider(r *sheet.Rite) {
	spell := spellOf(c.bearer, c.effect)
	at := slices.IndexFunc(spell.Riders, func(rider spells.Rider) bool { return rider.Name == c.Brings })
	if at < 0 {
		return
	}
	effect := spell.RiderEffect(spell.Riders[at], spells.Working{Effect: c.effect.Magic.Effect})
	effect.Magic, effect.Until = c.effect.Magic, c.effect.Until
	effect.Magic.Round = r.Round
	if c.who.Effects().Add(effect) == nil {
		r.Figured(c.who, c.who.Name+": "+effect.Name+", "+effect.Until.String(), effect.Note)
	}
}

// sightPerPoint is the intensity that a point of divine magic counts as (p. 95).
const sightPerPoint = 4

// sightOf is the intensity of someone's best spell for seeing magic, or 0.
func sightOf(who *table.Combatant) (best int) {
	for _, effect := range borne(who) {
		if tagged(who, spells.MagicalSight)(effect) {
			best = max(best, intensityOfSight(effect))
		}
	}
	return best
}

func intensityOfSight(sight table.Effect) int {
	if sight.Magic.Kind == string(spells.Divine) {
		return sight.Magic.Points * sightPerPoint
	}
	return sight.Magic.Points
}
