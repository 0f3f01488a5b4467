package sheet

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

// A Possession is a spirit inside a character (p. 37).
type Possession struct {
	Being
	// Manner defaults to that of its type.
	Manner kinds.Manner `json:"manner" toml:"manner"`
	// Known is set once someone has seen it. Until then it is the GM's secret.
	Known bool `json:"known,omitempty" toml:"known,omitempty"`
	// Message is its dream, or the object of its passion.
	Message string         `json:"message,omitempty" toml:"message,omitempty"`
	Since   table.GameTime `json:"since,omitempty" toml:"since,omitempty"`
	// Master is the character who sent it.
	Master string `json:"master,omitempty" toml:"master,omitempty"`
	// Eased is a curse of madness that has been treated, until it fights again at midnight (p. 43).
	Eased bool `json:"eased,omitempty" toml:"eased,omitempty"`
	// Foiled are the casters whose Exorcism has failed against it (p. 64).
	Foiled []string `json:"foiled,omitempty" toml:"foiled,omitempty"`
	// Uncured are those whose Cure has failed against it, and who stay barred from the disease that it brings (p. 60).
	Uncured []string `json:"uncured,omitempty" toml:"uncured,omitempty"`
	// Leaving is one that has been exorcised in a fight, and goes in the next round (p. 64).
	Leaving bool `json:"leaving,omitempty" toml:"leaving,omitempty"`
}

// Evident reports whether the players may know of it.
func (p *Possession) Evident() bool { return p.Known || p.Manner == kinds.Voluntary }

func (p *Possession) String() string { return p.Name + " (" + string(p.Manner) + ")" }

// Describe is String with the spirit's figures, for the GM.
func (p *Possession) Describe() string { return p.describe(string(p.Manner), p.Message) }

// Strongest returns the possessor of a type with the most Power, or nil. With no type, it is of any.
func (m *Shamanism) Strongest(kind string) *Possession {
	return m.StrongestOf(func(p *Possession) bool { return kind == "" || p.Type == kind })
}

// StrongestOf returns the possessor with the most Power of those that count, or nil.
func (m *Shamanism) StrongestOf(counts func(*Possession) bool) (strongest *Possession) {
	for _, p := range m.Possessions {
		if counts(p) && (strongest == nil || p.Power > strongest.Power) {
			strongest = p
		}
	}
	return strongest
}

// Usurped is table.SheetFeatures.Possessed: a dominant possessor has the body (p. 37).
func (m *Shamanism) Usurped() bool {
	return slices.ContainsFunc(m.Possessions, func(p *Possession) bool { return p.Manner == kinds.Dominant })
}

func (s *Sheet) tidyPossessions() error {
	for _, p := range s.Possessions {
		if err := p.Tidy(s.Homebrew); err != nil {
			return err
		}
		manner := table.ChoiceField("Manner", &p.Manner, table.Open, kinds.Associate, kinds.Dominant, kinds.Voluntary)
		if err := manner.Set(string(cmp.Or(p.Manner, p.Kind(s.Homebrew).Possesses))); err != nil {
			return err
		}
	}
	return nil
}

// Astray is the effect on a shaman whose spirit cannot find its way back to the body (p. 37).
const Astray = "Lost on the spirit plane"

func (s *Sheet) senseless() string {
	for i := range s.Effects {
		if s.Effects[i].Name == Astray {
			return "lost on the spirit plane"
		}
	}
	return ""
}
