package casting

import (
	"cmp"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// armsLength is the metres within which a target can be touched.
	armsLength = 2
	maxActive  = 2
	// freeDuration is that of a spell that the GM puts on someone, unless its art gives one.
	freeDuration = 10 * table.Minute
)

// ErrEnchantment refuses to cast an enchantment without its item.
var ErrEnchantment = refusal.Newf("An enchantment needs an item and some POW. " +
	"For example: /magic enchant effect:armoring item:Broadsword power:1")

func (r Rules) plan(fight *table.Fight, invocation table.Invocation) (*Plan, error) {
	r.Homebrew = sheet.Of(invocation.Caster).Homebrew
	name, points := spells.CutPoints(invocation.Spell)
	spell, err := r.Find(invocation.Caster, name)
	if err != nil {
		return nil, err
	}
	invocation.Points = cmp.Or(invocation.Points, points)
	if invocation.Skill > 0 || invocation.Free {
		spell = r.granted(spell, name, invocation.Points)
	}
	if err := spell.Whole(); err != nil {
		return nil, err
	}
	p := r.NewPlan(fight, invocation, r.art(spell.Kind).Book(), spell)
	steps := []func() error{
		p.readOptions, p.aimAtHost, p.findAlly, p.findLender, p.fill, p.leaveToAlly, p.followConditions,
		p.checkMatrix, p.checkCaster, p.checkPurse,
	}
	if p.Free {
		steps = []func() error{p.readOptions, p.fillFree}
	}
	if err := p.readWaiver(); err != nil {
		return nil, err
	}
	for _, step := range append(steps, p.aimAtItem, p.checkPlane, p.checkTargets, p.checkConditions, p.checkWords) {
		if err := step(); err != nil {
			return nil, err
		}
	}
	p.Ranks = max(1, p.Ranks+p.CeremonyRanks+p.Sheet.Modifiers(core.Casting).Sum(core.OnRank))
	return p, nil
}

// granted takes the GM to mean another book's variable spell of the very name typed, if the one found has another name or a fixed size.
func (r Rules) granted(found spells.Spell, name string, points int) spells.Spell {
	isChosen := names.Same(name, found.Name+" ("+string(found.Kind)+")")
	if isChosen || points <= found.Least() || (found.Variable && names.Same(found.Name, name)) {
		return found
	}
	for _, art := range r.Arts {
		if spell, listed := art.Book().Named(r.Homebrew, name); listed && spell.Variable && names.Same(spell.Name, name) {
			return spell
		}
	}
	return found
}

// fill has the spell's art work the plan out, and then amends it.
func (p *Plan) fill() error {
	if err := p.rules.art(p.Spell.Kind).Plan(p); err != nil {
		return err
	}
	for _, amend := range p.rules.Amendments {
		amend(p)
	}
	return nil
}

func (p *Plan) fillFree() error {
	if err := p.planFree(); err != nil {
		return err
	}
	for _, amend := range p.rules.FreeAmendments {
		amend(p)
	}
	return nil
}

func (p *Plan) readOptions() error {
	if p.Ceremony > 0 {
		rounds, _ := p.TakeNumber("ceremony rounds")
		p.CeremonyRanks = rounds * core.RanksInRound
	}
	p.refused = p.Take("unwilling")
	p.Take(sameSide)
	unused := []string{"subtlety", "prayer"}
	if p.Spell.Procedure != spells.Warding {
		unused = append(unused, "area")
	}
	if p.Spell.Dispel == "" && p.Spell.Procedure == "" {
		unused = append(unused, "against")
	}
	if err := p.Without(unused...); err != nil || p.Spell.Dispel == "" || p.Against == "" {
		return err
	}
	name, _, _ := strings.Cut(p.Against, "(")
	name, _ = spells.CutPoints(strings.TrimSpace(name))
	// Whether the target has it is not for a refusal to tell.
	toDispel, err := p.rules.Find(nil, name)
	p.toDispel = toDispel.Name
	return err
}

func (p *Plan) planFree() (err error) {
	duration := p.Duration
	p.Lasts, p.Duration = freeDuration, ""
	p.Unhindered, p.Fuel, p.MaxTargets = true, cmp.Or(p.Effect, p.Points), table.MaxCombatants
	if p.Spell.Variable || p.Spell.Points == 0 {
		p.Intensity = min(max(p.Points, p.Effect, p.Spell.Least()), spells.MaxPoints)
	}
	if err := p.rules.art(p.Spell.Kind).Complete(p); err != nil {
		return err
	}
	p.Sacrifice = 0
	if duration != "" {
		p.Lasts, err = table.ParseSpan(duration)
	}
	return err
}

func (p *Plan) checkCaster() error {
	s, name := p.Sheet, p.Caster.Name
	if p.Unhindered {
		return nil
	}
	if p.Caster.Down() {
		return refusal.Newf("%s is %s, and cannot cast.", name, cmp.Or(s.Incapacity(), "down"))
	}
	deeds := append(p.Spell.AllTags(), core.Casting)
	if p.Spell.Weapon != "" {
		deeds = append(deeds, "weapon")
	}
	if p.IsOnCaster() {
		deeds = append(deeds, "on oneself")
	}
	if p.Cost > p.lent() && p.Spell.Ritual == "" {
		deeds = append(deeds, spells.Fueling)
	}
	if reason := s.Forbidding(deeds...); reason != "" {
		return refusal.Newf("%s keeps %s from casting %s.", reason, name, p.Spell.Name)
	}
	if forbidder := s.Forbidder(p.Spell); forbidder != "" && !p.ByGM {
		return refusal.Newf("%s forbids %s. The GM can cast it for %s, who then answers for it.", forbidder, p.Spell.Name, name)
	}
	if err := CheckActive(p.Caster); err != nil && p.Spell.Timing == spells.Active && !p.renews() && !p.isHeld() {
		return err
	}
	return cmp.Or(p.checkPeace(), CheckCeremony(p.Caster, p.Ceremony))
}

// checkPeace keeps a ritual out of a fight, and a ceremony unless its rounds are given.
func (p *Plan) checkPeace() error {
	switch name := p.Caster.Name; {
	case !p.Caster.InFight():
	case p.Spell.Ritual != "":
		return refusal.Newf("%s is in a fight, and a ceremony or a ritual takes peace and time. Try again after /combat end.", name)
	case p.Ceremony > 0 && p.CeremonyRanks == 0:
		return refusal.Newf("%s is in a fight, and a ceremony takes peace and time. "+
			"Give the rounds that the GM asks for that bonus, as in with:ceremony 2 rounds", name)
	}
	return nil
}

// CheckCeremony holds its bonus to the skill. The draft's table of the time that it takes is missing.
func CheckCeremony(who *table.Combatant, bonus int) error {
	if bonus == 0 {
		return nil
	}
	if skill := core.Chance(sheet.Of(who).Ability("Ceremony"), nil); bonus > max(0, skill) {
		return refusal.Newf("%s has Ceremony %d%%, and can add no more than that.", who.Name, skill)
	}
	return nil
}
