package sheet

import (
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// A Find is the state of an item that came from a table of treasure (pp. 148-155).
type Find struct {
	// Kind is its entry, which says what using it does.
	Kind string `json:"kind,omitempty" toml:"kind,omitempty"`
	// Subject and Amount settle what the entry leaves open, such as a scroll's skill and its checks.
	Subject string `json:"subject,omitempty" toml:"subject,omitempty"`
	Amount  int    `json:"amount,omitempty" toml:"amount,omitempty"`

	// Charges are the uses that it has left, if it has several. A Lasting one never wears out.
	Charges int  `json:"charges,omitempty" toml:"charges,omitempty"`
	Lasting bool `json:"lasting,omitempty" toml:"lasting,omitempty"`
	// ReadyAt is the time, and ReadyIn the session, from which it works again.
	ReadyAt table.GameTime `json:"ready_at,omitempty" toml:"ready_at,omitempty"`
	ReadyIn int            `json:"ready_in,omitempty" toml:"ready_in,omitempty"`
	// DoneWith are those who have read it, or whom its spirit has beaten.
	DoneWith []string `json:"done_with,omitempty" toml:"done_with,omitempty"`

	// Dormant is a crystal that its bearer has not attuned. Doubles is a staff that doubles their Power.
	Dormant bool `json:"dormant,omitempty" toml:"dormant,omitempty"`
	Doubles bool `json:"doubles,omitempty" toml:"doubles,omitempty"`
	// Stored are the spells that have been cast into it. It gives them back once it has been Filled.
	Stored []string `json:"stored,omitempty" toml:"stored,omitempty"`
	Filled bool     `json:"filled,omitempty" toml:"filled,omitempty"`

	Lent Loan `json:"lent,omitzero" toml:"lent,omitempty"`
}

// A Loan is what an item has put elsewhere on the sheet, and takes with it when it goes.
type Loan struct {
	Weapon  string `json:"weapon,omitempty" toml:"weapon,omitempty"`
	Feature string `json:"feature,omitempty" toml:"feature,omitempty"`
	Spell   string `json:"spell,omitempty" toml:"spell,omitempty"`
	Spirit  string `json:"spirit,omitempty" toml:"spirit,omitempty"`
	// Replaced is the armor that was worn before it.
	Replaced string `json:"replaced,omitempty" toml:"replaced,omitempty"`
}

// doubledPower follows Power as it changes. Two staves do no more than one (p. 153).
func (s *Sheet) doubledPower(name string) table.Effect {
	power := s.Characteristics[table.Power]
	return table.Effect{Name: name, Group: "doubled Power", Modifiers: table.Modifiers{
		{Aspect: table.OnSkill, Amount: power, On: []string{table.Power.Name()}},
		{Aspect: spells.OnRegeneration, Amount: power},
	}}
}
