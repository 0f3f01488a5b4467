package sheet

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Spirit is one that is with a character. A file need give only its type and its power.
type Spirit struct {
	Being
	Bond Bond `json:"bond" toml:"bond"`
	// Fetish is the points of the one that it lives in.
	Fetish int `json:"fetish,omitempty" toml:"fetish,omitempty"`
	// Size is set where its Power was rolled for one.
	Size   string   `json:"size,omitempty" toml:"size,omitempty"`
	Spells []string `json:"spells,omitempty" toml:"spells,omitempty"`
	Spent  []string `json:"spent,omitempty" toml:"spent,omitempty"`
	// Drained is the magic points that its sorcery has cost since sunrise.
	Drained int `json:"drained,omitempty" toml:"drained,omitzero"`
	// FirstPower is what a cult spirit came with, below which it sacrifices nothing (p. 54). With 0, that is not known.
	FirstPower int `json:"first_power,omitempty" toml:"first_power,omitzero"`
	// Mastered has lost a duel to the character, and so attacks on command (p. 39).
	Mastered bool `json:"mastered,omitempty" toml:"mastered,omitempty"`
	// Found came with an item, and so asks for no tribute, and serves on that item's terms.
	Found bool `json:"found,omitempty" toml:"found,omitempty"`
	Service

	// Owed is checks due to it now, and Instalments those due one every other session.
	Owed        int `json:"owed,omitempty" toml:"owed,omitempty"`
	Instalments int `json:"instalments,omitempty" toml:"instalments,omitempty"`
	// Sessions counts those that it has served, and Tribute the checks that its type has had for them.
	Sessions int `json:"sessions,omitempty" toml:"sessions,omitempty"`
	Tribute  int `json:"tribute,omitempty" toml:"tribute,omitempty"`
	// Tried is what cannot be tried again in this episode: a way of bargaining, or a cure for one patient.
	Tried []string `json:"tried,omitempty" toml:"tried,omitempty"`

	Away   *Absence `json:"away,omitempty" toml:"away,omitempty"`
	Addled bool     `json:"addled,omitempty" toml:"addled,omitempty"`
	// CastIn is the last round of this episode in which it cast a spell.
	CastIn int `json:"cast_in,omitempty" toml:"cast_in,omitempty"`
	// Called is the round from which a spirit under a pact is at hand, until the episode ends.
	Called int `json:"called,omitempty" toml:"called,omitempty"`
}

// An Absence is why a spirit cannot serve.
type Absence struct {
	// Why is a word or two: banished, resting, withdrawn.
	Why string `json:"why" toml:"why"`
	// Until is zero once the wait is over.
	Until table.Expiry `json:"until,omitzero" toml:"until,omitempty"`
	// Summon is the roll that then brings it back: easy, normal or hard. With none it comes by itself.
	Summon string `json:"summon,omitempty" toml:"summon,omitempty"`
	// Host is whom it has gone to possess.
	Host string `json:"host,omitempty" toml:"host,omitempty"`
}

func (a *Absence) String() string {
	switch {
	case a == nil:
		return ""
	case a.Host != "":
		return "sent into " + a.Host
	case a.Until != table.Expiry{}:
		return a.Why + " " + a.Until.String()
	default:
		return a.Why + " until it is summoned"
	}
}

func (p *Spirit) String() string {
	bond := string(p.Bond)
	if p.Bond == InFetish {
		bond = fmt.Sprintf("%d-point fetish", p.Fetish)
	}
	return p.describe(bond, prose.Optional("knows %s", strings.Join(p.Spells, ", ")),
		prose.Optional("has spent %s", strings.Join(p.Spent, ", ")), prose.If(p.Mastered, "mastered"), prose.If(p.Addled, "addled"),
		prose.Optional("checks owed to it: %d", p.Owed+p.Instalments), prose.Optional("tribute paid: %d", p.Tribute), p.Away.String())
}

func (s *Sheet) TidySpirits() error {
	var seen []string
	for _, spirit := range s.Spirits {
		if err := s.TidySpirit(spirit); err != nil {
			return err
		}
		if _, taken := names.Exact(spirit.Name, seen); taken {
			return refusal.Newf("Two spirits are called %s. Give each a name of its own.", spirit.Name)
		}
		seen = append(seen, spirit.Name)
		if spirit.Bond == Fetch && spirit != s.Fetch() {
			return refusal.Newf("%s can have only one fetch.", s.Name)
		}
	}
	return nil
}

// TidySpirit checks one for this sheet, and fills in its bond and its fetish.
func (s *Sheet) TidySpirit(p *Spirit) error {
	if err := p.Tidy(s.Homebrew); err != nil {
		return err
	}
	for _, field := range []table.Field{
		table.ChoiceField("Bond", &p.Bond, table.Open, append(slices.Clip(LastingBonds), Summoned, Resentful, Obliging)...),
		table.ListField("Spells", &p.Spells, table.Open, spelledAs(spells.Shelf, s)),
		table.ListField("Spells", &p.Spent, table.Open, spelledAs(spells.Shelf, s)),
	} {
		if err := field.Set(field.Value); err != nil {
			return err
		}
	}
	counts := []int{p.Owed, p.Instalments, p.Sessions, p.Tribute, p.Called}
	switch {
	case p.Fetish < 0 || p.Fetish > LargestFetish:
		return refusal.Newf("%s's fetish must have 1, 2 or 3 points.", p.Name)
	case slices.Min(counts) < 0 || slices.Max(counts) > table.MaxLevel:
		return refusal.Newf("%s's checks and sessions must be from 0 to %d.", p.Name, table.MaxLevel)
	case p.Bond != InFetish:
		p.Fetish = 0
	case p.Fetish == 0:
		p.Fetish = s.FetishFor(p.Power)
	}
	return nil
}

// Fit reports whether the spirit is there, and in its right mind.
func (p *Spirit) Fit() bool { return p.Away == nil && !p.Addled }

func (p *Spirit) Ready(name string) int {
	count := func(list []string) int {
		return len(slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other != name }))
	}
	return count(p.Spells) - count(p.Spent)
}

func (p *Spirit) Regain(name string) {
	if at := slices.Index(p.Spent, name); at >= 0 {
		p.Spent = slices.Delete(p.Spent, at, at+1)
	}
}

// Rename makes one spent casting that of another spell.
func (p *Spirit) Rename(from, to string) {
	if known, spent := slices.Index(p.Spells, from), slices.Index(p.Spent, from); known >= 0 && spent >= 0 {
		p.Spells[known], p.Spent[spent] = to, to
	}
}

// A Bond is how a spirit comes to be with a character.
type Bond string

func (b Bond) Lasts() bool { return slices.Contains(LastingBonds, b) }

// Cult reports whether a deity has sent the spirit.
func (b Bond) Cult() bool { return b == Allied || b == ActiveCult || b == PassiveCult }

// Active reports whether the spirit has actions of its own (pp. 40, 54).
func (b Bond) Active() bool { return b == Fetch || b == Allied || b == ActiveCult }

// The bonds that last.
const (
	InFetish    Bond = "fetish"
	Pact        Bond = "pact"
	Fetch       Bond = "fetch"
	Allied      Bond = "allied"
	ActiveCult  Bond = "active cult"
	PassiveCult Bond = "passive cult"
)

// The bonds that end with the episode: of a spirit that is willing to bargain, is not, or has agreed to one service.
const (
	Summoned  Bond = "summoned"
	Resentful Bond = "resentful"
	Obliging  Bond = "one service"
)

// LastingBonds has the usual one first.
var LastingBonds = []Bond{InFetish, Pact, Fetch, Allied, ActiveCult, PassiveCult}
