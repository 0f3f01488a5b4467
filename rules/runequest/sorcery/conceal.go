package sorcery

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// concealerOf names the Conceal that blocks a spell of any kind of magic. It is empty unless the spell detects.
func concealerOf(spell spells.Spell) string {
	base, subject, _ := strings.Cut(spell.Name, " ")
	if !slices.Contains([]string{"Detect", "Show", "Find"}, base) || subject == "Truth" {
		return ""
	}
	if subject == "Enemy" || subject == "Enemies" {
		subject = "Malice"
	}
	return "Conceal " + subject
}

// MeetConcealment amends a plan. It tells the GM alone whom a Conceal hides from a spell that detects, and
// tells them when nobody is hidden too, so that the caster can read nothing from the reply.
func MeetConcealment(p *casting.Plan) {
	concealer, deed := concealerOf(p.Spell), p.Deed
	if concealer == "" {
		return
	}
	p.Deed = func(a *casting.Act, bearer *table.Combatant) {
		if deed != nil {
			deed(a, bearer)
		}
		hidden := slices.DeleteFunc(slices.Clone(a.Fight.Around()), func(who *table.Combatant) bool {
			return !slices.ContainsFunc(*who.Effects(), func(effect table.Effect) bool {
				return names.Same(effect.Magic.Spell, concealer) && effect.Magic.Points >= a.Intensity*p.Weight+a.Backing
			})
		})
		text := concealer + " hides " + cmp.Or(strings.Join(table.NamesOf(hidden), ", "), "nobody") + " from it."
		a.Account = append(a.Account, table.Step{Text: text, Secret: true})
	}
}
