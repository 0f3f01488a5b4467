package sorcery

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// tokened marks a spell that nobody maintains, and that ends with a physical token.
const tokened table.Aspect = "token"

const tokenClause = "Say what its token is, and who keeps it: /vessel token ends the spell if that is destroyed."

// hasToken is true of a lasting or held ritual spell of someone so trained, whether time or a point of POW makes it a ritual.
func (d *design) hasToken() bool {
	plan := d.shaping
	lasts := slices.ContainsFunc(plan.Parts, func(part manipulation.Part) bool { return part.Lasts > 0 })
	return d.Sheet.Tokens && (plan.Uses(manipulation.Preparation) || (plan.CountsAsRitual() && (lasts || plan.Uses(manipulation.Hold))))
}

func (d *design) markTokens() {
	if !d.hasToken() || d.keeping() != "" {
		return
	}
	for _, part := range d.parts {
		markToken(part)
	}
}

// markRitualToken is for a spell that is a ritual by nature. What an instant one leaves behind is the GM's to end.
func markRitualToken(p *casting.Plan) {
	if !p.Sheet.Tokens || !settings.Vessel.IsOn(p.Sheet.Homebrew) {
		return
	}
	clause := "If it leaves magic that lasts, say what its token is, and who keeps it. The magic ends if that is destroyed."
	if p.Spell.Timing != spells.Instant {
		clause = tokenClause
		markToken(p)
	}
	p.Spell.Judge = prose.Join(" ", p.Spell.Judge, clause)
}

func markToken(part *casting.Plan) {
	shape := part.Shape
	part.Shape = func(bearer *table.Combatant, effect *table.Effect) {
		if shape != nil {
			shape(bearer, effect)
		}
		effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: tokened})
	}
}

// BreakToken ends a spell by destroying its token.
func BreakToken(r *sheet.Rite, typed, on string) error {
	if name, isOne := names.Exact(typed, keptSizes(r.Sheet)); isOne {
		return Drop(r, name, on, true)
	}
	isOwn := func(effect table.Effect) bool {
		return effect.Magic.Caster == r.Who.Name && effect.Modifiers.Has(tokened)
	}
	bearers, candidates := map[string][]*table.Combatant{}, Keeps(r.Sheet)
	for _, who := range r.Around() {
		for _, effect := range table.Filter(*who.Effects(), isOwn) {
			bearers[effect.Magic.Spell] = append(bearers[effect.Magic.Spell], who)
			candidates = append(candidates, effect.Magic.Spell)
		}
	}
	spell, err := names.Match("maintained or ritual spell", typed, names.Distinct(candidates))
	if err != nil {
		return err
	}
	all := bearers[spell]
	if _, notKept := findKept(r, spell, on); notKept == nil || len(all) == 0 {
		return Drop(r, spell, on, true)
	}
	listed := table.NamesOf(all)
	bearer := all[0]
	if on != "" {
		bearer, err = names.Pick("bearer of it", on, all, listed)
	} else if len(names.Distinct(listed)) > 1 {
		err = refusal.Newf("Say on whom, with target: %s.", names.Or(listed))
	}
	if err != nil {
		return err
	}
	effect := table.First(*bearer.Effects(), func(effect table.Effect) bool { return isOwn(effect) && effect.Magic.Spell == spell })
	r.Add(casting.End(bearer, *effect))
	return nil
}
