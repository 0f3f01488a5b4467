package sheet

import (
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	spentMark    = "spent"
	lapsedMark   = "lapsed"
	givenMark    = "given"
	borrowedMark = "borrowed through "
	tradedMark   = "traded for "
)

// A DivineSpell is one casting of a spell. It is written "Bless III", or "Healing (Sorana, spent)".
type DivineSpell struct {
	Name string
	// Deity is empty where the character's cults tell.
	Deity string
	Spent bool
	// Lapsed is spent only until its owner, who was an adherent, returns to the cult (p. 113).
	Lapsed bool
	// Given is Prayer that another sacrificed for, on a priest's behalf (p. 123).
	Given bool
	// Through is the spell by which this one was borrowed, which cannot be regained before this one (p. 71).
	Through string
	// TradedFor is the character's own spell that was given for this one (p. 81).
	TradedFor string
}

func (d DivineSpell) Own() bool { return d.Through == "" && d.TradedFor == "" }

func (d DivineSpell) String() string {
	return prose.Bracketed(d.Name, d.Deity, prose.If(d.Given, givenMark), prose.Optional(borrowedMark+"%s", d.Through),
		prose.Optional(tradedMark+"%s", d.TradedFor), prose.If(d.Spent, spentMark), prose.If(d.Spent && d.Lapsed, lapsedMark))
}

func (d DivineSpell) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *DivineSpell) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	marks := table.Speciality(names.Spaced(written))
	if strings.ContainsAny(table.BaseSkill(written), ",;)") || strings.ContainsAny(marks, "()") {
		return refusal.Newf("%.60q is not one spell, such as Bless III or Healing (Sorana, spent).", written)
	}
	*d = DivineSpell{}
	for _, mark := range names.Split(marks) {
		switch {
		case strings.EqualFold(mark, spentMark):
			d.Spent = true
		case strings.EqualFold(mark, lapsedMark):
			d.Spent, d.Lapsed = true, true
		case strings.EqualFold(mark, givenMark):
			d.Given = true
		case strings.HasPrefix(mark, borrowedMark):
			d.Through, err = names.Tidy("spell", strings.TrimPrefix(mark, borrowedMark))
		case strings.HasPrefix(mark, tradedMark):
			d.TradedFor, err = names.Tidy("spell", strings.TrimPrefix(mark, tradedMark))
		default:
			d.Deity, err = names.Tidy("deity", mark)
		}
		if err != nil {
			return err
		}
	}
	d.Name, err = names.Tidy("spell", table.BaseSkill(written))
	return err
}
