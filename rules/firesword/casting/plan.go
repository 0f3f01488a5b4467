package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A plan is an invocation that has been found legal, with its price.
type plan struct {
	Act
	wish    table.Casting
	fight   *table.Fight
	sheet   *sheet.Sheet
	preview table.Preview
	// gratis is a spell that costs nothing and never runs out, whether or not the sheet has it.
	gratis bool
	// unaimed is a spell that is on its caster only because nobody was named.
	unaimed bool
	// ally is the spirit whose spell it is, if any.
	ally *sheet.Spirit
	// pay takes the price of a roll, and returns it with words for it.
	pay func(table.Level) (cost int, words string)
}

func (r Rules) plan(fight *table.Fight, invocation table.Invocation) (*plan, error) {
	p, err := r.price(fight, invocation)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(p.checkCaster(), p.checkReach()); err != nil {
		return nil, err
	}
	w, err := begin(fight, p.Act, nil)
	if err != nil {
		return nil, err
	}
	p.preview.Spell, p.preview.At, p.preview.Swift = p.Spell.Name, w.Targets, p.Spell.Swift || p.wish.Free
	if p.Spell.Ferries && p.unaimed {
		// Declared at its caster, it would be priced anew with them as its traveler.
		p.preview.At = nil
	}
	attempt := w.castingAttempt()
	p.preview.Skill = attempt.Begin().Effective
	// A dismissal's roll depends on the spell that it meets, which may be a secret.
	if p.Spell.Dispel == nil || p.Spell.Dispel.Neutralizes {
		p.preview.Roll = func(source dice.Source) table.Roll { return skills.Roll(attempt, source) }
	}
	p.preview.Lines = slices.Insert(p.preview.Lines, 0, p.describe(p.Effect))
	return p, nil
}

// price finds the spell, its targets, what it is rolled with and what it costs.
func (r Rules) price(fight *table.Fight, invocation table.Invocation) (*plan, error) {
	caster, wish := invocation.Caster, invocation.Casting
	spell, err := r.find(caster, wish.Spell)
	if err != nil {
		return nil, err
	}
	takesWith := spell.TakesWith() || spell.Needs.Any() || (spell.IsHostile() && strings.EqualFold(wish.With, spells.Anyway))
	if wish.Backing != 0 || wish.Extension != 0 || wish.Location != "" || (wish.With != "" && !takesWith) {
		return nil, refusal.Newf("backing, extension, location and with are RuneQuest's options. Leave them out.")
	}
	p := &plan{wish: wish, fight: fight, sheet: sheet.Of(caster), Act: Act{
		Caster: caster, Spell: spell, Modifiers: wish.Modifiers, Against: wish.Against, With: wish.With,
		Subtlety: wish.Subtlety, Willing: wish.Willing, given: wish.Free,
	}}
	p.gratis = wish.Free || wish.Skill > 0 || invocation.IsGMsOwn()
	if !p.gratis && !has(p.sheet, spell) {
		return nil, refusal.Newf("%s does not have %s: /magic learn gains it. The GM can also use /magic grant, or cast it with skill:15.",
			caster.Name, spell.Name)
	}
	p.Spell.Swift = spell.Swift || (spell.ChampionSwift && p.sheet.Holds("", sheet.Champion))
	if err := cmp.Or(p.readWith(), p.aim(invocation.At)); err != nil {
		return nil, err
	}
	if spell.Kind == spells.Divine {
		p.recallCure()
		return p, p.priceDivine()
	}
	return p, p.priceSorcery()
}

// rollWith sets the ability: the GM's level, else the skill, else a creature's talent of that name, else its Power.
func (p *plan) rollWith(skill string) {
	_, learned := p.sheet.Skills[skill]
	if !has(p.sheet, p.Spell) {
		if _, talented := p.sheet.Skills[p.Spell.Family()]; talented {
			skill = p.Spell.Family()
		} else if !learned {
			skill = table.Power.Name()
		}
	}
	tags := []string{CastTag, string(p.Spell.Kind), p.Spell.Name}
	if p.sheet.Skills["Sorcery Lore"] > 0 {
		tags = append(tags, "sorcerer")
	}
	if p.Spell.IsHostile() {
		tags = append(tags, hostileTag)
	}
	p.Ability = p.sheet.Ability(skill, tags...)
	if p.wish.Skill > 0 {
		p.Ability = table.Ability{Name: p.Spell.Name, Level: p.wish.Skill, Modifiers: p.sheet.Modifiers(append(tags, "skill")...)}
	}
}

func (p *plan) checkCaster() error {
	ban, banned := p.Ability.Modifiers.Find(table.Forbid)
	switch {
	case p.wish.Free:
		return nil
	case p.sheet.Unfit() != "":
		return refusal.Newf("%s is %s, and cannot cast.", p.Caster.Name, p.sheet.Unfit())
	case p.Caster.Down():
		return refusal.Newf("%s is down, and cannot cast.", p.Caster.Name)
	case banned:
		return refusal.Newf("%s cannot cast %s now (%s).", p.Caster.Name, p.Spell.Name, ban.Name)
	default:
		return table.Usable(p.sheet, p.Ability)
	}
}

func (p *plan) cast(source dice.Source) (table.Cast, error) {
	if p.wish.Free {
		return Bestow(p.fight, p.Act, source)
	}
	if p.shots > 0 {
		return p.loose(source)
	}
	w, err := begin(p.fight, p.Act, source)
	if err != nil {
		return table.Cast{}, err
	}
	ceremony, held, err := sorcery.Ceremony(p.Caster, p.wish.Ceremony, p.fight.Now, source)
	w.Account = ceremony
	if err != nil || !held {
		w.Roll.Level = table.Failure
		return w.Outcome, err
	}
	w.foiled = isCasting(p.Caster) && p.Caster.Casting.Foiled
	if w.foiled {
		w.Roll.Level = table.Success
	} else {
		w.roll()
	}
	var words string
	if !p.gratis {
		w.Cost, words = p.pay(w.Roll.Level)
	}
	p.lose(w)
	p.specialize(w)
	cast := w.finish()
	cast.Account.Figured(p.Caster, "", words)
	return cast, nil
}
