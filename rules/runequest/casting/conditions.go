package casting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// anyway is the word of With by which the GM waives a spell's conditions.
const anyway = "anyway"

// readWaiver comes before the arts, whose own conditions can then yield to it.
func (p *Plan) readWaiver() error {
	p.Waived = p.Free
	if !p.Take(anyway) {
		return nil
	}
	if !p.ByGM {
		return refusal.Newf("Only the GM can waive a spell's conditions.")
	}
	p.Waived = true
	return nil
}

// Unmet refuses a casting for a condition, unless the GM has waived those.
func (p *Plan) Unmet(format string, args ...any) error {
	if p.Waived {
		return nil
	}
	return refusal.Newf(format+" The GM can overrule that by adding with:"+anyway+".", args...)
}

// checkConditions applies the spell's Only. A player learns of a foe's unfitness only by casting at them.
func (p *Plan) checkConditions() error {
	only, name := p.Spell.Only, p.Spell.Name
	if len(only.Caster) > 0 && !p.IsGMsOwn() && !HasMark(p.Caster, only.Caster) {
		return p.Unmet("%s can be cast only by: %s.", name, markWords(only.Caster))
	}
	if possessor := p.Sheet.Dominator(); possessor != nil && p.ally == nil && p.Relic == nil && p.Skill == 0 {
		return p.Unmet("%s rules the body, and %s's own magic is out of reach.", possessor.Name, p.Caster.Name)
	}
	if only.Most > 0 && p.Intensity > only.Most {
		return p.Unmet("%s takes at most %s.", name, Points(only.Most))
	}
	for _, target := range p.Targets() {
		if (p.ByGM || target.Side == p.Caster.Side) && !Fits(p.Spell, target) {
			return p.Unmet("%s does not work on %s. It is %s.", name, target.Name, targetWords(p.Spell))
		}
	}
	return cmp.Or(p.checkArms(), p.CheckPlace())
}

// checkArms wants a weapon that can take the spell. Sorcery can also go on a fist or a tool.
func (p *Plan) checkArms() error {
	sorts := p.Spell.Only.Weapon
	if len(sorts) == 0 && (p.Spell.Weapon == "" || p.Spell.Is("or a thing")) {
		return nil
	}
	for _, target := range p.Targets() {
		weapon, _ := p.weaponOf(target)
		switch {
		case len(sorts) > 0 && !isOfAnySort(weapon, sorts):
			return p.Unmet("%s goes on a %s, and %s has none. With can name one.", p.Spell.Name, sorts[0], target.Name)
		case weapon.Name == "":
			return p.Unmet("%s has no weapon that can take %s.", target.Name, p.Spell.Name)
		}
	}
	return nil
}

// CheckPlace refuses a spell whose circumstances are known not to hold.
func (p *Plan) CheckPlace() error {
	for _, circumstance := range p.Spell.Only.Where {
		if holds, known := p.finds(circumstance); known && !holds {
			return p.Unmet("%s needs %s, and that is not so now.", p.Spell.Name, circumstance)
		}
	}
	return nil
}

// refer puts before the GM the conditions that the campaign has no record of, and the spell's own clauses.
func (a *Act) refer() {
	for _, circumstance := range a.Spell.Only.Where {
		if _, known := a.finds(circumstance); !known && !a.Waived {
			a.AskGM("%s needs %s. Without that, /undo it.", a.Spell.Name, circumstance)
		}
	}
	if a.ByGM && !a.Free {
		if forbidder := a.Sheet.Forbidder(a.Spell); forbidder != "" {
			a.AskGM("%s forbids %s, and %s must answer for it.", forbidder, a.Spell.Name, a.Caster.Name)
		}
	}
	if cult := a.Sheet.Doubter(a.Spell); cult != "" && !a.Free && a.Sheet.Forbidder(a.Spell) == "" {
		a.AskGM("%s is sworn to %s, and must answer for %s if it harms anyone.", a.Caster.Name, cult, a.Spell.Name)
	}
	for _, target := range a.Targets() {
		if a.Spell.Hostile && target != a.Caster {
			a.Add(sheet.Of(target).Sanctity(a.Sheet))
		}
	}
	if a.Relic != nil && a.Relic.IsBlind() && !a.IsOnCaster() {
		a.AskGM("The spirit cannot see out of %s: what it casts itself reaches only by touch.", a.Relic.Name)
	}
	if a.Spell.Undescribed {
		a.AskGM("The draft only names %s. Say what it does.", a.Spell.Name)
	}
	// Nothing is left to judge of a spell that every target withstood.
	if len(a.affected) == 0 && len(a.resisted) > 0 {
		return
	}
	for _, part := range append([]*Plan{a.Plan}, a.Also...) {
		a.Refer(part.Spell.Heading())
	}
}

// Fits reports whether a spell's conditions admit a target.
func Fits(spell spells.Spell, target *table.Combatant) bool {
	only := spell.Only
	return (len(only.Target) == 0 || HasMark(target, wantedBy(spell))) && !HasMark(target, only.NotTarget)
}

func wantedBy(spell spells.Spell) []string {
	wanted := spell.Only.Target
	if at := slices.Index(wanted, spells.SubjectMark); at >= 0 {
		return slices.Concat(wanted[:at], spell.Covered(), wanted[at+1:])
	}
	return wanted
}

func targetWords(spell spells.Spell) string {
	wanted := strings.ReplaceAll(markWords(spell.Only.Target), spells.SubjectMark, spell.Subject)
	return strings.Join(prose.Given(prose.Optional("only for: %s", wanted), prose.Optional("not for: %s", markWords(spell.Only.NotTarget))),
		", and ")
}

func markWords(marks []string) string {
	return strings.ReplaceAll(strings.Join(marks, ", "), "+", " and ")
}

// HasMark reports whether someone has any of some marks. Those of a mark with a plus are all needed.
func HasMark(who *table.Combatant, wanted []string) bool {
	if len(wanted) == 0 {
		return false
	}
	marks := prose.Each(marksOf(who), names.Fold)
	lacks := func(part string) bool { return !slices.Contains(marks, names.Fold(part)) }
	return slices.ContainsFunc(wanted, func(mark string) bool { return !slices.ContainsFunc(strings.Split(mark, "+"), lacks) })
}

func marksOf(who *table.Combatant) []string {
	s := sheet.Of(who)
	marks := slices.Concat(s.Nature(), strings.Fields(s.Species), s.Kind().Also)
	if s.Species == "" && (who.Character == nil || who.Character.NPC) {
		// The kind of a creature that the GM made up is known only from its name.
		kind := strings.TrimRight(cmp.Or(s.Name, who.Name), " 0123456789")
		marks = slices.Concat(marks, []string{kind}, strings.Fields(kind))
	}
	for _, member := range s.Cults {
		if member.IsActive() {
			marks = append(marks, member.Cult, string(member.Rank), "initiate")
		}
	}
	return append(marks, prose.Given(
		s.Incapacity(), prose.If(s.IsSpirit(), "spirit"), prose.If(!s.IsSpirit(), "embodied"),
		prose.If(!s.Dead && !s.IsSpirit() && !slices.Contains(marks, "undead"), "living"),
		prose.If(s.IsShaman(), "shaman"), prose.If(s.IsSorcerer(), "sorcerer"), prose.If(s.Kind().FixedIntelligence, spells.FixedMind),
	)...)
}

// forgets rolls a confused caster's chance to forget a spell that has no roll of their own skill, in which it would be counted.
func (a *Act) forgets() bool {
	doubt, has := a.Sheet.ModifiersOn(core.Forget, core.Casting).Find(core.Forget)
	if !has || a.Free || a.ally != nil || (a.Ability != nil && a.Ability.Modifiers.Has(core.Forget)) {
		return false
	}
	face := a.Source.Roll(core.Percentile)
	if face <= doubt.Amount {
		a.Figured(a.Caster, a.Caster.Name+" forgets the spell", fmt.Sprintf("d100 %d against %d%%", face, doubt.Amount))
	}
	return face <= doubt.Amount
}
