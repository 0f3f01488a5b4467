package sheet

// An Enchantment is what has gone into an item so far (pp. 86-87).
type Enchantment struct {
	// Kind is a row of the table of costs, and Subject the spell or school that it is about.
	Kind    string `json:"kind" toml:"kind"`
	Subject string `json:"subject,omitempty" toml:"subject,omitempty"`
	Metal   bool   `json:"metal,omitempty" toml:"metal,omitempty"`
	// Power is all that was sacrificed, and Points what it came to by the table of results.
	Power  int `json:"power" toml:"power"`
	Points int `json:"points" toml:"points"`
	Day    int `json:"day" toml:"day"`
	// Extra is what specials and criticals added to an effect that does not cost one point for one.
	Extra int `json:"extra,omitempty" toml:"extra,omitzero"`
}
