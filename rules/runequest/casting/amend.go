package casting

import (
	"lawspeaker/rules/table"
)

// An Amendment adds to a plan that its art has made, whatever the kind of magic. Weight is that of its points.
type Amendment func(p *Plan, weight int)

type amended struct {
	Art
	amendments []Amendment
}

// Amend returns arts whose every plan has the amendments.
func Amend(arts []Art, amendments ...Amendment) (all []Art) {
	for _, art := range arts {
		all = append(all, amended{art, amendments})
	}
	return all
}

// Plan implements Art.
func (a amended) Plan(p *Plan) error {
	if err := a.Art.Plan(p); err != nil {
		return err
	}
	for _, amend := range a.amendments {
		amend(p, a.Book().Weight)
	}
	return nil
}

// Complete implements Completer.
func (a amended) Complete(p *Plan) error {
	if completer, is := a.Art.(Completer); is {
		return completer.Complete(p)
	}
	return nil
}

// Redirect sends a spell, once it is paid for, at someone who is not in the scene.
func Redirect(p *Plan, find func(*Act) *table.Combatant) {
	paid := p.Paid
	p.Paid = func(a *Act) {
		if paid != nil {
			paid(a)
		}
		a.At = []*table.Combatant{find(a)}
	}
}
