package table

import (
	"errors"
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
	// Seems is set while it is unidentified.
	Seems *Look `json:"seems,omitempty"`
	// Secret is set if its entry, or a table on the way to it, is one that the GM keeps from the players.
	Secret bool `json:"secret,omitempty"`
}

// Check refuses a prize from outside that no roll could have made.
func (p Prize) Check() error {
	if min(p.Count, p.Value, p.Amount, p.Face, p.Shown().Value) < 0 {
		return errors.New("a result has a negative figure")
	}
	return nil
}

// Rewarding is what a table's result does for a character in a game.
type Rewarding interface {
	// SettlePrize draws what a pick leaves open.
	SettlePrize(Pick, dice.Source) Prize
	// Give makes a prize someone's. Of an unidentified one they get the look, which does nothing.
	Give(*Fight, *Combatant, Prize, dice.Source) (Account, error)
	// TakeBack takes at most so many things of this look off a sheet.
	TakeBack(from Sheet, look Look, most int) (taken int)
}

// RewardsOf returns a game's rules for prizes. In a game without any, a prize is a note on the sheet.
func RewardsOf(game Game) Rewarding {
	if rules := game.Features().Rewards; rules != nil {
		return rules(game.Own())
	}
	return noted{}
}

type noted struct{}

func (noted) SettlePrize(pick Pick, _ dice.Source) Prize { return pick.Prize() }
func (noted) TakeBack(Sheet, Look, int) int              { return 0 }
func (noted) Give(_ *Fight, who *Combatant, prize Prize, _ dice.Source) (Account, error) {
	return NotePrize(who, prize.Shown())
}

func (p Pick) Prize() Prize {
	prize := Prize{
		Name: p.Name, Summary: p.Summary, Count: p.Count, Value: p.Value, Dice: p.Way(),
		Subject: p.Subject, Amount: p.Amount, Lasting: p.Lasting, Seems: p.Seems.Of(p.Name), Secret: p.Secret,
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
	p.Dice = prose.Join(", ", p.Dice, fmt.Sprint(what, " ", result))
}

// Label is the name, with the count if there are several.
func (p Prize) Label() string { return prose.Times(p.Count, p.Name) }

// NotePrize gives one that no rule acts on.
func NotePrize(who *Combatant, prize Prize) (account Account, err error) {
	note := Effect{Name: names.Numbered(fmt.Sprintf("%.55s", prize.Label()), who.Effects().Names()), Note: prize.Summary}
	account.Announce("%s gets %s", who.Name, prize.Label())
	account.Say("It is noted on the sheet, among the effects.")
	return account, who.Effects().Add(note)
}
