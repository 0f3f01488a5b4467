package attempt

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
)

var RolledOption = &commands.Option{Name: "rolled", Description: "The faces of real dice, in order"}

// RealDice are the faces that a caller has entered. The zero value is none.
type RealDice struct{ script *dice.Script }

// ReadRealDice reads RolledOption.
func ReadRealDice(c *commands.Context) (RealDice, error) {
	if !c.Has(RolledOption) {
		return RealDice{}, nil
	}
	if c.Campaign != nil && !c.IsGM() && !c.Campaign.Settings.RealDice {
		return RealDice{}, refusal.Newf("Only the GM enters real dice here. They can allow it with /campaign settings real_dice:true.")
	}
	faces, err := dice.ParseFaces(c.Text(RolledOption))
	return RealDice{script: dice.NewScript(faces, nil)}, err
}

// Or is the entered faces or, with none, the bot's dice.
func (r RealDice) Or(own dice.Source) dice.Source {
	if r.script == nil {
		return own
	}
	return r.script
}

// Left lists the faces that no roll has taken.
func (r RealDice) Left() []int {
	if r.script == nil {
		return nil
	}
	return r.script.Left()
}

// LeftOr is Or for an opponent, since someone with real dice need not roll for the other side too.
func (r RealDice) LeftOr(own dice.Source) dice.Source {
	if len(r.Left()) == 0 {
		return own
	}
	return r.Or(own)
}

// Err refuses faces that did not fit what was rolled.
func (r RealDice) Err() error {
	if r.script == nil || r.script.Err() == nil {
		return nil
	}
	return refusal.Newf("%v List every die in rolled, in order, as in rolled:17 13.", r.script.Err())
}

// Remark tells the table how the dice came. It is empty for the bot's own.
func (r RealDice) Remark() string {
	if r.script == nil {
		return ""
	}
	if left := r.script.Left(); len(left) > 0 {
		return "entered by hand, " + strings.Trim(fmt.Sprint(left), "[]") + " not needed"
	}
	return "entered by hand"
}
