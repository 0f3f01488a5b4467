package sheet

import (
	"fmt"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const MaxTies = 100

// A Relation is what someone is to a character, in society's eyes (p. 111).
type Relation string

const (
	CloseFamily    Relation = "close family"
	ExtendedFamily Relation = "extended family"
	Friend         Relation = "friend"
	Patron         Relation = "patron"
	Client         Relation = "client"
)

var Relations = []Relation{CloseFamily, ExtendedFamily, Friend, Patron, Client}

// A Tie is a character's standing with one person, institution or cause.
type Tie struct {
	With     string   `json:"with" toml:"with"`
	Relation Relation `json:"relation,omitempty" toml:"relation,omitempty"`
	// Influence is below 0 while the character owes some.
	Influence int `json:"influence" toml:"influence"`
	Favors    int `json:"favors" toml:"favors"`
	// LentTo may use the influence, and Asked is a titled friend's free request. Both last until the session ends.
	LentTo string `json:"lent_to,omitempty" toml:"lent_to,omitempty"`
	Asked  bool   `json:"asked,omitempty" toml:"asked,omitempty"`
}

func (t Tie) String() string {
	influence := fmt.Sprintf("influence %d", t.Influence)
	if t.Influence < 0 {
		influence = fmt.Sprintf("is owed %d influence", -t.Influence)
	}
	return prose.Bracketed(t.With, string(t.Relation), influence, prose.Optional("favors %d", t.Favors),
		prose.Optional("lent to %s", t.LentTo))
}

// Tie returns a copy of the character's tie with someone. That with a stranger has only the name.
func (r *Repute) Tie(with string) Tie {
	if at := r.tieAt(with); at >= 0 {
		return r.Ties[at]
	}
	return Tie{With: with}
}

// SetTie stores a tie, or forgets one with nothing left in it.
func (r *Repute) SetTie(tie Tie) error {
	if at := r.tieAt(tie.With); at >= 0 {
		r.Ties[at] = tie
	} else {
		r.Ties = append(r.Ties, tie)
	}
	r.Ties = slices.DeleteFunc(r.Ties, func(kept Tie) bool { return kept == Tie{With: kept.With} })
	return r.checkTies()
}

func (r *Repute) TieNames() []string {
	return prose.Each(r.Ties, func(tie Tie) string { return tie.With })
}

func (r *Repute) tieAt(with string) int {
	return slices.IndexFunc(r.Ties, func(tie Tie) bool { return names.Same(tie.With, with) })
}

func (r *Repute) checkTies() error {
	for i := range r.Ties {
		tie := &r.Ties[i]
		if tie.Relation != "" && !slices.Contains(Relations, tie.Relation) {
			return refusal.Newf("A relation is close family, extended family, friend, patron or client, not \"%.30s\".", tie.Relation)
		}
		if err := tidyNamed("tie", &tie.With, table.MaxLevel, max(tie.Influence, -tie.Influence), tie.Favors); err != nil {
			return err
		}
	}
	return distinct("ties", r.TieNames(), MaxTies)
}
