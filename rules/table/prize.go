package table

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

// A Prize is a result with all its dice drawn, ready to go to a character.
type Prize struct {
	Name    string `json:"name"`
	Summary string `json:"summary,omitempty"`
	Count   int    `json:"count"`
	// Value is in silver, for each.
	Value int `json:"value,omitempty"`
	// Table and Face are the last on the way to it. Dice words all that were drawn.
	Table string `json:"table,omitempty"`
	Face  int    `json:"face,omitempty"`
	Dice  string `json:"dice,omitempty"`

	// Item is the game's entry for it, if it has one, and the rest is as in a RandomRow.
	Item    string `json:"item,omitempty"`
	Subject string `json:"subject,omitempty"`
	Amount  int    `json:"amount,omitempty"`
	Lasting bool   `json:"lasting,omitempty"`
	// Of is the GM's word on a subject that is still open.
	Of string `json:"of,omitempty"`
}

// Rewarding is a Game in which a table's result can do something for a character.
type Rewarding interface {
	// Settle draws what a pick leaves open.
	Settle(Pick, dice.Source) Prize
	Give(*Fight, *Combatant, Prize, dice.Source) (Account, error)
}

// RewardsOf returns a game's rules for prizes. Without any, a prize is a note on the sheet.
func RewardsOf(game Game) Rewarding {
	if rules, ok := game.(Rewarding); ok {
		return rules
	}
	return notedPrizes{}
}

// Prize is the pick as it stands.
func (p Pick) Prize() Prize {
	prize := Prize{
		Name: p.Name, Summary: p.Summary, Count: p.Count, Value: p.Value, Dice: p.Way(), Subject: p.Subject, Amount: p.Amount, Lasting: p.Lasting,
	}
	if last := len(p.Faces) - 1; last >= 0 {
		prize.Table, prize.Face = p.Tables[last], p.Faces[last]
	}
	if p.CountDie > 1 {
		prize.Drew(fmt.Sprint("d", p.CountDie), p.Count)
	}
	return prize
}

// Drew notes a further roll.
func (p *Prize) Drew(what string, result int) {
	if p.Dice != "" {
		p.Dice += ", "
	}
	p.Dice += fmt.Sprint(what, " ", result)
}

// Label is the name, with the count if there are several.
func (p Prize) Label() string { return prose.Times(p.Count, p.Name) }

type notedPrizes struct{}

func (notedPrizes) Settle(pick Pick, _ dice.Source) Prize { return pick.Prize() }

func (notedPrizes) Give(_ *Fight, who *Combatant, prize Prize, _ dice.Source) (Account, error) {
	return NotePrize(who, prize)
}

// NotePrize gives one that no rule acts on.
func NotePrize(who *Combatant, prize Prize) (account Account, err error) {
	note := Effect{Name: names.Numbered(fmt.Sprintf("%.55s", prize.Label()), who.Effects().Names()), Note: prize.Summary}
	account.Announce("%s gets %s", who.Name, prize.Label())
	account.Say("It is noted on the sheet, among the effects.")
	return account, who.Effects().Add(note)
}
