package core

import (
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

const RanksInRound = 10

// RoundsInMinute follows from the third edition's round of 12 seconds.
const RoundsInMinute = 5

// Phases for a chapter's table.Hooks.
const (
	// EachRank is resolved after a strike rank's blows and spells. While it is Due, the next rank is not passed over.
	EachRank = "each rank"
	// RoundEnd comes after the last strike rank, and needs no turn of its own.
	RoundEnd = "round end"
)

const rankPhase = "strike rank "

// PhaseOf names a strike rank as a fight's phase.
func PhaseOf(rank int) string { return rankPhase + strconv.Itoa(rank) }

// RankOf is the strike rank that a fight has come to. It is 0 while orders are given.
func RankOf(fight *table.Fight) (rank int) {
	if number, isRank := strings.CutPrefix(fight.Phase, rankPhase); isRank {
		// Anything else is no rank either.
		rank, _ = strconv.Atoi(number)
	}
	return rank
}

// A Moment counts strike ranks from the start of a fight.
type Moment int

// Now is the last strike rank that a fight has left behind.
func Now(fight *table.Fight) Moment {
	return Moment(max(0, fight.Round-1)*RanksInRound + max(0, RankOf(fight)-1))
}

func (m Moment) Round() int { return int(m-1)/RanksInRound + 1 }

func (m Moment) Rank() int { return int(m-1)%RanksInRound + 1 }

func (m Moment) String() string {
	return fmt.Sprintf("strike rank %d of round %d", m.Rank(), m.Round())
}

// Spells is what a round needs of magic.
type Spells interface {
	// Release casts a declared spell, on its strike rank. The round then clears the Casting.
	Release(fight *table.Fight, caster *table.Combatant, source dice.Source) table.Account
	// Return brings a reflected spell down on its target.
	Return(fight *table.Fight, target *table.Combatant, rebound Rebound, source dice.Source) table.Account
}

// A Rebound is a spell that Reflection has sent back, and that is still on its way.
type Rebound struct {
	Casting table.Casting `json:"casting"`
	Kind    string        `json:"kind"`
	// Caster is the id of who cast it, and From of who sent it back.
	Caster int `json:"caster"`
	From   int `json:"from"`
	// The rest is as the casting had it.
	Intensity int            `json:"intensity"`
	Strength  int            `json:"strength"`
	Force     int            `json:"force"`
	Fuel      int            `json:"fuel,omitempty"`
	Toughness int            `json:"toughness,omitempty"`
	Lasts     table.GameTime `json:"lasts,omitempty"`
	Bounces   int            `json:"bounces"`
}
