// Package titles is the titles and offices of Fire and Sword (pp. 112-125).
package titles

import (
	_ "embed"
	"fmt"
	"strings"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A Title is a rank or an office, with what it gives and what it costs.
type Title struct {
	table.Entry
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Serves means that its work goes on while the holder is out of play, and earns the session's checks (p. 112).
	Serves bool `toml:"serves,omitempty"`
	// Hireling gives a holder who is no player's character half of the party's checks (p. 122).
	Hireling bool `toml:"hireling,omitempty"`
	// Duties is how many checks it takes from each session's award.
	Duties int `toml:"duties,omitempty"`
	// Teacher is the skill at which the holder's cult will train them (p. 121).
	Teacher int    `toml:"teacher,omitempty"`
	Focus   *Focus `toml:"focus,omitempty"`
	Terms
}

// A Focus is the skills that must have half of a holder's checks, rounded up.
type Focus struct {
	// Called is the book's name for them.
	Called string `toml:"called"`
	// AllButOne asks for that many instead of half.
	AllButOne bool `toml:"all_but_one,omitempty"`
	// Skills are names, or kinds such as "attack". A name without a speciality covers them all.
	Skills []string `toml:"skills,omitempty"`
	// Groups add the skills that depend on the holder.
	Groups []Group `toml:"groups,omitempty"`
}

// A Group is a set of skills that no fixed list can give.
type Group string

const (
	CultSkills    Group = "cult skills"
	SorcerySpells Group = "sorcery spells"
	// WarCultLore is the lore of a cult that teaches an attack and a parry (p. 115).
	WarCultLore Group = "war cult lore"
	// KindredCultLore is the lore of a cult that teaches two or more of the focus's skills (p. 125).
	KindredCultLore Group = "kindred cult lore"
	// TempleSkills are the cult's skills, but for weapons other than the sword (p. 123).
	TempleSkills Group = "temple skills"
)

//go:embed titles.toml
var titlesTOML string

var Shelf = table.NewShelf[Title]("titles", titlesTOML)

// A Held title is one as a sheet has it.
type Held struct {
	Title
	// Of is the cult, tradition or patron that it names, if any.
	Of string
}

// Read understands "Initiate", "Initiate (Vijeta)" and "Initiate of Vijeta".
func Read(own *table.Homebrew, written string) (held Held, listed bool) {
	held.Title, listed = Shelf.Get(own, written)
	if listed {
		return held, true
	}
	name, of, bracketed := strings.Cut(written, "(")
	if !bracketed {
		name, of, _ = strings.Cut(written, " of ")
	}
	held.Title, listed = Shelf.Get(own, name)
	held.Of = strings.Trim(of, " )")
	return held, listed
}

func (t Title) Vet(v *table.Vetting) {
	v.OnShelf("excludes", v.Shelf, t.Excludes...)
	v.OnShelf("lost_by", v.Shelf, t.LostBy...)
	v.Within("duties", t.Duties, 0, 12)
	v.Within("checks", t.Checks, 0, 12)
	v.Within("power", t.Power, 0, 10)
	v.Within("fame", t.Fame, 0, 10)
	v.Within("pay.least", t.Pay.Least, 0, means.TopGrade)
	v.Within("pay.most", t.Pay.Most, 0, means.TopGrade)
	v.Within("pay.mounted", t.Pay.Mounted, 0, means.TopGrade)
	v.Within("pay.barbarian", t.Pay.Barbarian, 0, means.TopGrade)
	for at, place := range t.Retinue {
		v.Within(table.FieldOf("retinue", at, "count"), place.Count, 1, table.MaxLevel)
		v.Within(table.FieldOf("retinue", at, "grade"), place.Grade, 0, means.TopGrade)
	}
	for at, need := range t.Needs {
		for _, test := range append([]Test{need.Test}, need.Or...) {
			v.OnShelf(table.FieldOf("needs", at, "titles"), v.Shelf, append([]string{test.FitFor}, test.Titles...)...)
			figures := test.Level + test.CultLore + test.DivineMagic + test.Fame
			if figures+len(test.Titles)+len(test.FitFor+test.Judged) == 0 && !test.Favor && !test.Close && !test.Martial {
				v.Failf(fmt.Sprint("needs.", at), "asks for nothing: give it a level, fame, titles or judged")
			}
		}
	}
}

// Figures implements table.Figured.
func (t Title) Figures(*table.Homebrew) []string {
	parts := prose.Each(t.Standing, func(m table.Modifier) string {
		return fmt.Sprintf("%+d %s", m.Amount, m.Aspect) + prose.Optional(" with %s", strings.Join(m.On, " or "))
	})
	parts = append(parts, prose.Optional("%+d fame", t.Fame), prose.Optional("+1 FTE, up to %d", t.Pay.Most),
		prose.Optional("FTE at least %d", t.Pay.Least), prose.Optional("a barbarian lives at FTE %d or better", t.Pay.Barbarian),
		prose.Optional("%d silver of scrolls a session", max(0, t.Library)), prose.Optional("costs %d Power", t.Power))
	return prose.Given(prose.Dotted(parts...))
}
