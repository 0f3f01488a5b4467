package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

type Art struct{}

func (Art) Book() spells.Book { return Book }

func (Art) Known(caster *table.Combatant) []string { return Known(sheet.Of(caster)) }

// A design is a casting with its manipulations worked out.
type design struct {
	*casting.Plan
	shaping manipulation.Plan
	// parts are the plan itself and any that are combined with it.
	parts []*casting.Plan
	price manipulation.Price
	// tasked is to last while its caster works.
	tasked bool
	// particulars are the words of With that are for the spell itself, and that a held one keeps.
	particulars []string
	// ceremonyHours are spent on the bonus of a ritual casting.
	ceremonyHours int
	// kept is the record that the first spell will leave, if it is maintained. Committed is the vested Power that all of them take.
	kept      *sheet.Kept
	committed int
}

func (art Art) Plan(p *casting.Plan) error {
	// Spells that have ended elsewhere must not count against this one.
	Settle(p.Fight, p.Caster)
	if err := cmp.Or(checkMeant(p.Invocation.Spell, p.Spell), p.Without("extension"), p.Sheet.CheckAttention()); err != nil {
		return err
	}
	p.Points = cmp.Or(p.Points, p.Effect)
	if p.Spell.Ritual != "" {
		if err := checkKnown(p); err != nil {
			return err
		}
		err := planRitual(p)
		referStanding(p)
		referFumble(p)
		return err
	}
	d := &design{Plan: p, parts: []*casting.Plan{p}}
	if err := d.read(); err != nil {
		return err
	}
	d.particulars = p.Unread()
	if held := d.toRelease(); held >= 0 {
		return planRelease(p, held)
	}
	for _, step := range []func() error{d.checkKnown, d.check, d.checkCeremony, d.checkStation, d.shape, d.planKeeping, d.planHolding} {
		if err := step(); err != nil {
			return err
		}
	}
	d.quote()
	d.markTokens()
	holdVesselStrength(p)
	d.referVessel()
	referStanding(p)
	referFumble(p)
	return nil
}

// referFumble lets the GM add to a fumble of High Magic. One of Low Magic just fails, except under the Vessel's rules.
func referFumble(p *casting.Plan) {
	paid := p.Paid
	p.Paid = func(a *casting.Act) {
		if paid != nil {
			paid(a)
		}
		switch {
		case a.Roll.Level != table.Fumble || a.Secret:
		case a.Spell.Is(high):
			a.AskGM("A fumble of High Magic may have a small side effect, or work in some skewed way.")
		case settings.Vessel.IsOn(a.Sheet.Homebrew):
			a.AskGM("A fumble may have some odd magical effect.")
		}
	}
}

func checkKnown(p *casting.Plan) error {
	if p.Skill > 0 {
		return nil
	}
	if p.IsGranted() && levelIn(p.Sheet, p.Spell.Name) <= 0 {
		return refusal.Newf("%s has no skill in %s. Give one, as in skill:60", p.Caster.Name, p.Spell.Name)
	}
	return needsSkill(p.Sheet, p.Spell.Name)
}

func (d *design) checkKnown() error {
	for _, part := range d.parts {
		if err := checkKnown(part); err != nil {
			return err
		}
	}
	return nil
}

func (d *design) check() error {
	if err := d.shaping.Check(); err != nil {
		return err
	}
	d.price = d.shaping.Price()
	if d.shaping.Ritual && d.Caster.InFight() {
		return refusal.Newf("%s is in a fight, and a ritual takes hours.", d.Caster.Name)
	}
	return table.Afford(d.Caster, d.price.Power)
}

// shape writes what the manipulations come to into the engine's plans.
func (d *design) shape() error {
	d.Cost, d.Ranks, d.Sacrifice, d.Also = d.price.Points, d.price.Ranks, d.price.Power, d.parts[1:]
	d.MaxTargets, d.Priced = max(1, d.shaping.Targets), true
	d.Limit = manipulation.SpellLimit(d.shaping.Parts[0].Skill, d.shaping.Vessel)
	if d.shaping.Ritual {
		d.Hours = d.ritualHours()
	}
	d.Hours += d.ceremonyHours
	if d.Hours > 0 {
		d.Takes = ritualSpan(d.Hours)
	}
	d.Skilled(d.weakest())
	pricePlainly(d.Plan)
	if settings.FreeIntensity.Holds(d.Sheet.Homebrew) {
		d.strengthen()
	}
	backing := d.Backing / max(1, d.shaping.Targets) / len(d.parts)
	for at, shape := range d.shaping.Shapes() {
		part := d.parts[at]
		part.Intensity, part.Lasts, part.Metres, part.Backing = shape.Intensity, shape.Lasts, shape.Metres, backing
		if d.lastsUntilReleased(at) {
			part.Lasts = 0
		}
		if d.countsDouble() {
			part.Toughness, part.Doubled = shape.Intensity, true
		}
		if err := (Art{}).Complete(part); err != nil {
			return err
		}
	}
	return nil
}

// lastsUntilReleased is true of an active spell of Low Magic under the Vessel's rules, which has no use for Duration.
func (d *design) lastsUntilReleased(part int) bool {
	spell := d.parts[part].Spell
	return d.shaping.Vessel && spell.Is(low) && spell.Timing == spells.Active && d.shaping.Parts[part].Duration == 0
}

// weakest is the skill that is rolled: the lowest of the spells, and of those manipulations that the campaign counts.
func (d *design) weakest() table.Ability {
	var all []table.Ability
	for _, part := range d.parts {
		all = append(all, abilityIn(d.Sheet, part.Spell.Name, append(part.Spell.AllTags(), core.Casting)...))
	}
	lowest := slices.MinFunc(all, core.CompareChances)
	for _, art := range d.shaping.Called() {
		counts := settings.CastsAtLowest(d.Sheet.Homebrew, d.shaping.CountsAsRitual()) || art == manipulation.Preparation
		if skill := d.shaping.Skills[art]; counts && skill < core.Chance(lowest, nil)+d.Ceremony {
			limit := table.Modifier{Name: string(art), Aspect: table.SkillCap, Amount: skill + d.Modifiers.Sum(table.OnSkill)}
			lowest.Modifiers = append(slices.Clip(lowest.Modifiers), limit)
		}
	}
	return lowest
}

// pricePlainly halves the cost on a special, and makes it 1 on a critical or a failure. The GM's word makes it nothing.
func pricePlainly(p *casting.Plan) {
	if p.Skill > 0 {
		p.Cost, p.Sacrifice = 0, 0
	}
	p.Price = func(level table.Level) int {
		switch level {
		case table.Critical, table.Failure:
			return min(1, p.Cost)
		case table.Special:
			return core.Nearest(p.Cost, 2)
		default:
			return p.Cost
		}
	}
}

// strengthen gives a special 1d3 and a critical 1d6 more Intensity, in place of the saving.
func (d *design) strengthen() {
	plainly := d.Price
	d.Price = func(level table.Level) int { return plainly(min(level, table.Success)) }
	d.Paid = func(a *casting.Act) {
		if die := map[table.Level]int{table.Special: 3, table.Critical: 6}[a.Roll.Level]; die > 0 {
			a.Intensity += d.keepMore(a.Source.Roll(die))
		}
	}
}
