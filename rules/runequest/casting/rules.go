package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// clinging is the tag of a spell that its bearer cannot shake off, though it is not hostile.
const clinging = "clinging"

type Rules struct {
	Homebrew *table.Homebrew
	// Arts come in the order in which a name that several share is taken.
	Arts []Art
	// Amendments add to each plan that an art has made, whatever the kind of magic.
	Amendments []func(*Plan)
	// FreeAmendments are those that also hold for a spell that the GM puts on someone.
	FreeAmendments []func(*Plan)
	// SpiritCombat is fought until one side has no magic points.
	SpiritCombat func(attacker, defender *table.Combatant, source dice.Source) table.Account
}

// Find returns the spell that query means: one of the caster's, who may be nil, if it can be.
func (r Rules) Find(caster *table.Combatant, query string) (spells.Spell, error) {
	if spell, alone := r.soleSpell(query); alone {
		return spell, nil
	}
	among := make([]spells.Repertoire, len(r.Arts))
	for at, art := range r.Arts {
		among[at].Book = art.Book()
		if caster != nil {
			among[at].Known = art.Known(caster)
		}
	}
	return spells.Match(r.Homebrew, query, among...)
}

// soleSpell spares a look at what the caster knows, where only one book has a spell of this very name.
func (r Rules) soleSpell(name string) (sole spells.Spell, alone bool) {
	books := 0
	for _, art := range r.Arts {
		if spell, listed := art.Book().Named(r.Homebrew, name); listed {
			sole, books = spell, books+1
		}
	}
	return sole, books == 1 && sole.Qualifier == "" && names.Same(sole.Name, name)
}

func (r Rules) art(kind spells.Kind) Art {
	if at := slices.IndexFunc(r.Arts, func(art Art) bool { return art.Book().Kind == kind }); at >= 0 {
		return r.Arts[at]
	}
	return nil
}

// spellOf returns the spell that left an effect. It is blank if the campaign no longer has it.
func (r Rules) spellOf(effect table.Effect) (spell spells.Spell) {
	if art := r.art(spells.Kind(effect.Magic.Kind)); art != nil {
		spell, _ = art.Book().Get(r.Homebrew, effect.Magic.Spell)
	}
	return spell
}

func (r Rules) Spells(caster *table.Combatant) (own, others []string) {
	for _, art := range r.Arts {
		others = append(others, art.Book().Shelf.Sorted(r.Homebrew)...)
		if caster != nil {
			own = append(own, art.Known(caster)...)
		}
	}
	return names.Distinct(own), others
}

func (Rules) Choices() (durations, ranges []string) {
	return []string{"20 minutes", "30 minutes", "1 hour", "2 hours"}, []string{"50 m", "75 m", "100 m"}
}

func (r Rules) Dispeller(caster *table.Combatant) string {
	// Divine magic comes first among the arts, and is the dearest.
	for _, art := range slices.Backward(r.Arts) {
		for _, name := range art.Known(caster) {
			if spell, _ := art.Book().Get(r.Homebrew, name); spell.Dispel != "" {
				return name
			}
		}
	}
	return "Dispel Magic"
}

func (Rules) Borne(who *table.Combatant) table.Effects {
	return slices.DeleteFunc(slices.Clone(*who.Effects()), func(effect table.Effect) bool { return effect.Magic.Spell == "" })
}

func (r Rules) IsHostile(_ *table.Combatant, effect table.Effect) bool {
	spell := r.spellOf(effect)
	return !harm.NeedsConcentration(effect) && (spell.Hostile || spell.Is(clinging) || (spell.Trial != nil && spell.Trial.Spares))
}

func (Rules) End(who *table.Combatant, effect table.Effect) table.Account { return End(who, effect) }

func (r Rules) Preview(fight *table.Fight, invocation table.Invocation) (table.Preview, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Preview{}, err
	}
	preview := table.Preview{
		Spell: r.spelling(p, invocation.Spell), At: p.Targets(), Lines: p.Lines, Priced: p.Priced, Ranks: p.Ranks,
		Swift: p.Unhindered || p.hasJustRunOut(),
		When:  fmt.Sprintf("at strike rank %d", p.Ranks),
		Skill: core.Percentile, Cost: p.Cost, Purse: p.purse(), Points: p.Intensity, Limit: p.Limit, Stock: p.stock(),
	}
	if p.Caster.InFight() {
		preview.When = "at " + (combat.CastsFrom(fight, p.Caster) + core.Moment(p.Ranks)).String()
	}
	if p.Ability != nil {
		preview.Skill = core.Chance(*p.Ability, p.Modifiers)
		preview.Roll = func(source dice.Source) table.Roll { return core.Roll(*p.Ability, p.Modifiers, source) }
	}
	return preview, nil
}

// spelling is a name by which the same spell is found again, with any points that were typed as part of it.
func (r Rules) spelling(p *Plan, typed string) string {
	name := p.Spell.Name
	if again, _ := r.Find(p.Caster, name); again.Kind != p.Spell.Kind {
		name += " (" + string(p.Spell.Kind) + ")"
	}
	if _, points := spells.CutPoints(typed); points > 0 {
		return fmt.Sprint(name, " ", points)
	}
	return name
}

func (r Rules) Cast(fight *table.Fight, invocation table.Invocation, source dice.Source) (table.Cast, error) {
	p, err := r.plan(fight, invocation)
	if err != nil {
		return table.Cast{}, err
	}
	return p.cast(source), nil
}

func (r Rules) Release(fight *table.Fight, caster *table.Combatant, source dice.Source) (account table.Account) {
	invocation := table.Declared(fight, caster)
	// Harm that comes back at the caster does not break off a spell that has left them.
	caster.Casting = nil
	if len(invocation.At) < len(invocation.Targets) && len(invocation.At) == 0 {
		account.Figured(caster, caster.Name+" keeps the spell", "its target has left the fight")
		return account
	}
	cast, err := r.Cast(fight, invocation, source)
	if err != nil {
		account.Figured(caster, caster.Name+" keeps the spell", err.Error())
	}
	return append(account, cast.Account...)
}
