package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// A Question is what /roll would roll, with no die drawn.
type Question struct {
	Game table.Game
	// Actor is nil if nobody's figures are involved.
	Actor *table.Combatant
	// Dice have Modifiers added to their total. Without them there are Attempts, and perhaps a Rival.
	Dice      *dice.Expression
	Modifiers table.Modifiers
	Attempts  []table.Attempt
	Rival     *Opponent
}

// Ask reads the options of /roll. A player's question leaves out what only the GM knows of their sheet.
func Ask(c *commands.Context) (q Question, err error) {
	t := &Throw{c: c}
	if err = t.Identify(); err != nil {
		return q, err
	}
	if q.Game, err = GameOf(c, t.Sheet != nil); err != nil {
		return q, err
	}
	if q.Actor, q.Dice = t.Actor, t.Dice; q.Dice != nil {
		q.Modifiers, err = DiceModifiers(c, q.Dice)
		return q, err
	}
	q.Attempts, q.Rival, err = t.Contest()
	return q, err
}

// Conceal takes what only the GM may know off a sheet, if this is a player's command that draws no dice and so saves nothing.
func Conceal(c *commands.Context, who *table.Combatant) {
	if takeSecrets := who.Sheet().SheetFeatures().TakeSecrets; takeSecrets != nil && c.Dice == nil && !c.IsGM() {
		takeSecrets(who.Sheet())
	}
}
