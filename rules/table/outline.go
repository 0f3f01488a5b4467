package table

import (
	"strconv"

	"lawspeaker/rules/dice"
)

// An Outline is what a panel needs to know of a spell in order to offer it.
type Outline struct {
	// Spell is its proper name, with any points that were given as part of that.
	Spell   string
	Summary string
	Purpose Purpose
	// Dials are the usual ways to shape it. Whether a caster can afford a setting is for a Preview to say.
	Dials []Dial
	// Further names the other options of /cast that it can take.
	Further []string
}

// A Purpose says at whom a spell is usually aimed.
type Purpose int

// The purposes. Dispelling can be for a friend or against a foe.
const (
	Helping Purpose = iota
	Healing
	Harming
	Dispelling
)

// A Dial is one option of a casting, with the values that it can take.
type Dial struct {
	// Option is its name in /cast, and Title its name in the game.
	Option, Title string
	// Settings may start with None, which leaves the option out.
	Settings []string
}

// MaxSettings is the most that a dial has.
const MaxSettings = 25

// CountingDial has the whole numbers from least to most, or as many of them as it can.
func CountingDial(option, title string, least, most int) Dial {
	dial := Dial{Option: option, Title: title}
	for number := least; number <= most && len(dial.Settings) < MaxSettings; number++ {
		dial.Settings = append(dial.Settings, strconv.Itoa(number))
	}
	return dial
}

// An Outlook is how a strike stands before any die is drawn, as far as the attacker can know.
type Outlook struct {
	// Attack makes the attack roll, without what the defender's own figures would do to it. It is nil if there is no such roll.
	Attack func(dice.Source) Roll
	// Struck counts the attacker's blows of this round.
	Struck int
	// Allowed means that it can be struck now.
	Allowed bool
}

// Blows is how many the action strikes in a round.
func (a Action) Blows() int {
	switch a {
	case AttackOnce:
		return 1
	case AttackTwice:
		return 2
	default:
		return 0
	}
}
