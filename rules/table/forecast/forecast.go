// Package forecast plays a fight out many times, by the game's own rules.
package forecast

import (
	"context"
	"math"
	"slices"

	"lawspeaker/rules/table/tactics"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/rewind"
)

// MaxRounds is when a fight counts as undecided.
const MaxRounds = 50

type Forecast struct {
	Fights int
	// Won and Lost leave out the fights that nobody is left standing from, or that were undecided.
	Won, Lost int
	// Lengths counts the fights by their rounds, the present one included.
	Lengths [MaxRounds + 1]int
	Fates   []Fate
}

// A Fate counts what became of one of the party. Dying and Dead are as the injuries leave them, before any help.
type Fate struct {
	Who                  *table.Combatant
	Dropped, Dying, Dead int
}

// Run plays up to most fights, until ctx ends. It changes the fight, which must be a copy.
//
// Nobody hides. Whoever has declared an attack or a standing spell keeps to it, and the rest fight by their tactics, as NPCs do.
func Run(ctx context.Context, rules table.Game, fight *table.Fight, most int, source dice.Source) *Forecast {
	return runUntil(ctx, rules, fight, most, source, nil)
}

// runUntil also stops once there are enough fights, if it is told how to know.
func runUntil(
	ctx context.Context, rules table.Game, fight *table.Fight, most int, source dice.Source, enough func(*Forecast) bool,
) *Forecast {
	f := &Forecast{}
	var players []*table.Character
	for _, who := range fight.Combatants {
		leaveToTactics(who)
		if who.Side == table.Party {
			f.Fates = append(f.Fates, Fate{Who: who})
		}
		if who.Character != nil && !who.Character.NPC {
			players = append(players, who.Character)
		}
	}
	unattended := func(is bool) {
		for _, player := range players {
			player.NPC = is
		}
	}
	p := playing{rules: rules, fight: fight, tactician: tactics.New(rules, fight), source: source}
	p.tactician.Study()
	p.rehearsed = rehearse(rules, fight)
	mark := rewind.At(fight)
	for whole := true; whole && f.Fights < most && (enough == nil || !enough(f)); mark.Rewind() {
		unattended(true)
		var rounds int
		rounds, whole = p.playOut(ctx)
		unattended(false)
		if whole {
			f.count(rules, fight, rounds, source)
		}
	}
	return f
}

// leaveToTactics drops an order that, kept up for ever, would never end the fight.
func leaveToTactics(who *table.Combatant) {
	who.Hidden = false
	switch {
	case who.Morale != "" || who.Order.Action.Attacks():
	case who.Order.Action == table.Flee:
		who.Flee()
	default:
		who.Order = table.Order{Spell: who.Order.Spell}
	}
}

// rehearse waits for any spell or spirit combat that someone has declared, which can change anything on a sheet.
// What the tactics choose leaves only effects and wounds.
func rehearse(rules table.Game, fight *table.Fight) (done bool) {
	hasDeclared := func(who *table.Combatant) bool {
		return who.Casting != nil || who.Order.Spell != nil || who.Engaging != 0
	}
	if slices.ContainsFunc(fight.Combatants, hasDeclared) {
		return false
	}
	if rehearse := rules.Features().Rehearse; rehearse != nil {
		rehearse(fight.Combatants...)
	}
	return true
}

// Stands reports whether anyone of a side can fight.
func Stands(fight *table.Fight, side table.Side) bool {
	return slices.ContainsFunc(fight.Combatants, func(who *table.Combatant) bool { return who.Side == side && who.CanFight() })
}

// A playing is what stays the same from one fight of a forecast to the next.
type playing struct {
	rules     table.Game
	fight     *table.Fight
	tactician *tactics.Tactician
	source    dice.Source
	rehearsed bool
}

func (p playing) playOut(ctx context.Context) (rounds int, whole bool) {
	fight, first := p.fight, p.fight.Round
	for fight.Round < first+MaxRounds && Stands(fight, table.Party) && Stands(fight, table.Foes) {
		round := fight.Round
		if ctx.Err() != nil {
			return 0, false
		}
		rounds = round - first + 1
		p.tactician.Next(p.source)
		if fight.Round != round {
			p.tactician.OpenRound()
		}
		p.rehearsed = p.rehearsed || rehearse(p.rules, fight)
	}
	return rounds, true
}

func (f *Forecast) count(rules table.Game, fight *table.Fight, rounds int, source dice.Source) {
	f.Fights++
	f.Lengths[rounds]++
	if party, foes := Stands(fight, table.Party), Stands(fight, table.Foes); party && !foes {
		f.Won++
	} else if foes && !party {
		f.Lost++
	}
	health := table.HealthOf(rules)
	for at := range f.Fates {
		fate := &f.Fates[at]
		if !fate.Who.Down() {
			continue
		}
		fate.Dropped++
		if fate.Who.Character == nil {
			continue
		}
		health.RollInjuries(fight, fate.Who, source)
		if prognosis := health.Prognosis(fight, fate.Who); prognosis.Doomed || prognosis.Condition == "dead" {
			fate.Dead++
		} else if prognosis.Dying {
			fate.Dying++
		}
	}
}

// Wins is the share of the fights that the party won.
func (f *Forecast) Wins() float64 { return float64(f.Won) / float64(f.Fights) }

// sure is how many standard errors hold 95% of a normal curve.
const sure = 1.96

// An Estimate is a figure with its margin of error, which holds the truth 19 times in 20.
type Estimate struct {
	Value  float64 `json:"value"`
	Margin float64 `json:"margin"`
}

// Share is the chance of what happened in so many of the fights. Its margin reaches the further end of Wilson's
// interval, so that what never happened is not called impossible.
func (f *Forecast) Share(count int) Estimate {
	n := float64(f.Fights)
	share, pull := float64(count)/n, sure*sure/n
	middle := (share + pull/2) / (1 + pull)
	return Estimate{share, math.Abs(middle-share) + math.Sqrt(pull*share*(1-share)+pull*pull/4)/(1+pull)}
}

// Rounds is the mean length.
func (f *Forecast) Rounds() Estimate {
	n, mean, squares := float64(f.Fights), 0.0, 0.0
	for rounds, count := range f.Lengths {
		mean += float64(rounds*count) / n
		squares += float64(rounds*rounds*count) / n
	}
	return Estimate{mean, sure * math.Sqrt(max(0, squares-mean*mean)/max(1, n-1))}
}

// Within is the fewest rounds in which a share of the fights are over.
func (f *Forecast) Within(share float64) int {
	over := 0
	for rounds, count := range f.Lengths {
		over += count
		if float64(over) >= share*float64(f.Fights) {
			return rounds
		}
	}
	return MaxRounds
}
