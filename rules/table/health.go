package table

import "lawspeaker/rules/dice"

// Health is a game's own part in the end of an episode and in passing time.
// It is asked only about characters.
type Health interface {
	// RollInjuries settles the harm that waits for the end of the episode.
	RollInjuries(*Fight, *Combatant, dice.Source) Account
	// FirstRecovery makes the recovery roll of someone who was hurt in this episode, once.
	FirstRecovery(*Fight, *Combatant, dice.Source) Account
	// Convalesce moves the Fight's Now towards until, and no further than the next roll of anyone who is dying.
	Convalesce(f *Fight, patients []*Combatant, until GameTime, source dice.Source) Account
	Prognosis(*Fight, *Combatant) Prognosis
	Mortality(Sheet) Mortality
}

// Mortality is whether a character lives.
type Mortality int

// The Doomed are dead by the dice, until the GM confirms it or spares them.
const (
	Alive Mortality = iota
	Doomed
	Dead
)

// A Prognosis is how a character's health stands.
type Prognosis struct {
	Condition string
	// Notes name whatever else ails them.
	Notes []string
	// Urgency orders a list of patients, greatest first.
	Urgency int
	// Well means that there is nothing to tell.
	Well bool
	// Hurt is wounded or killed in an episode that has yet to end.
	Hurt  bool
	Dying bool
	Dead  bool
	// Doomed is dead by the dice, and waiting for the GM to confirm it.
	Doomed bool
}

// HealthOf returns a game's rules for wounds. In a game without any, nobody is ever hurt.
func HealthOf(game Game) Health {
	if health := game.Features().Health; health != nil {
		return health
	}
	return unscathed{}
}

type unscathed struct{}

func (unscathed) RollInjuries(*Fight, *Combatant, dice.Source) Account  { return nil }
func (unscathed) FirstRecovery(*Fight, *Combatant, dice.Source) Account { return nil }
func (unscathed) Prognosis(*Fight, *Combatant) Prognosis                { return Prognosis{Well: true} }

func (unscathed) Convalesce(f *Fight, _ []*Combatant, until GameTime, _ dice.Source) Account {
	f.Now = until
	return nil
}

func (unscathed) Mortality(Sheet) Mortality { return Alive }
